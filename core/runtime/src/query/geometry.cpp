#include "spherefit/geometry.hpp"

#include "spherefit/part_space.hpp"

namespace spherefit {

Sphere resolve(const Sphere& defaultSphere, const glm::vec4& subdivision) {
    const glm::vec3 low = defaultSphere.center - defaultSphere.radius;
    const glm::vec3 high = defaultSphere.center + defaultSphere.radius;
    return {low + (high - low) * glm::vec3(subdivision), subdivision.w * defaultSphere.radius};
}

Sphere transform(const Sphere& sphere, const glm::mat4& matrix) {
    return SphereTransform::by(matrix).apply(sphere);
}

} // namespace spherefit
