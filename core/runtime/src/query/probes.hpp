// One query against one shape. Doubles keep the answers right far from the target.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>
#include <optional>

#include "query/box_cast.hpp"
#include "spherefit/capsule_geometry.hpp"
#include "spherefit/hit.hpp"
#include "spherefit/separation.hpp"

namespace spherefit::detail {

inline glm::dvec3 anyNormal() {
    return {0.0, 1.0, 0.0};
}

/// A sphere of a capsule, whose centre a float would round.
struct ExactSphere {
    glm::dvec3 center;
    float radius;
};

/// A ray or a bullet.
class CastProbe {
public:
    explicit CastProbe(const Ray& ray) : CastProbe(glm::dvec3(ray.origin), glm::dvec3(ray.direction), 0.0) {
        if (length_ > 0.0) length_ = std::numeric_limits<double>::infinity();
    }
    explicit CastProbe(const Bullet& bullet)
        : CastProbe(glm::dvec3(bullet.from), glm::dvec3(bullet.to) - glm::dvec3(bullet.from), bullet.radius) {}

    /// From what another has found of a cast that is real.
    CastProbe(const glm::dvec3& origin, const glm::dvec3& direction, double travel, double length, double radius)
        : origin_(origin), direction_(direction), travel_(travel), length_(length), radius_(radius), valid_(true) {}

    const glm::dvec3& origin() const { return origin_; }
    const glm::dvec3& direction() const { return direction_; }
    double travel() const { return travel_; }
    double length() const { return length_; }
    double radius() const { return radius_; }

    std::optional<double> distanceTo(const Sphere& sphere) const {
        if (!valid_ || !(sphere.radius >= 0.0F)) return std::nullopt;
        const double reach = sphere.radius + radius_;
        const glm::dvec3 offset = glm::dvec3(sphere.center) - origin_;
        if (glm::dot(offset, offset) <= reach * reach) return 0.0;
        const double along = glm::dot(offset, direction_);
        const glm::dvec3 across = offset - along * direction_;
        const double halfChordSquared = reach * reach - glm::dot(across, across);
        if (!(along > 0.0 && halfChordSquared >= 0.0)) return std::nullopt;
        const double distance = std::max(0.0, along - std::sqrt(halfChordSquared));
        return distance <= length_ ? std::optional(distance) : std::nullopt;
    }

    std::optional<double> distanceTo(const Capsule& capsule) const {
        if (isSphere(capsule)) return distanceTo(Sphere{capsule.start, capsule.radius});
        if (!valid_ || !(capsule.radius >= 0.0F)) return std::nullopt;
        const double reach = capsule.radius + radius_;
        const glm::dvec3 fromAxis = origin_ - nearestOnAxis(capsule, origin_);
        if (glm::dot(fromAxis, fromAxis) <= reach * reach) return 0.0;

        // Across the axis the cylinder is a circle, and a cast that misses that misses the ends too.
        const glm::dvec3 axis = glm::dvec3(capsule.end) - glm::dvec3(capsule.start);
        const glm::dvec3 offset = origin_ - glm::dvec3(capsule.start);
        const double axisSquared = glm::dot(axis, axis);
        const glm::dvec3 place = glm::cross(offset, axis);
        const glm::dvec3 velocity = glm::cross(direction_, axis);
        const double speedSquared = glm::dot(velocity, velocity);
        const double nearest = speedSquared > 0.0 ? -glm::dot(place, velocity) / speedSquared : 0.0;
        const glm::dvec3 gap = place + nearest * velocity;
        const double halfChordSquared = reach * reach * axisSquared - glm::dot(gap, gap);
        if (!(halfChordSquared >= 0.0)) return std::nullopt;
        const double entry =
            speedSquared > 0.0 ? std::max(nearest - std::sqrt(halfChordSquared / speedSquared), 0.0) : 0.0;
        const double along = glm::dot(offset + entry * direction_, axis);
        if (along <= 0.0 || along >= axisSquared)
            return distanceTo(Sphere{along <= 0.0 ? capsule.start : capsule.end, capsule.radius});
        return nearest > 0.0 && entry <= length_ ? std::optional(entry) : std::nullopt;
    }

    std::optional<double> distanceTo(const ExactBox& box) const {
        if (!valid_) return std::nullopt;
        const BoxCast cast(box, origin_, direction_, radius_);
        return cast.entryWithin(length_);
    }

    /// A capsule's numbers are floats.
    std::optional<double> distanceTo(const Convex& shape) const {
        const auto* box = std::get_if<ExactBox>(&shape);
        return box != nullptr ? distanceTo(*box) : distanceTo(std::get<ExactCapsule>(shape).rounded());
    }

    void describe(const Convex& shape, double distance, Hit& hit) const {
        if (const auto* box = std::get_if<ExactBox>(&shape)) return describe(*box, distance, hit);
        describe(std::get<ExactCapsule>(shape).rounded(), distance, hit);
    }

