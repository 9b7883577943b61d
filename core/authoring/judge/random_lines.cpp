#include "authoring/judge/random_lines.hpp"

#include "model/directions.hpp"

namespace spherefit::authoring {
namespace {

using glm::dvec3;

/// From two numbers between 0 and 1.
dvec3 bulletDirection(BulletDirections bullets, double u, double v) {
    const double along = u < 0.5 ? -1.0 : 1.0;
    const double cosine = std::cos(2.0 * std::numbers::pi * v);
    const double sine = std::sin(2.0 * std::numbers::pi * v);
    switch (bullets) {
        case BulletDirections::AlongX: return {along, 0.0, 0.0};
        case BulletDirections::AlongY: return {0.0, along, 0.0};
        case BulletDirections::AlongZ: return {0.0, 0.0, along};
        case BulletDirections::InPlaneXY: return {cosine, sine, 0.0};
        case BulletDirections::InPlaneXZ: return {cosine, 0.0, sine};
        case BulletDirections::InPlaneYZ: return {0.0, cosine, sine};
        case BulletDirections::Any: break;
    }
    const double ring = 2.0 * std::sqrt(u * (1.0 - u));
    return {ring * cosine, ring * sine, 2.0 * u - 1.0};
}

bool lineMeets(const model::Bounds& box, const dvec3& point, const dvec3& direction) {
    const dvec3 half = 0.5 * (dvec3(box.high) - dvec3(box.low));
    const dvec3 moment = glm::abs(glm::cross(direction, point - dvec3(box.center())));
    const dvec3 d = glm::abs(direction);
    return moment.x <= half.y * d.z + half.z * d.y && moment.y <= half.x * d.z + half.z * d.x &&
           moment.z <= half.x * d.y + half.y * d.x;
}

} // namespace

dvec3 inDisc(const dvec3& direction, fit::Random& random) {
    const dvec3 side = model::perpendicularTo(direction);
    const double angle = 2.0 * std::numbers::pi * random.share();
    return std::sqrt(double{random.share()}) * (std::cos(angle) * side + std::sin(angle) * glm::cross(direction, side));
}

RandomLines::RandomLines(const model::Bounds& box, BulletDirections bullets, std::uint64_t seed)
    : box_{box.low - 0.01F * box.radius(), box.high + 0.01F * box.radius()}, bullets_(bullets), random_(seed) {}

model::Cast RandomLines::next() {
    const double reach = box_.radius();
    while (true) {
        const double first = random_.share();
        const dvec3 direction = bulletDirection(bullets_, first, random_.share());
        const dvec3 through = dvec3(box_.center()) + reach * inDisc(direction, random_);
        if (lineMeets(box_, through, direction) || !std::isfinite(reach))
            return {through - 1.4 * reach * direction, direction, 2.8 * reach};
    }
}

} // namespace spherefit::authoring
