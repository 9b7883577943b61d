#pragma once

#if SPHEREFIT_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <memory>
#include <span>

#include "spherefit/geometry.hpp"

namespace spherefit::bench {

/// Embree's sphere points, or its round linear curves if there is a capsule, in a scene of the highest build quality.
class EmbreeShapes {
public:
    explicit EmbreeShapes(std::span<const Geometry> shapes);

    /// Finds the closest hit, and says whether there is one.
    bool cast(const Ray& ray) const;

private:
    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device_;
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene_;
};

} // namespace spherefit::bench
