// What a query answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "spherefit/spec.hpp"

namespace spherefit {

/// Its pointers lead into the spec, and stay valid while any list that shares the spec lives.
struct Hit {
    const PartSpec* part = nullptr;
    const SphereSpec* sphere = nullptr;
    std::size_t partIndex = 0;
    std::size_t sphereIndex = 0;    ///< Within the part.
    const ZoneSpec* zone = nullptr; ///< The shape's own, or else its part's; null without one.

    /// Of a ray or a bullet: how far its centre travels, in world units; 0 when it starts inside.
    /// Of a sphere, a capsule, a box, a part or a list: the gap between the two surfaces, which is at most the
    /// query's `reach`.
    float distance = 0.0F;

    /// How much of a bullet's way, or of a query's Period, has passed: 0 to 1. A ray counts in lengths of its
    /// `direction`. It is 0 for an overlap at one moment.
    float fraction = 0.0F;

    glm::vec3 point{0.0F};  ///< On the struck shape; the start, for a cast that starts inside.
    glm::vec3 normal{0.0F}; ///< Unit length, out of the struck shape; against the direction, from inside.

    /// What touched it, when the test was against a part or a list.
    const PartSpec* otherPart = nullptr;
    const SphereSpec* otherSphere = nullptr;

    const SetSpec* set = nullptr;       ///< The struck shape's. Every hit has one, if only the body.
    const WindowSpec* window = nullptr; ///< Null unless one holds that set on.

    /// Only with QueryOptions::findsExits: where a cast last leaves the shape, or with `oncePer` the part, the zone or
    /// the target. A bullet that ends inside leaves at its end.
    glm::vec3 exitPoint{0.0F};
    float exitDistance = 0.0F;
    float thickness = 0.0F; ///< How much of the way from `distance` to there lies within those shapes.

    /// A property of the window, the shape, its part, its set or its zone. The first that has the key decides.
    double number(std::string_view key, double fallback = 0.0) const;
    bool flag(std::string_view key, bool fallback = false) const;
    std::string_view text(std::string_view key, std::string_view fallback = {}) const;
};

/// Of a Hit, only the shape and the distance, which are quicker to find. It is false for a miss.
struct ShapeHit {
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    std::uint32_t partIndex = none;
    std::uint32_t sphereIndex = none;
    float distance = 0.0F;

    explicit operator bool() const { return partIndex != none; }
};

} // namespace spherefit