    void describe(const ExactBox& box, double distance, Hit& hit) const {
        if (distance == 0.0) return describe(ExactSphere{box.center, 0.0F}, distance, hit);
        const auto [point, normal] = BoxCast(box, origin_, direction_, radius_).contactAt(distance);
        hit.fraction = static_cast<float>(static_cast<float>(distance) / travel_);
        hit.point = glm::vec3(box.toOuter(point));
        hit.normal = glm::vec3(box.axes * normal);
    }

    void describe(const Capsule& capsule, double distance, Hit& hit) const {
        describe(ExactSphere{nearestOnAxis(capsule, origin_ + distance * direction_), capsule.radius}, distance, hit);
    }

    void describe(const Sphere& sphere, double distance, Hit& hit) const {
        describe(ExactSphere{glm::dvec3(sphere.center), sphere.radius}, distance, hit);
    }

    void describe(const ExactSphere& sphere, double distance, Hit& hit) const {
        const glm::dvec3& center = sphere.center;
        if (distance == 0.0) {
            hit.point = glm::vec3(origin_);
            hit.normal = glm::vec3(length_ > 0.0 ? -direction_ : unitOr(origin_ - center, anyNormal()));
            return;
        }
        // From the rounded distance, so that the two put hits in the same order.
        hit.fraction = static_cast<float>(static_cast<float>(distance) / travel_);
        // The offset is as long as the reach, unless rounding swamps so small a sphere.
        const glm::dvec3 offset = origin_ - center + distance * direction_;
        const double reach = sphere.radius + radius_;
        const glm::dvec3 normal = reach > 1e-7 * distance ? offset * (1.0 / reach) : unitOr(offset, -direction_);
        hit.point = glm::vec3(center + normal * static_cast<double>(sphere.radius));
        hit.normal = glm::vec3(normal);
    }

private:
    CastProbe(const glm::dvec3& origin, const glm::dvec3& travel, double radius)
        : origin_(origin),
          direction_(unitOr(travel, glm::dvec3(0.0))),
          travel_(glm::length(travel)),
          length_(travel_),
          radius_(radius),
          valid_(radius >= 0.0 && std::isfinite(glm::dot(origin, origin) + length_ + radius)) {}

    glm::dvec3 origin_;
    glm::dvec3 direction_;
    double travel_; ///< The length of a ray's direction, or of a bullet's way.
    double length_;
    double radius_;
    bool valid_;
};

/// A sphere that stands still.
class OverlapProbe {
public:
    explicit OverlapProbe(const Sphere& sphere)
        : center_(sphere.center),
          radius_(sphere.radius),
          valid_(radius_ >= 0.0 && std::isfinite(glm::dot(center_, center_) + radius_)) {}

    std::optional<double> distanceTo(const Sphere& sphere) const {
        const double reach = sphere.radius + radius_;
        const glm::dvec3 offset = glm::dvec3(sphere.center) - center_;
        const double squared = glm::dot(offset, offset);
        if (!(valid_ && sphere.radius >= 0.0F && squared <= reach * reach)) return std::nullopt;
        return std::min(0.0, std::sqrt(squared) - reach);
    }

    void describe(const Sphere& sphere, double /*distance*/, Hit& hit) const {
        const glm::dvec3 center(sphere.center);
        const glm::dvec3 normal = unitOr(center_ - center, anyNormal());
        hit.point = glm::vec3(center + normal * static_cast<double>(sphere.radius));
        hit.normal = glm::vec3(normal);
    }

private:
    glm::dvec3 center_;
    double radius_;
    bool valid_;
};

inline void describeContact(const Convex& struck, const Convex& other, const Separation& separation, Hit& hit) {
    hit.point = glm::vec3(contactOn(struck, other, separation));
    hit.normal = glm::vec3(separation.normal);
}

/// A capsule that stands still, or a sphere among capsules.
class CapsuleProbe {
public:
    explicit CapsuleProbe(const Capsule& capsule) : own_(ExactCapsule::of(capsule)), valid_(own_.isReal()) {}
    explicit CapsuleProbe(const Sphere& sphere) : CapsuleProbe(asCapsule(sphere)) {}

    std::optional<double> distanceTo(const Capsule& capsule) const {
        if (!valid_ || !(capsule.radius >= 0.0F)) return std::nullopt;
        const auto [theirs, own] =
            nearestBetween(glm::dvec3(capsule.start), glm::dvec3(capsule.end), own_.start, own_.end);
        const double reach = capsule.radius + own_.radius;
        const double squared = glm::dot(theirs - own, theirs - own);
        return squared <= reach * reach ? std::optional(std::min(0.0, std::sqrt(squared) - reach)) : std::nullopt;
    }

    void describe(const Capsule& capsule, double /*distance*/, Hit& hit) const {
        describeContact(ExactCapsule::of(capsule), own_, separationOf(ExactCapsule::of(capsule), own_), hit);
    }

private:
    ExactCapsule own_;
    bool valid_;
};

inline Convex convexOf(const Sphere& sphere) {
    return ExactCapsule::of(asCapsule(sphere));
}

inline Convex convexOf(const Capsule& capsule) {
    return ExactCapsule::of(capsule);
}

inline Convex convexOf(const OrientedBox& box) {
    return ExactBox::of(box);
}

} // namespace spherefit::detail
