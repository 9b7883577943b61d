// A rigid body's way from one pose to another: it turns evenly about one axis, and slides along that.
#pragma once

#include <array>

#include "spherefit/capsule_geometry.hpp"

namespace spherefit::detail {

/// Of a quaternion whose length is 1 but for a float's rounding.
inline glm::dquat shortWay(const glm::dquat& turn) {
    return turn * std::copysign(1.5 - 0.5 * glm::dot(turn, turn), turn.w);
}

/// At a share of its way.
class Screw {
public:
    /// sin(share * angle) / sin(angle) comes from the series in Eberly, "A fast and accurate algorithm for computing
    /// SLERP" (2011). The C library's sine would differ between systems.
    Screw(const glm::dquat& turn, double share)
        : axis_(turn.x, turn.y, turn.z), cosine_(turn.w), share_(share), done_(share), left_(1.0 - share) {
        const glm::dvec2 squares(done_ * done_, left_ * left_);
        glm::dvec2 terms(done_, left_);
        double index = 0.0;
        for (const double factor : factors) {
            ++index;
            terms *= (squares - index * index) * ((cosine_ - 1.0) * factor);
            done_ += terms.x;
            left_ += terms.y;
            // Most turns take four terms, and a loop that always ends alike is foreseen.
            if (index >= 4.0 && !(terms.x + terms.y > 1e-13)) break;
        }
    }

    /// Of the point that the whole motion takes from `from` to `to`.
    glm::dvec3 place(const glm::dvec3& from, const glm::dvec3& to) const {
        const glm::dvec3 way = to - from;
        const double squared = glm::dot(axis_, axis_);
        if (squared < 1e-24) return from + way * share_;
        const double across = done_ * (done_ + left_ * cosine_);
        return from + way * across - glm::cross(axis_, way) * (done_ * left_) +
               axis_ * ((share_ - across) / squared * glm::dot(axis_, way));
    }

    ExactCapsule place(const ExactCapsule& from, const ExactCapsule& to) const {
        return {place(from.start, to.start), place(from.end, to.end), from.radius + (to.radius - from.radius) * share_};
    }

    glm::dmat3 rotation() const { return glm::mat3_cast(glm::dquat(left_ + done_ * cosine_, axis_ * done_)); }

private:
    /// Enough for half a turn.
    static constexpr auto factors = [] {
        std::array<double, 44> all{};
        double index = 0.0;
        for (double& factor : all) {
            ++index;
            factor = 1.0 / (index * (2.0 * index + 1.0));
        }
        return all;
    }();

    glm::dvec3 axis_; ///< As long as the sine of half the angle.
    double cosine_;
    double share_;
    double done_;
    double left_;
};

} // namespace spherefit::detail
