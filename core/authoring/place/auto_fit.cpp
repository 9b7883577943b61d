#include "authoring/place/auto_fit.hpp"

#include <algorithm>
#include <utility>

#include "authoring/judge/spec_score.hpp"
#include "authoring/motion/moments.hpp"
#include "authoring/motion/pose.hpp"
#include "authoring/parts/set_roles.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/place/bone_rules.hpp"
#include "authoring/place/gear_fit.hpp"
#include "authoring/place/holding.hpp"
#include "authoring/place/names.hpp"
#include "authoring/place/opposite_part.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {
namespace {

struct Task {
    fit::Problem problem;
    std::vector<std::size_t> specParts; ///< By the problem's part.
    std::vector<model::Bounds> bounds;  ///< By the spec's.
    bool movesWeakPoints = false;

    bool keeps(const SphereSpec& shape) const {
        return movesWeakPoints ? shape.locked || !shape.set.empty() : isKeptByFit(shape);
    }
};

/// The fit sums areas over its poses, so one in which a clip scales the whole model would outweigh the others.
void bringToRestSize(fit::PosedParts& pose, std::span<const fit::Problem::Part> parts) {
    std::vector<std::pair<float, std::size_t>> scales;
    for (const fit::Problem::Part& part : parts)
        scales.emplace_back(pose.motions[scales.size()].scale, part.triangles.size());
    std::ranges::sort(scales);
    auto median = scales.begin();
    for (std::size_t passed = median->second; 2 * passed <= pose.triangles.size(); passed += median->second) ++median;
    if (median->first < 1e-3F || std::abs(median->first - 1.0F) < 0.05F) return;
    const float factor = 1.0F / median->first;
    for (model::Triangle& triangle : pose.triangles)
        for (glm::vec3& corner : triangle) corner *= factor;
    for (SphereTransform& motion : pose.motions)
        motion = {glm::mat4(glm::mat3(factor)) * motion.matrix, factor * motion.scale};
}

std::vector<fit::PosedParts> posesOf(const model::Model& model, const Spec& spec, std::span<const std::size_t> parts,
                                     std::span<const model::Moment> moments, model::StopToken stop) {
    const Binding binding = bind(spec, model);
    const Clips clips(model, spec);
    std::vector<fit::PosedParts> poses;
    for (const model::Moment& moment : moments) {
        stop.check();
        const model::Model shape = clips.posedAt(moment);
        const Pose now(shape);
        fit::PosedParts& pose = poses.emplace_back();
        for (const std::size_t part : parts) {
            const fit::Triangles triangles = trianglesOf(shape, binding.meshesOfPart[part]);
            pose.triangles.insert(pose.triangles.end(), triangles.begin(), triangles.end());
            pose.motions.push_back(
                SphereTransform::between(spec.parts[part].boneTransform, now.spaceOf(spec.parts[part]).bone));
        }
    }
    return poses;
}

std::vector<std::size_t> partsAskedFor(const FitRequest& request, const Spec& spec, const Binding& binding) {
    std::vector<std::size_t> asked;
    for (std::size_t index = 0; index < spec.parts.size(); ++index)
        if ((request.parts.empty() || std::ranges::count(request.parts, index) > 0) && spec.parts[index].enabled &&
            !binding.meshesOfPart[index].empty())
            asked.push_back(index);
    return asked;
}

/// A fist on a hand, say: it stays, covers nothing and is outside the budget.
bool standsAside(const Spec& spec, const PartSpec& part, const SphereSpec& shape) {
    return !shape.set.empty() && shape.set != part.set && !stopsBullets(spec, part, shape);
}

/// Each part gets one shape to be placed, unless someone has locked its own.
void giveOneShapeEach(Spec& spec, const Binding& binding, std::span<const std::size_t> parts) {
    for (const std::size_t index : parts) {
        PartSpec& part = spec.parts[index];
        if (binding.partOfMesh[binding.meshesOfPart[index].front()] != index) continue;
        std::erase_if(part.spheres, std::not_fn(isKeptByFit));
        if (std::ranges::all_of(part.spheres, [&](const SphereSpec& shape) {
                return isWeakPoint(shape) || standsAside(spec, part, shape);
            }))
            part.spheres.push_back({.name = unusedName(part, part.name)});
    }
}

Task taskOf(const model::Model& model, const Spec& spec, const FitRequest& request, model::StopToken stop) {
    const Binding binding = bind(spec, model);
    Task task{.problem = {.mirror = request.mirror, .bullets = spec.bullets},
              .bounds = partBounds(binding, meshBounds(model))};
    const std::vector<std::size_t> asked = partsAskedFor(request, spec, binding);
    // If every shape is a weak point or locked, refining moves the weak points, or it would have nothing to do.
    task.movesWeakPoints = request.refine && std::ranges::all_of(asked, [&](std::size_t index) {
                               return std::ranges::all_of(spec.parts[index].spheres, isKeptByFit);
                           });

    // A second part on another's mesh was written by hand. It is left alone, and its spheres count as locked.
    const auto hostOf = [&](std::size_t index) {
        const std::size_t owner = *binding.partOfMesh[binding.meshesOfPart[index].front()];
        return std::ranges::binary_search(asked, owner) ? owner : index;
    };
    for (const std::size_t index : asked) {
        if (hostOf(index) != index) continue;
        task.problem.parts.push_back({.triangles = trianglesOf(model, binding.meshesOfPart[index]),
                                      .zone = zoneIndexOf(spec, spec.parts[index])});
        task.specParts.push_back(index);
    }
    const bool coversPoses = request.settings.mode == fit::Mode::Cover && !request.moments.empty();
    for (const std::size_t index : asked) {
        const auto host = std::ranges::lower_bound(task.specParts, hostOf(index));
        if (host == task.specParts.end()) continue;
        for (const SphereSpec& sphere : spec.parts[index].spheres) {
            if (standsAside(spec, spec.parts[index], sphere)) continue;
            const PartSpace space(spec.parts[index]);
            const bool stays = task.keeps(sphere) || *host != index;
            const fit::PartShape placed{stays && coversPoses ? sureInEveryPose(sphere, space) : space.inModel(sphere),
                                        static_cast<std::size_t>(host - task.specParts.begin())};
            if (task.keeps(sphere) && isWeakPoint(sphere))
                task.problem.weakPoints.push_back(task.problem.locked.size());
            if (stays)
                task.problem.locked.push_back(placed);
            else if (request.refine || request.startsFromShapes)
                task.problem.start.push_back(placed);
        }
    }
    if (task.specParts.empty()) throw NothingToFit(NothingToFit::Kind::NoTriangles);
    if (request.refine && task.problem.start.empty()) throw NothingToFit(NothingToFit::Kind::NoSpheresToRefine);

    task.problem.startIsLoose = !request.refine && !task.problem.start.empty();
    task.problem.poses = posesOf(model, spec, task.specParts, request.moments, stop);
    for (fit::PosedParts& pose : task.problem.poses) bringToRestSize(pose, task.problem.parts);

    std::size_t withOpposite = 0;
    for (std::size_t part = 0; request.mirror && part < task.specParts.size(); ++part) {
        const std::optional<std::size_t> opposite =
            oppositePart(spec, task.bounds, *request.mirror, task.specParts[part]);
        const auto found = opposite ? std::ranges::find(task.specParts, *opposite) : task.specParts.end();
        if (found == task.specParts.end()) continue;
        task.problem.parts[part].opposite = found - task.specParts.begin();
        ++withOpposite;
    }
    // Symmetry is dropped if a chosen part is fitted without its opposite, such as one wing alone.
    if (!request.parts.empty() && withOpposite < task.specParts.size()) task.problem.mirror.reset();
    return task;
}

/// `startsAnew` passes over the places that the shapes have.
fit::Result fitOnBones(const model::Model& model, const Spec& spec, const Task& task, fit::Settings settings,
                       bool startsAnew, const fit::Observer& observer, model::StopToken stop) {
    fit::Problem problem = task.problem;
    problem.mirror.reset();
    std::vector<std::optional<model::Index>> nodes;
    for (const std::size_t part : task.specParts) nodes.push_back(model.findNode(spec.parts[part].node));
    const BoneRules rules(model, problem, nodes);
    if (startsAnew) rules.start(problem.start);
    problem.constrain = [&](std::span<Shape> shapes) { rules.constrain(shapes); };
    problem.conclude = [&](std::span<Shape> shapes) { rules.conclude(shapes); };
    if (settings.shapes == fit::Shapes::Spheres) settings.shapes = fit::Shapes::Capsules;
    return fit::fitSpheres(problem, settings, observer, stop);
}

Fitted fitTogether(const model::Model& model, Spec spec, FitRequest request, const fit::Observer& observer,
                   model::StopToken stop) {
    const bool isOnBones = request.layout == LayoutChoice::Skeleton;
    const bool startsAnew = !std::exchange(request.refine, request.refine || isOnBones);
    const Task task = taskOf(model, spec, request, stop);
    const auto observeInSpec = [&](float share, const fit::ShapesSoFar& soFar) {
        if (!observer) return;
        observer(share, [&] {
            std::vector<fit::PartShape> spheres = soFar();
            for (fit::PartShape& sphere : spheres) sphere.part = task.specParts[sphere.part];
            return spheres;
        });
    };
    const fit::Result result = isOnBones
                                   ? fitOnBones(model, spec, task, request.settings, startsAnew, observeInSpec, stop)
                                   : fit::fitSpheres(task.problem, request.settings, observeInSpec, stop);
    Fitted fitted{.spec = std::move(spec),
                  .parts = task.specParts,
                  .score = result.score,
                  .spheres = result.spheres.size() + task.problem.locked.size()};
    for (std::size_t pose = 0; pose < request.moments.size(); ++pose)
        (std::ranges::binary_search(result.unprovedPoses, pose) ? fitted.unproved : fitted.moments)
            .push_back(request.moments[pose]);

    const bool mustHold = request.settings.mode == fit::Mode::Cover || request.settings.maxGap;
    const Bearings bearings = bearingsOf(model);
    model::Bounds whole;
    for (std::size_t part = 0; part < task.bounds.size(); ++part)
        if (fitted.spec.parts[part].enabled && !task.bounds[part].empty())
            for (const glm::vec3& corner : {task.bounds[part].low, task.bounds[part].high}) whole.add(corner);
    auto refined = result.spheres.begin();
    for (std::size_t index = 0; index < task.specParts.size(); ++index) {
        PartSpec& part = fitted.spec.parts[task.specParts[index]];
        std::vector<SphereTransform> motions;
        for (const fit::PosedParts& pose : task.problem.poses) motions.push_back(pose.motions[index]);
        const auto place = [&, space = PartSpace(part)](SphereSpec& entry, Shape shape) {
            // A new box that is square to its node then has no rotation.
            if (shape.isBox() && !entry.box)
                shape =
                    Shape::of(renamedLike(shape.box(), frameAlong(glm::vec3(space.bone[0]), glm::vec3(space.bone[1]))));
            if (mustHold)
                storeHolding(entry, shape, space, motions);
            else
                space.setFromModel(entry, shape);
        };
        if (!request.refine) std::erase_if(part.spheres, [&](const SphereSpec& sphere) { return !task.keeps(sphere); });
        for (SphereSpec& sphere : part.spheres) {
            if (!task.keeps(sphere))
                place(sphere, (refined++)->shape);
            else if (!sphere.locked && isWeakPoint(sphere))
                ++fitted.weakPoints;
        }

        std::vector<Shape> added;
        std::vector<Sphere> middles;
        for (const auto& [shape, owner] :
             std::span(result.spheres).subspan(request.refine ? task.problem.start.size() : 0)) {
            if (owner != index) continue;
            added.push_back(shape);
            middles.push_back({shape.center, shape.thickness()});
        }
        std::vector<NamedPlace> names =
            namePlaces(middles, task.bounds[task.specParts[index]], whole, bearings, request.words);
        if (names.size() == 1 && part.spheres.empty()) names[0].name = part.name;
        for (const NamedPlace& named : names)
            place(part.spheres.emplace_back(SphereSpec{.name = unusedName(part, named.name)}), added[named.sphere]);
    }
    return fitted;
}

} // namespace

