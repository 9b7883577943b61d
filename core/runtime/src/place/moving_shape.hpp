// A shape on its way from one pose to the next.
#pragma once

#include "place/screw.hpp"
#include "spherefit/separation.hpp"

namespace spherefit::detail {

/// The most that a point strays from its straight way as it turns, for each length of that way. `sine` is of half the
/// angle.
inline double bulgeShare(double sine) {
    return sine * (0.25 + 0.37 * sine * sine);
}

/// Of half the angle between two frames.
inline double sineBetween(const glm::dmat3& from, const glm::dmat3& to) {
    const glm::dmat3 change = to - from;
    return std::sqrt(
        0.125 * (glm::dot(change[0], change[0]) + glm::dot(change[1], change[1]) + glm::dot(change[2], change[2])));
}

/// It turns evenly about one axis, the short way, and slides along that: a screw motion. Its sizes change evenly.
class MovingShape {
public:
    /// Both are of one kind. A capsule is told how its part turns; a box knows.
    MovingShape(const Convex& from, const Convex& to, const glm::dquat& turn = {1.0, 0.0, 0.0, 0.0});

    /// From 0 to 1.
    Convex at(double share) const;
    /// No point of it strays further from its straight way. Eight times that bounds its acceleration.
    double bulge() const;

    /// The same movement, of which `first` to `last` become the whole.
    MovingShape during(double first, double last) const {
        MovingShape part = *this;
        part.first_ = first;
        part.length_ = last - first;
        return part;
    }

private:
    Convex from_;
    Convex to_;
    glm::dquat turn_;
    double first_ = 0.0;
    double length_ = 1.0;
};

/// As MovingShape::bulge.
double bulgeBetween(const ExactBox& from, const ExactBox& to);

} // namespace spherefit::detail
