#include "ui/panels/panels.hpp"

#include <QAbstractItemView>

#include "authoring/parts/gear.hpp"
#include "authoring/parts/zoning.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/set_edits.hpp"
#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"
#include "spherefit/zones.hpp"
#include "ui/commands/dialogs.hpp"
#include "ui/panels/property_table.hpp"
#include "ui/widgets/color_button.hpp"

namespace spherefit::ui {
namespace {

void showShare(QCheckBox* box, std::ptrdiff_t checked, std::size_t of) {
    box->setCheckState(checked == 0 ? Qt::Unchecked : std::cmp_equal(checked, of) ? Qt::Checked : Qt::PartiallyChecked);
    box->setTristate(false);
}

std::vector<const Properties*> selectedProperties(const editor::Draft& draft) {
    std::vector<const Properties*> all;
    for (const std::size_t part : draft.selectedParts()) all.push_back(&draft.spec.parts[part].properties);
    for (const editor::PlacedShape& sphere : draft.selectedSpheres()) all.push_back(&draft.at(sphere).properties);
    return all;
}

/// In the same order.
std::vector<Properties> inheritedProperties(const editor::Draft& draft) {
    const auto ofZone = [&](std::string_view name) {
        const ZoneSpec* zone = findZone(draft.spec, name);
        return zone != nullptr ? zone->properties : Properties();
    };
    std::vector<Properties> all;
    for (const std::size_t part : draft.selectedParts())
        all.emplace_back(setNamed(draft.spec, draft.spec.parts[part].set).properties)
            .values.merge(ofZone(draft.spec.parts[part].zone).values);
    for (const editor::PlacedShape& sphere : draft.selectedSpheres()) {
        const PartSpec& part = draft.spec.parts[sphere.part];
        const SphereSpec& own = draft.at(sphere);
        all.push_back(propertiesOf(draft.spec, part, {.zone = own.zone, .set = own.set}));
    }
    return all;
}

class Inspector final : public QWidget {
public:
    explicit Inspector(editor::Workbench& bench)
        : bench_(bench),
          document_(bench.document),
          hint_(mutedLabel(Text::tr("Select a sphere or a part to edit its name, colour and numbers."))) {
        hint_->setWordWrap(true);
        QVBoxLayout* body = column({});
        body_->setLayout(body);
        body->addLayout(buildHeader());
        body->addWidget(zoneSection_ = buildZoneSection());
        body->addWidget(setSection_ = buildSetSection());
        remark_->setWordWrap(true);
        body->addWidget(remark_);
        body->addWidget(new PropertyTable(document_, {[this] { return selectedProperties(document_.draft()); },
                                                      [this](const std::function<void(Properties&)>& change) {
                                                          editor::changeProperties(document_, change);
                                                      },
                                                      [this] { return inheritedProperties(document_.draft()); }}));
        body->addWidget(sphereSection_ = buildSphereSection());
        body->addWidget(partSection_ = buildPartSection());
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(hint_);
        layout->addWidget(body_);
        layout->addWidget(makeSetForm(bench));
        layout->addStretch();
        setMinimumWidth(232);
        for (const auto signal : {&editor::Document::specChanged, &editor::Document::selectionChanged})
            connect(&document_, signal, this, &Inspector::showSelection);
        connect(&bench.score, &editor::LiveScore::changed, this, &Inspector::showSelection);
        connect(&bench.timeline, &editor::Timeline::choiceChanged, this, &Inspector::showSelection);
        showSelection();
    }

private:
    QLayout* buildHeader() {
        name_->setAccessibleName(Text::tr("Name"));
        connect(name_, &QLineEdit::editingFinished, this, [this] {
            if (!name_->isModified()) return;
            name_->setModified(false);
            editor::rename(document_, named_, name_->text());
        });
        connect(name_, &QLineEdit::returnPressed, name_, &QWidget::clearFocus);

        const auto recolor = [this](std::optional<Color> color) {
            editor::recolor(document_, document_.draft().selection, color);
        };
        colorButton_ = new ColorButton(recolor);
        colorButton_->menu()->addAction(Text::tr("The part's colour"), [recolor] { recolor(std::nullopt); });
        return row({colorButton_, name_});
    }

    QWidget* buildZoneSection() {
        QFormLayout* layout = form();
        addField(layout, Text::tr("Zone"), zone_);
        zone_->setPlaceholderText(Text::tr("mixed"));
        connect(zone_, &QComboBox::activated, this, [this](int index) {
            editor::setZone(document_, document_.draft().selection, zone_->itemData(index).toString().toStdString());
        });
        return widgetOf(layout);
    }

