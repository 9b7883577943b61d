#include "authoring/place/holding.hpp"

namespace spherefit::authoring {
namespace {

/// What a radius must gain to make up for the rounding of percentages and of each motion, so that no surface slips out.
float roundingMargin(const Sphere& sphere, const PartSpace& space, std::span<const SphereTransform> motions) {
    const float moved = glm::distance(space.toModel(space.fromModel(sphere)).center, sphere.center);
    const auto roundingOf = [](const Sphere& placed) {
        const glm::vec3 size = glm::abs(placed.center);
        return 2.0F * std::numeric_limits<float>::epsilon() * (std::max({size.x, size.y, size.z}) + placed.radius);
    };
    float margin = moved + roundingOf(sphere);
    for (const SphereTransform& motion : motions) {
        const float inPose =
            2.0F * (radiusScale(motion.matrix) * (moved + roundingOf(sphere)) + roundingOf(motion.apply(sphere)));
        if (motion.scale > 1e-3F) margin = std::max(margin, inPose / motion.scale);
    }
    return margin;
}

Shape withRoundingMargin(const Shape& shape, const PartSpace& space, std::span<const SphereTransform> motions) {
    float margin = 0.0F;
    for (const Sphere& sphere : shape.hullSpheres()) margin = std::max(margin, roundingMargin(sphere, space, motions));
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: margin *= 2.0F; break; // Its ends were rounded on their way from its middle, too.
        case ShapeKind::Box: margin = 2.0F * margin + 2e-6F * glm::length(shape.halfSizes); // So was its rotation.
    }
    return shape.widened(margin);
}

/// The factor by which `outer` must grow about its centre to hold `box`, once `matrix` has moved that.
double growthToHold(const ExactBox& outer, const ExactBox& box, const glm::dmat4& matrix) {
    const glm::dvec3 allowed = outer.half + 1e-6 * glm::length(outer.half);
    double growth = 0.0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec3 shares = glm::abs(outer.toLocal(matrix * glm::dvec4(box.corner(corner), 1.0))) / allowed;
        growth = std::max({growth, shares.x, shares.y, shares.z});
    }
    return growth;
}

} // namespace

void storeHolding(SphereSpec& entry, const Shape& shape, const PartSpace& space,
                  std::span<const SphereTransform> motions) {
    const Shape wider = withRoundingMargin(shape, space, motions);
    space.setFromModel(entry, wider);
    if (!wider.isBox()) return;
    // A node that stretches unevenly cannot give every box back, and one that only grows to it at rest may not once it
    // moves.
    const ExactBox box = wider.box();
    const glm::dmat4 toNode = safeInverse(glm::dmat4(space.bone));
    const double growth = motions.empty() ? growthToHold(space.inModel(entry).box(), box, glm::dmat4(1.0))
                                          : growthToHold(space.boxInNode(entry), box, toNode);
    if (growth > 1.0) space.setFromNode(entry, Shape::of(transform(box, toNode)));
}

Shape sureInEveryPose(const SphereSpec& entry, const PartSpace& space) {
    const Shape shape = space.inModel(entry);
    if (!shape.isBox()) return shape;
    const double growth = growthToHold(space.boxInNode(entry), shape.box(), safeInverse(glm::dmat4(space.bone)));
    return growth > 1.0 ? shape.thickened(1.0 / growth) : shape;
}

} // namespace spherefit::authoring
