#include "model/import/reader/gltf/linear_curve.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace spherefit::model::gltf {
namespace {

/// An ease from rest to rest then strays by at most 0.3% of its travel.
constexpr int samplesPerSegment = 16;

std::span<const float> valueOf(const Curve& curve, std::size_t index) {
    return std::span(curve.values).subspan(index * curve.width, curve.width);
}

void addKey(Curve& curve, float time, std::span<const float> value) {
    curve.times.push_back(time);
    curve.values.insert(curve.values.end(), value.begin(), value.end());
}

} // namespace

std::optional<Curve> fromSteps(const Curve& steps) {
    if (steps.values.size() != steps.times.size() * steps.width) return std::nullopt;
    Curve linear{.width = steps.width};
    for (std::size_t key = 0; key < steps.times.size(); ++key) {
        if (key > 0 && !std::ranges::equal(valueOf(steps, key - 1), valueOf(steps, key)))
            addKey(linear, steps.times[key], valueOf(steps, key - 1));
        addKey(linear, steps.times[key], valueOf(steps, key));
    }
    if (linear.times.size() == steps.times.size()) return std::nullopt;
    return linear;
}

std::optional<Curve> fromCubicSpline(const Curve& spline) {
    if (spline.times.empty() || spline.values.size() != 3 * spline.times.size() * spline.width) return std::nullopt;
    Curve linear{.width = spline.width};
    addKey(linear, spline.times[0], valueOf(spline, 1));
    for (std::size_t key = 1; key < spline.times.size(); ++key) {
        const float third = (spline.times[key] - spline.times[key - 1]) / 3.0F;
        for (int sample = 1; sample <= samplesPerSegment; ++sample) {
            const float t = static_cast<float>(sample) / samplesPerSegment;
            const float s = 1.0F - t;
            linear.times.push_back(std::lerp(spline.times[key - 1], spline.times[key], t));
            for (std::size_t axis = 0; axis < spline.width; ++axis) {
                // The Hermite segment in Bezier's form.
                const float from = valueOf(spline, 3 * key - 2)[axis];
                const float to = valueOf(spline, 3 * key + 1)[axis];
                const float leaving = from + third * valueOf(spline, 3 * key - 1)[axis];
                const float arriving = to - third * valueOf(spline, 3 * key)[axis];
                linear.values.push_back(s * s * (s * from + 3.0F * t * leaving) +
                                        t * t * (t * to + 3.0F * s * arriving));
            }
        }
    }
    return linear;
}

} // namespace spherefit::model::gltf
