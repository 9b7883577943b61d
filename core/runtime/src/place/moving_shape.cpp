#include "place/moving_shape.hpp"

namespace spherefit::detail {

MovingShape::MovingShape(const Convex& from, const Convex& to, const glm::dquat& turn)
    : from_(from), to_(to), turn_(turn) {
    if (const auto* box = std::get_if<ExactBox>(&from))
        turn_ = shortWay(glm::quat_cast(std::get<ExactBox>(to).axes * glm::transpose(box->axes)));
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
    return screw.place(std::get<ExactCapsule>(from_), std::get<ExactCapsule>(to_));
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
