#include "editor/document/mirror.hpp"

#include <QScopedValueRollback>
#include <unordered_map>

#include "authoring/place/names.hpp"
#include "authoring/place/opposite_part.hpp"
#include "authoring/spec/new_spec.hpp"

namespace spherefit::editor {
namespace {

constexpr float sameWithin = 0.03F;
constexpr float stickyWithin = 0.3F;

void copyChanges(const SphereSpec& before, const SphereSpec& after, SphereSpec& twin) {
    if (after.color != before.color) twin.color = after.color;
    if (after.locked != before.locked) twin.locked = after.locked;
    if (after.properties != before.properties) twin.properties = after.properties;
    if (after.name != before.name) twin.name = authoring::oppositeName(after.name).value_or(twin.name);
}

} // namespace

Mirror::Mirror(const Asset& asset, const Spec& spec, const model::MirrorPlane& plane)
    : plane_(plane),
      partBounds_(authoring::partBounds(authoring::bind(spec, asset.model), asset.meshBounds)),
      limbMirrors_(spec.parts.size()) {
    for (std::size_t part = 0;
         part < spec.parts.size() && std::ranges::any_of(asset.model.nodes, &model::Node::isJoint); ++part)
        if (const std::optional<std::size_t> opposite = authoring::oppositePart(spec, partBounds_, plane, part))
            limbMirrors_[part] = authoring::limbMirror(asset.model, spec.parts[part].node, spec.parts[*opposite].node);
}

Sphere Mirror::imageOf(const PlacedSphere& sphere) const {
    const auto [center, radius] = sphere.sphere;
    const std::optional<glm::dmat4>& limb = limbMirrors_[sphere.part];
    return {limb ? glm::vec3(*limb * glm::dvec4(center, 1.0)) : plane_.reflect(center), radius};
}

Selection Mirror::addTwins(Draft& draft, std::span<const PlacedSphere> spheres) const {
    const QScopedValueRollback atRest(draft.pose, authoring::Pose());
    const std::vector<PlacedSphere> all = draft.spheres();
    std::vector<PlacedSphere> single;
    for (const PlacedSphere& sphere : all)
        if (std::ranges::count(spheres, sphere.id, &PlacedSphere::id) > 0 && !isWithin(sphere.sphere, sameWithin) &&
            !twinOf(sphere, all) && !authoring::hasUntouchedDefault(draft.spec.parts[sphere.part]))
            single.push_back(sphere);
    Selection added;
    for (const PlacedSphere& sphere : single) added.push_back(addTwin(draft, sphere));
    return added;
}

void Mirror::follow(Draft before, Draft& after) const {
    const QScopedValueRollback atRest(after.pose, authoring::Pose());
    before.pose = {};
    const std::vector<PlacedSphere> old = before.spheres();
    std::unordered_map<Id, PlacedSphere> now;
    for (const PlacedSphere& sphere : after.spheres()) now.emplace(sphere.id, sphere);
    const auto isUntouched = [&](const PlacedSphere& was) {
        const auto is = now.find(was.id);
        return is != now.end() && after.at(is->second) == before.at(was);
    };

    Selection orphans;
    std::vector<PlacedSphere> loose;
    for (const PlacedSphere& was : old) {
        if (isUntouched(was)) continue;
        const auto is = now.find(was.id);
        const std::optional<PlacedSphere> twin = twinOf(was, old);
        if (is == now.end()) {
            if (twin && isUntouched(*twin) && before.isSelected(was.id)) orphans.push_back(twin->id);
        } else if (!twin) {
            if (isWithin(was.sphere, sameWithin) && is->second.sphere != was.sphere) loose.push_back(is->second);
        } else if (isUntouched(*twin)) {
            after.place(now.at(twin->id), imageOf(is->second));
            copyChanges(before.at(was), after.at(is->second), after.at(now.at(twin->id)));
        }
    }
    for (const PlacedSphere& sphere : after.spheres())
        if (sphere.id >= before.nextId) loose.push_back(sphere);

    for (const PlacedSphere& sphere : loose) {
        if (!isWithin(sphere.sphere, stickyWithin)) continue;
        Sphere onPlane = sphere.sphere;
        onPlane.center[plane_.coordinate()] = plane_.offset;
        after.place(sphere, onPlane);
    }
    std::erase_if(loose, [&](const PlacedSphere& sphere) { return isWithin(sphere.sphere, stickyWithin); });
    addTwins(after, loose);
    after.remove(orphans);
}

std::optional<PlacedSphere> Mirror::twinOf(Draft draft, Id sphere) const {
    draft.pose = {};
    return twinOf(draft.findSphere(sphere).value(), draft.spheres());
}

std::optional<PlacedSphere> Mirror::twinOf(const PlacedSphere& sphere, std::span<const PlacedSphere> among) const {
    if (isWithin(sphere.sphere, sameWithin)) return std::nullopt;
    const auto coincide = [](const Sphere& a, const Sphere& b) {
        return glm::distance(a.center, b.center) + std::abs(a.radius - b.radius) < sameWithin * a.radius;
    };

    // Where spheres coincide, as after duplicating, the second on this side goes with the second on that.
    auto rank = std::ranges::count_if(among, [&](const PlacedSphere& other) {
        return std::pair(other.part, other.index) < std::pair(sphere.part, sphere.index) &&
               coincide(sphere.sphere, other.sphere);
    });
    const Sphere image = imageOf(sphere);
    for (const PlacedSphere& other : among)
        if (coincide(image, other.sphere) && rank-- == 0) return other;
    return std::nullopt;
}

bool Mirror::isWithin(const Sphere& sphere, float shareOfRadius) const {
    return std::abs(plane_.distanceTo(sphere.center)) <= shareOfRadius * sphere.radius;
}

std::size_t Mirror::partForImage(const Spec& spec, const PlacedSphere& sphere) const {
    if (const auto opposite = authoring::oppositePart(spec, partBounds_, plane_, sphere.part)) return *opposite;
    const Sphere image = imageOf(sphere);
    const auto gapTo = [&](std::size_t part) {
        const model::Bounds& bounds = partBounds_[part];
        return glm::distance(image.center, glm::clamp(image.center, bounds.low, bounds.high));
    };
    std::size_t best = sphere.part;
    if (partBounds_[best].empty() || gapTo(best) < image.radius) return best;
    for (std::size_t part = 0; part < partBounds_.size(); ++part)
        if (spec.parts[part].enabled && !partBounds_[part].empty() && gapTo(part) < gapTo(best)) best = part;
    return best;
}

Id Mirror::addTwin(Draft& draft, const PlacedSphere& sphere) const {
    SphereSpec twin = draft.at(sphere);
    twin.name = authoring::oppositeName(twin.name).value_or(twin.name);
    return draft.add(partForImage(draft.spec, sphere), std::move(twin), imageOf(sphere));
}

} // namespace spherefit::editor
