#include "authoring/place/gear_shares.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "authoring/anatomy/spread.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/set_roles.hpp"
#include "spherefit/part_space.hpp"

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

double areaOf(std::span<const std::size_t> parts, const Binding& binding, const model::Model& model) {
    double area = 0.0;
    for (const std::size_t part : parts)
        for (const model::Index mesh : binding.meshesOfPart[part]) area += Spread(model, model.meshes[mesh]).area();
    return area;
}

} // namespace

GearShares::GearShares(const model::Model& model, Spec spec, const FitRequest& request,
                       std::span<const std::size_t> asked, model::StopToken stop)
    : model_(model),
      spec_(std::move(spec)),
      request_(request),
      stop_(stop),
      keepsCount_(request.refine || request.startsFromShapes),
      hasBudget_(request.layout == LayoutChoice::Free && !request.settings.agreement && !keepsCount_) {
    const Binding binding = bind(spec_, model);
    const double wholeArea = areaOf(asked, binding, model);
    for (const std::size_t index : asked) {
        const PartSpec& part = spec_.parts[index];
        if (!isFittedApart(spec_, part)) continue;
        // An attack or a block without a shape would do nothing, and cover leaves nothing bare.
        const bool fights = setNamed(spec_, part.set).role != SetRole::Hurt;
        items_.push_back({.index = index,
                          .shareOfArea = wholeArea > 0.0 ? areaOf({&index, 1}, binding, model) / wholeArea : 0.0,
                          .needsShape = (fights && keptIn(part) == 0) || request.settings.mode == fit::Mode::Cover});
    }
    hasBody_ = items_.size() < asked.size();
    std::ranges::stable_sort(items_, std::greater(), [&](const Item& item) {
        return std::tuple(item.needsShape, keptIn(spec_.parts[item.index]) == 0, item.shareOfArea);
    });
}

std::size_t GearShares::roomIn(std::size_t budget) const {
    if (!hasBudget_) return mostForItem * items_.size();
    // The body comes first: it needs one for each limb's bones, and most of a larger budget.
    std::size_t room = hasBody_ ? budget - std::min(budget, std::max<std::size_t>(14, budget * 2 / 3)) : budget;
    for (const Item& item : items_) room -= std::min(room, keptIn(spec_.parts[item.index]));
    return std::max(room, static_cast<std::size_t>(std::ranges::count_if(items_, &Item::needsShape)));
}

std::vector<std::size_t> GearShares::countsFor(std::size_t budget) {
    const std::size_t room = roomIn(budget);
    std::vector<std::size_t> counts(items_.size());
    for (std::size_t at = 0; at < std::min(room, items_.size()); ++at) {
        // A budget with room to spare is shared by size: a great helm may be half of what a bullet meets.
        const double share = hasBudget_ && room > 3 * items_.size() ? items_[at].shareOfArea : 0.0;
        counts[at] = std::clamp(static_cast<std::size_t>(share * static_cast<double>(budget)),
                                fewestOf(items_[at]).added, mostForItem);
    }
    // The one with the most gives way, so that no item starves the others.
    for (std::size_t sum = std::reduce(counts.begin(), counts.end()); sum > room; --sum)
        --*std::max_element(counts.rbegin(), counts.rend());
    return counts;
}

GearShares::ItemFit GearShares::fitOf(const Item& item, FitRequest request, std::size_t count) const {
    const PartSpec& part = spec_.parts[item.index];
    const bool attacks = setNamed(spec_, part.set).role == SetRole::Attack; // From any side, wherever bullets fly.
    const Spec alone{.bullets = attacks ? BulletDirections::Any : spec_.bullets, .parts = {part}, .sets = spec_.sets};
    request.settings.spheres = keptIn(part) + count;
    Fitted fitted = autoFit(model_, alone, request, {}, stop_);
    const std::size_t added = fitted.spec.parts.front().spheres.size() - keptIn(part);
    return {std::move(fitted.spec.parts.front()), added, fitted.score.agreement};
}

/// With the fewest shapes that reach `gearAgreement`, or else the most that it can get.
const GearShares::ItemFit& GearShares::fewestOf(Item& item) const {
    const std::size_t room = std::max(roomIn(request_.settings.spheres), items_.size());
    const std::size_t most = std::min(room + 1 - items_.size(), mostForItem);
    FitRequest request = requestFor(spec_.parts[item.index], model_, request_);
    for (std::size_t count = 1; !item.fewest; ++count) {
        // Most items need very few, which are quicker counted up to than searched for.
        const bool searches = count > 3;
        if (searches) request.settings.agreement = gearAgreement;
        ItemFit fit = fitOf(item, request, searches ? most : count);
        if (keepsCount_ || searches || count == most || fit.agreement >= gearAgreement) item.fewest = std::move(fit);
    }
    return *item.fewest;
}

const GearShares::ItemFit& GearShares::fitWith(Item& item, std::size_t count) const {
    if (const auto known = item.byCount.find(count); known != item.byCount.end()) return known->second;
    const ItemFit& fewest = fewestOf(item);
    FitRequest request = requestFor(spec_.parts[item.index], model_, request_);
    const bool isCutShort =
        hasBudget_ && (count < fewest.added || (fewest.agreement < gearAgreement && count < mostForItem));
    // To keep the limit, one sphere would be as wide as its sword is long.
    const bool ignoresGapLimit = isCutShort && request.settings.maxGap.has_value();
    if (ignoresGapLimit) request.settings.maxGap.reset();
    ItemFit fit = count == fewest.added && !ignoresGapLimit ? fewest : fitOf(item, request, count);
    fit.ignoresGapLimit = ignoresGapLimit;
    return item.byCount.emplace(count, std::move(fit)).first->second;
}

Fitted GearShares::within(std::size_t budget) {
    Fitted fitted{.spec = spec_, .moments = request_.moments};
    const std::vector<std::size_t> counts = keepsCount_ ? std::vector<std::size_t>() : countsFor(budget);
    for (std::size_t at = 0; at < items_.size(); ++at) {
        Item& item = items_[at];
        PartSpec& part = fitted.spec.parts[item.index];
        if (keepsCount_) {
            if (keptIn(part) < part.spheres.size()) part = fewestOf(item).part;
        } else if (counts[at] > 0) {
            const ItemFit& fit = fitWith(item, counts[at]);
            part = fit.part;
            if (fit.ignoresGapLimit) fitted.gearPastGapLimit.push_back(item.index);
        } else {
            std::erase_if(part.spheres, std::not_fn(isKeptByFit));
            if (part.spheres.empty()) fitted.bareGear.push_back(item.index);
        }
        fitted.parts.push_back(item.index);
        fitted.spheres += part.spheres.size();
    }
    return fitted;
}

} // namespace spherefit::authoring
