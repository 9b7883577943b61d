#pragma once

#include "spherefit/spherefit.hpp"

namespace spherefit::test {

/// A part that consists of exactly this sphere, for any radius.
inline PartSpec partOf(const Sphere& sphere) {
    PartSpec part;
    part.boneTransform[3] = glm::vec4(sphere.center, 1);
    part.spheres = {{.subdivision = {0.5F, 0.5F, 0.5F, sphere.radius}}};
    return part;
}

inline BoundingPartList listOf(std::initializer_list<Sphere> spheres) {
    Spec spec;
    for (const Sphere& sphere : spheres) spec.parts.push_back(partOf(sphere));
    return BoundingPartList(spec);
}

} // namespace spherefit::test
