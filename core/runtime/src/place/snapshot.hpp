// A list's shapes in the world, as the queries read them.
#pragma once

#include <type_traits>
#include <vector>

#include "place/bounds.hpp"
#include "place/prepared_spec.hpp"

namespace spherefit::detail {

/// One pose.
struct Snapshot {
    std::vector<SphereGroup> groups; ///< As the Hierarchy says. A shape that is off or not real has `noRadius`.
    Bounds bounds;
    bool suitsKernels = false; ///< It lies within `longestLength` of the origin. Otherwise it has no gates.
};

/// The kernels mix by the same three roundings.
template <typename T>
T mixed(const T& from, const T& to, float share) {
    return from + (to - from) * share;
}

/// A pose, or one between two. A sphere that encloses others in both does so all the way, but for `rounding()`.
struct Moment {
    const PreparedSpec* prepared;
    const Snapshot* before;
    const Snapshot* after = before;
    float share = 0.0F;

    bool isMixed() const { return before != after; }
    bool isEmpty() const { return before->bounds.sphere.radius < 0.0F || after->bounds.sphere.radius < 0.0F; }
    bool suitsKernels() const { return before->suitsKernels && after->suitsKernels; }

    float rounding() const {
        const Sphere& from = before->bounds.sphere;
        const Sphere& to = after->bounds.sphere;
        return isMixed() ? slack * (sizeOf(from.center) + from.radius + sizeOf(to.center) + to.radius) : 0.0F;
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

    /// `Form` is how the shapes are read: as Spheres where all are spheres, and otherwise as Capsules.
    template <typename Form>
    Form at(std::size_t slot) const {
        const Sphere start = node(0, slot);
        if constexpr (std::is_same_v<Form, Sphere>)
            return start;
        else
            return {start.center, node(prepared->hierarchy.firstEnd, slot).center, start.radius};
    }

private:
    Sphere between(const Sphere& from, const Sphere& to) const {
        return isMixed() ? Sphere{mixed(from.center, to.center, share), mixed(from.radius, to.radius, share)} : from;
    }
};

} // namespace spherefit::detail
