#include "ui/panels/panels.hpp"

#include "editor/document/zone_edits.hpp"
#include "ui/panels/property_table.hpp"
#include "ui/panels/zone_list.hpp"
#include "ui/widgets/color_button.hpp"

namespace spherefit::ui {
namespace {

QWidget* detailsOf(ZoneList* list, editor::Document& document) {
    const auto current = [list, &document] { return findZone(document.spec(), list->currentZone()); };
    auto* color = new ColorButton([list, &document](Color chosen) {
        editor::changeZone(document, Text::tr("Change colour"), list->currentZone(),
                           [=](ZoneSpec& zone) { zone.color = chosen; });
    });
    auto* name = new ElidedLabel;
    QPushButton* remove = pushButton(Text::tr("Remove zone"),
                                     [list, &document] { editor::renameZone(document, list->currentZone(), ""); });
    auto* properties = new PropertyTable(
        document, {[current] {
                       const ZoneSpec* zone = current();
                       return zone != nullptr ? std::vector{&zone->properties} : std::vector<const Properties*>();
                   },
                   [list, &document](const std::function<void(Properties&)>& change) {
                       editor::changeZone(document, Text::tr("Change properties"), list->currentZone(),
                                          [&](ZoneSpec& zone) { change(zone.properties); });
                   }});

    QVBoxLayout* layout = column({});
    QWidget* details = widgetOf(layout);
    QHBoxLayout* header = row({color, name, remove});
    header->setStretch(1, 1);
    layout->addLayout(header);
    layout->addWidget(properties);
    const auto show = [=] {
        const ZoneSpec* zone = current();
        details->setHidden(zone == nullptr);
        if (zone == nullptr) return;
        color->showColor(zone->color, false);
        name->setText(toQt(zone->name));
        properties->showProperties();
    };
    QObject::connect(list, &QTreeWidget::currentItemChanged, details, show);
    QObject::connect(&document, &editor::Document::specChanged, details, show);
    details->hide();
    return details;
}

} // namespace

QWidget* makeZonePanel(editor::Workbench& bench, const Actions& actions) {
    auto* panel = new QWidget;
    auto* list = new ZoneList(bench);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setMinimumHeight(120);
    auto* colors = new QCheckBox(actions.colorsByZone->text());
    const auto showColors = [colors, &bench] { colors->setChecked(bench.options().colorsByZone); };
    keepShown(colors, showColors, bench, &editor::Workbench::optionsChanged);
    QObject::connect(colors, &QCheckBox::clicked, actions.colorsByZone, &QAction::trigger);
    QObject::connect(actions.newZone, &QAction::triggered, list, &ZoneList::editNewestZone);

    auto* layout = new QVBoxLayout(panel);
    layout->setSpacing(9);
    layout->addLayout(fitButtons(bench.fitter, actions, buttonFor(actions.newZone)));
    layout->addWidget(list, 1);
    layout->addWidget(detailsOf(list, bench.document));
    layout->addWidget(colors);
    return panel;
}

} // namespace spherefit::ui