    QWidget* buildSetSection() {
        QFormLayout* layout = form();
        addField(layout, Text::tr("Set"), set_);
        set_->setPlaceholderText(Text::tr("mixed"));
        connect(set_, &QComboBox::activated, this,
                [this](int index) { editor::putInSet(document_, set_->itemData(index).toString().toStdString()); });
        return widgetOf(layout);
    }

    QWidget* buildSphereSection() {
        connect(locked_, &QCheckBox::clicked, this,
                [this](bool locked) { editor::setLocked(document_, document_.draft().selection, locked); });
        return widgetOf(column({makeSphereNumbers(bench_), locked_}));
    }

    QWidget* buildPartSection() {
        enabled_->setToolTip(Text::tr("Enabled: the part collides, and is scored and fitted"));
        connect(enabled_, &QCheckBox::clicked, this,
                [this](bool enabled) { editor::setEnabled(document_, document_.draft().selection, enabled); });
        gear_->setToolTip(
            asTip(Text::tr("The game may take it off. The body is fitted without it, and it gets its own shapes.")));
        connect(gear_, &QCheckBox::clicked, this, [this](bool isGear) { editor::setGear(document_, isGear); });
        facts_->setWordWrap(true);
        facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        const auto splitOff = [this] {
            openSplitDialog(document_, document_.draft().selectedParts().front(), window());
        };
        splitOff_ = pushButton(Text::tr("Split off…"), splitOff,
                               Text::tr("Gives a folded joint, such as a finger, or a merged mesh a part of its own. "
                                        "Merging parts undoes it."));
        reassign_ = menuButton(Text::tr("Re-assign to"), [this](QMenu* heirs) {
            for (std::size_t index = 0; const PartSpec& part : document_.spec().parts)
                if (!document_.isOrphan(index++))
                    heirs->addAction(asCaption(toQt(part.name)),
                                     [this, heir = part.tag] { editor::reassignPart(document_, named_, heir); });
        });
        return widgetOf(column({enabled_, gear_, makeSwivelForm(document_), facts_, splitOff_, reassign_}));
    }

    void showSelection() {
        const editor::Draft& draft = document_.draft();
        const std::vector<editor::PlacedShape> spheres = draft.selectedSpheres();
        const std::vector<std::size_t> parts = draft.selectedParts();
        named_ = draft.selection.size() == 1 ? draft.selection[0] : 0;
        hint_->setVisible(draft.selection.empty() && !bench_.timeline.choice());
        body_->setVisible(!draft.selection.empty());
        sphereSection_->setVisible(!spheres.empty());
        partSection_->setVisible(!parts.empty());
        if (draft.selection.empty()) return;

        const QString name = named_ == 0
                                 ? QString()
                                 : toQt(spheres.empty() ? draft.spec.parts[parts[0]].name : draft.at(spheres[0]).name);
        name_->setReadOnly(named_ == 0);
        name_->setPlaceholderText(named_ != 0 ? Text::tr("Name") : Text::tr("%1 selected").arg(draft.selection.size()));
        if (!name_->isModified() && name_->text() != name) {
            name_->setText(name);
            name_->setCursorPosition(0);
        }
        colorButton_->showColor(
            spheres.empty() ? draft.spec.parts[parts[0]].color : editor::colorOf(draft.spec, spheres[0]),
            !spheres.empty());
        showZone(spheres, parts);
        showSet(spheres, parts);
        showShare(locked_, std::ranges::count_if(spheres, [&](const auto& one) { return draft.at(one).locked; }),
                  spheres.size());
        showParts(parts);
    }

    void showParts(const std::vector<std::size_t>& parts) {
        const Spec& spec = document_.spec();
        showShare(enabled_, std::ranges::count_if(parts, [&](std::size_t part) { return spec.parts[part].enabled; }),
                  parts.size());
        const auto gear =
            std::ranges::count_if(parts, [&](std::size_t part) { return authoring::isGear(spec.parts[part]); });
        showShare(gear_, gear, parts.size());
        gear_->setVisible(gear > 0 || bench_.fitter.choices().isOfCreature);
        facts_->setVisible(parts.size() == 1);
        splitOff_->setVisible(parts.size() == 1 && document_.binding().meshesOfPart[parts[0]].size() > 1);
        reassign_->setVisible(named_ != 0 && parts.size() == 1 && document_.isOrphan(parts[0]));
        if (parts.size() != 1) return;

        const PartSpec& part = spec.parts[parts[0]];
        std::size_t triangles = 0;
        for (const model::Index mesh : document_.binding().meshesOfPart[parts[0]])
            triangles += document_.asset()->model.meshes[mesh].triangleCount;
        QStringList facts{
            document_.isOrphan(parts[0]) ? Text::tr("Its mesh is gone or renamed.")
                                         : Text::tr("Triangles: %L1").arg(triangles),
            Text::tr("Default radius: %1").arg(editor::shortNumber(PartSpace(part).defaultSphereInModel().radius))};
        if (!part.node.empty()) facts << Text::tr("Moves with: %1").arg(toQt(part.node).section('/', -1));
        if (const std::optional<fit::Score> score = bench_.score.ofPart(part.tag))
            facts << Text::tr("Agreement: %1").arg(editor::percent(score->agreement))
                  << Text::tr("Phantom: %1").arg(editor::percent(score->phantom))
                  << Text::tr("Missed: %1").arg(editor::percent(score->missed));
        facts_->setText(facts.join('\n'));
        facts_->setToolTip(asTip(toQt(part.node)));
    }

