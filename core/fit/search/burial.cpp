#include "fit/search/burial.hpp"

namespace spherefit::fit {

std::vector<Shape> exposedWeakPoints(const Layout& layout, const Target& target) {
    std::vector<Shape> exposed;
    if (layout.credits.empty()) return exposed;
    for (const Unit& unit : layout.units)
        if (target.objective.credit().isOfWeakPoint(unit.ownLabel) && layout.credits[unit.ownLabel].model > 0.0)
            exposed.push_back(unit.shape);
    return exposed;
}

Force pushOff(std::span<const Shape> weakPoints, const Shape& shape) {
    Force force;
    for (const Shape& weakPoint : weakPoints) {
        const auto [start, end, radius] = weakPoint.capsule();
        if (shape.isBox()) {
            const auto [gap, normal] = separationOf(shape.convex(), ExactCapsule{weakPoint.center, weakPoint.center});
            const float push = std::clamp(-1.0F - 2.0F * static_cast<float>(gap) / weakPoint.thickness(), 0.0F, 1.0F);
            force.shift -= glm::vec3(normal) * push;
            force.swell -= glm::abs(glm::vec3(normal) * shape.frame) * push;
            continue;
        }
        const glm::vec3 offset = shape.offsetTo(shape.gapTo(start) > shape.gapTo(end) ? start : end);
        const float distance = glm::length(offset);
        const float sticksOutBy = distance + radius - shape.radius;
        if (!(sticksOutBy < 0.5F * radius && distance > 0.0F && radius > 0.0F)) continue;
        const float push = std::min(1.0F - 2.0F * sticksOutBy / radius, 1.0F);
        force.shift -= offset * (push / distance);
        force.growth -= push;
    }
    return force;
}

} // namespace spherefit::fit
