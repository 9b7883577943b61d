// Bullets down the tree of boxes, by the slab test of Kay and Kajiya, "Ray tracing complex scenes" (1986).
#if defined(SPHEREFIT_TARGETS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_TARGETS_INL
#undef SPHEREFIT_TARGETS_INL
#else
#define SPHEREFIT_TARGETS_INL
#endif

#include <hwy/cache_control.h>

#include <utility>

#include "kernels/closest-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// A bullet along one axis, ready to be clipped between two faces.
struct Slab {
    std::size_t nearCorner;
    Floats nearOrigin; ///< Shifted by the bullet's radius, which is the same as widening the box.
    Floats farOrigin;
    Floats perTravel;
};

HWY_INLINE Slab slabOf(float origin, float travel, float radius) {
    constexpr float leastTravel = 1e-5F * shortestLength; // Keeps the times finite, and the radius covers it.
    const float lead = std::copysign(radius, travel);
    return {std::signbit(travel) ? 1U : 0U, all(origin + lead), all(origin - lead),
            all(1.0F / (travel + std::copysign(leastTravel, travel)))};
}

HWY_INLINE std::uint32_t boxesCrossed(const BoxGroup& boxes, const std::array<Slab, 3>& slabs, float end) {
    std::uint32_t bits = 0;
    for (std::size_t lane = 0; lane < groupSize; lane += width) {
        Floats entry = all(0.0F);
        Floats exit = all(end);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Slab& slab = slabs[axis];
            entry =
                hn::Max(entry, (load(boxes.corners[slab.nearCorner][axis], lane) - slab.nearOrigin) * slab.perTravel);
            exit =
                hn::Min(exit, (load(boxes.corners[1 - slab.nearCorner][axis], lane) - slab.farOrigin) * slab.perTravel);
        }
        bits |= bitsOf(entry <= exit) << lane;
    }
    return bits;
}

/// Bullets and the targets that they come near. In a large world a target is seldom in the cache, so the tests wait
/// here while its spheres are fetched.
class Encounters {
public:
    Encounters(std::span<const Bullet> bullets, std::span<std::optional<TargetHit>> hits)
        : bullets_(bullets), hits_(hits) {}

    void add(std::size_t bullet, std::size_t target, const Instance& instance) {
        prefetch(std::span(&instance, 1));
        waiting_[count_++] = {bullet, target, &instance};
        if (count_ == waiting_.size()) resolve();
    }

    void resolve() {
        const std::span<const Encounter> encounters = std::span(waiting_).first(std::exchange(count_, 0));
        for (const Encounter& encounter : encounters) {
            const Instance& instance = *encounter.instance;
            prefetch(instance.gates.empty() ? std::span(instance.groups) : std::span(instance.gates).first(1));
        }
        for (const auto& [bullet, target, instance] : encounters) {
            const std::optional<Hit> hit = closest(*instance, bullets_[bullet]);
            std::optional<TargetHit>& best = hits_[bullet];
            if (hit && (!best || std::pair(hit->distance, target) < std::pair(best->hit.distance, best->target)))
                best = TargetHit{target, *hit};
        }
    }

private:
    struct Encounter {
        std::size_t bullet;
        std::size_t target;
        const Instance* instance;
    };

    template <typename T>
    static HWY_INLINE void prefetch(std::span<const T> objects) {
        constexpr std::size_t cacheLine = 64;
        const std::span<const std::byte> bytes = std::as_bytes(objects);
        for (std::size_t offset = 0; offset < bytes.size(); offset += cacheLine) hwy::Prefetch(&bytes[offset]);
    }

    std::span<const Bullet> bullets_;
    std::span<std::optional<TargetHit>> hits_;
    std::array<Encounter, 16> waiting_{};
    std::size_t count_ = 0;
};

/// Visits each target whose box the bullet crosses before `best`, which may improve meanwhile.
template <typename Visit>
HWY_INLINE void findTargets(const BoxTree& tree, const Bullet& bullet, const std::optional<TargetHit>& best,
                            Visit visit) {
    const Sweep sweep(bullet);
    if (HWY_UNLIKELY(!sweep.isInRange())) {
        for (const Located& leaf : tree.leaves) visit(leaf.index);
        return;
    }
    const float size = glm::dot(glm::abs(sweep.origin) + glm::abs(sweep.travel), glm::vec3(1.0F)) + sweep.radius;
    const float radius = sweep.radius + slack * size + shortestLength;
    const std::array slabs{slabOf(sweep.origin.x, sweep.travel.x, radius),
                           slabOf(sweep.origin.y, sweep.travel.y, radius),
                           slabOf(sweep.origin.z, sweep.travel.z, radius)};

    struct Node {
        std::uint32_t level;
        std::uint32_t index;
    };
    std::array<Node, BoxTree::mostLevels * groupSize> pending;
    std::size_t count = 0;
    pending[count++] = {static_cast<std::uint32_t>(tree.levelCount - 1), 0};
    float end = 1.0F;
    while (count > 0) {
        const Node node = pending[--count];
        for (std::uint32_t crossed = boxesCrossed(tree.levels[node.level][node.index], slabs, end); crossed != 0;
             crossed &= crossed - 1) {
            const auto child = static_cast<std::uint32_t>(node.index * groupSize + std::countr_zero(crossed));
            if (node.level > 0)
                pending[count++] = {node.level - 1, child};
            else
                visit(tree.leaves[child].index);
        }
        if (best && sweep.suitsKernels()) end = best->hit.distance / std::sqrt(sweep.travelSquared);
    }
}

inline void closestTargets(const BoxTree& tree, std::span<const Bullet> bullets,
                           std::span<std::optional<TargetHit>> hits, std::span<const std::size_t> shooters) {
    Encounters encounters(bullets, hits);
    for (std::size_t i = 0; i < bullets.size(); ++i) {
        hits[i].reset();
        if (tree.levelCount == 0) continue;
        const std::size_t shooter = i < shooters.size() ? shooters[i] : BroadPhase::noShooter;
        findTargets(tree, bullets[i], hits[i], [&](std::size_t target) {
            if (target != shooter) encounters.add(i, target, *tree.targets[target]);
        });
    }
    encounters.resolve();
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
