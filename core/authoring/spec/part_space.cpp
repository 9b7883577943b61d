#include "authoring/spec/part_space.hpp"

#include "model/model.hpp"

namespace spherefit::authoring {

Sphere PartSpace::toModel(const glm::vec4& subdivision) const {
    return transform(resolve(defaultSphere_, subdivision), bone_);
}

glm::vec4 PartSpace::fromModel(const Sphere& sphere) const {
    const glm::dvec3 local(model::safeInverse(bone_) * glm::dvec4(sphere.center, 1.0));
    const glm::dvec3 share = 0.5 + (local - glm::dvec3(defaultSphere_.center)) / (2.0 * defaultSphere_.radius);
    glm::vec4 subdivision(share, sphere.radius / defaultSphereInModel().radius);
    for (int i = 0; i < 4; ++i)
        if (!std::isfinite(subdivision[i])) subdivision[i] = SphereSpec().subdivision[i];
    constexpr float smallest = 1e-6F;
    subdivision.w = std::max(subdivision.w, smallest);
    return subdivision;
}

Sphere PartSpace::defaultSphereInModel() const {
    return transform(defaultSphere_, bone_);
}

} // namespace spherefit::authoring
