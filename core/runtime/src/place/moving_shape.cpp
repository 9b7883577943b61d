#include "place/moving_shape.hpp"

namespace spherefit::detail {

namespace {

/// sin(share * angle) / sin(angle), up to a quarter turn, by the series in Eberly, "A fast and accurate algorithm for
/// computing SLERP" (2011). The C library's sine would differ between systems.
double sineRatio(double share, double cosine) {
    double term = share;
    double sum = share;
    for (double index = 1.0; std::abs(term) > 1e-13; ++index) {
        term *= (share * share - index * index) * (cosine - 1.0) / (index * (2.0 * index + 1.0));
        sum += term;
    }
    return sum;
}

/// A screw motion at a share of its way.
class Screw {
public:
    Screw(const glm::dquat& turn, double share)
        : axis_(turn.x, turn.y, turn.z),
          cosine_(turn.w),
          share_(share),
          done_(sineRatio(share, turn.w)),
          left_(sineRatio(1.0 - share, turn.w)) {}

    /// Of the point that the whole motion takes from `from` to `to`.
    glm::dvec3 place(const glm::dvec3& from, const glm::dvec3& to) const {
        const glm::dvec3 way = to - from;
        const double squared = glm::dot(axis_, axis_);
        if (squared < 1e-24) return from + way * share_;
        const double across = done_ * (done_ + left_ * cosine_);
        return from + way * across - glm::cross(axis_, way) * (done_ * left_) +
               axis_ * ((share_ - across) * glm::dot(axis_, way) / squared);
    }

    glm::dmat3 rotation() const { return glm::mat3_cast(glm::dquat(left_ + done_ * cosine_, axis_ * done_)); }

private:
    glm::dvec3 axis_; ///< As long as the sine of half the angle.
    double cosine_;
    double share_;
    double done_;
    double left_;
};

} // namespace

MovingShape::MovingShape(const Convex& from, const Convex& to, const glm::dmat3& turn) : from_(from), to_(to) {
    const auto* box = std::get_if<ExactBox>(&from);
    if (box == nullptr && turn == glm::dmat3(1.0)) return;
    const glm::dquat found =
        glm::normalize(glm::quat_cast(box != nullptr ? std::get<ExactBox>(to).axes * glm::transpose(box->axes) : turn));
    turn_ = found.w < 0.0 ? -found : found;
}

Convex MovingShape::at(double share) const {
    share = first_ + length_ * share;
    if (share <= 0.0) return from_;
    if (share >= 1.0) return to_;
    const Screw screw(turn_, share);
    if (const auto* from = std::get_if<ExactBox>(&from_)) {
        const auto& to = std::get<ExactBox>(to_);
        return ExactBox{screw.place(from->center, to.center), from->half + (to.half - from->half) * share,
                        screw.rotation() * from->axes};
    }
    const auto& from = std::get<ExactCapsule>(from_);
    const auto& to = std::get<ExactCapsule>(to_);
    return ExactCapsule{screw.place(from.start, to.start), screw.place(from.end, to.end),
                        from.radius + (to.radius - from.radius) * share};
}

double MovingShape::bulge() const {
    if (const auto* from = std::get_if<ExactBox>(&from_))
        return length_ * length_ * bulgeBetween(*from, std::get<ExactBox>(to_));
    const auto& from = std::get<ExactCapsule>(from_);
    const auto& to = std::get<ExactCapsule>(to_);
    return length_ * length_ * bulgeShare(glm::length(glm::dvec3(turn_.x, turn_.y, turn_.z))) *
           std::max(glm::distance(from.start, to.start), glm::distance(from.end, to.end));
}

double bulgeBetween(const ExactBox& from, const ExactBox& to) {
    const double sine = sineBetween(from.axes, to.axes);
    const double angle = sine * (2.0 + 1.15 * sine * sine); // Or a little more.
    const double ofCorners =
        angle * (angle * glm::length(glm::max(from.half, to.half)) + 2.0 * glm::distance(from.half, to.half));
    return bulgeShare(sine) * glm::distance(from.center, to.center) + 0.125 * ofCorners;
}

} // namespace spherefit::detail
