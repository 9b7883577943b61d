#include "ui/panels/panels.hpp"

#include <QSlider>

#include "editor/document/swivel_edits.hpp"
#include "editor/view/camera.hpp"
#include "ui/widgets/number_field.hpp"

namespace spherefit::ui {
namespace {

using authoring::Swivel;

class SwivelForm final : public QWidget {
public:
    explicit SwivelForm(editor::Document& document)
        : document_(document),
          swivels_(new QCheckBox(Text::tr("Swivels in the game"))),
          axis_(comboOf({}, {"X", "Y", "Z"})),
          from_(fieldFor(Text::tr("From"), {.step = 1.0, .low = -360.0, .high = 360.0, .suffix = "°"},
                         [](Swivel& swivel, const NumberField::Change& how) {
                             swivel.from = std::clamp(static_cast<float>(how(swivel.from)), -360.0F, swivel.to);
                         })),
          to_(fieldFor(Text::tr("To"), {.step = 1.0, .low = -360.0, .high = 360.0, .suffix = "°"},
                       [](Swivel& swivel, const NumberField::Change& how) {
                           swivel.to = std::clamp(static_cast<float>(how(swivel.to)), swivel.from, 360.0F);
                       })) {
        swivels_->setToolTip(asTip(Text::tr(
            "For a part that the game turns, such as a turret. The score and the fit treat it as one more clip.")));
        connect(swivels_, &QCheckBox::clicked, this,
                [this](bool swivels) { editor::setSwivels(document_, part().value(), swivels); });
        axis_->setPlaceholderText(Text::tr("Slanted"));
        connect(axis_, &QComboBox::activated, this,
                [this](int index) { change([index](Swivel& swivel) { swivel.axis = glm::mat3(1.0F)[index]; }); });
        for (int i = 0; i < 3; ++i)
            pivot_[i] = fieldFor(Text::tr("Pivot") + ' ' + axis_->itemText(i), {.low = -1e12, .high = 1e12},
                                 [i](Swivel& swivel, const NumberField::Change& how) {
                                     swivel.pivot[i] = static_cast<float>(how(swivel.pivot[i]));
                                 });
        riders_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        turn_->setPageStep(15);
        turn_->setMinimumHeight(20);
        connect(turn_, &QSlider::valueChanged, this,
                [this](int degrees) { editor::turnTo(document_, part().value(), degrees); });

        QFormLayout* fields = form();
        details_->setLayout(fields);
        const auto addRow = [fields](const QString& name, QHBoxLayout* several) {
            several->setSpacing(3);
            fields->addRow(label(name), several);
        };
        addField(fields, Text::tr("Turn"), turn_,
                 Text::tr("Only a way of looking. The Swivel tool turns it in the view, and places its pivot."));
        addField(fields, Text::tr("Axis"), axis_);
        addRow(Text::tr("Pivot"), row({pivot_[0], pivot_[1], pivot_[2]}));
        addRow(Text::tr("Angles"), row({from_, to_}));
        addField(fields, Text::tr("Carries"), riders_,
                 Text::tr("The parts that ride along. Those below its node always do."));

        setLayout(column({swivels_, details_}));
        connect(&document, &editor::Document::changed, this, &SwivelForm::showSwivel);
        hide();
    }

private:
    using Change = std::function<void(authoring::Swivel&)>;

    std::optional<std::size_t> part() const {
        const std::vector<std::size_t> parts = document_.draft().selectedParts();
        return parts.size() == 1 && editor::canSwivel(document_, parts[0]) ? std::optional(parts[0]) : std::nullopt;
    }

    NumberField* fieldFor(const QString& name, const NumberField::Kind& kind,
                          const std::function<void(Swivel&, const NumberField::Change&)>& apply) {
        auto* field = new NumberField(kind);
        field->setAccessibleName(name);
        field->setToolTip(name);
        field->setMinimumWidth(40);
        connect(field, &NumberField::edited, this,
                [this, apply](const NumberField::Change& how, NumberField::Phase phase) {
                    change([&](Swivel& swivel) { apply(swivel, how); }, phase);
                });
        return field;
    }

    void change(const Change& how, NumberField::Phase phase = NumberField::Phase::Commit) {
        document_.finishTyping();
        const std::optional<std::size_t> turned = part();
        if (!turned) return transaction_.reset();
        if (!transaction_) transaction_.emplace(document_, Text::tr("Change swivel"));
        transaction_->preview(
            [&](editor::Draft& draft) { editor::changeSwivel(draft, *turned, document_.asset()->model, how); });
        if (phase == NumberField::Phase::Commit) transaction_->commit();
        if (phase != NumberField::Phase::Preview) transaction_.reset();
    }

    void fillRiders(QMenu* menu) {
        const std::size_t carrier = part().value();
        const std::vector<std::string> riders = editor::swivelInModel(document_.spec().parts[carrier]).value().riders;
        const std::optional<std::size_t> clip = document_.clips().clipOfPart(carrier);
        for (const PartSpec& other : document_.spec().parts) {
            const std::optional<model::Index> node = document_.asset()->model.findNode(other.node);
            if (!node || !clip || other.tag == document_.spec().parts[carrier].tag) continue;
            QAction* action = menu->addAction(asCaption(toQt(other.name)), [this, path = other.node] {
                change([&](Swivel& swivel) {
                    if (std::erase(swivel.riders, path) == 0) swivel.riders.push_back(path);
                });
            });
            action->setCheckable(true);
            action->setChecked(document_.clips().turningOf(*clip)->turnsNode[*node]);
            action->setEnabled(!action->isChecked() || std::ranges::count(riders, other.node) > 0);
        }
    }

    void showSwivel() {
        const std::optional<std::size_t> turned = part();
        setHidden(!turned);
        if (!turned) return;
        const std::optional<Swivel> swivel = editor::swivelInModel(document_.spec().parts[*turned]);
        swivels_->setChecked(swivel.has_value());
        details_->setHidden(!swivel);
        if (!swivel) return;

        axis_->setCurrentIndex(-1);
        const double step = editor::roundStep(document_.bounds().radius() / 100.0);
        for (int i = 0; i < 3; ++i) {
            if (std::abs(glm::normalize(swivel->axis)[i]) > 0.9999F) axis_->setCurrentIndex(i);
            pivot_[i]->setStep(step);
            pivot_[i]->setValue(std::round(swivel->pivot[i] * 10.0 / step) * step / 10.0);
        }
        from_->setValue(swivel->from);
        to_->setValue(swivel->to);
        QStringList names;
        for (const PartSpec& other : document_.spec().parts)
            if (std::ranges::count(swivel->riders, other.node) > 0) names << toQt(other.name);
        riders_->setText(names.empty() ? Text::tr("Nothing else") : asCaption(names.join(", ")));
        const QSignalBlocker blocker(turn_);
        turn_->setRange(qRound(swivel->from), qRound(swivel->to));
        turn_->setValue(qRound(editor::degreesTurned(document_, *turned)));
    }

    editor::Document& document_;
    QCheckBox* swivels_;
    QWidget* details_ = new QWidget;
    QComboBox* axis_;
    std::array<NumberField*, 3> pivot_{};
    NumberField* from_;
    NumberField* to_;
    QPushButton* riders_ = menuButton({}, [this](QMenu* menu) { fillRiders(menu); });
    QSlider* turn_ = new QSlider(Qt::Horizontal);
    std::optional<editor::Document::Transaction> transaction_;
};

} // namespace

QWidget* makeSwivelForm(editor::Document& document) {
    return new SwivelForm(document);
}

} // namespace spherefit::ui
