#include "authoring/place/placement.hpp"

#include <algorithm>
#include <numbers>

#include "authoring/place/interior.hpp"
#include "model/directions.hpp"

namespace spherefit::authoring {
namespace {

using glm::dvec3;
using model::perpendicularTo;

/// The first surface in any of a spread of directions.
std::optional<std::pair<model::SurfaceHit, dvec3>> nearbySurface(const model::RayCaster& caster, const dvec3& point,
                                                                 const model::MeshFilter& accepts) {
    std::optional<std::pair<model::SurfaceHit, dvec3>> nearest;
    constexpr int count = 400;
    for (int index = 0; index < count; ++index) {
        const dvec3 direction = model::spreadDirection(index, count);
        const auto hit = caster.firstHit({.origin = point, .direction = direction, .accepts = accepts});
        if (hit && (!nearest || hit->distance < nearest->first.distance)) nearest = {*hit, direction};
    }
    return nearest;
}

/// With Theil and Sen's medians, through centres that are about evenly spaced.
Capsule medianCapsule(std::span<const Sphere> spheres) {
    Capsule capsule;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> slopes;
        for (std::size_t to = 1; to < spheres.size(); ++to)
            for (std::size_t from = 0; from < to; ++from)
                slopes.push_back((spheres[to].center[axis] - spheres[from].center[axis]) /
                                 static_cast<double>(to - from));
        const double slope = slopes.empty() ? 0.0 : medianOf(slopes);
        std::vector<double> starts;
        for (const Sphere& sphere : spheres)
            starts.push_back(sphere.center[axis] - slope * static_cast<double>(starts.size()));
        capsule.start[axis] = static_cast<float>(medianOf(starts));
        capsule.end[axis] = static_cast<float>(medianOf(starts) + slope * static_cast<double>(spheres.size() - 1));
    }
    std::vector<double> radii;
    for (const Sphere& sphere : spheres) radii.push_back(sphere.radius);
    capsule.radius = static_cast<float>(medianOf(radii));
    return capsule;
}

constexpr int spokes = 32;

glm::dvec2 spoke(int index) {
    const double angle = 2.0 * std::numbers::pi * index / spokes;
    return {std::cos(angle), std::sin(angle)};
}

/// The mesh's outline around a placed sphere, in the plane of `wide` and `high`.
struct CrossSection {
    Sphere placed;
    dvec3 wide;
    dvec3 high;
    std::vector<glm::dvec2> outline;

    double reach(int index) const {
        double furthest = std::numeric_limits<double>::lowest();
        for (const glm::dvec2& point : outline) furthest = std::max(furthest, glm::dot(point, spoke(index)));
        return furthest;
    }

    Sphere sphereAt(glm::dvec2 middle, double radius) const {
        return {dvec3(placed.center) + middle.x * wide + middle.y * high,
                std::max(static_cast<float>(radius), placed.radius)};
    }
};

std::optional<CrossSection> crossSectionAt(const model::Model& model, const model::RayCaster& caster,
                                           const Placement& placement, const dvec3& axis) {
    const dvec3 across = glm::cross(axis, placement.normal);
    const dvec3 wide = glm::length(across) > 0.1 ? glm::normalize(across) : perpendicularTo(axis);
    CrossSection section{.placed = placement.sphere, .wide = wide, .high = glm::cross(axis, wide), .outline = {}};
    const Interior inside{caster, bodyOf(model, placement.mesh), surfaceToleranceOf(model)};
    for (int index = 0; index < spokes; ++index)
        if (const auto wall =
                inside.toWall(placement.sphere.center, spoke(index).x * section.wide + spoke(index).y * section.high))
            section.outline.push_back(spoke(index) * *wall);
    if (section.outline.size() < spokes / 2) return std::nullopt;
    return section;
}

/// The disc with the outline's mean width, around its Steiner point, stops the same share of bullets.
Sphere likeCrossSection(const model::Model& model, const model::RayCaster& caster, const Placement& placement,
                        const dvec3& axis, double strokeLength) {
    const std::optional<CrossSection> section = crossSectionAt(model, caster, placement, axis);
    if (!section) return placement.sphere;
    // A stroke across a trunk cuts it from the neck to the hips, and means only its depth.
    const double depth = section->reach(spokes / 4) + section->reach(3 * spokes / 4);
    if (section->reach(0) + section->reach(spokes / 2) > std::max(0.75 * strokeLength, 1.5 * depth))
        return placement.sphere;
    double radius = 0.0;
    glm::dvec2 middle(0.0);
    for (int index = 0; index < spokes; ++index) {
        radius += section->reach(index) / spokes;
        middle += 2.0 * section->reach(index) / spokes * spoke(index);
    }
    return section->sphereAt(middle, radius);
}

} // namespace