    void showZone(const std::vector<editor::PlacedShape>& spheres, const std::vector<std::size_t>& parts) {
        const editor::Draft& draft = document_.draft();
        const bool isOneShape = named_ != 0 && !spheres.empty();
        const bool isHidden = isOneShape && std::ranges::count(bench_.score.unreachable(), named_) > 0;
        remark_->setText(isHidden ? editor::unreachableText() : Text::tr("A weak point: auto-fit keeps it."));
        remark_->setVisible(isHidden || (isOneShape && authoring::isWeakPoint(draft.at(spheres[0]))));

        zoneSection_->setHidden(draft.spec.zones.empty());
        if (zone_->view()->isVisible()) return;
        std::set<std::string> named;
        for (const std::size_t part : parts) named.insert(draft.spec.parts[part].zone);
        for (const editor::PlacedShape& sphere : spheres) named.insert(draft.at(sphere).zone);
        zone_->clear();
        zone_->addItem(parts.empty() ? Text::tr("The part's zone") : Text::tr("No zone"), QString(""));
        for (const ZoneSpec& zone : draft.spec.zones)
            zone_->addItem(swatch(toQt(zone.color), false), toQt(zone.name), toQt(zone.name));
        zone_->setCurrentIndex(named.size() == 1 ? zone_->findData(toQt(*named.begin())) : -1);
    }

    void showSet(const std::vector<editor::PlacedShape>& spheres, const std::vector<std::size_t>& parts) {
        const editor::Draft& draft = document_.draft();
        setSection_->setHidden(draft.spec.sets.empty());
        if (set_->view()->isVisible()) return;
        std::set<std::string> named;
        for (const std::size_t part : parts) named.insert(setNamed(draft.spec, draft.spec.parts[part].set).name);
        for (const editor::PlacedShape& sphere : spheres) named.insert(draft.at(sphere).set);
        set_->clear();
        if (parts.empty()) set_->addItem(Text::tr("The part's set"), QString(""));
        const auto add = [this](const SetSpec& set) {
            set_->addItem(swatch(toQt(editor::colors::of(set.role))), toQt(set.name), toQt(set.name));
        };
        add(setNamed(draft.spec, bodySet));
        for (const SetSpec& set : draft.spec.sets)
            if (set.name != bodySet) add(set);
        set_->setCurrentIndex(named.size() == 1 ? set_->findData(toQt(*named.begin())) : -1);
    }

    editor::Workbench& bench_;
    editor::Document& document_;
    QLabel* hint_;
    QWidget* body_ = new QWidget;
    QLineEdit* name_ = new QLineEdit;
    editor::Id named_ = 0; ///< Whose name is in the field.
    ColorButton* colorButton_ = nullptr;
    QWidget* zoneSection_ = nullptr;
    QComboBox* zone_ = comboOf({}, {});
    QWidget* setSection_ = nullptr;
    QComboBox* set_ = comboOf({}, {});
    QLabel* remark_ = mutedLabel();
    QWidget* sphereSection_ = nullptr;
    QCheckBox* locked_ = new QCheckBox(Text::tr("Locked against auto-fit"));
    QWidget* partSection_ = nullptr;
    QCheckBox* enabled_ = new QCheckBox(Text::tr("Enabled"));
    QCheckBox* gear_ = new QCheckBox(Text::tr("Gear"));
    QLabel* facts_ = mutedLabel();
    QPushButton* reassign_ = nullptr;
    QPushButton* splitOff_ = nullptr;
};

} // namespace

QWidget* makeInspector(editor::Workbench& bench) {
    return new Inspector(bench);
}

} // namespace spherefit::ui
