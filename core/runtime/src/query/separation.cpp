// Boxes part along a face's normal or across two edges: the separating axes of Gottschalk, Lin and Manocha, "OBBTree"
// (1996).
#include "spherefit/separation.hpp"

namespace spherefit {

namespace {

using glm::dvec3;

/// A line segment in a box's own space.
struct LocalSegment {
    dvec3 start;
    dvec3 way;

    LocalSegment(const ExactBox& box, const dvec3& from, const dvec3& to)
        : start(box.toLocal(from)), way((to - from) * box.axes) {}

    /// Its point nearest to the box. The squared distance is convex, and its slope straight between the faces' planes.
    dvec3 nearestTo(const dvec3& half) const {
        const auto slopeAt = [&](double share) {
            const dvec3 point = start + way * share;
            return glm::dot(point - glm::clamp(point, -half, half), way);
        };
        std::pair low(0.0, slopeAt(0.0));
        if (low.second >= 0.0) return start;
        std::pair high(1.0, slopeAt(1.0));
        if (high.second <= 0.0) return start + way;
        for (int axis = 0; axis < 3; ++axis)
            for (const double plane : {-half[axis], half[axis]}) {
                const double share = way[axis] != 0.0 ? (plane - start[axis]) / way[axis] : 0.0;
                if (share <= low.first || share >= high.first) continue;
                const double slope = slopeAt(share);
                (slope < 0.0 ? low : high) = {share, slope};
            }
        return start + way * (low.first + (high.first - low.first) * low.second / (low.second - high.second));
    }
};

/// Keeps the axis along which two shapes lie furthest apart.
class WidestAxis {
public:
    explicit WidestAxis(const dvec3& betweenCenters) : between_(betweenCenters) {}

    /// `reach` is that of both shapes along the axis, which may have any length up to 1.
    void offer(const dvec3& axis, double reach) {
        const double squared = glm::dot(axis, axis);
        const double apart = glm::dot(between_, axis);
        const double room = std::abs(apart) - reach;
        // Edges that are parallel have no direction across them, and need none.
        if (squared < 1e-12 || room * std::abs(room) <= best.gap * std::abs(best.gap) * squared) return;
        const double length = std::sqrt(squared);
        best = {room / length, axis / (apart < 0.0 ? -length : length)};
    }

