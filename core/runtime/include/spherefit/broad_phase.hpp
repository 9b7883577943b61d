// Queries against many models, and the models against each other.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "spherefit/bounding_part_list.hpp"

namespace spherefit {

namespace detail {
struct Targets;
} // namespace detail

struct TargetHit {
    std::size_t target = 0; ///< Its index in what was given to `update`.
    Hit hit;
};

struct TargetPair {
    std::size_t first = 0;
    std::size_t second = 0;
    Hit hit; ///< The first's `closestHit` against the second.
};

/// An attack's first touch on a target.
struct Strike {
    std::size_t target = 0;
    /// The target's shape, with `otherPart` and `otherSphere` for the weapon's. Its `fraction` is of the tick.
    Hit hit;
    Hit weapon;        ///< The same touch on the attacker's shape, whose properties are the attack's.
    double time = 0.0; ///< On the attacker's clock of `record`.

    bool isBlocked() const { return hit.set->role == SetRole::Block; }
};

struct StrikeOptions {
    const Filter* filter = nullptr; ///< For the targets.
    double lag = 0.0;               ///< They are rewound by so much.
    Teams teams = allTeams;
    std::size_t owner = QueryOptions().shooter; ///< Of a weapon that is a list of its own.
};

/// Finds the few lists that each query comes near, and tests only those. Keep one from frame to frame: it reuses its
/// memory. No query allocates, and any number of threads may query at once while none calls `update`. One that was
/// moved from is as a new one: it has no targets.
class BroadPhase {
public:
    static constexpr std::size_t noShooter = QueryOptions().shooter;

    BroadPhase();
    BroadPhase(BroadPhase&& other) noexcept;
    BroadPhase& operator=(BroadPhase&& other) noexcept;
    ~BroadPhase();

    /// Call it after placing and recording the targets. Once one is changed in any way or destroyed, call it again
    /// before a query. Target i is in `teams[i]`: without such an entry in all of them, and with 0 it is never hit.
    void update(std::span<const BoundingPartList> targets, std::span<const Teams> teams = {});

    /// The same for lists that lie apart. A null pointer keeps its index and is never hit.
    void update(std::span<const BoundingPartList* const> targets, std::span<const Teams> teams = {});

    /// As on a Collider. Ties go to the earlier target.
    template <QueryShape Query>
    bool anyHit(const Query& query, const QueryOptions& options = {}) const;
    template <QueryShape Query>
    std::optional<TargetHit> closestHit(const Query& query, const QueryOptions& options = {}) const;
    template <QueryShape Query>
    std::span<TargetHit> allHits(const Query& query, std::span<TargetHit> room, const QueryOptions& options = {}) const;

    /// The same for a list or a part, of which the options' `other` speaks. It never hits its own list.
    bool anyHit(const Collider& query, const QueryOptions& options = {}) const;
    std::optional<TargetHit> closestHit(const Collider& query, const QueryOptions& options = {}) const;
    std::span<TargetHit> allHits(const Collider& query, std::span<TargetHit> room,
                                 const QueryOptions& options = {}) const;

    /// Sweeps the attacker's live attack shapes from its last recorded pose but one to its last, and fills `room` with
    /// what they strike, the earliest first. A strike gives each target once, never the attacker, and ends at a block.
    /// The attacker remembers that, so one thread at a time may strike with it; no `update` is needed after.
    std::span<Strike> strike(BoundingPartList& attacker, std::span<Strike> room,
                             const StrikeOptions& options = {}) const;

    /// Sets `hits[i]` to the closest hit of cast i, as far as both reach. It has `options[i]`, or else the last of
    /// them.
    void closestHits(std::span<const Ray> rays, std::span<std::optional<TargetHit>> hits,
                     std::span<const QueryOptions> options = {}) const;
    void closestHits(std::span<const Bullet> bullets, std::span<std::optional<TargetHit>> hits,
                     std::span<const QueryOptions> options = {}) const;

    /// The same, where bullet i only passes through the target `shooters[i]`, if there is such an entry.
    void closestHits(std::span<const Bullet> bullets, std::span<std::optional<TargetHit>> hits,
                     std::span<const std::size_t> shooters) const;

    /// Fills `room` with the targets that touch, in the order of their indices, and returns the part that was filled.
    /// The first of a pair is in `options.teams` and the second in `otherTeams`. A pair comes once, with the lower
    /// index first if both ways would do, and the options hold for both. With `options.other`, which is then for the
    /// second, each way is a pair of its own.
    std::span<TargetPair> touchingPairs(std::span<TargetPair> room, const QueryOptions& options = {},
                                        Teams otherTeams = allTeams) const;

private:
    std::unique_ptr<detail::Targets> targets_;
};

} // namespace spherefit