std::optional<Placement> placeInside(const model::Model& model, const model::RayCaster& caster,
                                     const model::Cast& ray) {
    const std::optional<model::SurfaceHit> entry = caster.firstHit(ray);
    if (!entry) return std::nullopt;
    const model::Mesh& part = model.meshes[entry->mesh];
    const double partRadius = transform(part.defaultSphere, model.nodes[part.node].rest).radius;
    const double skin = surfaceToleranceOf(model);

    const model::MeshFilter farSide = bodyOf(model, entry->mesh, ray.accepts);
    const dvec3 inward = glm::dot(entry->normal, ray.direction) < 0.0 ? -entry->normal : entry->normal;
    const std::optional<double> alongRay = depthBehind(caster, *entry, ray.direction, skin, farSide);
    const std::optional<double> alongNormal = depthBehind(caster, *entry, inward, skin, farSide);
    if (!alongRay && !alongNormal)
        return Placement{{entry->point, static_cast<float>(0.1 * partRadius)}, entry->mesh, entry->normal};

    constexpr double unknown = std::numeric_limits<double>::infinity();
    double radius = 0.5 * std::min(alongNormal.value_or(unknown), alongRay.value_or(unknown));
    const double slant = std::max(glm::dot(inward, ray.direction), 0.2);

    // Seen end on, a rod is deep but not thick.
    const dvec3 side = perpendicularTo(inward);
    const dvec3 probe = entry->point + inward * radius;
    const Interior inside{caster, farSide, skin, glm::dot(entry->normal, inward) < 0.0};
    for (const dvec3& across : {side, glm::cross(inward, side)}) {
        const std::optional<double> forward = inside.toWall(probe, across);
        const std::optional<double> back = inside.toWall(probe, -across);
        if (forward && back) radius = std::min(radius, 0.5 * (*forward + *back));
    }

    const double depth = std::min(radius / slant, 0.5 * alongRay.value_or(unknown));
    const double smallestToGrab = 0.02 * partRadius;
    return Placement{{entry->point + ray.direction * depth, static_cast<float>(std::max(radius, smallestToGrab))},
                     entry->mesh,
                     entry->normal};
}

Sphere spanCrossSection(const model::Model& model, const model::RayCaster& caster, const Placement& placement,
                        const dvec3& axis) {
    const std::optional<CrossSection> section = crossSectionAt(model, caster, placement, axis);
    if (!section) return placement.sphere;
    // Only along the two axes, so that a square beam gets the sphere of its sides and not of its corners.
    const double above = section->reach(spokes / 4);
    const double below = section->reach(3 * spokes / 4);
    // The spokes can miss a wing's thin edge, so rays from above find it.
    const auto edgeAt = [&](int index) {
        const double seen = section->reach(index);
        const auto hasMeshAt = [&](double offset) {
            const dvec3 origin = dvec3(placement.sphere.center) + offset * spoke(index).x * section->wide +
                                 (above + placement.sphere.radius) * section->high;
            const auto hit = caster.firstHit(
                {.origin = origin, .direction = -section->high, .accepts = bodyOf(model, placement.mesh)});
            return hit && hit->distance <= above + below + 2.0 * placement.sphere.radius;
        };
        constexpr int steps = 32;
        int step = steps;
        while (step < 2 * steps && hasMeshAt(seen * (step + 1) / steps)) ++step;
        return step < 2 * steps ? seen * step / steps : seen; // With no edge in reach, that was a neighbour.
    };
    const double ahead = edgeAt(0);
    const double behind = edgeAt(spokes / 2);
    return section->sphereAt(0.5 * glm::dvec2(ahead - behind, above - below),
                             0.5 * std::max(ahead + behind, above + below));
}

