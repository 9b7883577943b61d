// Conservative advancement (Mirtich, 1996): a plane parts the shapes until a corner of one has come up to a corner of
// the other across it, so time can safely leap that far.
#include "query/first_touch.hpp"

namespace spherefit::detail {

namespace {

/// Shapes that do not turn settle well within this many leaps.
constexpr int quickLeaps = 64;
/// A shape that turns close to another allows only short leaps. After the quick ones, a gap of this share of the
/// turning counts as a touch, which bounds their number.
constexpr double turningTolerance = 1e-4;
constexpr int mostLeaps = 20'000;

/// How far along a direction a shape reaches at each of its corners, or of a capsule's ends.
class Fronts {
public:
    Fronts(const Convex& shape, const glm::dvec3& direction) {
        if (const auto* box = std::get_if<ExactBox>(&shape)) {
            for (; count_ < values_.size(); ++count_)
                values_[count_] = glm::dot(box->corner(static_cast<int>(count_)), direction);
            return;
        }
        const auto& [start, end, radius] = std::get<ExactCapsule>(shape);
        values_[count_++] = glm::dot(start, direction) + radius;
        values_[count_++] = glm::dot(end, direction) + radius;
    }

    std::size_t size() const { return count_; }
    double operator[](std::size_t index) const { return values_[index]; }

private:
    std::array<double, 8> values_{};
    std::size_t count_ = 0;
};

/// The first share of a step at which the room between two corners may be used up, or infinity. It goes from `room` to
/// `roomAfter`, and sags below that straight line by at most `sag` in the middle.
double shareUntilClosed(double room, double roomAfter, double sag) {
    const double closing = room - roomAfter + 4.0 * sag;
    const double squared = closing * closing - 16.0 * sag * room;
    return closing > 0.0 && squared >= 0.0 ? 2.0 * room / (closing + std::sqrt(squared))
                                           : std::numeric_limits<double>::infinity();
}

glm::dvec3 middleOf(const Convex& shape) {
    const auto* box = std::get_if<ExactBox>(&shape);
    return box != nullptr ? box->center : std::get<ExactCapsule>(shape).start;
}

double extentOf(const Convex& shape) {
    if (const auto* box = std::get_if<ExactBox>(&shape)) return glm::length(box->center) + glm::length(box->half);
    return glm::length(std::get<ExactCapsule>(shape).start) + glm::length(std::get<ExactCapsule>(shape).end);
}

/// How far a capsule's one end moves about its other.
double swingOf(const Convex& from, const Convex& to) {
    const auto* before = std::get_if<ExactCapsule>(&from);
    const auto* after = std::get_if<ExactCapsule>(&to);
    return before != nullptr && after != nullptr ? glm::distance(after->end - after->start, before->end - before->start)
                                                 : 0.0;
}

} // namespace

std::optional<Touch> firstTouch(const MovingShape& one, const MovingShape& other, double reach) {
    const double bulge = one.bulge() + other.bulge();
    double leeway = 0.0;
    double share = 0.0;
    double step = 1.0;
    for (int leap = 0; leap < mostLeaps; ++leap) {
        const Convex a = one.at(share);
        const Convex b = other.at(share);
        const auto [apart, normal] = reach > 0.0 ? nearestSeparationOf(a, b) : separationOf(a, b);
        const double gap = apart - reach;
        // A box's axes are floats, and so not quite square.
        const bool hasBox = std::holds_alternative<ExactBox>(a) || std::holds_alternative<ExactBox>(b);
        const double rounding =
            1e-12 * (extentOf(a) + extentOf(b)) + (hasBox ? 1e-6 * glm::distance(middleOf(a), middleOf(b)) : 0.0);
        if (leap == quickLeaps)
            leeway =
                turningTolerance * (bulge + swingOf(one.at(0.0), one.at(1.0)) + swingOf(other.at(0.0), other.at(1.0)));
        if (gap <= rounding + leeway) return Touch{share, leap == 0 ? std::min(apart, reach) : reach};
        if (share == 1.0) return std::nullopt;

        step = bulge > 0.0 ? std::min(step, 1.0 - share) : 1.0 - share;
        const Fronts own(a, normal), ownAfter(one.at(share + step), normal);
        const Fronts theirs(b, -normal), theirsAfter(other.at(share + step), -normal);
        double safe = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0; i < own.size(); ++i)
            for (std::size_t j = 0; j < theirs.size(); ++j) {
                const double room = -(own[i] + theirs[j] + reach);
                const double lack = std::max(gap - room, 0.0); // By rounding.
                safe = std::min(safe, shareUntilClosed(room + lack, lack - (ownAfter[i] + theirsAfter[j] + reach),
                                                       bulge * step * step));
            }
        if (step == 1.0 - share && safe > 1.0 + 1e-9) return std::nullopt;
        share = safe >= 1.0 && step == 1.0 - share ? 1.0 : std::min(share + step * std::min(safe, 1.0), 1.0);
        step *= std::clamp(2.0 * safe, 0.25, 2.0);
    }
    return Touch{share, reach};
}

} // namespace spherefit::detail
