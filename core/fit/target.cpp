#include "fit/target.hpp"

#include <tbb/parallel_for.h>

namespace spherefit::fit {
namespace {

Triangles allTriangles(const Problem& problem) {
    Triangles triangles;
    for (const Problem::Part& part : problem.parts)
        triangles.insert(triangles.end(), part.triangles.begin(), part.triangles.end());
    return triangles;
}

const Triangles& movedInto(const Frame& frame, Triangles& triangles) {
    return triangles = frame.toUnit(std::move(triangles));
}

} // namespace

Target::Target(const Problem& problem, const Settings& settings)
    : covers(settings.mode == Mode::Cover),
      slack(covers ? 0.0 : settings.maxGap),
      missWeight(std::pow(16.0, settings.generosity)),
      searchPoints(!covers                           ? 3000
                   : settings.effort == Effort::Best ? 24000
                                                     : 12000),
      triangles(allTriangles(problem)),
      frame(Frame::around(triangles)),
      silhouettes(movedInto(frame, triangles), problem.bullets, {}),
      batches(batchesOf(silhouettes)),
      mirror(problem.mirror),
      partStarts_{0} {
    for (const Problem::Part& part : problem.parts) partStarts_.push_back(partStarts_.back() + part.triangles.size());
    if (mirror) mirror->offset = frame.toUnit(glm::vec3(mirror->offset))[mirror->coordinate()];

    if (!covers)
        groups.push_back({.triangles = triangles, .opposite = mirror ? std::optional<std::size_t>(0) : std::nullopt});
    for (std::size_t part = 0; covers && part < problem.parts.size(); ++part) {
        const std::optional<std::size_t> opposite = problem.parts[part].opposite;
        const bool mutual = mirror && opposite && problem.parts[*opposite].opposite == part;
        groups.push_back({.triangles = trianglesOf(part), .opposite = mutual ? opposite : std::nullopt});
    }
    resample(searchPoints);
}

void Target::resample(std::size_t points) {
    const float spacing = spacingFor(triangles, points);
    tbb::parallel_for(std::size_t{0}, groups.size(), [&](std::size_t group) {
        groups[group].points = spreadPoints(groups[group].triangles, spacing);
    });
}

std::span<const model::Triangle> Target::trianglesOf(std::size_t part) const {
    return std::span(triangles).subspan(partStarts_[part], partStarts_[part + 1] - partStarts_[part]);
}

std::vector<Sphere> Target::spheresOf(const Layout& layout) const {
    std::vector<Sphere> spheres;
    for (const Unit& unit : layout.units)
        expand(unit, [&](const Sphere& sphere, std::size_t) { spheres.push_back(sphere); });
    return spheres;
}

std::vector<Sphere> Target::reachesOf(const Layout& layout, std::size_t group) const {
    std::vector<Sphere> reaches;
    for (const Unit& unit : layout.units) {
        expand(unit, [&](const Sphere& sphere, std::size_t owner) {
            if (owner == group) reaches.push_back({sphere.center, sphere.radius + slack.value_or(0.0F)});
        });
    }
    return reaches;
}

double Target::valueOf(const Layout& layout, std::size_t stride) const {
    const std::vector<Sphere> spheres = spheresOf(layout);
    if (covers) {
        // Seen edge-on a sheet has no area, and the smallest spheres must still win.
        const Areas areas = silhouettes.areasOfCover(spheres, stride);
        return std::max(areas.model, 1e-9) / areas.spheres;
    }
    Areas total;
    for (const Areas& areas : silhouettes.areas(spheres, stride)) total += areas;
    return total.agreement(missWeight);
}

} // namespace spherefit::fit
