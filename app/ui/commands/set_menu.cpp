#include "editor/document/set_edits.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

void showNewSet(editor::Workbench& bench, const std::optional<std::string>& set) {
    bench.notices.dismiss(editor::Notice::Topic::Edit);
    if (set) return bench.timeline.chooseNewestOf(*set);
    bench.notices.post(editor::Notice::Topic::Edit,
                       {.text = Text::tr("A spec has at most %1 sets.").arg(mostSets), .isWarning = true});
}

void giveRoleAndShow(editor::Workbench& bench, SetRole role) {
    const std::optional<std::string> set = editor::giveRole(bench.document, role);
    showNewSet(bench, set);
    if (set && role == SetRole::Attack && !editor::clipForWindows(bench.document))
        bench.notices.post(
            editor::Notice::Topic::Edit,
            {.text = Text::tr("An attack is live only in its windows. Choose its clip, and double-click its lane.")});
}

void fillLostWindows(QMenu* menu, editor::Document& document) {
    const std::optional<std::size_t> clip = editor::clipForWindows(document);
    for (const std::string& name : editor::lostClipsOf(document)) {
        QMenu* choices = menu->addMenu(asCaption(toQt(name)));
        choices
            ->addAction(Text::tr("Move to the clip at hand"),
                        [=, &document] { editor::moveLostWindows(document, name, clip); })
            ->setEnabled(clip.has_value());
        choices->addAction(Text::tr("Remove windows"),
                           [=, &document] { editor::moveLostWindows(document, name, std::nullopt); });
    }
}

} // namespace

void MenuBuilder::fillSets(QMenu* menu) const {
    editor::Workbench& b = bench;
    editor::Document& document = bench.document;
    const auto hasSelection = [&document] { return !document.draft().selection.empty(); };
    const QList<QAction*> onSelection{
        commands.add(menu, {.text = Text::tr("Make it an attack"),
                            .run = [&b] { giveRoleAndShow(b, SetRole::Attack); },
                            .tip = Text::tr("What is selected strikes, where it is fastest in the clip at hand."),
                            .enabled = hasSelection}),
        commands.add(menu, {.text = Text::tr("Make it a block"),
                            .run = [&b] { giveRoleAndShow(b, SetRole::Block); },
                            .tip = Text::tr("What is selected stops attacks, while it is raised in the clip at hand."),
                            .enabled = hasSelection})};
    const auto dodge = [&b] {
        editor::addProposedWindow(b.document, std::string(bodySet));
        b.timeline.chooseNewestOf(std::string(bodySet));
    };
    commands.add(menu, {.text = Text::tr("Make this clip a dodge"),
                        .run = dodge,
                        .tip = Text::tr("The body cannot be hit while it moves most."),
                        .enabled = [&document] { return editor::clipForWindows(document).has_value(); }});
    menu->addSeparator();
    commands.add(menu, {.text = Text::tr("New set"),
                        .run = [&b] { showNewSet(b, editor::addSet(b.document)); },
                        .tip = Text::tr("A new set, such as a stance, which takes in what is selected.")});
    filledOnShow(menu->addMenu(Text::tr("Edit a set")), [&b](QMenu* sets) {
        for (const SetSpec& set : b.document.spec().sets)
            sets->addAction(asCaption(toQt(set.name)), [&b, name = set.name] { b.timeline.chooseNewestOf(name); });
    });
    QMenu* lost = filledOnShow(menu->addMenu(Text::tr("Windows without a clip")),
                               [&document](QMenu* clips) { fillLostWindows(clips, document); });

    // A model that nothing moves has no use for any of it.
    const auto show = [=, &document, shared = actions.onSelection] {
        const Spec& spec = document.spec();
        const auto isPlayed = [](const model::Clip& clip) { return !clip.isMadeUp; };
        const bool isOfUse = usesSets(spec) || std::ranges::any_of(document.asset()->model.clips, isPlayed);
        menu->menuAction()->setVisible(isOfUse);
        for (QAction* action : onSelection) isOfUse ? shared->addAction(action) : shared->removeAction(action);
        lost->menuAction()->setVisible(!editor::lostClipsOf(document).empty());
    };
    keepShown(menu, show, document, &editor::Document::historyChanged, &editor::Document::clipsChanged);
}

} // namespace spherefit::ui
