// The shapes that a game tests with, and the two rules that turn percentages into spheres.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <variant>

// glm's aligned types change the size of every struct here. A game and a library that differ in it must not link.
#if defined(GLM_FORCE_DEFAULT_ALIGNED_GENTYPES) && GLM_CONFIG_ALIGNED_GENTYPES == GLM_ENABLE
#ifdef _MSC_VER
#pragma detect_mismatch("spherefit_glm", "aligned")
#else
namespace spherefit {
struct [[gnu::abi_tag("aligned_glm")]] Spec;
class [[gnu::abi_tag("aligned_glm")]] SpecResult;
} // namespace spherefit
#endif
#elif defined(_MSC_VER)
#pragma detect_mismatch("spherefit_glm", "packed")
#endif

namespace spherefit {

/// Radius 0 is a point. A negative or NaN radius touches nothing.
struct Sphere {
    glm::vec3 center{0.0F};
    float radius = 0.0F;

    bool operator==(const Sphere&) const = default;
};

/// All points within `radius` of the line segment. With both ends alike it is a sphere.
struct Capsule {
    glm::vec3 start{0.0F};
    glm::vec3 end{0.0F};
    float radius = 0.0F;

    bool operator==(const Capsule&) const = default;
};

/// Its corners are sharp. A half size may be 0. With a negative or NaN one, or a rotation of length 0, it touches
/// nothing.
struct OrientedBox {
    glm::vec3 center{0.0F};
    glm::vec3 halfSizes{0.0F};                  ///< Along its own axes.
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F}; ///< Of any length.

    bool operator==(const OrientedBox&) const = default;
};

/// A shape with its kind.
using Geometry = std::variant<Sphere, Capsule, OrientedBox>;

/// A sphere swept from one point to another, so that no speed lets it tunnel. Radius 0 is a line segment.
struct Bullet {
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
    float radius = 0.0F;
};

/// A half line. The direction may have any length; distances are in world units all the same.
struct Ray {
    glm::vec3 origin{0.0F};
    glm::vec3 direction{0.0F, 0.0F, 1.0F};

    /// The ray with a length, in world units. One above 10^14 counts as that; a negative or NaN one hits nothing.
    Bullet upTo(float length) const;
};

/// The sphere that percentages stand for: centre = lerp(C - R, C + R, xyz), radius = w * R.
Sphere resolve(const Sphere& defaultSphere, const glm::vec4& subdivision);

/// Moves the centre, and multiplies the radius by the length of the matrix's longest basis vector.
Sphere transform(const Sphere& sphere, const glm::mat4& matrix);

} // namespace spherefit
