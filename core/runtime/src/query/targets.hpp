// What a broad phase holds, and the way of a query to the targets that it comes near.
#pragma once

#include <vector>

#include "kernels/kernels.hpp"
#include "query/box_tree.hpp"
#include "query/search.hpp"

namespace spherefit::detail {

struct Targets {
    std::vector<const Instance*> instances; ///< In the caller's order, with its gaps.
    std::vector<Teams> teams;
    std::vector<Box> boxes; ///< Only to build the trees from.
    BoxTree present;
    BoxTree past; ///< Around all recorded poses. It is built only if there are any.
    bool hasPast = false;
    const Kernels* kernels = &chosenKernels();

    /// From `instances`.
    void rebuild(std::span<const Teams> teamsOfFirst);

    const BoxTree& treeFor(const QueryOptions& options) const { return options.time && hasPast ? past : present; }

    bool isSeen(std::size_t target, Teams seenTeams, std::size_t shooter) const {
        return (teams[target] & seenTeams) != 0 && target != shooter;
    }
};

/// A finite sweep that covers as much of the tree as the query does.
Sweep sweepThrough(const BoxTree& tree, const Ray& ray);
Sweep sweepThrough(const BoxTree& tree, const Bullet& bullet);
Sweep sweepThrough(const BoxTree& tree, const Range& range);

template <typename Query>
Sweep sweepThrough(const BoxTree& /*tree*/, const Query& query) {
    return Sweep(query);
}

/// `Visit` takes the index of a sweep and of a target, and returns what TargetVisitor does.
template <typename Visit>
class TargetCallback final : public TargetVisitor {
public:
    explicit TargetCallback(Visit visit) : visit_(visit) {}
    float visit(std::size_t sweep, std::size_t target) override { return visit_(sweep, target); }

private:
    Visit visit_;
};

constexpr float unlimited = std::numeric_limits<float>::infinity();

/// Visits the targets that the options see and that the query comes near. `visit` returns what TargetVisitor does.
template <typename Query, typename Visit>
void forEachTarget(const Targets* targets, const Query& query, const QueryOptions& options, Visit visit) {
    if (targets == nullptr) return;
    const Instance* own = nullptr;
    if constexpr (std::is_same_v<Query, Range>) {
        own = &query.instance;
        if (query.box().isEmpty()) return;
    }
    const BoxTree& tree = targets->treeFor(options);
    Sweep sweep = sweepThrough(tree, query).widened(isCast<Query> ? 0.0F : options.reach);
    sweep.meetAt(options.time);
    TargetCallback callback([&](std::size_t /*sweep*/, std::size_t target) {
        const Instance* instance = targets->instances[target];
        if (instance == own || !targets->isSeen(target, options.teams, options.shooter)) return unlimited;
        return visit(target, Range(*instance).seenBy(options));
    });
    targets->kernels->findTargets(tree, targets->instances, {&sweep, 1}, callback);
}

} // namespace spherefit::detail
