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
    std::uint32_t nearCorner;
    float nearOrigin; ///< Shifted by the bullet's radius, which is the same as widening the box.
    float farOrigin;
    float perTravel;
};

struct Path {
    std::array<Slab, 3> slabs;
    float end; ///< The share of its travel that lies before the closest hit so far.
};

HWY_INLINE Path pathOf(const Sweep& sweep) {
    constexpr float leastTravel = 1e-5F * shortestLength; // Keeps the times finite, and the radius covers it.
    const float size = glm::dot(glm::abs(sweep.origin) + glm::abs(sweep.travel), glm::vec3(1.0F)) + sweep.radius;
    const float radius = sweep.radius + slack * size + shortestLength;
    const auto slabOf = [radius](float origin, float travel) {
        const float lead = std::copysign(radius, travel);
        return Slab{std::signbit(travel) ? 1U : 0U, origin + lead, origin - lead,
                    1.0F / (travel + std::copysign(leastTravel, travel))};
    };
    return {{slabOf(sweep.origin.x, sweep.travel.x), slabOf(sweep.origin.y, sweep.travel.y),
             slabOf(sweep.origin.z, sweep.travel.z)},
            1.0F};
}

HWY_INLINE Flags crosses(const Path& path, const BoxGroup& boxes, std::size_t lane) {
    Floats entry = all(0.0F);
    Floats exit = all(path.end);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto& [nearCorner, nearOrigin, farOrigin, perTravel] = path.slabs[axis];
        entry = hn::Max(entry, (load(boxes.corners[nearCorner][axis], lane) - all(nearOrigin)) * all(perTravel));
        exit = hn::Min(exit, (load(boxes.corners[1 - nearCorner][axis], lane) - all(farOrigin)) * all(perTravel));
    }
    return entry <= exit;
}

template <typename T>
HWY_INLINE void prefetch(std::span<const T> objects) {
    constexpr std::size_t cacheLine = 64;
    const std::span<const std::byte> bytes = std::as_bytes(objects);
    for (std::size_t offset = 0; offset < bytes.size(); offset += cacheLine) hwy::Prefetch(&bytes[offset]);
}

/// A few bullets that go down the tree together, a level at a time. No branch then depends on a box test, and there is
/// time to fetch the targets, which in a large world are seldom in the cache.
class Volley {
public:
    static constexpr std::uint32_t size = 32;

    Volley(const BoxTree& tree, std::span<const Bullet> bullets, std::span<std::optional<TargetHit>> hits,
           std::span<const std::size_t> shooters)
        : tree_(tree), bullets_(bullets), hits_(hits), shooters_(shooters) {}

    void fire() {
        std::array<Visit, size> atRoot;
        std::size_t count = 0;
        for (std::uint32_t bullet = 0; bullet < bullets_.size(); ++bullet) {
            clear(hits_[bullet]);
            if (const Sweep sweep(bullets_[bullet]); HWY_LIKELY(sweep.isInRange())) {
                paths_[bullet] = pathOf(sweep);
                atRoot[count++] = bullet;
            } else {
                for (const Located& leaf : tree_.leaves) shoot(bullet, leaf.index);
            }
        }
        if (tree_.levelCount > 0) descend(tree_.levelCount - 1, std::span(atRoot).first(count));
    }

private:
    using Visit = std::uint32_t; ///< A node's or a leaf's index times `size`, plus a bullet's.

    void descend(std::size_t level, std::span<const Visit> visits) {
        constexpr hn::CappedTag<Visit, groupSize> visitLanes;
        constexpr std::size_t enough = 2 * size;
        std::array<Visit, enough + groupSize> below;
        std::size_t count = 0;
        for (std::size_t i = 0; i < visits.size(); ++i) {
            const Visit node = visits[i] / size;
            const Visit bullet = visits[i] % size;
            for (std::size_t lane = 0; lane < groupSize; lane += width) {
                const auto first = static_cast<Visit>((node * groupSize + lane) * size + bullet);
                const auto children =
                    hn::ShiftLeft<std::countr_zero(size)>(hn::Iota(visitLanes, 0)) + hn::Set(visitLanes, first);
                const Flags crossed = crosses(paths_[bullet], tree_.levels[level][node], lane);
                pack(children, crossed, &below[count]);
                count += hn::CountTrue(floats, crossed);
            }
            if (count < enough && i + 1 < visits.size()) continue;
            const std::span<const Visit> found = std::span(below).first(std::exchange(count, 0));
            if (level > 0)
                descend(level - 1, found);
            else
                shootAll(found);
        }
    }

    void shootAll(std::span<const Visit> visits) {
        for (const Visit visit : visits) prefetch(std::span(tree_.targets[targetOf(visit)], 1));
        for (const Visit visit : visits) {
            const Instance& instance = *tree_.targets[targetOf(visit)];
            prefetch(instance.gates.empty() ? std::span(instance.groups) : std::span(instance.gates).first(1));
        }
        for (const Visit visit : visits) shoot(visit % size, targetOf(visit));
    }

    std::size_t targetOf(Visit visit) const { return tree_.leaves[visit / size].index; }

    void shoot(std::size_t bullet, std::size_t target) {
        if (bullet < shooters_.size() && shooters_[bullet] == target) return;
        const std::optional<Hit> hit = closest(*tree_.targets[target], bullets_[bullet]);
        std::optional<TargetHit>& best = hits_[bullet];
        if (!hit || (best && std::pair(best->hit.distance, best->target) < std::pair(hit->distance, target))) return;
        best = TargetHit{target, *hit};
        if (const Sweep sweep(bullets_[bullet]); sweep.suitsKernels())
            paths_[bullet].end = hit->distance / std::sqrt(sweep.travelSquared);
    }

    const BoxTree& tree_;
    std::span<const Bullet> bullets_;
    std::span<std::optional<TargetHit>> hits_;
    std::span<const std::size_t> shooters_;
    std::array<Path, size> paths_;
};

inline void closestTargets(const BoxTree& tree, std::span<const Bullet> bullets,
                           std::span<std::optional<TargetHit>> hits, std::span<const std::size_t> shooters) {
    for (std::size_t first = 0; first < bullets.size(); first += Volley::size) {
        const std::size_t count = std::min<std::size_t>(Volley::size, bullets.size() - first);
        Volley(tree, bullets.subspan(first, count), hits.subspan(first, count),
               shooters.subspan(std::min(first, shooters.size())))
            .fire();
    }
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
