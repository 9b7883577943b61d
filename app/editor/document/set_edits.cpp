#include "editor/document/set_edits.hpp"

#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/set_roles.hpp"
#include "authoring/place/second_shapes.hpp"
#include "editor/text/text.hpp"

namespace spherefit::editor {
namespace {

std::string unusedSetName(const Spec& spec, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; name.empty() || bitOfSet(spec, name) != 0; ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

/// The one of that role which all that is selected is in already, or a new one.
SetSpec setForSelection(const Draft& draft, SetRole role) {
    std::set<const SetSpec*> sets;
    for (const PlacedShape& placed : draft.affectedSpheres())
        sets.insert(&setOf(draft.spec, draft.spec.parts[placed.part], draft.at(placed)));
    if (sets.size() == 1 && (*sets.begin())->role == role) return **sets.begin();
    // A hand that is selected again has its fist already.
    const auto hasRole = [role](const SetSpec* set) { return set->role == role; };
    if (std::ranges::count_if(sets, hasRole) == 1 && draft.affectedParts().size() == 1)
        return **std::ranges::find_if(sets, hasRole);
    // Its second shape may have been deleted.
    const std::string& name = draft.spec.parts[draft.affectedParts().front()].name;
    if (const SetSpec& known = setNamed(draft.spec, name); known.name == name && known.role == role) return known;
    return {unusedSetName(draft.spec, name), role};
}

void enlist(Draft& draft, const Document& document, std::size_t index, const SetSpec& set) {
    PartSpec& part = draft.spec.parts[index];
    const model::Model& model = document.asset()->model;
    const auto isChosen = [&](const SphereSpec& shape) {
        return draft.isSelected(part.tag) || draft.isSelected(shape.tag);
    };
    const auto isIn = [&](const SphereSpec& shape) { return setOf(draft.spec, part, shape).name == set.name; };
    if (!std::ranges::all_of(part.spheres, isChosen)) {
        for (SphereSpec& shape : part.spheres)
            if (isChosen(shape) && !isIn(shape)) shape.set = set.name;
        return;
    }
    const std::optional<model::Index> node = model.findNode(part.node);
    const bool isBody = !authoring::isFittedApart(draft.spec, part) && node && model.nodes[*node].isJoint;
    if (isBody && !authoring::hasUntouchedDefault(part) && std::ranges::any_of(part.spheres, isIn)) return;
    if (!isBody) part.set = set.name;
    if (authoring::hasUntouchedDefault(part) && !document.binding().meshesOfPart[index].empty() && part.enabled)
        part.spheres = authoring::shapesToFightWith(part, set.role, model);
    if (isBody) authoring::addSecondShapes(part, set.name);
    for (SphereSpec& shape : part.spheres)
        if (!isBody) shape.set.clear();
}

void assignSet(Draft& draft, const std::string& set) {
    for (const std::size_t part : draft.selectedParts()) draft.spec.parts[part].set = set == bodySet ? "" : set;
    for (const PlacedShape& placed : draft.selectedSpheres()) draft.at(placed).set = set;
}

} // namespace

std::optional<std::size_t> clipForWindows(const Document& document) {
    const std::optional<model::Moment>& moment = document.moment();
    return moment && authoring::canHaveWindows(document.clips(), moment->clip) ? std::optional(moment->clip)
                                                                               : std::nullopt;
}

std::vector<std::size_t> windowsAtHand(const Document& document, std::string_view set) {
    std::vector<std::size_t> found;
    const std::optional<std::size_t> clip = clipForWindows(document);
    const std::vector<WindowSpec>& windows = document.spec().windows;
    for (std::size_t index = 0; clip && index < windows.size(); ++index)
        if (windows[index].set == set && isOfClip(windows[index], document.clips().nameOf(*clip)))
            found.push_back(index);
    return found;
}

std::set<std::string> lostClipsOf(const Document& document) {
    std::set<std::string> lost;
    for (const WindowSpec& window : document.spec().windows)
        if (!authoring::clipOf(window, document.clips())) lost.insert(window.clip);
    return lost;
}

std::optional<std::string> giveRole(Document& document, SetRole role) {
    std::optional<std::string> name;
    const auto change = [&](Draft& draft) {
        if (draft.selection.empty()) return;
        const SetSpec set = setForSelection(draft, role);
        const std::optional<std::size_t> clip = clipForWindows(document);
        if (!authoring::declareSet(draft.spec, set)) return;
        name = set.name;
        for (const std::size_t part : draft.affectedParts()) enlist(draft, document, part, set);
        if (!clip || !windowsAtHand(document, set.name).empty()) return;
        // Until it has a window to be raised in, a shield always blocks.
        if (role == SetRole::Block) std::ranges::find(draft.spec.sets, set.name, &SetSpec::name)->on = false;
        draft.spec.windows.push_back(authoring::proposeWindow(draft.spec, document.clips(), *clip, set.name));
    };
    document.edit(role == SetRole::Attack ? Text::tr("Make it an attack") : Text::tr("Make it a block"), change,
                  Document::Mirroring::Off);
    return name;
}

void addProposedWindow(Document& document, const std::string& set) {
    document.edit(Text::tr("Add window"), [&](Draft& draft) {
        const std::optional<std::size_t> clip = clipForWindows(document);
        if (!clip) return;
        const WindowSpec proposed = authoring::proposeWindow(draft.spec, document.clips(), *clip, set);
        const auto overlaps = [&](std::size_t index) {
            const WindowSpec& window = draft.spec.windows[index];
            return window.from < proposed.to && proposed.from < window.to;
        };
        if (std::ranges::none_of(windowsAtHand(document, set), overlaps)) draft.spec.windows.push_back(proposed);
    });
}

std::optional<std::string> addSet(Document& document) {
    std::optional<std::string> name;
    document.edit(Text::tr("New set"), [&](Draft& draft) {
        const SetSpec set{unusedSetName(draft.spec, Text::tr("set").toStdString())};
        if (authoring::declareSet(draft.spec, set)) assignSet(draft, name.emplace(set.name));
    });
    return name;
}

void putInSet(Document& document, const std::string& set) {
    document.edit(Text::tr("Put in set"), [&](Draft& draft) { assignSet(draft, set); });
}

bool renameSet(Document& document, const std::string& from, const std::string& to) {
    if (from == bodySet || bitOfSet(document.spec(), to) != 0) return from == to;
    document.edit(
        to.empty() ? Text::tr("Remove set") : Text::tr("Rename"),
        [&](Draft& draft) {
            if (to.empty()) authoring::removeSecondShapes(draft.spec, from);
            authoring::renameSet(draft.spec, from, to);
        },
        Document::Mirroring::Off);
    return true;
}

void changeSet(Document& document, const QString& label, const std::string& name,
               const std::function<void(SetSpec&)>& change) {
    document.edit(label, [&](Draft& draft) {
        if (name == bodySet) authoring::declareSet(draft.spec, {name});
        const auto set = std::ranges::find(draft.spec.sets, name, &SetSpec::name);
        if (set != draft.spec.sets.end()) change(*set);
        std::erase(draft.spec.sets, SetSpec{std::string(bodySet)});
    });
}

void changeWindow(Document& document, const QString& label, std::size_t window,
                  const std::function<void(WindowSpec&)>& change) {
    document.edit(label, [&](Draft& draft) {
        if (window < draft.spec.windows.size()) change(draft.spec.windows[window]);
    });
}

void removeWindow(Document& document, std::size_t window) {
    document.edit(Text::tr("Remove window"), [&](Draft& draft) {
        std::vector<WindowSpec>& windows = draft.spec.windows;
        if (window < windows.size()) windows.erase(windows.begin() + static_cast<std::ptrdiff_t>(window));
    });
}

void moveLostWindows(Document& document, const std::string& lostClip, std::optional<std::size_t> clip) {
    document.edit(clip ? Text::tr("Move windows") : Text::tr("Remove windows"), [&](Draft& draft) {
        if (!clip) std::erase_if(draft.spec.windows, [&](const WindowSpec& window) { return window.clip == lostClip; });
        for (WindowSpec& window : draft.spec.windows)
            if (clip && window.clip == lostClip) window.clip = document.clips().nameOf(*clip);
    });
}

QString nameOfRole(SetRole role) {
    switch (role) {
        case SetRole::Hurt: return Text::tr("Can be hurt");
        case SetRole::Block: return Text::tr("Block");
        case SetRole::Attack: return Text::tr("Attack");
    }
    return {};
}

} // namespace spherefit::editor
