#pragma once

#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Converts between one part's percentages and model space. `toModel` is the runtime's own arithmetic, so what is
/// drawn is what the game tests.
class PartSpace {
public:
    explicit PartSpace(const PartSpec& part) : PartSpace(part.defaultSphere, part.boneTransform) {}
    PartSpace(const Sphere& defaultSphere, const glm::mat4& bone) : defaultSphere_(defaultSphere), bone_(bone) {}

    Sphere toModel(const glm::vec4& subdivision) const;

    /// Always a subdivision that a spec can hold: finite, with w above 0.
    glm::vec4 fromModel(const Sphere& sphere) const;

    Sphere defaultSphereInModel() const;

private:
    Sphere defaultSphere_;
    glm::mat4 bone_;
};

} // namespace spherefit::authoring
