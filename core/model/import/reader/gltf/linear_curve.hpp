// glTF's other kinds of curve as linear ones, the only kind that a track holds.
#pragma once

#include <optional>
#include <vector>

namespace spherefit::model::gltf {

struct Curve {
    std::vector<float> times;
    std::vector<float> values;
    std::size_t width = 3; ///< Numbers in a value.
};

/// Two keys at the time of each jump. Nothing if it never jumps, or its sizes disagree.
std::optional<Curve> fromSteps(const Curve& steps);

/// `spline` has an in-tangent, a value and an out-tangent for each time. Nothing if its sizes disagree.
std::optional<Curve> fromCubicSpline(const Curve& spline);

} // namespace spherefit::model::gltf
