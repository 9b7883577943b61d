#include "editor/document/draft.hpp"

#include <algorithm>
#include <unordered_set>

#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/place/names.hpp"
#include "model/model.hpp"

namespace spherefit::editor {
namespace {

using IdSet = std::unordered_set<Id>;

template <typename Wanted>
std::vector<PlacedShape> collect(const Draft& draft, const Wanted& wanted) {
    const Spec& spec = draft.spec;
    std::vector<PlacedShape> placed;
    for (std::size_t partIndex = 0; partIndex < spec.parts.size(); ++partIndex) {
        const PartSpec& part = spec.parts[partIndex];
        for (std::size_t index = 0; index < part.spheres.size(); ++index)
            if (const SphereSpec& sphere = part.spheres[index]; wanted(part.tag, sphere.tag))
                placed.push_back({sphere.tag, partIndex, index, draft.spaceOf(partIndex).inModel(sphere)});
    }
    return placed;
}

} // namespace

void Draft::settle() {
    IdSet present;
    const auto claim = [&](Id& id) {
        if (id == 0 || present.contains(id)) id = nextId++;
        present.insert(id);
    };
    for (PartSpec& part : spec.parts) {
        claim(part.tag);
        for (SphereSpec& sphere : part.spheres) claim(sphere.tag);
    }
    authoring::declareNamedZones(spec);
    std::erase_if(selection, [&](Id id) { return present.erase(id) == 0; });
}

bool Draft::isSelected(Id id) const {
    return std::ranges::find(selection, id) != selection.end();
}

std::optional<std::size_t> Draft::findPart(Id id) const {
    const auto found = std::ranges::find(spec.parts, id, &PartSpec::tag);
    return found == spec.parts.end() ? std::nullopt : std::optional<std::size_t>(found - spec.parts.begin());
}

std::optional<PlacedShape> Draft::findSphere(Id id) const {
    const std::vector<PlacedShape> found = collect(*this, [id](Id, Id sphere) { return sphere == id; });
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<PlacedShape> Draft::spheres() const {
    return collect(*this, [](Id, Id) { return true; });
}

std::vector<PlacedShape> Draft::selectedSpheres() const {
    const IdSet selected(selection.begin(), selection.end());
    return collect(*this, [&](Id, Id sphere) { return selected.contains(sphere); });
}

std::vector<PlacedShape> Draft::affectedSpheres() const {
    const IdSet selected(selection.begin(), selection.end());
    return collect(*this, [&](Id part, Id sphere) { return selected.contains(part) || selected.contains(sphere); });
}

std::vector<std::size_t> Draft::affectedParts() const {
    const IdSet selected(selection.begin(), selection.end());
    std::vector<std::size_t> parts;
    for (std::size_t index = 0; index < spec.parts.size(); ++index)
        if (selected.contains(spec.parts[index].tag) ||
            std::ranges::any_of(spec.parts[index].spheres, [&](const auto& one) { return selected.contains(one.tag); }))
            parts.push_back(index);
    return parts;
}

std::vector<std::size_t> Draft::selectedParts() const {
    std::vector<std::size_t> parts;
    for (const Id id : selection)
        if (const auto part = findPart(id)) parts.push_back(*part);
    return parts;
}

void Draft::place(const PlacedShape& sphere, const Shape& inModel) {
    const PartSpace space = spaceOf(sphere.part);
    SphereSpec& stored = at(sphere);
    SphereSpec before;
    SphereSpec after;
    space.setFromModel(before, space.inModel(stored));
    space.setFromModel(after, inModel);

    const auto takeChanges = []<typename Vector>(Vector& kept, const Vector& was, const Vector& is, float noise) {
        for (int i = 0; i < Vector::length(); ++i)
            if (std::abs(is[i] - was[i]) > noise) kept[i] = is[i];
    };
    switch (kindOf(after)) {
        case ShapeKind::Sphere: takeChanges(stored.subdivision, before.subdivision, after.subdivision, 1e-7F); break;
        case ShapeKind::Capsule: // Its ends are rounded once more, on their way from its middle.
            takeChanges(stored.subdivision, before.subdivision, after.subdivision, 1e-6F);
            if (stored.end && before.end && after.end) takeChanges(*stored.end, *before.end, *after.end, 1e-6F);
            break;
        case ShapeKind::Box:
            takeChanges(stored.subdivision, before.subdivision, after.subdivision, 2e-7F);
            if (!stored.box || !before.box || !after.box) break;
            if (glm::length(after.box->rotation - before.box->rotation) > 1e-6F)
                stored.box = after.box;
            else
                takeChanges(stored.box->halfSizes, before.box->halfSizes, after.box->halfSizes,
                            5e-7F * glm::length(before.box->halfSizes));
    }
    if (kindOf(stored) == kindOf(after) && kindOf(before) == kindOf(after)) return;
    stored.end = after.end;
    stored.box = after.box;
}

Id Draft::add(std::size_t part, SphereSpec sphere) {
    PartSpec& target = spec.parts[part];
    if (authoring::hasUntouchedDefault(target)) target.spheres.clear();
    sphere.name = authoring::unusedName(target, sphere.name);
    sphere.tag = nextId++;
    return target.spheres.emplace_back(std::move(sphere)).tag;
}

Id Draft::add(std::size_t part, SphereSpec sphere, const Shape& inModel) {
    spaceOf(part).setFromModel(sphere, inModel);
    return add(part, std::move(sphere));
}

void Draft::remove(std::span<const Id> sphereIds) {
    const IdSet doomed(sphereIds.begin(), sphereIds.end());
    for (PartSpec& part : spec.parts)
        std::erase_if(part.spheres, [&](const SphereSpec& sphere) { return doomed.contains(sphere.tag); });
}

glm::dvec3 middleOf(std::span<const PlacedShape> spheres) {
    model::Bounds bounds;
    for (const PlacedShape& placed : spheres) bounds.add(placed.shape.center);
    return bounds.center();
}

glm::dmat3 axesOf(std::span<const PlacedShape> spheres) {
    return spheres.size() == 1 ? spheres[0].shape.axes() : glm::dmat3(1.0);
}

Color colorOf(const Spec& spec, const PlacedShape& sphere) {
    const PartSpec& part = spec.parts[sphere.part];
    return part.spheres[sphere.index].color.value_or(part.color);
}

} // namespace spherefit::editor
