#include "spherefit/capsule_geometry.hpp"

#include <cmath>
#include <limits>

namespace spherefit {

Sphere sphereAround(const Capsule& capsule) {
    const glm::vec3 middle = 0.5F * capsule.start + 0.5F * capsule.end;
    const glm::dvec3 toStart = glm::dvec3(capsule.start) - glm::dvec3(middle);
    const glm::dvec3 toEnd = glm::dvec3(capsule.end) - glm::dvec3(middle);
    const double reach = std::sqrt(std::max(glm::dot(toStart, toStart), glm::dot(toEnd, toEnd)));
    const auto wider = static_cast<float>((reach + capsule.radius) * (1.0 + std::numeric_limits<float>::epsilon()));
    return {middle, reach != 0.0 && capsule.radius >= 0.0F ? wider : capsule.radius};
}

std::pair<glm::dvec3, glm::dvec3> nearestBetween(const glm::dvec3& start, const glm::dvec3& end,
                                                 const glm::dvec3& otherStart, const glm::dvec3& otherEnd) {
    const glm::dvec3 axis = end - start;
    const glm::dvec3 otherAxis = otherEnd - otherStart;
    // Where the two lines come nearest. For parallel ones any point will do, since the two steps below mend it.
    const glm::dvec3 across = glm::cross(axis, otherAxis);
    const double squared = glm::dot(across, across);
    const double share = squared > 0.0 ? glm::dot(glm::cross(otherStart - start, otherAxis), across) / squared : 0.0;
    const glm::dvec3 onOther = nearestOnSegment(otherStart, otherEnd, start + axis * std::clamp(share, 0.0, 1.0));
    return {nearestOnSegment(start, end, onOther), onOther};
}

} // namespace spherefit
