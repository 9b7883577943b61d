#include "fit/search/target.hpp"

#include <tbb/parallel_for.h>

#include <glm/gtc/matrix_transform.hpp>
#include <utility>

#include "spherefit/part_space.hpp"

namespace spherefit::fit {
namespace {

Triangles allTriangles(const Problem& problem) {
    Triangles triangles;
    for (const Problem::Part& part : problem.parts)
        triangles.insert(triangles.end(), part.triangles.begin(), part.triangles.end());
    return triangles;
}

/// Moves `triangles` into the unit space.
Silhouettes silhouettesOf(const Problem& problem, const UnitSpace& space, Triangles& triangles, model::StopToken stop) {
    triangles = space.toUnit(std::move(triangles));
    if (problem.poses.empty()) return {triangles, problem.bullets, {}, stop};
    std::vector<PosedParts> poses;
    for (const PosedParts& given : problem.poses) {
        PosedParts& pose = poses.emplace_back(PosedParts{space.toUnit(given.triangles)});
        for (const SphereTransform& motion : given.motions) pose.motions.push_back(space.toUnit(motion));
    }
    return {poses, problem.bullets, {.views = 512}, stop};
}

} // namespace

Target::Target(const Problem& problem, const Settings& settings, model::StopToken stopToken)
    : stop(stopToken),
      objective(problem, settings),
      triangles(allTriangles(problem)),
      space(UnitSpace::around(triangles)),
      silhouettes(silhouettesOf(problem, space, triangles, stop)),
      batches(batchesOf(silhouettes)),
      mirror(problem.mirror),
      problem_(problem) {
    if (mirror) mirror->offset = space.toUnit(glm::vec3(mirror->offset))[mirror->coordinate()];
    const bool hasGroupPerPart = objective.ownership() == Ownership::ByGroup;
    if (!hasGroupPerPart)
        groups.push_back({.triangles = triangles, .opposite = mirror ? std::optional<std::size_t>(0) : std::nullopt});

    const float spacing = spacingFor(triangles, 3000);
    for (std::size_t part = 0, first = 0; part < problem.parts.size();
         first += problem.parts[part++].triangles.size()) {
        const std::optional<std::size_t> opposite = problem.parts[part].opposite;
        const bool isMutual = mirror && opposite && problem.parts[*opposite].opposite == part;
        firstTriangles_.push_back(first);
        oppositeParts_.push_back(opposite.value_or(part));
        std::span<const model::Triangle> own =
            std::span(triangles).subspan(first, problem.parts[part].triangles.size());
        if (objective.holdsEveryPose()) own = swept_.emplace_back(sweptBy(part));
        if (hasGroupPerPart) groups.push_back({.triangles = own, .opposite = isMutual ? opposite : std::nullopt});
        if (!hasGroupPerPart && problem.parts.size() > 1) partFinder.addPart(own, spacing, stop);
    }
    resample(1);
}

Target::PosedPart Target::posed(std::size_t pose, std::size_t part) const {
    const PosedParts& given = problem_.poses[pose];
    const auto own = std::span(given.triangles).subspan(firstTriangles_[part], problem_.parts[part].triangles.size());
    return {space.toUnit(Triangles(own.begin(), own.end())), space.toUnit(given.motions[part])};
}

/// The part's triangles at rest, and those of every pose as the part's own spheres see them. To cover these is to cover
/// every pose, unless a bone is scaled unevenly: closeGapsInPoses has the last word.
Triangles Target::sweptBy(std::size_t part) const {
    Triangles swept = space.toUnit(problem_.parts[part].triangles);
    for (std::size_t pose = 0; pose < poseCount(); ++pose) {
        stop.check();
        const PosedPart now = posed(pose, part);
        if (std::abs(glm::determinant(now.motion.matrix)) < 1e-9F) continue;
        const glm::dmat4 back = safeInverse(now.motion.matrix);
        for (std::size_t index = 0; index < now.triangles.size(); ++index) {
            model::Triangle triangle = now.triangles[index];
            float strayed = 0.0F;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                triangle[corner] = glm::clamp(glm::vec3(back * glm::dvec4(triangle[corner], 1.0)), -furthest, furthest);
                strayed = std::max(strayed, glm::distance(triangle[corner], swept[index][corner]));
            }
            if (strayed > 2e-6F) swept.push_back(triangle);
        }
    }
    return swept;
}

void Target::resample(std::size_t density) {
    const float spacing = spacingFor(triangles, density * objective.tactics().surfacePoints);
    tbb::parallel_for(std::size_t{0}, groups.size(), [&](std::size_t group) {
        groups[group].points = spreadPoints(groups[group].triangles, spacing, stop);
    });
}

std::size_t Target::partOf(const Unit& unit, bool isTwin) const {
    if (objective.ownership() == Ownership::ByGroup) return isTwin ? *groups[unit.group].opposite : unit.group;
    return isTwin ? oppositeParts_[unit.part] : unit.part;
}

std::size_t Target::finalPartOf(const Unit& unit, bool isTwin) const {
    if (objective.ownership() != Ownership::Afterwards) return partOf(unit, isTwin);
    const std::size_t part = partFinder.likeliest(unit.shape);
    if (!isTwin) return part;
    // Asked anew, a twin on the border of two parts could fall to the other side of it.
    const std::optional<std::size_t> opposite = problem_.parts[part].opposite;
    return opposite ? *opposite : partFinder.likeliest(reflect(unit.shape));
}

void Target::putOnPlane(Shape& shape) const {
    const int across = mirror->coordinate();
    shape.center[across] = mirror->offset;
    const float outOfPlane = std::exchange(shape.half[across], 0.0F);
    if (std::abs(outOfPlane) <= glm::length(shape.half)) return;
    shape.half = glm::vec3(0.0F);
    shape.half[across] = outOfPlane;
}

void Target::drawPart(Unit& unit, Random& random) const {
    if (objective.ownership() == Ownership::Searched) unit.part = partFinder.draw(unit.shape, random);
}

ShapesOnParts Target::shapesOf(const Layout& layout) const {
    ShapesOnParts onParts;
    for (const Unit& unit : layout.units) addShapesOf(unit, onParts);
    return onParts;
}

void Target::addShapesOf(const Unit& unit, ShapesOnParts& onParts) const {
    for (std::size_t twin = 0; twin < unit.count(); ++twin) {
        onParts.shapes.push_back(twin == 1 ? reflect(unit.shape) : unit.shape);
        onParts.parts.push_back(carrierOf(unit, twin == 1));
    }
}

std::vector<Shape> Target::reachesOf(const Layout& layout, std::size_t group) const {
    std::vector<Shape> reaches;
    for (const Unit& unit : layout.units) {
        expand(unit, [&](const Shape& sphere, std::size_t owner) {
            if (owner == group) reaches.push_back(sphere.widened(objective.slack()));
        });
    }
    return reaches;
}

double Target::valueOf(const Layout& layout, std::size_t stride) const {
    return objective.valueOf(silhouettes, shapesOf(layout), stride);
}

} // namespace spherefit::fit
