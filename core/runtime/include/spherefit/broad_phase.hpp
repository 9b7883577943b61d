// Many bullets against many models.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "spherefit/bounding_part_list.hpp"

namespace spherefit {

namespace detail {
struct BoxTree;
} // namespace detail

struct TargetHit {
    std::size_t target = 0; ///< Its index in what was given to `update`.
    Hit hit;
};

/// Finds the few lists that each bullet comes near, and tests only those. Keep one from frame to frame: it reuses its
/// memory. No query allocates, and any number of threads may query at once while none calls `update`. One that was
/// moved from is as a new one: it has no targets.
class BroadPhase {
public:
    static constexpr std::size_t noShooter = static_cast<std::size_t>(-1);

    BroadPhase();
    BroadPhase(BroadPhase&& other) noexcept;
    BroadPhase& operator=(BroadPhase&& other) noexcept;
    ~BroadPhase();

    /// Call it after placing the targets. Once one is placed, assigned to or destroyed, call it again before a query.
    void update(std::span<const BoundingPartList> targets);

    /// The same for lists that lie apart. A null pointer keeps its index and is never hit.
    void update(std::span<const BoundingPartList* const> targets);

    /// Sets `hits[i]` to the closest hit of `bullets[i]`, as far as both reach; ties go to the earlier target.
    /// Bullet i passes through the target `shooters[i]`, if there is such an entry.
    void closestHits(std::span<const Bullet> bullets, std::span<std::optional<TargetHit>> hits,
                     std::span<const std::size_t> shooters = {}) const;

private:
    std::unique_ptr<detail::BoxTree> tree_;
};

} // namespace spherefit
