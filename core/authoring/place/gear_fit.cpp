#include "authoring/place/gear_fit.hpp"

#include <algorithm>

#include <utility>
#include "authoring/anatomy/spread.hpp"
#include "authoring/judge/clip_score.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/set_roles.hpp"

namespace spherefit::authoring {
namespace {

constexpr std::size_t mostForItem = 24;

std::size_t keptIn(const PartSpec& part) {
    return static_cast<std::size_t>(std::ranges::count_if(part.spheres, isKeptByFit));
}

/// What is left of the request for one item alone.
FitRequest requestFor(const PartSpec& item, const model::Model& model, FitRequest request) {
    const std::optional<model::Index> node = model.findNode(item.node);
    // A rigid item is the same in every pose, but for the rounding that cover must allow for.
    const bool isRigid = node && !model.nodes[*node].isJoint && item.sources.empty();
    if (isRigid && request.settings.mode == fit::Mode::Match) request.moments.clear();
    request.refine |= std::exchange(request.startsFromShapes, false);
    request.parts.clear();
    request.mirror.reset();
    fit::Settings& settings = request.settings;
    if (std::exchange(request.layout, LayoutChoice::Free) == LayoutChoice::Skeleton &&
        settings.shapes == fit::Shapes::Spheres)
        settings.shapes = fit::Shapes::Capsules;
    settings.agreement.reset();
    settings.effort = fit::Effort::Quick;
    // The limit is a share of the whole model's radius.
    if (settings.maxGap) *settings.maxGap *= model.bounds.radius() / PartSpace(item).defaultSphereInModel().radius;
    if (!(settings.maxGap.value_or(1.0) < 1.0)) settings.maxGap.reset();
    return request;
}

/// With the fewest shapes that reach `gearAgreement`, from `least` to `most` beside those that it keeps.
PartSpec fitItem(const model::Model& model, const PartSpec& item, const Spec& whole, FitRequest request,
                 std::size_t least, std::size_t most, model::StopToken stop) {
    const bool attacks = setNamed(whole, item.set).role == SetRole::Attack; // From any side, wherever bullets fly.
    const Spec alone{.bullets = attacks ? BulletDirections::Any : whole.bullets, .parts = {item}, .sets = whole.sets};
    for (std::size_t count = least;; ++count) {
        // Most items need very few, which are quicker counted up to than searched for.
        const bool searches = count > least + 2;
        if (searches) request.settings.agreement = gearAgreement;
        request.settings.spheres = keptIn(item) + (searches ? most : count);
        Fitted fitted = autoFit(model, alone, request, {}, stop);
        if (request.refine || searches || count == most || fitted.score.agreement >= gearAgreement)
            return std::move(fitted.spec.parts.front());
    }
}

double areaOf(std::span<const std::size_t> parts, const Binding& binding, const model::Model& model) {
    double area = 0.0;
    for (const std::size_t part : parts)
        for (const model::Index mesh : binding.meshesOfPart[part]) area += Spread(model, model.meshes[mesh]).area();
    return area;
}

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
    std::vector<std::size_t> items;
    std::ranges::copy_if(asked, std::back_inserter(items),
                         [&](std::size_t part) { return isFittedApart(spec, spec.parts[part]); });
    // An attack or a block without a shape would do nothing, so they come first.
    const auto fights = [&](std::size_t part) { return setNamed(spec, spec.parts[part].set).role != SetRole::Hurt; };
    const auto fighting =
        static_cast<std::size_t>(std::stable_partition(items.begin(), items.end(), fights) - items.begin());
    const bool hasBody = items.size() < asked.size();
    const std::size_t budget = request.settings.spheres;
    const bool keepsCount = request.refine || request.startsFromShapes;
    const bool hasBudget = request.layout == LayoutChoice::Free && !request.settings.agreement && !keepsCount;
    // The body comes first: it needs one for each limb's bones, and most of a larger budget.
    const std::size_t forBody = hasBody ? std::min(budget, std::max<std::size_t>(14, budget * 2 / 3)) : 0;
    std::size_t room = hasBudget ? budget - forBody : mostForItem * items.size();
    room = std::max(room, fighting);
    if (request.settings.mode == fit::Mode::Cover) room = std::max(room, items.size()); // It leaves nothing bare.

    const bool hasRoomToSpare = hasBudget && room > 3 * items.size();
    const Binding binding = bind(spec, model);
    const double wholeArea = areaOf(asked, binding, model);

    Fitted fitted{.moments = request.moments};
    std::size_t onGear = 0;
    for (std::size_t left = items.size(); const std::size_t index : items) {
        PartSpec& item = spec.parts[index];
        room -= std::min(room, keptIn(item));
        // It leaves one for each item after it, if it can.
        const std::size_t most = std::min(room - std::min(--left, room - std::min<std::size_t>(room, 1)), mostForItem);
        // A budget with room to spare is shared by size: a great helm may be half of what a bullet meets.
        const double share = hasRoomToSpare ? areaOf({&index, 1}, binding, model) / wholeArea : 0.0;
        const std::size_t least =
            std::max<std::size_t>(std::min(static_cast<std::size_t>(share * static_cast<double>(budget)), most), 1);
        if (keepsCount ? keptIn(item) < item.spheres.size() : most > 0)
            item = fitItem(model, item, spec, requestFor(item, model, request), least, most, stop);
        else if (!keepsCount)
            std::erase_if(item.spheres, std::not_fn(isKeptByFit));
        room -= std::min(room, item.spheres.size() - keptIn(item));
        onGear += item.spheres.size();
        if (item.spheres.empty() && !keepsCount) fitted.bareGear.push_back(index);
        item.enabled = false;
    }
    if (hasBody) {
        FitRequest ofBody = request;
        if (hasBudget) ofBody.settings.spheres = budget - std::min(onGear, budget - 1);
        std::vector<std::size_t> bare = std::move(fitted.bareGear);
        try {
            fitted = autoFit(model, std::move(spec), ofBody, observer, stop);
        } catch (const fit::BudgetError& error) {
            throw fit::BudgetError(error.kind, error.needed + onGear);
        }
        fitted.bareGear = std::move(bare);
    } else {
        fitted.spec = std::move(spec);
    }
    for (const std::size_t index : items) fitted.spec.parts[index].enabled = true;
    fitted.parts.insert(fitted.parts.end(), items.begin(), items.end());
    std::ranges::sort(fitted.parts);
    fitted.spheres += onGear;
    fitted.score = scoreOf(model, fitted.spec, fitted.parts, fitted.moments, stop);
    return fitted;
}

} // namespace spherefit::authoring
