#include <QClipboard>
#include <QGuiApplication>

#include "editor/document/bone_edits.hpp"
#include "editor/document/clipboard.hpp"
#include "editor/document/edits.hpp"
#include "editor/files/legacy_import.hpp"
#include "editor/text/messages.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

using editor::Document;

std::function<void()> on(Document& document, void (*edit)(Document&)) {
    return [&document, edit] { edit(document); };
}

std::function<bool()> withSelection(const Document& document) {
    return [&document] { return !document.draft().selection.empty(); };
}

std::function<bool()> withSpheres(const Document& document) {
    return [&document] {
        return std::ranges::any_of(document.draft().selection,
                                   [&](editor::Id id) { return !document.draft().findPart(id); });
    };
}

void paste(editor::Workbench& bench, editor::Paste how) {
    const QString text = QGuiApplication::clipboard()->text();
    bench.notices.dismiss(editor::Notice::Topic::Edit);
    auto [refusal, changedKeys] = editor::pasteText(bench.document, text, how);
    if (!changedKeys.empty())
        bench.notices.post(editor::Notice::Topic::Edit,
                           {Text::tr("The pasted shapes now go by their new part, which differs in: %1")
                                .arg(editor::listOf(changedKeys))});
    if (refusal.isEmpty()) return;
    try {
        return editor::importLegacyText(bench, text);
    } catch (const formats::LegacyError& error) {
        if (error.kind == formats::LegacyError::Kind::Faulty) refusal = editor::describe(std::current_exception());
    }
    bench.notices.post(editor::Notice::Topic::Edit, {refusal, true});
}

void mergeParts(editor::Workbench& bench) {
    const std::vector<Message> said = editor::mergeSelectedParts(bench.document).messages();
    if (!said.empty()) bench.notices.post(editor::Notice::Topic::Edit, editor::noticeOf(operations::warnings(said)));
}

void splitAtJoints(editor::Workbench& bench) {
    bench.notices.dismiss(editor::Notice::Topic::Edit);
    if (!editor::splitSelectionAtJoints(bench.document))
        bench.notices.post(editor::Notice::Topic::Edit, {Text::tr("No selected capsule or box passes a joint.")});
}

/// Escape takes back the nearest thing: a drag, a fit, a tool, the selection.
void escape(editor::Workbench& bench) {
    if (bench.cancelDrag()) return;
    if (bench.fitter.isRunning()) return bench.fitter.cancel();
    if (!bench.uses(editor::moveTool)) return bench.setTool(editor::moveTool);
    bench.document.select({});
}

} // namespace

