#include "editor/document/edits.hpp"
#include "editor/document/zone_edits.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

void findZones(editor::Workbench& bench) {
    bench.notices.dismiss(editor::Notice::Topic::Edit);
    if (editor::makeZones(bench.document, authoring::Zoning::Skeleton)) return;
    const auto byParts = [&bench] {
        bench.notices.dismiss(editor::Notice::Topic::Edit);
        editor::makeZones(bench.document, authoring::Zoning::Parts);
    };
    bench.notices.post(editor::Notice::Topic::Edit, {.text = Text::tr("This model has no head or limbs to be found."),
                                                     .choices = {{Text::tr("Make a zone of each part"), byParts}}});
}

void fillZoneChoices(QMenu* menu, editor::Document& document, QAction* newZone) {
    const auto add = [&](const QIcon& picture, const QString& text, const std::string& zone) {
        menu->addAction(picture, text,
                        [&document, zone] { editor::setZone(document, document.draft().selection, zone); })
            ->setEnabled(!document.draft().selection.empty());
    };
    for (const ZoneSpec& zone : document.spec().zones)
        add(swatch(toQt(zone.color), false), asCaption(toQt(zone.name)), zone.name);
    add({}, document.draft().selectedParts().empty() ? Text::tr("The part's zone") : Text::tr("No zone"), "");
    menu->addSeparator();
    menu->addAction(newZone);
}

} // namespace

void MenuBuilder::fillZones(QMenu* menu) const {
    editor::Document& document = bench.document;
    const auto hasZones = [&document] { return !document.spec().zones.empty(); };
    commands.add(menu, {.text = Text::tr("Find head, body and limbs"),
                        .run = [&b = bench] { findZones(b); },
                        .keys = "F6",
                        .tip = Text::tr("Sorts the parts into head, body, arms, legs and tail, by the skeleton.")});
    commands.add(menu, {.text = Text::tr("Make a zone of each part"),
                        .run = [&document] { editor::makeZones(document, authoring::Zoning::Parts); }});
    actions.newZone = commands.add(menu, {.text = Text::tr("New zone"),
                                          .run = [&document] { editor::addZone(document); },
                                          .tip = Text::tr("A new zone, which takes in what is selected.")});
    const auto fill = [&document, newZone = actions.newZone](QMenu* choices) {
        fillZoneChoices(choices, document, newZone);
    };
    actions.onSelection->addMenu(filledOnShow(menu->addMenu(Text::tr("Put in zone")), fill));
    menu->addSeparator();
    actions.colorsByZone = commands.addToggle(menu, &editor::Options::colorsByZone,
                                              {.text = Text::tr("Colour by zone"), .enabled = hasZones});
    commands.add(menu, {.text = Text::tr("Remove all zones"),
                        .run = [&document] { editor::removeAllZones(document); },
                        .enabled = hasZones});
}

} // namespace spherefit::ui
