// A ray or a bullet against one box, in the box's own space.
#pragma once

#include <limits>
#include <optional>

#include "spherefit/box_geometry.hpp"

namespace spherefit::detail {

class BoxCast {
public:
    /// `direction` has unit length, or none.
    BoxCast(const ExactBox& box, const glm::dvec3& origin, const glm::dvec3& direction, double radius)
        : half_(box.half), origin_(box.toLocal(origin)), direction_(direction * box.axes), radius_(radius) {}

    /// How far it travels until it touches; 0 if it starts so.
    std::optional<double> entryWithin(double length) const {
        const Span span = inWidenedBox();
        const double entry = std::max(0.0, span.entry);
        const double exit = std::min(span.exit, length);
        if (!(entry <= exit)) return std::nullopt;
        if (radius_ == 0.0) return entry;
        const glm::bvec3 isBeyond = glm::greaterThan(glm::abs(origin_ + direction_ * entry), half_);
        const bool facesASide = !(isBeyond.x && isBeyond.y) && !(isBeyond.z && (isBeyond.x || isBeyond.y));
        return facesASide ? entry : entryAtEdges(entry, exit);
    }

    /// The point on the box and the normal there, for an entry above 0.
    std::pair<glm::dvec3, glm::dvec3> contactAt(double entry) const {
        const glm::dvec3 center = origin_ + direction_ * entry;
        const glm::dvec3 point = glm::clamp(center, -half_, half_);
        if (radius_ > 1e-7 * entry && center != point) return {point, glm::normalize(center - point)};
        // It enters by the face that it has passed by the least. This takes no branch, which could not be foreseen.
        const glm::dvec3 out(-std::copysign(1.0, direction_.x), -std::copysign(1.0, direction_.y),
                             -std::copysign(1.0, direction_.z));
        const glm::dvec3 before = out * center - half_ - 1e300 * glm::dvec3(glm::equal(direction_, glm::dvec3(0.0)));
        const int face = static_cast<int>(before.x < std::max(before.y, before.z))
                         << static_cast<int>(before.y < before.z);
        static constexpr std::array<std::array<double, 3>, 3> units{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
        return {point, out * glm::dvec3(units[face][0], units[face][1], units[face][2])};
    }

private:
    struct Span {
        double entry = -std::numeric_limits<double>::infinity();
        double exit = std::numeric_limits<double>::infinity();
    };

    /// Of the whole line, in the box that is larger by the radius on each side.
    Span inWidenedBox() const {
        Span span;
        for (int axis = 0; axis < 3; ++axis) {
            const double reach = half_[axis] + radius_;
            if (direction_[axis] == 0.0) {
                if (std::abs(origin_[axis]) > reach) span.exit = -std::numeric_limits<double>::infinity();
                continue;
            }
            const double lead = std::copysign(reach, direction_[axis]);
            span.entry = std::max(span.entry, (-lead - origin_[axis]) / direction_[axis]);
            span.exit = std::min(span.exit, (lead - origin_[axis]) / direction_[axis]);
        }
        return span;
    }

    /// Between two crossings of the faces' planes, one edge or corner is nearest, and its distance is a quadratic.
    std::optional<double> entryAtEdges(double from, double exit) const {
        for (bool isLast = false; !isLast;) {
            double to = exit;
            for (int axis = 0; axis < 3; ++axis)
                for (const double plane : {-half_[axis], half_[axis]}) {
                    const double crossing = direction_[axis] != 0.0 ? (plane - origin_[axis]) / direction_[axis] : exit;
                    if (crossing > from) to = std::min(to, crossing);
                }
            const glm::dvec3 middle = origin_ + direction_ * (0.5 * (from + to));
            const glm::dvec3 feature = glm::clamp(middle, -half_, half_);
            const glm::dvec3 counts(glm::notEqual(middle, feature));
            const glm::dvec3 offset = (origin_ + direction_ * from - feature) * counts;
            const glm::dvec3 velocity = direction_ * counts;
            if (glm::dot(offset, offset) <= radius_ * radius_) return from;
            if (const double closing = -glm::dot(offset, velocity); closing > 0.0) {
                const double speedSquared = glm::dot(velocity, velocity);
                const glm::dvec3 gap = offset + velocity * (closing / speedSquared);
                const double halfChordSquared = (radius_ * radius_ - glm::dot(gap, gap)) / speedSquared;
                const double entry = from + closing / speedSquared - std::sqrt(std::max(halfChordSquared, 0.0));
                if (halfChordSquared >= 0.0 && entry <= to) return std::max(entry, from);
            }
            isLast = to >= exit;
            from = to;
        }
        return std::nullopt;
    }

    glm::dvec3 half_;
    glm::dvec3 origin_;
    glm::dvec3 direction_;
    double radius_;
};

} // namespace spherefit::detail
