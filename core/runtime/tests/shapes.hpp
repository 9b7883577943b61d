#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "spherefit/spherefit.hpp"
#include "testing/support.hpp"

namespace spherefit::test {

inline std::string everyKey() {
    return readText(fixture("every-key.v1.spheres.json"));
}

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

inline glm::mat4 randomMatrix(Dice& dice) {
    const glm::mat4 turned =
        glm::rotate(glm::translate(glm::mat4(1), dice.point(2)), dice.between(0, 6), dice.direction());
    return glm::scale(turned, {dice.between(0.5F, 1.5F), dice.between(-1.5F, -0.5F), dice.between(0.5F, 1.5F)});
}

inline Spec randomSpec(Dice& dice, std::size_t mostInPart = 19) {
    Spec spec;
    spec.parts.resize(1 + dice.below(5));
    for (PartSpec& part : spec.parts) {
        part.enabled = dice.below(6) != 0;
        part.boneTransform = randomMatrix(dice);
        part.defaultSphere = {dice.point(1), dice.between(0.5F, 2)};
        part.spheres.resize(dice.below(mostInPart + 1));
        for (SphereSpec& sphere : part.spheres)
            sphere.subdivision = {dice.point(0.7F) + 0.5F, dice.between(0.02F, 0.5F)};
    }
    return spec;
}

inline Spec withSomeCapsules(Spec spec, Dice& dice) {
    for (PartSpec& part : spec.parts)
        for (SphereSpec& shape : part.spheres)
            if (dice.below(3) > 0) shape.end = glm::vec3(shape.subdivision) + dice.point(0.4F);
    return spec;
}

/// A third of them are square to their node, and some are flat or thin.
inline Spec withSomeBoxes(Spec spec, Dice& dice) {
    for (PartSpec& part : spec.parts)
        for (SphereSpec& shape : part.spheres) {
            if (dice.below(3) == 0) continue;
            shape.end.reset();
            BoxSpec& box = shape.box.emplace(BoxSpec{dice.point(0.2F) + 0.22F});
            while (dice.below(5) == 0) box.halfSizes[static_cast<int>(dice.below(3))] = 1e-6F;
            if (dice.below(3) > 0) box.rotation = glm::angleAxis(dice.between(0, 6), dice.direction());
        }
    return spec;
}

inline glm::mat4 movedTo(const glm::vec3& place) {
    return glm::translate(glm::mat4(1), place);
}

} // namespace spherefit::test
