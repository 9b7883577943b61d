#include "fit/search/target.hpp"

#include <tbb/parallel_for.h>

#include <glm/gtc/matrix_transform.hpp>
#include <utility>

#include "spherefit/part_space.hpp"

namespace spherefit::fit {

struct Target::Scaled {
    explicit Scaled(const Problem& problem) {
        for (const Problem::Part& part : problem.parts)
            triangles.insert(triangles.end(), part.triangles.begin(), part.triangles.end());
        space = UnitSpace::around(triangles);
        triangles = space.toUnit(std::move(triangles));
        for (const PosedParts& given : problem.poses) {
            PosedParts& pose = poses.emplace_back(PosedParts{space.toUnit(given.triangles)});
            for (const SphereTransform& motion : given.motions) pose.motions.push_back(space.toUnit(motion));
        }
    }

    UnitSpace space;
    Triangles triangles;
    std::vector<PosedParts> poses;
};

Target::Target(const Problem& problem, const Settings& settings, model::StopToken stopToken)
    : Target(problem, settings, Scaled(problem), stopToken) {}

Target::Target(const Problem& problem, const Settings& settings, Scaled scaled, model::StopToken stopToken)
    : stop(stopToken),
      objective(problem, settings),
      triangles(std::move(scaled.triangles)),
      space(scaled.space),
      silhouettes(scaled.poses.empty() ? Silhouettes(triangles, problem.bullets, {}, stop)
                                       : Silhouettes(scaled.poses, problem.bullets, {.views = 512}, stop)),
      mirror(problem.mirror),
      problem_(problem) {
    if (objective.credit().matters()) maps = drawLabels(scaled.poses);
    batches = batchesOf(silhouettes, maps);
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
        std::span<const model::Triangle> own =
            std::span(triangles).subspan(first, problem.parts[part].triangles.size());
        if (objective.holdsEveryPose()) own = swept_.emplace_back(sweptBy(part));
        if (hasGroupPerPart) groups.push_back({.triangles = own, .opposite = isMutual ? opposite : std::nullopt});
        if (!hasGroupPerPart && problem.parts.size() > 1) partFinder.addPart(own, spacing, stop);
    }
    if (allowsBoxes(settings.shapes))
        for (Group& group : groups) group.facets = spreadFacets(group.triangles, 64 + 1500 / groups.size());
    if (mirror) lopsidedness.emplace(triangles, *mirror, stop);
    resample(1);
}

LabelMaps Target::drawLabels(std::span<const PosedParts> poses) const {
    const Credit& credit = objective.credit();
    std::vector<Label> labels;
    for (std::size_t part = 0; part < problem_.parts.size(); ++part)
        labels.insert(labels.end(), problem_.parts[part].triangles.size(), credit.labelOfPart(part));
    LabelMaps::Subject subject{.ofTriangles = labels};
    for (const PosedParts& pose : poses) subject.poses.emplace_back(pose.triangles);
    if (poses.empty()) subject.poses.emplace_back(triangles);
    for (const std::size_t index : problem_.weakPoints) addShapesOf(lockedUnit(index), subject.extras);
    return {silhouettes, subject, 1, stop};
}

void Target::keepSymmetric(Unit& unit) const {
    if (unit.tie != Tie::OnPlane || !unit.shape.isBox()) return;
    Shape& box = unit.shape;
    box.halfSizes += glm::abs(glm::mat3(1.0F)[mirror->coordinate()] * box.frame * mirror->distanceTo(box.center));
    putOnPlane(box);
}

Unit Target::lockedUnit(std::size_t index) const {
    const PartShape& locked = problem_.locked[index];
    return {.shape = space.toUnit(locked.shape),
            .group = groupOf(locked.part),
            .tie = Tie::Locked,
            .part = locked.part,
            .ownLabel = objective.credit().labelOfLocked(index)};
}

void Target::apply(const std::function<void(std::span<Shape>)>& rule, Layout& layout) const {
    if (!rule) return;
    const std::span<Unit> units = std::span(layout.units).subspan(problem_.locked.size(), problem_.start.size());
    std::vector<Shape> shapes;
    for (const Unit& unit : units) shapes.push_back(space.toModel(unit.shape));
    rule(shapes);
    for (std::size_t index = 0; index < units.size(); ++index) units[index].shape = space.toUnit(shapes[index]);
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
        // What is flat but for rounding has no way back.
        const auto size = static_cast<double>(radiusScale(now.motion.matrix));
        if (std::abs(glm::determinant(glm::dmat4(now.motion.matrix))) < std::max(1e-5 * size * size * size, 1e-9))
            continue;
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
    return isTwin ? unit.twinPart : unit.part;
}

Label Target::labelOf(const Unit& unit, bool isTwin) const {
    return unit.ownLabel != 0 ? unit.ownLabel : objective.credit().labelOfPart(partOf(unit, isTwin));
}

void Target::givePart(Unit& unit, std::size_t part) const {
    unit.part = part;
    if (unit.tie != Tie::Pair) return;
    const std::optional<std::size_t> opposite = problem_.parts[part].opposite;
    unit.twinPart = opposite ? *opposite : partFinder.likeliest(reflect(unit.shape));
}

void Target::drawPart(Unit& unit, Random& random) const {
    if (choosesParts()) givePart(unit, partFinder.draw(unit.shape, random));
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
        onParts.labels.push_back(labelOf(unit, twin == 1));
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

void Target::appraise(Layout& layout, Views views) const {
    const ShapesOnParts shapes = shapesOf(layout);
    const Tactics& tactics = objective.tactics();
    // Many shapes are judged in fewer views. Steps of 6 keep a stride from falling in with the count of poses.
    const auto thinned = [&](std::size_t stride, float share) {
        const float steps = std::ceil(share / effortFor(layout.count())) - 1.0F;
        return views == Views::All ? 1 : stride + 6 * static_cast<std::size_t>(steps);
    };
    layout.value = layout.agreement =
        objective.outline().valueOf(silhouettes, shapes, thinned(tactics.viewStride, 0.5F));
    if (!maps) return;
    const Credit& credit = objective.credit();
    layout.credits = maps->areas(silhouettes, shapes, credit.zones(), thinned(tactics.mapStride, 1.0F),
                                 tactics.encloses ? LabelMaps::Reach::Everywhere : LabelMaps::Reach::Maps);
    layout.value = (layout.agreement + credit.valueOf(layout.credits)) / (1.0 + credit.weight());
}

} // namespace spherefit::fit
