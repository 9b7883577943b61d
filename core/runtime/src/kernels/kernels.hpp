// The vector code, compiled once for each instruction set. In single precision it only rules shapes out. What decides
// is probes.hpp, or the same operations on several doubles at once, so the answers are the same whichever set runs.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "query/box_tree.hpp"
#include "query/sweep.hpp"

namespace spherefit::detail {

class SlotVisitor {
public:
    /// True ends the search.
    virtual bool visit(std::size_t slot) = 0;

protected:
    ~SlotVisitor() = default;
};

class PairVisitor {
public:
    /// Returns the greatest gap that is still of use.
    virtual float visit(std::size_t ownSlot, std::size_t theirSlot) = 0;

protected:
    ~PairVisitor() = default;
};

class TargetVisitor {
public:
    /// Returns a distance along that sweep beyond which no target is of use, or infinity.
    virtual float visit(std::size_t sweep, std::size_t target) = 0;

protected:
    ~TargetVisitor() = default;
};

/// How many sweeps go down a BoxTree together.
constexpr std::uint32_t packetSize = 32;

/// The closest hits on a whole list. They take any cast and any pose.
template <typename Cast>
struct CastKernels {
    std::optional<Hit> (*closest)(const Instance&, const Cast&);
    std::optional<Hit> (*closestAt)(const Moment&, const Cast&);
    ShapeHit (*closestShape)(const Instance&, const Cast&);
    void (*closestOfEach)(const Instance&, std::span<const Cast>, std::span<std::optional<Hit>>);
    void (*closestShapes)(const Instance&, std::span<const Cast>, std::span<ShapeHit>);
};

enum class Switches { Obeyed, Ignored };

struct Kernels {
    std::string_view instructionSet;

    /// Brings a pose's groups and bounds up to date with an instance's `spheres` or `capsules`.
    void (*regroup)(const Instance&, Switches, Snapshot&);

    /// Of a pose that is being recorded, and the most that its spheres and capsules bulge on their way from `before`.
    float (*findHeadings)(const Instance&, const Snapshot& before, Snapshot&);

    /// The spheres or capsules of one group, between two poses.
    void (*placeOnArcs)(const Moment&, std::size_t group, CapsuleGroup&);

    /// There is a layer at least.
    void (*poseJoints)(const Rig&, std::span<const Layer>, PosedJoints&);

    /// Visits the slots that the sweep may touch, and says whether the visitor ended it. Both must suit the kernels.
    bool (*findCandidates)(const Moment&, const Sweep&, SlotVisitor&);

    /// Visits the shapes of two lists that may touch. Both must suit the kernels.
    void (*findPairs)(const Moment&, const Moment&, PairVisitor&);

    /// Visits the targets that each of up to `packetSize` sweeps, none of them a ray's, may touch.
    void (*findTargets)(const BoxTree&, std::span<const Instance* const>, std::span<const Sweep>, TargetVisitor&);

    /// By a list's richest kind.
    std::array<CastKernels<Ray>, 3> rays;
    std::array<CastKernels<Bullet>, 3> bullets;
};

template <typename Cast>
const CastKernels<Cast>& castKernels(const PreparedSpec& prepared) {
    const auto form = static_cast<std::size_t>(prepared.richestKind);
    if constexpr (std::is_same_v<Cast, Ray>)
        return prepared.kernels->rays[form];
    else
        return prepared.kernels->bullets[form];
}

/// `reset` would first ask whether there is a value, and that branch cannot be predicted.
template <typename T>
void clear(std::optional<T>& value) {
    static_assert(std::is_trivially_destructible_v<T>);
    std::construct_at(&value, std::nullopt);
}

/// Those that this processor can run, the fastest first.
std::span<const Kernels* const> supportedKernels();

/// What a new list gets: the fastest, unless a test or a benchmark has chosen others.
const Kernels& chosenKernels();
void chooseKernels(const Kernels& kernels);

} // namespace spherefit::detail