void MenuBuilder::fillEdit(QMenu* menu) const {
    editor::Workbench& b = bench;
    Document& document = bench.document;
    const editor::History& history = document.history();
    const auto undo = [&b] {
        if (!b.cancelDrag()) b.document.undo();
    };
    const auto redo = [&b] {
        b.cancelDrag();
        b.document.redo();
    };
    actions.undo =
        commands.add(menu, {.text = Text::tr("Undo"), .run = undo, .keys = "Ctrl+Z", .icon = "undo", .enabled = [&] {
                                return history.canUndo() || b.activeView().isPressed();
                            }});
    actions.redo = commands.add(
        menu, {.text = Text::tr("Redo"), .run = redo, .keys = "Ctrl+Shift+Z Ctrl+Y", .icon = "redo", .enabled = [&] {
                   return history.canRedo();
               }});
    QObject::connect(menu, &QMenu::aboutToShow, [&history, undoAction = actions.undo, redoAction = actions.redo] {
        undoAction->setText(history.canUndo() ? Text::tr("Undo: %1").arg(history.undoLabel()) : Text::tr("Undo"));
        redoAction->setText(history.canRedo() ? Text::tr("Redo: %1").arg(history.redoLabel()) : Text::tr("Redo"));
    });
    menu->addSeparator();
    const auto copy = [&document] { QGuiApplication::clipboard()->setText(editor::copyText(document)); };
    const auto cut = [copy, &document] {
        copy();
        editor::deleteSelection(document);
    };
    commands.add(menu, {.text = Text::tr("Cut"), .run = cut, .keys = "Ctrl+X", .enabled = withSpheres(document)});
    const QList<QAction*> shared{
        commands.add(menu,
                     {.text = Text::tr("Copy"), .run = copy, .keys = "Ctrl+C", .enabled = withSelection(document)}),
        commands.add(
            menu,
            {.text = Text::tr("Paste in place"), .run = [&b] { paste(b, editor::Paste::InPlace); }, .keys = "Ctrl+V"}),
        commands.add(menu, {.text = Text::tr("Paste as percentages"),
                            .run = [&b] { paste(b, editor::Paste::AsPercentages); },
                            .keys = "Ctrl+Shift+V"}),
        commands.add(menu, {.text = Text::tr("Duplicate"),
                            .run = on(document, editor::duplicateSelection),
                            .keys = "Shift+D Ctrl+D",
                            .mayaKeys = "Ctrl+D",
                            .enabled = withSpheres(document)}),
        commands.add(menu, {.text = Text::tr("Delete"),
                            .run = on(document, editor::deleteSelection),
                            .keys = "Del X Backspace",
                            .mayaKeys = "Del Backspace",
                            .enabled = withSelection(document)})};
    actions.onSelection->addActions(shared);
    actions.onSelection->addSeparator();
    menu->addSeparator();
    commands.add(menu, {.text = Text::tr("Select all spheres"),
                        .run = on(document, editor::selectAllSpheres),
                        .keys = "A Ctrl+A",
                        .mayaKeys = "Ctrl+A"});
    commands.add(menu, {.text = Text::tr("Cancel or deselect"), .run = [&b] { escape(b); }, .keys = "Esc"});
}

