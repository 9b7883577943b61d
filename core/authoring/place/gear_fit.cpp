#include "authoring/place/gear_fit.hpp"

#include <algorithm>

#include "authoring/judge/clip_score.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/set_roles.hpp"
#include "authoring/place/gear_shares.hpp"

namespace spherefit::authoring {
namespace {

fit::Score scoreOf(const model::Model& model, Spec spec, std::span<const std::size_t> parts,
                   std::span<const model::Moment> moments, model::StopToken stop) {
    for (PartSpec& part : spec.parts) part.enabled = false;
    for (const std::size_t index : parts) spec.parts[index].enabled = true;
    if (std::ranges::all_of(parts, [&](std::size_t part) { return onlyAttacks(spec, spec.parts[part]); }))
        spec.sets.clear();
    spec.windows.clear(); // The fit is the same with any.
    if (!moments.empty()) return ClipScorer(model, spec, moments, stop, 16).score(spec, stop).mean.whole;
    return SpecScorer(model, {spec, bind(spec, model)}, ScoreDetail::wholeOnly(), stop).score(spec, stop).whole;
}

} // namespace

Fitted fitWithGear(const model::Model& model, Spec spec, const FitRequest& request, std::span<const std::size_t> asked,
                   const fit::Observer& observer, model::StopToken stop) {
    GearShares shares(model, std::move(spec), request, asked, stop);
    const std::size_t budget = request.settings.spheres;
    Fitted fitted = shares.within(budget);
    if (shares.hasBody()) {
        FitRequest ofBody = request;
        if (shares.hasBudget()) ofBody.settings.spheres = budget - std::min(fitted.spheres, budget - 1);
        Fitted gear = std::move(fitted);
        for (const std::size_t index : gear.parts) gear.spec.parts[index].enabled = false;
        try {
            fitted = autoFit(model, std::move(gear.spec), ofBody, observer, stop);
        } catch (const fit::BudgetError& error) {
            throw fit::BudgetError(error.kind, error.needed + gear.spheres);
        }
        for (const std::size_t index : gear.parts) fitted.spec.parts[index].enabled = true;
        fitted.parts.insert(fitted.parts.end(), gear.parts.begin(), gear.parts.end());
        fitted.spheres += gear.spheres;
        fitted.bareGear = std::move(gear.bareGear);
        fitted.gearPastGapLimit = std::move(gear.gearPastGapLimit);
    }
    std::ranges::sort(fitted.parts);
    fitted.score = scoreOf(model, fitted.spec, fitted.parts, fitted.moments, stop);
    return fitted;
}

std::vector<BudgetPoint> curveWithGear(const model::Model& model, const Spec& spec, const FitRequest& request,
                                       std::span<const std::size_t> asked, const CurveWatch& watch,
                                       model::StopToken stop) {
    GearShares shares(model, spec, request, asked, stop);
    const std::vector<BudgetPoint> ofBody = agreementCurve(model, withoutGear(spec), request, {}, stop);
    const Binding binding = bind(spec, model);
    // As in the score, what only attacks is not shot at.
    fit::Triangles triangles;
    for (const std::size_t part : asked)
        if (!onlyAttacks(spec, spec.parts[part]))
            std::ranges::copy(trianglesOf(model, binding.meshesOfPart[part]), std::back_inserter(triangles));
    const fit::Scorer atRest(std::move(triangles), spec.bullets, curveResolution, stop);

    std::vector<BudgetPoint> curve;
    for (std::size_t budget = 1; budget <= request.settings.spheres; ++budget) {
        stop.check();
        const Fitted gear = shares.within(budget);
        const auto above =
            std::ranges::upper_bound(ofBody, budget - std::min(budget, gear.spheres), {}, &BudgetPoint::spheres);
        if (above == ofBody.begin()) continue;
        BudgetPoint point = *(above - 1);
        point.spheres = budget;
        std::vector<Shape> shapes;
        for (const fit::PartShape& ofBone : point.shapes) shapes.push_back(ofBone.shape);
        for (const std::size_t index : asked) {
            const PartSpec& part = gear.spec.parts[index];
            for (const SphereSpec& entry : part.spheres) {
                if (!isKeptByFit(entry) && !isFittedApart(spec, part)) continue;
                const Shape shape = PartSpace(part).inModel(entry);
                if (stopsBullets(spec, part, entry)) shapes.push_back(shape);
                if (!isKeptByFit(entry)) point.shapes.push_back({shape, index});
            }
        }
        // It may fall: a first sphere on a sword adds more phantom hits than true ones.
        point.atRest = atRest.score(shapes).agreement;
        point.agreement = std::max(point.agreement, curve.empty() ? 0.0 : curve.back().agreement);
        curve.push_back(std::move(point));
        if (watch) watch(curve);
    }
    return curve;
}

} // namespace spherefit::authoring