NothingToFit::NothingToFit(Kind errorKind)
    : Failure(errorKind == Kind::NoTriangles ? Message::tr("There is no enabled part with triangles to fit.")
                                             : Message::tr("There is no unlocked sphere to refine.")),
      kind(errorKind) {}

Fitted autoFit(const model::Model& model, Spec spec, const FitRequest& request, const fit::Observer& observer,
               model::StopToken stop) {
    const Binding binding = bind(spec, model);
    const std::vector<std::size_t> asked = partsAskedFor(request, spec, binding);
    const bool isOnBones = request.layout == LayoutChoice::Skeleton;
    if ((isOnBones || asked.size() > 1) &&
        std::ranges::any_of(asked, [&](std::size_t part) { return isFittedApart(spec, spec.parts[part]); }))
        return fitWithGear(model, std::move(spec), request, asked, observer, stop);
    if (isOnBones && !request.refine) giveOneShapeEach(spec, binding, asked);
    return fitTogether(model, std::move(spec), request, observer, stop);
}

std::vector<BudgetPoint> agreementCurve(const model::Model& model, const Spec& spec, const FitRequest& request,
                                        const CurveWatch& watch, model::StopToken stop) {
    const std::vector<std::size_t> asked = partsAskedFor(request, spec, bind(spec, model));
    const auto isApart = [&](std::size_t part) { return isFittedApart(spec, spec.parts[part]); };
    if (std::ranges::any_of(asked, isApart) && !std::ranges::all_of(asked, isApart))
        return curveWithGear(model, spec, request, asked, watch, stop);
    const Task task = taskOf(model, spec, request, stop);
    std::optional<fit::Scorer> atRest;
    if (!request.moments.empty()) {
        fit::Triangles triangles;
        for (const fit::Problem::Part& part : task.problem.parts)
            triangles.insert(triangles.end(), part.triangles.begin(), part.triangles.end());
        atRest.emplace(std::move(triangles), spec.bullets, curveResolution, stop);
    }
    std::vector<BudgetPoint> curve;
    const auto take = [&](fit::CurvePoint quick) {
        while (!curve.empty() && curve.back().spheres >= quick.spheres) curve.pop_back();
        std::vector<Shape> shapes;
        for (const fit::PartShape& locked : task.problem.locked) shapes.push_back(locked.shape);
        for (fit::PartShape& movable : quick.shapes) {
            shapes.push_back(movable.shape);
            movable.part = task.specParts[movable.part];
        }
        BudgetPoint point{quick.spheres, quick.agreement, atRest ? atRest->score(shapes).agreement : quick.agreement,
                          std::move(quick.shapes)};
        // A larger budget can always do as well as a smaller one.
        for (double BudgetPoint::*figure : {&BudgetPoint::agreement, &BudgetPoint::atRest})
            if (!curve.empty()) point.*figure = std::max(point.*figure, curve.back().*figure);
        curve.push_back(std::move(point));
        if (watch) watch(curve);
    };
    fit::agreementCurve(task.problem, request.settings, take, stop);
    return curve;
}

} // namespace spherefit::authoring