void MenuBuilder::fillSpheres(QMenu* menu) const {
    Document& document = bench.document;
    editor::Fitter& fitter = bench.fitter;
    const auto canFit = [&fitter] { return fitter.canStart(); };
    actions.fit = commands.add(
        menu, {.text = Text::tr("Auto-fit"),
               .run = [&fitter] { fitter.fit(); },
               .keys = "F5",
               .icon = "fit",
               .tip = Text::tr("Replaces the spheres by fitted ones, but for locked ones and weak points."),
               .enabled = canFit});
    actions.refine =
        commands.add(menu, {.text = Text::tr("Refine"),
                            .run = [&fitter] { fitter.refine(); },
                            .keys = "Shift+F5",
                            .tip = Text::tr("Improves your spheres in place, and keeps their names and colours."),
                            .enabled = canFit});
    menu->addSeparator();
    actions.symmetry = commands.add(
        menu, {.text = Text::tr("Live symmetry"),
               .run = [&document] { document.setSymmetry(document.mirrorPlane(), !document.isSymmetric()); },
               .keys = "M",
               .icon = "mirror",
               .tip = Text::tr("Whatever you do on one side happens on the other too."),
               .checked = [&document] { return document.isSymmetric(); }});
    QMenu* planes = menu->addMenu(Text::tr("Mirror axis"));
    for (const model::Axis axis : {model::Axis::X, model::Axis::Y, model::Axis::Z})
        commands.add(planes, {.text = Text::tr("Mirror across %1").arg(QChar('X' + static_cast<int>(axis))),
                              .run = [&document, axis] { editor::chooseMirrorAxis(document, axis); },
                              .checked = [&document, axis] { return document.mirrorPlane().axis == axis; }});
    const qsizetype firstShared = menu->actions().size();
    using Edit = void (*)(Document&);
    const auto addEdit = [&](const QString& text, Edit edit, const char* keys, const std::function<bool()>& enabled) {
        commands.add(menu, {.text = text, .run = on(document, edit), .keys = keys, .enabled = enabled});
    };
    const Edit grow = [](Document& edited) { editor::growSelection(edited, 1.05F); };
    const Edit shrink = [](Document& edited) { editor::growSelection(edited, 1.0F / 1.05F); };
    const auto withSeveral = [&document] { return document.draft().selectedSpheres().size() > 1; };
    addEdit(Text::tr("Mirror to the other side"), editor::mirrorSelection, "Ctrl+M", withSelection(document));
    addEdit(Text::tr("Centre in the mesh"), editor::centerSelectionInMesh, "Shift+C", withSpheres(document));
    addEdit(Text::tr("Larger"), grow, "] +", withSpheres(document));
    addEdit(Text::tr("Smaller"), shrink, "[ -", withSpheres(document));
    addEdit(Text::tr("Turn into capsule or sphere"), editor::toggleCapsules, "Shift+K", withSpheres(document));
    const auto withBoxes = [&document] {
        return std::ranges::any_of(document.draft().selectedSpheres(), &Shape::isBox, &editor::PlacedShape::shape);
    };
    addEdit(
        editor::turningInto(ShapeKind::Box),
        [](Document& edited) { editor::turnSelectionInto(edited, ShapeKind::Box); }, "Shift+U", withSpheres(document));
    addEdit(
        editor::turningInto(ShapeKind::Sphere),
        [](Document& edited) { editor::turnSelectionInto(edited, ShapeKind::Sphere); }, "", withSpheres(document));
    addEdit(Text::tr("Snap faces to the surface"), editor::snapSelectionToSurface, "Shift+F", withBoxes);
    addEdit(Text::tr("Join into capsule"), editor::joinSelection, "J", withSeveral);
    const auto withBones = [&document] { return withSpheres(document)() && !editor::jointsOfParts(document).empty(); };
    addEdit(Text::tr("Snap to joints"), editor::snapSelectionToJoints, "Shift+J", withBones);
    addEdit(Text::tr("Align to the bone"), editor::alignSelectionToBones, "Shift+L", withBones);
    commands.add(menu, {.text = Text::tr("Split at the joint"),
                        .run = [&b = bench] { splitAtJoints(b); },
                        .keys = "Y",
                        .enabled = withBones});
    addEdit(Text::tr("Lock or unlock"), editor::toggleLocks, "L", withSelection(document));
    filledOnShow(menu->addMenu(Text::tr("Move to part")), [&document](QMenu* parts) {
        for (const PartSpec& part : document.spec().parts)
            parts
                ->addAction(swatch(toQt(part.color), false), asCaption(toQt(part.name)),
                            [&document, id = part.tag] { editor::moveSelectionToPart(document, id); })
                ->setEnabled(withSpheres(document)());
    });
    menu->addSeparator();
    addEdit(Text::tr("Enable or disable parts"), editor::toggleParts, "Ctrl+E", withSelection(document));
    commands.add(menu, {.text = Text::tr("Merge parts"),
                        .run = [&b = bench] { mergeParts(b); },
                        .keys = "Ctrl+J",
                        .enabled = [&document] { return document.draft().selectedParts().size() > 1; }});
    addEdit(Text::tr("Reset to default sphere"), editor::resetSelectedParts, "", withSelection(document));
    actions.onSelection->addActions(menu->actions().mid(firstShared));
}

void MenuBuilder::fillTools(QMenu* menu) const {
    for (const editor::ToolType* type : editor::allTools) {
        const auto beginModal = [&b = bench, type] {
            if (type->modal && b.options().keymap == editor::Keymap::Blender) b.activeView().beginModal(*type->modal);
        };
        actions.tools[type] = commands.add(menu, {.text = type->name(),
                                                  .run = [&b = bench, type] { b.setTool(*type); },
                                                  .keys = type->keys,
                                                  .mayaKeys = type->mayaKeys,
                                                  .icon = type->icon,
                                                  .tip = type->tip(),
                                                  .checked = [&b = bench, type] { return b.uses(*type); },
                                                  .afterFirstKey = beginModal});
    }
    menu->addSeparator();
    actions.snap = commands.addToggle(menu, &editor::Options::snap,
                                      {.text = Text::tr("Snap"),
                                       .keys = "Shift+S",
                                       .icon = "snap",
                                       .tip = Text::tr("Drag in steps. Holding Ctrl does the opposite.")});
    commands.addToggle(menu, &editor::Options::ownAxes,
                       {.text = Text::tr("Handles in the shape's own axes"),
                        .keys = ",",
                        .tip = Text::tr("Without it, or with several shapes, they follow the model's axes.")});
}

} // namespace spherefit::ui
