#include "spherefit/broad_phase.hpp"

#include <algorithm>

#include "kernels/kernels.hpp"

namespace spherefit {
namespace {

using detail::Box;
using detail::BoxGroup;
using detail::BoxTree;
using detail::groupSize;

Box boxAround(const BoxGroup& group) {
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
        box.low[axis] = std::ranges::min(group.corners[0][axis]);
        box.high[axis] = std::ranges::max(group.corners[1][axis]);
    }
    return box;
}

template <typename BoxOfChild>
void addLevel(BoxTree& tree, std::size_t children, BoxOfChild boxOfChild) {
    std::vector<BoxGroup>& level = tree.levels[tree.levelCount++];
    level.resize(detail::groupsFor(children));
    for (std::size_t child = 0; child < level.size() * groupSize; ++child)
        level[child / groupSize].set(child % groupSize, child < children ? boxOfChild(child) : Box());
}

void clearTargets(std::unique_ptr<BoxTree>& tree) {
    if (!tree) tree = std::make_unique<BoxTree>(BoxTree{.kernels = &detail::chosenKernels()});
    tree->targets.clear();
}

/// A new tree each frame costs about as much as placing the targets, and cannot decay as a refitted one does.
void rebuild(BoxTree& tree) {
    tree.leaves.clear();
    tree.levelCount = 0;
    for (std::uint32_t index = 0; index < tree.targets.size(); ++index)
        if (const detail::Instance* target = tree.targets[index];
            target != nullptr && target->bounds.sphere.radius >= 0.0F)
            tree.leaves.push_back({target->bounds.sphere.center, index});
    if (tree.leaves.empty()) return;

    detail::orderSpatially(tree.leaves);
    addLevel(tree, tree.leaves.size(),
             [&](std::size_t leaf) { return tree.targets[tree.leaves[leaf].index]->bounds.box; });
    while (tree.levels[tree.levelCount - 1].size() > 1) {
        const std::vector<BoxGroup>& below = tree.levels[tree.levelCount - 1];
        addLevel(tree, below.size(), [&](std::size_t node) { return boxAround(below[node]); });
    }
}

} // namespace

BroadPhase::BroadPhase() = default;

BroadPhase::BroadPhase(BroadPhase&& other) noexcept = default;
BroadPhase& BroadPhase::operator=(BroadPhase&& other) noexcept = default;
BroadPhase::~BroadPhase() = default;

void BroadPhase::update(std::span<const BoundingPartList> targets) {
    clearTargets(tree_);
    for (const BoundingPartList& target : targets) tree_->targets.push_back(&detail::Range(target).instance);
    rebuild(*tree_);
}

void BroadPhase::update(std::span<const BoundingPartList* const> targets) {
    clearTargets(tree_);
    for (const BoundingPartList* target : targets)
        tree_->targets.push_back(target != nullptr ? &detail::Range(*target).instance : nullptr);
    rebuild(*tree_);
}

void BroadPhase::closestHits(std::span<const Bullet> bullets, std::span<std::optional<TargetHit>> hits,
                             std::span<const std::size_t> shooters) const {
    bullets = bullets.first(std::min(bullets.size(), hits.size()));
    if (tree_)
        tree_->kernels->closestTargets(*tree_, bullets, hits, shooters);
    else
        std::ranges::fill(hits.first(bullets.size()), std::nullopt);
}

} // namespace spherefit
