#include "spherefit/broad_phase.hpp"

#include <algorithm>

#include "query/search.hpp"
#include "query/targets.hpp"

namespace spherefit {
namespace {

using detail::BoxTree;
using detail::Sweep;
using detail::TargetCallback;
using detail::Targets;
using detail::unlimited;

Targets& emptied(std::unique_ptr<Targets>& targets) {
    if (!targets) targets = std::make_unique<Targets>();
    targets->instances.clear();
    return *targets;
}

/// Returns the distance beyond which no other target can be closer.
template <typename Query>
[[gnu::flatten]] inline float keepCloser(std::optional<TargetHit>& best, std::size_t target, const detail::Range& range,
                                         const Query& query, const QueryOptions& options) {
    const std::optional<Hit> hit = searchClosest(range, query, options);
    if (!hit || (best && detail::rankOf(best->hit, best->target) < detail::rankOf(*hit, target))) return unlimited;
    TargetHit& kept = best ? *best : best.emplace();
    kept.target = target;
    kept.hit = *hit;
    return detail::isCast<Query> ? hit->distance : unlimited;
}

template <typename Query>
bool anyTarget(const Targets* targets, const Query& query, const QueryOptions& options) {
    bool isHit = false;
    forEachTarget(targets, query, options, [&](std::size_t /*target*/, const detail::Range& range) {
        isHit = isHit || searchAny(range, query, options);
        return isHit ? 0.0F : unlimited;
    });
    return isHit;
}

template <typename Query>
std::optional<TargetHit> closestTarget(const Targets* targets, const Query& query, const QueryOptions& options) {
    std::optional<TargetHit> best;
    forEachTarget(targets, query, options, [&](std::size_t target, const detail::Range& range) {
        return keepCloser(best, target, range, query, options);
    });
    return best;
}

template <typename Query>
std::span<TargetHit> allTargets(const Targets* targets, const Query& query, std::span<TargetHit> room,
                                const QueryOptions& options) {
    if (targets == nullptr) return {};
    detail::ClosestHits<TargetHit> closest(room, options);
    forEachTarget(targets, query, options, [&](std::size_t target, const detail::Range& range) {
        closest.setTarget(target);
        search(range, query, options.reach, closest);
        return detail::isCast<Query> ? closest.cutoff() : unlimited;
    });
    for (auto& [target, hit] : closest.hits())
        complete(detail::Range(*targets->instances[target]).seenBy(options), query, options, hit);
    return closest.hits();
}

template <typename Cast, typename OptionsOf>
void closestTargets(const Targets* targets, std::span<const Cast> casts, std::span<std::optional<TargetHit>> hits,
                    OptionsOf optionsOf) {
    const std::size_t count = std::min(casts.size(), hits.size());
    if (targets == nullptr) {
        std::fill_n(hits.begin(), count, std::nullopt);
        return;
    }

    std::array<Sweep, detail::packetSize> sweeps;
    std::array<std::size_t, detail::packetSize> castOfSweep{};
    TargetCallback callback([&](std::size_t sweep, std::size_t target) {
        const std::size_t cast = castOfSweep[sweep];
        const QueryOptions& options = optionsOf(cast);
        if (!targets->isSeen(target, options.teams, options.shooter)) return unlimited;
        const detail::Range range = detail::Range(*targets->instances[target]).seenBy(options);
        return keepCloser(hits[cast], target, range, casts[cast], options);
    });
    for (const BoxTree* tree : {&targets->present, &targets->past}) {
        if (tree == &targets->past && !targets->hasPast) break;
        for (std::size_t cast = 0; cast < count;) {
            std::size_t loaded = 0;
            for (; cast < count && loaded < sweeps.size(); ++cast) {
                if (&targets->treeFor(optionsOf(cast)) != tree) continue;
                detail::clear(hits[cast]);
                new (&sweeps[loaded]) Sweep(sweepThrough(*tree, casts[cast])); // A copy would wait for its parts.
                sweeps[loaded].meetAt(optionsOf(cast).time);
                castOfSweep[loaded++] = cast;
            }
            targets->kernels->findTargets(*tree, targets->instances, std::span(sweeps).first(loaded), callback);
        }
    }
}

template <typename Cast>
void closestTargets(const Targets* targets, std::span<const Cast> casts, std::span<std::optional<TargetHit>> hits,
                    std::span<const QueryOptions> options) {
    const QueryOptions plain;
    if (options.empty()) options = {&plain, 1};
    closestTargets(targets, casts, hits, [&](std::size_t cast) -> const QueryOptions& {
        return options[std::min(cast, options.size() - 1)];
    });
}

/// Adds the pair to the first `count` of `room`, which are in order, unless it comes after all that fit.
void insertInOrder(const TargetPair& pair, std::span<TargetPair> room, std::size_t& count) {
    std::size_t at = count;
    for (; at > 0 && room[at - 1].first == pair.first && room[at - 1].second > pair.second; --at)
        if (at < room.size()) room[at] = room[at - 1];
    if (at < room.size()) room[at] = pair;
    count = std::min(count + 1, room.size());
}

} // namespace

BroadPhase::BroadPhase() = default;

BroadPhase::BroadPhase(BroadPhase&& other) noexcept = default;
BroadPhase& BroadPhase::operator=(BroadPhase&& other) noexcept = default;
BroadPhase::~BroadPhase() = default;

void BroadPhase::update(std::span<const BoundingPartList> targets, std::span<const Teams> teams) {
    Targets& held = emptied(targets_);
    for (const BoundingPartList& target : targets) held.instances.push_back(&detail::Range(target).instance);
    held.rebuild(teams);
}

void BroadPhase::update(std::span<const BoundingPartList* const> targets, std::span<const Teams> teams) {
    Targets& held = emptied(targets_);
    for (const BoundingPartList* target : targets)
        held.instances.push_back(target != nullptr ? &detail::Range(*target).instance : nullptr);
    held.rebuild(teams);
}

template <QueryShape Query>
bool BroadPhase::anyHit(const Query& query, const QueryOptions& options) const {
    return anyTarget(targets_.get(), query, options);
}

template <QueryShape Query>
std::optional<TargetHit> BroadPhase::closestHit(const Query& query, const QueryOptions& options) const {
    return closestTarget(targets_.get(), query, options);
}

template <QueryShape Query>
std::span<TargetHit> BroadPhase::allHits(const Query& query, std::span<TargetHit> room,
                                         const QueryOptions& options) const {
    return allTargets(targets_.get(), query, room, options);
}

bool BroadPhase::anyHit(const Collider& query, const QueryOptions& options) const {
    return anyTarget(targets_.get(), detail::Range(query).asOtherIn(options), options);
}

std::optional<TargetHit> BroadPhase::closestHit(const Collider& query, const QueryOptions& options) const {
    return closestTarget(targets_.get(), detail::Range(query).asOtherIn(options), options);
}

std::span<TargetHit> BroadPhase::allHits(const Collider& query, std::span<TargetHit> room,
                                         const QueryOptions& options) const {
    return allTargets(targets_.get(), detail::Range(query).asOtherIn(options), room, options);
}

template bool BroadPhase::anyHit(const Ray&, const QueryOptions&) const;
template std::optional<TargetHit> BroadPhase::closestHit(const Ray&, const QueryOptions&) const;
template std::span<TargetHit> BroadPhase::allHits(const Ray&, std::span<TargetHit>, const QueryOptions&) const;
template bool BroadPhase::anyHit(const Bullet&, const QueryOptions&) const;
template std::optional<TargetHit> BroadPhase::closestHit(const Bullet&, const QueryOptions&) const;
template std::span<TargetHit> BroadPhase::allHits(const Bullet&, std::span<TargetHit>, const QueryOptions&) const;
template bool BroadPhase::anyHit(const Sphere&, const QueryOptions&) const;
template std::optional<TargetHit> BroadPhase::closestHit(const Sphere&, const QueryOptions&) const;
template std::span<TargetHit> BroadPhase::allHits(const Sphere&, std::span<TargetHit>, const QueryOptions&) const;
template bool BroadPhase::anyHit(const Capsule&, const QueryOptions&) const;
template std::optional<TargetHit> BroadPhase::closestHit(const Capsule&, const QueryOptions&) const;
template std::span<TargetHit> BroadPhase::allHits(const Capsule&, std::span<TargetHit>, const QueryOptions&) const;
template bool BroadPhase::anyHit(const OrientedBox&, const QueryOptions&) const;
template std::optional<TargetHit> BroadPhase::closestHit(const OrientedBox&, const QueryOptions&) const;
template std::span<TargetHit> BroadPhase::allHits(const OrientedBox&, std::span<TargetHit>, const QueryOptions&) const;

void BroadPhase::closestHits(std::span<const Bullet> bullets, std::span<std::optional<TargetHit>> hits,
                             std::span<const std::size_t> shooters) const {
    QueryOptions options;
    closestTargets(targets_.get(), bullets, hits, [&](std::size_t bullet) -> const QueryOptions& {
        options.shooter = bullet < shooters.size() ? shooters[bullet] : noShooter;
        return options;
    });
}

void BroadPhase::closestHits(std::span<const Ray> rays, std::span<std::optional<TargetHit>> hits,
                             std::span<const QueryOptions> options) const {
    closestTargets(targets_.get(), rays, hits, options);
}

void BroadPhase::closestHits(std::span<const Bullet> bullets, std::span<std::optional<TargetHit>> hits,
                             std::span<const QueryOptions> options) const {
    closestTargets(targets_.get(), bullets, hits, options);
}

std::span<TargetPair> BroadPhase::touchingPairs(std::span<TargetPair> room, const QueryOptions& options,
                                                Teams otherTeams) const {
    QueryOptions forOthers = options;
    forOthers.teams = otherTeams;
    if (options.other) {
        forOthers.filter = options.other->filter;
        forOthers.time = options.other->time;
        forOthers.roles = options.other->roles;
        forOthers.sets = options.other->sets;
    }
    std::size_t count = 0;
    for (std::size_t first = 0; targets_ && first < targets_->instances.size() && count < room.size(); ++first) {
        if (targets_->instances[first] == nullptr || !targets_->isSeen(first, options.teams, options.shooter)) continue;
        const detail::Range own = detail::Range(*targets_->instances[first]).seenBy(options);
        const bool canBeSecond = !options.other && (targets_->teams[first] & otherTeams) != 0;
        forEachTarget(targets_.get(), own, forOthers, [&](std::size_t second, const detail::Range& other) {
            if (second < first && canBeSecond && (targets_->teams[second] & options.teams) != 0) return unlimited;
            if (const std::optional<Hit> hit = searchClosest(own, other, options))
                insertInOrder({first, second, *hit}, room, count);
            return unlimited;
        });
    }
    return room.first(count);
}

} // namespace spherefit
