#include "authoring/place/auto_fit.hpp"

#include <algorithm>

#include "authoring/judge/spec_score.hpp"
#include "authoring/place/names.hpp"
#include "authoring/place/opposite_part.hpp"
#include "authoring/spec/moments.hpp"
#include "authoring/spec/pose.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {
namespace {

struct Task {
    fit::Problem problem;
    std::vector<std::size_t> specParts; ///< By the problem's part.
    std::vector<model::Bounds> bounds;  ///< By the spec's.
};

std::vector<fit::PosedParts> posesOf(const model::Model& model, const Spec& spec, std::span<const std::size_t> parts,
                                     std::span<const model::Moment> moments) {
    const Binding binding = bind(spec, model);
    std::vector<fit::PosedParts> poses;
    for (const model::Moment& moment : moments) {
        const model::Model shape = model::posedAt(model, moment);
        const Spec posed = Pose(shape).applyTo(spec);
        fit::PosedParts& pose = poses.emplace_back();
        for (const std::size_t part : parts) {
            const fit::Triangles triangles = trianglesOf(shape, binding.meshesOfPart[part]);
            pose.triangles.insert(pose.triangles.end(), triangles.begin(), triangles.end());
            pose.motions.push_back(glm::dmat4(posed.parts[part].boneTransform) *
                                   safeInverse(spec.parts[part].boneTransform));
        }
    }
    return poses;
}

Task taskOf(const model::Model& model, const Spec& spec, const FitRequest& request) {
    const Binding binding = bind(spec, model);
    Task task{.problem = {.mirror = request.mirror, .bullets = spec.bullets},
              .bounds = partBounds(binding, meshBounds(model))};
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        const bool asked = request.parts.empty() || std::ranges::count(request.parts, index) > 0;
        if (!asked || !part.enabled || binding.meshesOfPart[index].empty()) continue;
        for (const SphereSpec& sphere : part.spheres) {
            const fit::PartSphere placed{PartSpace(part).toModel(sphere.subdivision), task.specParts.size()};
            if (sphere.locked) task.problem.locked.push_back(placed);
            if (!sphere.locked && request.refine) task.problem.start.push_back(placed);
        }
        task.problem.parts.push_back({trianglesOf(model, binding.meshesOfPart[index])});
        task.specParts.push_back(index);
    }
    if (task.specParts.empty()) throw NothingToFit(NothingToFit::Kind::NoTriangles);
    if (request.refine && task.problem.start.empty()) throw NothingToFit(NothingToFit::Kind::NoSpheresToRefine);

    task.problem.poses = posesOf(model, spec, task.specParts, request.moments);

    std::size_t withOpposite = 0;
    for (std::size_t part = 0; request.mirror && part < task.specParts.size(); ++part) {
        const std::optional<std::size_t> opposite =
            oppositePart(spec, task.bounds, *request.mirror, task.specParts[part]);
        const auto found = opposite ? std::ranges::find(task.specParts, *opposite) : task.specParts.end();
        if (found == task.specParts.end()) continue;
        task.problem.parts[part].opposite = found - task.specParts.begin();
        ++withOpposite;
    }
    // One wing alone is no mirror image of itself.
    if (!request.parts.empty() && withOpposite < task.specParts.size()) task.problem.mirror.reset();
    return task;
}

/// With `mustHold`, the radius makes up for the rounding of percentages, so that no surface slips out.
glm::vec4 subdivisionOf(const Sphere& sphere, const PartSpace& space, bool mustHold) {
    const glm::vec4 nearest = space.fromModel(sphere);
    if (!mustHold) return nearest;
    const glm::vec3 far = glm::abs(sphere.center);
    const float rounding =
        2.0F * std::numeric_limits<float>::epsilon() * (std::max({far.x, far.y, far.z}) + sphere.radius);
    const float moved = glm::distance(space.toModel(nearest).center, sphere.center);
    return space.fromModel({sphere.center, sphere.radius + moved + rounding});
}

} // namespace

NothingToFit::NothingToFit(Kind errorKind)
    : std::runtime_error(errorKind == Kind::NoTriangles ? "there is no enabled part with triangles to fit"
                                                        : "there is no unlocked sphere to refine"),
      kind(errorKind) {}

std::optional<Fitted> autoFit(const model::Model& model, Spec spec, const FitRequest& request,
                              const fit::Observer& observer) {
    const Task task = taskOf(model, spec, request);
    const auto observeInSpec = [&](float share, const fit::SpheresSoFar& soFar) {
        return !observer || observer(share, [&] {
            std::vector<fit::PartSphere> spheres = soFar();
            for (fit::PartSphere& sphere : spheres) sphere.part = task.specParts[sphere.part];
            return spheres;
        });
    };
    const std::optional<fit::Result> result = fit::fitSpheres(task.problem, request.settings, observeInSpec);
    if (!result) return std::nullopt;

    const bool mustHold = request.settings.mode == fit::Mode::Cover || request.settings.maxGap;
    const Bearings bearings(model.zIsUp, request.mirror ? request.mirror->axis : model::Axis::X);
    auto refined = result->spheres.begin();
    for (std::size_t index = 0; index < task.specParts.size(); ++index) {
        PartSpec& part = spec.parts[task.specParts[index]];
        const PartSpace space(part);
        if (!request.refine) std::erase_if(part.spheres, [](const SphereSpec& sphere) { return !sphere.locked; });
        for (SphereSpec& sphere : part.spheres)
            if (!sphere.locked) sphere.subdivision = subdivisionOf((refined++)->sphere, space, mustHold);

        std::vector<Sphere> added;
        for (const fit::PartSphere& sphere : std::span(result->spheres).subspan(task.problem.start.size()))
            if (sphere.part == index) added.push_back(sphere.sphere);
        for (const NamedPlace& place : namePlaces(added, task.bounds[task.specParts[index]], bearings, request.words))
            part.spheres.push_back({.name = unusedName(part, place.name),
                                    .subdivision = subdivisionOf(added[place.sphere], space, mustHold)});
    }
    return Fitted{std::move(spec), result->score, result->spheres.size() + task.problem.locked.size()};
}

std::vector<fit::CurvePoint> agreementCurve(const model::Model& model, const Spec& spec, const FitRequest& request,
                                            const fit::Observer& observer) {
    return fit::agreementCurve(taskOf(model, spec, request).problem, request.settings, observer);
}

} // namespace spherefit::authoring