Capsule capsuleThrough(const model::Model& model, const model::RayCaster& caster, std::span<const Placement> stroke) {
    std::vector<Sphere> spheres;
    for (const Placement& placement : stroke) spheres.push_back(placement.sphere);
    const auto axisOf = [](const Capsule& capsule) {
        return glm::normalize(dvec3(capsule.end) - dvec3(capsule.start));
    };
    const Capsule rough = medianCapsule(spheres);
    if (rough.start == rough.end) return rough;
    std::ranges::transform(stroke, spheres.begin(), [&](const Placement& placement) {
        return likeCrossSection(model, caster, placement, axisOf(rough), glm::distance(rough.start, rough.end));
    });
    Capsule capsule = medianCapsule(spheres);
    if (capsule.start == capsule.end) return capsule;

    const dvec3 axis = axisOf(capsule);
    const dvec3 middle = 0.5 * (dvec3(capsule.start) + dvec3(capsule.end));
    const double half = glm::distance(middle, dvec3(capsule.end));
    const auto endTowards = [&](const dvec3& outward, const Placement& there) {
        const Interior inside{caster, bodyOf(model, there.mesh), surfaceToleranceOf(model)};
        const double room = inside.toWall(middle, outward).value_or(half + capsule.radius);
        // A wall well short of the stroke's end is a bend's, and not where the mesh ends.
        return middle +
               outward * (room < half - capsule.radius ? half : std::clamp(room - capsule.radius, 0.1 * half, half));
    };
    return {endTowards(-axis, stroke.front()), endTowards(axis, stroke.back()), capsule.radius};
}

dvec3 longWayAt(const model::Model& model, const model::RayCaster& caster, const dvec3& point,
                const model::MeshFilter& accepts) {
    constexpr int count = 300;
    const Interior inside{caster, accepts, surfaceToleranceOf(model)};
    std::vector<dvec3> chords;
    for (int index = 0; index < count; ++index) {
        const dvec3 direction = model::spreadDirection(index, count);
        chords.push_back(direction * (inside.toWall(point, direction).value_or(0.0) +
                                      inside.toWall(point, -direction).value_or(0.0)));
    }
    const dvec3 longest = std::ranges::max(chords, {}, [](const dvec3& chord) { return glm::length(chord); });
    if (longest == dvec3(0.0)) return {0.0, 1.0, 0.0};

    // The longest chord is a diagonal; the long ones together point along the mesh.
    dvec3 along = glm::normalize(longest);
    for (int round = 0; round < 8; ++round) {
        dvec3 sum(0.0);
        for (const dvec3& chord : chords) sum += chord * glm::dot(chord, along);
        along = glm::normalize(sum);
    }
    return along;
}

dvec3 middleOfMesh(const model::Model& model, const model::RayCaster& caster, const dvec3& point,
                   const model::MeshFilter& accepts) {
    const auto surface = nearbySurface(caster, point, accepts);
    if (!surface) return point;
    const auto& [hit, direction] = *surface;
    const Interior inside{caster, accepts, surfaceToleranceOf(model)};
    dvec3 middle = point;
    if (!inside.toWall(point, direction) || !inside.toWall(point, -direction)) {
        const auto depth = depthBehind(caster, hit, -hit.normal, inside.skin, accepts);
        middle = hit.point - hit.normal * (0.5 * depth.value_or(0.0));
    }

    // Centred across the mesh, but not along it: the long way of a limb or a wing is the artist's choice.
    constexpr double longWay = 2.0;
    const dvec3 thin = hit.normal;
    const auto chord = [&](const dvec3& along) -> std::optional<glm::dvec2> {
        const auto forward = inside.toWall(middle, along);
        const auto back = inside.toWall(middle, -along);
        return forward && back ? std::optional(glm::dvec2(*forward + *back, 0.5 * (*forward - *back))) : std::nullopt;
    };
    for (int round = 0; round < 3; ++round) {
        const auto through = chord(thin);
        if (!through) break;
        const double thickness = through->x;
        middle += thin * through->y;

        const dvec3 side = perpendicularTo(thin);
        dvec3 narrow = side;
        double narrowest = std::numeric_limits<double>::infinity();
        for (int step = 0; step < 24; ++step) {
            const double angle = std::numbers::pi * step / 24;
            const dvec3 along = std::cos(angle) * side + std::sin(angle) * glm::cross(thin, side);
            if (const auto width = chord(along); width && width->x < narrowest) {
                narrowest = width->x;
                narrow = along;
            }
        }
        for (const dvec3& along : {narrow, glm::cross(thin, narrow)})
            if (const auto width = chord(along); width && width->x < longWay * thickness) middle += along * width->y;
    }
    return middle;
}

} // namespace spherefit::authoring
