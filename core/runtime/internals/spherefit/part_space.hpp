// The one rule by which percentages become a placed shape, and its inverse. The hit tests, the score, the fit, the
// viewport and the exports all go by it. Not installed.
#pragma once

#include <algorithm>
#include <cmath>

#include "spherefit/shape.hpp"

namespace spherefit {

/// The factor by which a matrix scales radii: the length of its longest basis vector.
inline float radiusScale(const glm::mat4& matrix) {
    const auto squared = [&](int axis) { return glm::dot(glm::dvec3(matrix[axis]), glm::dvec3(matrix[axis])); };
    return static_cast<float>(std::sqrt(std::max({squared(0), squared(1), squared(2)})));
}

/// The inverse, or for a matrix that flattens space, the matrix that finds the nearest point that it can reach.
glm::dmat4 safeInverse(const glm::dmat4& matrix);

/// How shapes go from one space to another: what happens to their points, and to their radii.
struct SphereTransform {
    glm::mat4 matrix{1.0F};
    float scale = 1.0F;

    static SphereTransform by(const glm::mat4& bone) { return {bone, radiusScale(bone)}; }

    /// Of spheres in model space, as their bone goes from one pose to another. Under uneven scale this differs from
    /// `by(to * inverse(from))`, since each pose scales the radius that the sphere has in its node.
    static SphereTransform between(const glm::mat4& from, const glm::mat4& to);

    Sphere apply(const Sphere& sphere) const {
        return {glm::vec3(matrix * glm::vec4(sphere.center, 1.0F)), sphere.radius * scale};
    }
    Capsule apply(const Capsule& capsule) const {
        return {glm::vec3(matrix * glm::vec4(capsule.start, 1.0F)), glm::vec3(matrix * glm::vec4(capsule.end, 1.0F)),
                capsule.radius * scale};
    }
    Shape apply(const Shape& shape) const;
};

/// Where one part's percentages stand: its default sphere, and the bone that carries it.
struct PartSpace {
    Sphere defaultSphere;
    glm::mat4 bone{1.0F};

    /// In the rest pose.
    explicit PartSpace(const PartSpec& part) : PartSpace(part.defaultSphere, part.boneTransform) {}
    PartSpace(const Sphere& ofPart, const glm::mat4& toModel) : defaultSphere(ofPart), bone(toModel) {}

    Sphere toNode(const glm::vec4& subdivision) const { return resolve(defaultSphere, subdivision); }
    Sphere toModel(const glm::vec4& subdivision) const { return transform(toNode(subdivision), bone); }
    Sphere defaultSphereInModel() const { return transform(defaultSphere, bone); }

    /// Always a subdivision that a spec can hold: finite, with w above 0.
    glm::vec4 fromModel(const Sphere& sphere) const;
    glm::vec4 fromNode(const Sphere& sphere) const {
        return PartSpace(defaultSphere, glm::mat4(1.0F)).fromModel(sphere);
    }

    Shape inNode(const SphereSpec& stored) const;
    Shape inModel(const SphereSpec& stored) const;

    /// Sets the kind and the percentages.
    void setFromModel(SphereSpec& stored, const Shape& shape) const;
    void setFromNode(SphereSpec& stored, const Shape& shape) const {
        PartSpace(defaultSphere, glm::mat4(1.0F)).setFromModel(stored, shape);
    }

    /// As the hit tests' kernels take it: a sphere has both ends alike, and a box gives a capsule around it.
    Capsule capsuleInNode(const SphereSpec& stored) const;
    /// Of an entry that is one.
    ExactBox boxInNode(const SphereSpec& stored) const;

    bool operator==(const PartSpace&) const = default;
};

} // namespace spherefit