    Separation best{-std::numeric_limits<double>::infinity()};

private:
    dvec3 between_;
};

Separation separationOfKinds(const ExactCapsule& one, const ExactCapsule& other, double /*beyond*/) {
    const auto [own, theirs] = nearestBetween(one.start, one.end, other.start, other.end);
    const dvec3 axis = one.end - one.start;
    const double distance = glm::distance(own, theirs);
    const double gap = distance - (one.radius + other.radius);
    if (distance > 1e-12 * (glm::length(own) + glm::length(axis))) return {gap, (theirs - own) / distance};
    // Where the axes cross, only rounding parts the two points, and the way out is square to both.
    const dvec3 up = Separation().normal;
    const dvec3 aside = unitOr(glm::cross(axis, std::abs(axis.x) < std::abs(axis.y) ? dvec3(1.0, 0.0, 0.0) : up), up);
    return {gap, unitOr(glm::cross(axis, other.end - other.start), aside)};
}

Separation separationOfKinds(const ExactBox& box, const ExactCapsule& capsule, double beyond) {
    const LocalSegment core(box, capsule.start, capsule.end);
    const dvec3 along = unitOr(core.way, dvec3(0.0));
    WidestAxis widest(core.start + 0.5 * core.way);
    const glm::dmat3 faces(1.0);
    for (int axis = 0; axis < 3; ++axis) {
        widest.offer(faces[axis], box.half[axis] + 0.5 * std::abs(core.way[axis]));
        const dvec3 across = glm::cross(faces[axis], along);
        widest.offer(across, glm::dot(glm::abs(across), box.half));
    }
    Separation found = widest.best;
    if (found.gap > 0.0 && found.gap - capsule.radius <= beyond) {
        const dvec3 nearest = core.nearestTo(box.half);
        const dvec3 out = nearest - glm::clamp(nearest, -box.half, box.half);
        if (const double distance = glm::length(out);
            distance > found.gap * (1.0 + 1e-9) && distance > 1e-12 * glm::length(nearest))
            found = {distance, out / distance};
    }
    return {found.gap - capsule.radius, box.axes * found.normal};
}

Separation separationOfKinds(const ExactCapsule& capsule, const ExactBox& box, double beyond) {
    const Separation turned = separationOfKinds(box, capsule, beyond);
    return {turned.gap, -turned.normal};
}

Separation separationOfKinds(const ExactBox& one, const ExactBox& other, double beyond) {
    const ExactBox local{one.toLocal(other.center), other.half, glm::transpose(one.axes) * other.axes};
    const glm::dmat3 faces(1.0);
    WidestAxis widest(local.center);
    for (int axis = 0; axis < 3; ++axis) widest.offer(faces[axis], one.half[axis] + local.reachAlong(faces[axis]));
    for (int axis = 0; axis < 3 && widest.best.gap <= beyond; ++axis)
        widest.offer(local.axes[axis], other.half[axis] + glm::dot(glm::abs(local.axes[axis]), one.half));
    for (int own = 0; own < 3 && widest.best.gap <= beyond; ++own)
        for (int theirs = 0; theirs < 3; ++theirs) {
            const dvec3 across = glm::cross(faces[own], local.axes[theirs]);
            widest.offer(across, glm::dot(glm::abs(across), one.half) + local.reachAlong(across));
        }
    return {widest.best.gap, one.axes * widest.best.normal};
}

struct NearestOnBox {
    dvec3 point;
    double distance;
};

NearestOnBox nearestOn(const ExactBox& box, const dvec3& start, const dvec3& end) {
    const dvec3 nearest = LocalSegment(box, start, end).nearestTo(box.half);
    const dvec3 onBox = glm::clamp(nearest, -box.half, box.half);
    return {box.toOuter(onBox), glm::distance(nearest, onBox)};
}

dvec3 contactOfKinds(const ExactCapsule& one, const ExactCapsule& other, const Separation& separation) {
    return nearestBetween(one.start, one.end, other.start, other.end).first + separation.normal * one.radius;
}

dvec3 contactOfKinds(const ExactBox& box, const ExactCapsule& capsule, const Separation& separation) {
    const dvec3 step = separation.normal * -(separation.gap + capsule.radius);
    return nearestOn(box, capsule.start + step, capsule.end + step).point;
}

dvec3 contactOfKinds(const ExactCapsule& capsule, const ExactBox& box, const Separation& separation) {
    return contactOfKinds(box, capsule, {separation.gap, -separation.normal}) - separation.normal * separation.gap;
}

/// Two boxes that just touch do so on an edge of one of them, and mostly on one that ends at its foremost corner.
dvec3 contactOfKinds(const ExactBox& one, ExactBox other, const Separation& separation) {
    other.center -= separation.normal * separation.gap;
    const auto foremost = [](const ExactBox& box, const dvec3& direction) {
        const dvec3 local = direction * box.axes;
        return (local.x > 0.0 ? 1 : 0) | (local.y > 0.0 ? 2 : 0) | (local.z > 0.0 ? 4 : 0);
    };
    const int ownCorner = foremost(one, separation.normal);
    const int theirCorner = foremost(other, -separation.normal);
    const double rounding = 1e-6 * (glm::length(one.half) + glm::length(other.half));
    NearestOnBox best{one.center, std::numeric_limits<double>::infinity()};
    for (const auto [from, to] : boxEdges)
        for (const bool isTheirs : {true, false}) {
            const NearestOnBox found =
                isTheirs ? nearestOn(one, other.corner(from ^ theirCorner), other.corner(to ^ theirCorner))
                         : nearestOn(other, one.corner(from ^ ownCorner), one.corner(to ^ ownCorner));
            if (found.distance < best.distance) best = found;
            if (best.distance <= rounding) return best.point;
        }
    return best.point;
}

} // namespace

Separation separationOf(const Convex& one, const Convex& other, double beyond) {
    return std::visit([=](const auto& own, const auto& theirs) { return separationOfKinds(own, theirs, beyond); }, one,
                      other);
}

Separation nearestSeparationOf(const Convex& one, const Convex& other) {
    const Separation along = separationOf(one, other);
    const auto* own = std::get_if<ExactBox>(&one);
    const auto* theirs = std::get_if<ExactBox>(&other);
    if (own == nullptr || theirs == nullptr || along.gap <= 0.0) return along;
    // One of the two nearest points lies on an edge.
    Separation nearest{std::numeric_limits<double>::infinity()};
    for (const auto [from, to] : boxEdges)
        for (const Separation& found :
             {separationOfKinds(*own, ExactCapsule{theirs->corner(from), theirs->corner(to)}, nearest.gap),
              separationOfKinds(ExactCapsule{own->corner(from), own->corner(to)}, *theirs, nearest.gap)})
            if (found.gap < nearest.gap) nearest = found;
    return nearest;
}

dvec3 contactOn(const Convex& one, const Convex& other, const Separation& separation) {
    return std::visit([&](const auto& own, const auto& theirs) { return contactOfKinds(own, theirs, separation); }, one,
                      other);
}

} // namespace spherefit
