#include "model/import/reader/fbx/transform.hpp"

#include <array>
#include <glm/gtc/matrix_transform.hpp>

namespace spherefit::model::fbx {
namespace {

constexpr glm::ivec3 xyzOrder{0, 1, 2};

glm::dquat eulerRotation(const glm::dvec3& degrees, const glm::ivec3& order) {
    glm::dquat rotation(1.0, 0.0, 0.0, 0.0);
    for (int step = 0; step < 3; ++step)
        if (const int axis = order[step]; degrees[axis] != 0.0)
            rotation = glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1.0)[axis]) * rotation;
    return rotation;
}

/// What is next to nothing is nothing. Saved specs hold transforms that were read so.
glm::dvec3 snappedVector(const Properties& properties, std::string_view name, double neutral = 0.0) {
    const glm::dvec3 value = properties.vector(name, glm::dvec3(neutral));
    return glm::dot(value - neutral, value - neutral) > std::numeric_limits<float>::epsilon() ? value
                                                                                              : glm::dvec3(neutral);
}

glm::dmat4 matrixOf(const TrackSample& sample) {
    glm::dmat4 matrix = glm::scale(glm::mat4_cast(sample.rotation), sample.scale);
    matrix[3] = glm::dvec4(sample.position, 1.0);
    return matrix;
}

/// Rigs are full of scales such as 0.99998, which are not worth moving a default sphere for.
bool areAlike(const glm::dvec3& a, const glm::dvec3& b) {
    return glm::all(glm::lessThanEqual(glm::abs(a - b), 1e-3 * glm::abs(a)));
}

} // namespace

Transform::Transform(const Properties& properties)
    : translation(snappedVector(properties, "Lcl Translation")),
      angles(snappedVector(properties, "Lcl Rotation")),
      scale(snappedVector(properties, "Lcl Scaling", 1.0)),
      rotationPivot(snappedVector(properties, "RotationPivot")),
      rotationOffset_(snappedVector(properties, "RotationOffset")),
      scalingOffset_(snappedVector(properties, "ScalingOffset")),
      scalingPivot_(snappedVector(properties, "ScalingPivot")),
      geometry_{snappedVector(properties, "GeometricTranslation"),
                eulerRotation(snappedVector(properties, "GeometricRotation"), xyzOrder),
                snappedVector(properties, "GeometricScaling", 1.0)} {
    const double inheritType = properties.number("InheritType", 1.0);
    if (inheritType == 0.0) inheritance = Inheritance::AlongOwnAxes;
    if (inheritType == 2.0) inheritance = Inheritance::NotAtAll;

    if (properties.number("RotationActive", 1.0) != 0.0 && properties.number("RotationSpaceForLimitOnly", 0.0) == 0.0) {
        constexpr std::array<glm::ivec3, 6> orders{{xyzOrder, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
        const double order = properties.number("RotationOrder", 0.0);
        if (order >= 0.0 && order < orders.size()) order_ = orders[static_cast<std::size_t>(order)];
        before_ = eulerRotation(snappedVector(properties, "PreRotation"), xyzOrder);
        after_ = glm::conjugate(eulerRotation(snappedVector(properties, "PostRotation"), xyzOrder));
    }
}

glm::dquat Transform::rotationOf(const glm::dvec3& degrees) const {
    return eulerRotation(degrees, order_);
}

TrackSample Transform::local(const TrackSample& channels) const {
    const glm::dquat rotation = before_ * channels.rotation * after_;
    const glm::dvec3 scaledOrigin = scalingOffset_ + scalingPivot_ - channels.scale * scalingPivot_;
    return {channels.position + rotationOffset_ + rotationPivot + rotation * (scaledOrigin - rotationPivot), rotation,
            channels.scale};
}

glm::dmat4 Transform::localAtRest() const {
    return matrixOf(local({translation, rotationOf(angles), scale}));
}

std::optional<glm::dmat4> Transform::geometryOffset() const {
    const glm::dmat4 offset = matrixOf(geometry_);
    return offset == glm::dmat4(1.0) ? std::nullopt : std::optional(offset);
}

InheritedScale InheritedScale::ofChild(Inheritance inheritance, const glm::dvec3& ownScale) const {
    const glm::dvec3 handed = inheritance == Inheritance::Plain          ? glm::dvec3(1.0)
                              : inheritance == Inheritance::AlongOwnAxes ? total
                                                                         : received;
    return {handed, handed * ownScale};
}

ScaleCompensation InheritedScale::compensation(Inheritance inheritance) const {
    const glm::dvec3 handed = ofChild(inheritance, glm::dvec3(1.0)).received;
    const bool cancelsOut = areAlike(total, handed) && areAlike(total, glm::dvec3(total.x));
    if (inheritance == Inheritance::Plain || cancelsOut || !std::isnormal(total.x * total.y * total.z)) return {};
    return {1.0 / total, handed};
}

} // namespace spherefit::model::fbx
