// A list's shapes in the world, as the queries read them.
#pragma once

#include <optional>
#include <type_traits>
#include <vector>

#include "place/bounds.hpp"
#include "place/live_sets.hpp"
#include "place/moving_shape.hpp"

namespace spherefit::detail {

/// One pose.
struct Snapshot {
    std::vector<SphereGroup> groups; ///< As the Hierarchy says. A shape that is not real has `noRadius`.
    Bounds bounds;
    bool suitsKernels = false; ///< It lies within `longestLength` of the origin. Otherwise it has no gates.
    /// Whether `isOff` tells. In the present pose a shape that is off has `noRadius`; a recorded one keeps its place,
    /// since it may be on for the way to the next.
    bool hasPartsOff = false;
    float bulge = 0.0F;           ///< The most that a shape strays from its straight way here from the pose before.
    std::vector<TurnGroup> turns; ///< Of a recorded pose, beside level 0: how each shape has turned on its way here.
    LiveSets sets;
    std::vector<OrientedGroup> boxes; ///< Beside level 0. Empty without boxes.
    std::vector<TurnGroup> headings;  ///< Of a recorded pose, likewise: how each shape's part is turned.
    std::vector<std::uint8_t> isOff;  ///< Of a recorded pose, by part.

    Capsule capsuleIn(std::size_t slot, const Hierarchy& tree) const {
        const Sphere start = groups[slot / groupSize].at(slot % groupSize);
        return {start.center, groups[tree.firstEnd + slot / groupSize].at(slot % groupSize).center, start.radius};
    }

    /// A box that cannot be hit comes as a capsule that cannot.
    Convex convexIn(std::size_t slot, const PreparedSpec& prepared) const {
        const Capsule capsule = capsuleIn(slot, prepared.hierarchy);
        if (prepared.isBox(slot) && capsule.radius >= 0.0F) return boxes[slot / groupSize].at(slot % groupSize);
        return ExactCapsule::of(capsule);
    }
};

template <typename T>
T mixed(const T& from, const T& to, float share) {
    return from + (to - from) * share;
}

/// A pose, or one between two. Its bounds and its nodes move in straight lines, and hold the shapes but for `margin()`.
struct Moment {
    const PreparedSpec* prepared;
    const Snapshot* before;
    const Snapshot* after = before;
    float share = 0.0F;
    Sets hidden = 0; ///< They have shapes in the poses, and are off or not seen.

    /// Member by member: a plain copy of one that was just made would wait for its parts.
    Moment copy() const { return {prepared, before, after, share, hidden}; }

    bool isMixed() const { return before != after; }
    bool isEmpty() const { return before->bounds.sphere.radius < 0.0F || after->bounds.sphere.radius < 0.0F; }
    bool suitsKernels() const { return before->suitsKernels && after->suitsKernels; }

    float margin() const {
        const Sphere& from = before->bounds.sphere;
        const Sphere& to = after->bounds.sphere;
        return isMixed() ? slack * (sizeOf(from.center) + from.radius + sizeOf(to.center) + to.radius) + after->bulge
                         : 0.0F;
    }

    Sphere bounds() const { return between(before->bounds.sphere, after->bounds.sphere); }

    Box box() const {
        const Box& from = before->bounds.box;
        const Box& to = after->bounds.box;
        return {mixed(from.low, to.low, share), mixed(from.high, to.high, share)};
    }

    Sphere node(std::size_t firstGroup, std::size_t index) const {
        const std::size_t group = firstGroup + index / groupSize;
        return between(before->groups[group].at(index % groupSize), after->groups[group].at(index % groupSize));
    }

    /// The nodes of the top level from there on are hidden.
    std::size_t topNodesSeen() const {
        const bool hidesAttacks = hidden != 0 && (prepared->attackSets() & ~hidden) == 0;
        return hidesAttacks ? prepared->hierarchy.topNodesButAttacks : prepared->hierarchy.topNodes;
    }

    bool hidesSome() const { return after->hasPartsOff || hidden != 0; }
    bool isOn(std::size_t slot) const {
        if (!hidesSome()) return true;
        const Entry& entry = prepared->entries[prepared->indexOfSlot[slot]];
        return (entry.setBit & hidden) == 0 && (!after->hasPartsOff || after->isOff[entry.partIndex] == 0);
    }
    /// From `before` to `after`. Nothing if it cannot be hit on that way.
    std::optional<MovingShape> movementIn(std::size_t slot) const;

    /// `Form` is how the shapes are read: as Spheres where all are spheres, as Capsules where none is a box, or else as
    /// Convex. One that cannot be hit has `noRadius`.
    template <typename Form>
    Form at(std::size_t slot) const {
        if constexpr (std::is_same_v<Form, Convex>) {
            if (!prepared->isBox(slot)) return ExactCapsule::of(at<Capsule>(slot));
            return isMixed() || hidesSome() ? recordedBoxIn(slot) : before->convexIn(slot, *prepared);
        } else if constexpr (std::is_same_v<Form, Capsule>) {
            if (!isOn(slot)) return {.radius = noRadius};
            return isMixed() ? capsuleOnArc(slot) : before->capsuleIn(slot, prepared->hierarchy);
        } else {
            if (!isMixed() && !hidesSome()) return before->groups[slot / groupSize].at(slot % groupSize);
            const Capsule capsule = at<Capsule>(slot);
            return {capsule.start, capsule.radius};
        }
    }

private:
    Capsule capsuleOnArc(std::size_t slot) const;
    Convex recordedBoxIn(std::size_t slot) const;

    Sphere between(const Sphere& from, const Sphere& to) const {
        if (!isMixed()) return {{from.center.x, from.center.y, from.center.z}, from.radius};
        return {mixed(from.center, to.center, share), mixed(from.radius, to.radius, share)};
    }
};

} // namespace spherefit::detail
