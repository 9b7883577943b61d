#include "editor/document/edits.hpp"
#include "editor/text/messages.hpp"
#include "ui/commands/menus.hpp"

namespace spherefit::ui {
namespace {

using editor::Options;

void lookFromWorst(editor::Workbench& bench) {
    Options options = bench.options();
    options.errorOverlay = true;
    bench.setOptions(options);
    // A line is the same from both ends, and the view from above is the more familiar one.
    const glm::dvec3 worst =
        glm::dmat3(bench.range.targetWorld()) * glm::dvec3(bench.score.score()->whole.worstDirection);
    bench.activeView().lookFrom(glm::dot(worst, editor::upOf(options.up)) < 0.0 ? -worst : worst);
    bench.activeView().frameAll();
}

} // namespace

void MenuBuilder::fillView(QMenu* menu) const {
    using editor::Guides, editor::Shading, editor::Side, editor::UpAxis;
    editor::Workbench& b = bench;
    editor::Document& document = bench.document;
    actions.frame = commands.add(menu, {.text = Text::tr("Frame the selection"),
                                        .run = [&b] { b.activeView().frameSelection(); },
                                        .keys = ". F",
                                        .mayaKeys = "F",
                                        .icon = "frame"});
    commands.add(menu, {.text = Text::tr("Frame everything"),
                        .run = [&b] { b.activeView().frameAll(); },
                        .keys = "Home",
                        .mayaKeys = "A Home"});
    QMenu* sides = menu->addMenu(Text::tr("Look from"));
    for (const auto& [side, keys, mayaKeys] : {std::tuple(Side::Front, "1", "1"),
                                               {Side::Back, "Ctrl+1", "Alt+1"},
                                               {Side::Right, "3", "2"},
                                               {Side::Left, "Ctrl+3", "Alt+2"},
                                               {Side::Top, "7", "3"},
                                               {Side::Bottom, "Ctrl+7", "Alt+3"}})
        commands.add(sides,
                     {.text = editor::nameOf(side),
                      .run = [&b, from = side] { b.activeView().lookFrom(editor::directionOf(from, b.options().up)); },
                      .keys = keys,
                      .mayaKeys = mayaKeys});
    commands.add(menu, {.text = Text::tr("Perspective or orthographic"),
                        .run = [&b] { b.activeView().toggleOrthographic(); },
                        .keys = "5",
                        .mayaKeys = "0"});
    actions.fourViews = commands.addToggle(
        menu, &Options::fourViews,
        {.text = Text::tr("Four views"), .keys = "Ctrl+Alt+Q Shift+Space", .mayaKeys = "Shift+Space", .icon = "four"});
    QMenu* ups = menu->addMenu(Text::tr("Up axis"));
    commands.addChoice(ups, &Options::up, UpAxis::Y, {.text = Text::tr("%1 is up").arg('Y')});
    commands.addChoice(ups, &Options::up, UpAxis::Z, {.text = Text::tr("%1 is up").arg('Z')});
    menu->addSeparator();

    QMenu* shadings = menu->addMenu(Text::tr("Shading"));
    actions.shadings = {
        commands.addChoice(shadings, &Options::shading, Shading::Textured,
                           {.text = Text::tr("Textured"), .keys = "Ctrl+Shift+T", .mayaKeys = "6", .icon = "textured"}),
        commands.addChoice(shadings, &Options::shading, Shading::Solid,
                           {.text = Text::tr("Solid"), .keys = "Z", .mayaKeys = "5", .icon = "solid"}),
        commands.addChoice(shadings, &Options::shading, Shading::Wire,
                           {.text = Text::tr("Wireframe"), .keys = "Shift+Z", .mayaKeys = "4", .icon = "wire"}),
        commands.addChoice(shadings, &Options::shading, Shading::XRay,
                           {.text = Text::tr("X-ray"), .keys = "Alt+Z", .mayaKeys = "7", .icon = "xray"})};
    QMenu* opacities = menu->addMenu(Text::tr("Opacity of the spheres"));
    for (const auto& [opacity, name] : {std::pair(0, Text::tr("Outlines only")),
                                        {45, Text::tr("Faint")},
                                        {100, Text::tr("Normal")},
                                        {200, Text::tr("Strong")}})
        commands.addChoice(opacities, &Options::opacity, opacity, {.text = name});
    const auto nextOpacity = [&b] {
        Options options = b.options();
        options.opacity = options.opacity > 100 ? 100 : options.opacity > 45 ? 45 : options.opacity > 0 ? 0 : 200;
        b.setOptions(options);
    };
    opacities->addSeparator();
    commands.add(opacities, {.text = Text::tr("Next opacity"), .run = nextOpacity, .keys = "T"});
    QMenu* guides = menu->addMenu(Text::tr("Default spheres"));
    commands.addChoice(guides, &Options::guides, Guides::All, {.text = Text::tr("Of all parts")});
    commands.addChoice(guides, &Options::guides, Guides::Selected, {.text = Text::tr("Of the selected parts")});
    commands.addChoice(guides, &Options::guides, Guides::None, {.text = Text::tr("None")});
    commands.addToggle(menu, &Options::grid, {.text = Text::tr("Grid")});
    commands.addToggle(menu, &Options::skeleton, {.text = Text::tr("Skeleton")});
    fillAnimation(menu->addMenu(Text::tr("Animation")));
    actions.errorOverlay = commands.addToggle(
        menu, &Options::errorOverlay,
        {.text = Text::tr("Show errors"),
         .keys = "O",
         .icon = "errors",
         .tip = Text::tr(
             "Paints where a bullet from here would be a phantom hit or a missed hit, or count for the wrong zone.")});
    actions.worstDirection =
        commands.add(menu, {.text = Text::tr("Worst direction"),
                            .run = [&b] { lookFromWorst(b); },
                            .keys = "Shift+O",
                            .icon = "worst",
                            .tip = Text::tr("Looks from where the spheres agree least with the model."),
                            .enabled = [&b] { return b.score.score().has_value(); }});
    menu->addSeparator();

    const auto hasSelection = [&document] { return !document.draft().selection.empty(); };
    const auto hide = [&document] {
        document.setHidden(document.draft().selection, true);
        document.select({});
    };
    actions.onSelection->addSeparator();
    actions.onSelection->addActions(
        {commands.add(menu, {.text = Text::tr("Isolate part"),
                             .run = [&document] { editor::toggleIsolation(document); },
                             .keys = "/ I",
                             .mayaKeys = "Ctrl+1 I",
                             .enabled = [=, &document] { return hasSelection() || document.hidesAnything(); }}),
         commands.add(
             menu,
             {.text = Text::tr("Hide"), .run = hide, .keys = "H", .mayaKeys = "Ctrl+H H", .enabled = hasSelection}),
         commands.add(menu, {.text = Text::tr("Show all"),
                             .run = [&document] { document.showAll(); },
                             .keys = "Alt+H",
                             .mayaKeys = "Shift+H",
                             .enabled = [&document] { return document.hidesAnything(); }})});
}

void MenuBuilder::fillAnimation(QMenu* menu) const {
    editor::Timeline& timeline = bench.timeline;
    const editor::Document& document = bench.document;
    const auto isPosed = [&document] { return document.moment().has_value(); };
    actions.play = commands.add(menu, {.text = Text::tr("Play or pause"),
                                       .run = [&timeline] { timeline.setPlaying(!timeline.isPlaying()); },
                                       .keys = "Space",
                                       .mayaKeys = "Alt+V Space",
                                       .icon = "play",
                                       .enabled = [&document] { return !document.clips().empty(); }});
    commands.add(menu, {.text = Text::tr("Next frame"),
                        .run = [&timeline] { timeline.step(1); },
                        .keys = "Alt+Right",
                        .enabled = isPosed});
    commands.add(menu, {.text = Text::tr("Previous frame"),
                        .run = [&timeline] { timeline.step(-1); },
                        .keys = "Alt+Left",
                        .enabled = isPosed});
    const auto seekWorst = [&timeline] {
        timeline.setPlaying(false);
        timeline.seek(timeline.score()->worst.moment.time);
    };
    commands.add(menu, {.text = Text::tr("Worst moment"), .run = seekWorst, .keys = "Alt+O", .enabled = [&timeline] {
                            return timeline.score().has_value();
                        }});
    commands.add(
        menu,
        {.text = Text::tr("Rest pose"), .run = [&timeline] { timeline.chooseClip(std::nullopt); }, .enabled = isPosed});
}

void MenuBuilder::fillRange(QMenu* menu) const {
    editor::Workbench& b = bench;
    const auto volley = [&b] {
        if (!b.range.isOpen()) b.setTool(editor::shootTool);
        b.range.fireVolley();
    };
    actions.volley = commands.add(menu, {.text = Text::tr("Fire a volley"),
                                         .run = volley,
                                         .keys = "V",
                                         .tip = Text::tr("Thousands of bullets, from all round.")});
    actions.swing = commands.add(menu, {.text = Text::tr("Swing"),
                                        .run = [&b] { b.swing(); },
                                        .tip = Text::tr("Plays the clip's attack at an opponent in front."),
                                        .enabled = [&b] { return b.duel.canBeShown(); }});
    actions.clearShots =
        commands.add(menu, {.text = Text::tr("Clear shots"), .run = [&b] { b.range.clear(); }, .keys = "Shift+V"});
    actions.resetTarget =
        commands.add(menu, {.text = Text::tr("Reset the target"), .run = [&b] { b.range.resetTarget(); }});
    actions.secondModel = menu->addMenu(Text::tr("Second model"));
    commands.add(actions.secondModel, {.text = Text::tr("Add a copy of this one"),
                                       .run = [&b] { b.addRival(b.document.shape(), std::nullopt); }});
    commands.add(actions.secondModel, {.text = Text::tr("Remove the second model"),
                                       .run = [&b] { b.range.removeRival(); },
                                       .enabled = [&b] { return b.range.rival().has_value(); }});
}

} // namespace spherefit::ui
