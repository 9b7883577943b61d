#pragma once

#include <memory>
#include <vector>

#include "spherefit/spec.hpp"

namespace spherefit::detail {

/// What all instances of one spec share.
struct Shape {
    Spec spec;
    std::vector<Sphere> localSpheres;     ///< Of the enabled parts, each in its node's space.
    std::vector<std::size_t> firstSphere; ///< One a part, and one more for the end.
};

struct Instance {
    std::shared_ptr<const Shape> shape;
    std::vector<Sphere> spheres;
    std::vector<Sphere> partProximity;
    Sphere proximity;
};

} // namespace spherefit::detail
