#include "model/import/reader/fbx/transform.hpp"

#include <algorithm>
#include <array>

#include "model/import/reader/scene.hpp"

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

// The factors of a transform at rest are in single precision, and one that is next to nothing is nothing.

constexpr float negligibleSquare = std::numeric_limits<float>::epsilon();

aiVector3D single(const glm::dvec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

bool matters(const glm::dvec3& change) {
    return single(change).SquareLength() > negligibleSquare;
}

aiMatrix4x4 shiftBy(const glm::dvec3& offset) {
    aiMatrix4x4 matrix;
    return matters(offset) ? aiMatrix4x4::Translation(single(offset), matrix) : matrix;
}

aiMatrix4x4 stretchBy(const glm::dvec3& factors) {
    aiMatrix4x4 matrix;
    return matters(factors - 1.0) ? aiMatrix4x4::Scaling(single(factors), matrix) : matrix;
}

aiMatrix4x4 turnBy(const glm::dvec3& degrees, const glm::ivec3& order) {
    constexpr std::array turnAbout{&aiMatrix4x4::RotationX, &aiMatrix4x4::RotationY, &aiMatrix4x4::RotationZ};
    aiMatrix4x4 product;
    for (int step = 2; step >= 0 && matters(degrees); --step) {
        const auto angle = static_cast<float>(degrees[order[step]]);
        aiMatrix4x4 turn;
        if (std::abs(angle) > negligibleSquare) product *= turnAbout[order[step]](angle * 0.0174532925F, turn);
    }
    return product;
}

glm::dmat4 productOf(std::initializer_list<aiMatrix4x4> factors) {
    glm::dmat4 product(1.0);
    for (const aiMatrix4x4& factor : factors) product *= glm::dmat4(toGlm(factor));
    return product;
}

/// Rigs are full of scales such as 0.99998, which are not worth moving a default sphere for.
bool areAlike(const glm::dvec3& a, const glm::dvec3& b) {
    return glm::all(glm::lessThanEqual(glm::abs(a - b), 1e-3 * glm::abs(a)));
}

} // namespace

Transform::Transform(const Properties& properties)
    : translation(properties.vector("Lcl Translation", glm::dvec3(0.0))),
      angles(properties.vector("Lcl Rotation", glm::dvec3(0.0))),
      scale(properties.vector("Lcl Scaling", glm::dvec3(1.0))),
      rotationPivot(properties.vector("RotationPivot", glm::dvec3(0.0))),
      rotationOffset_(properties.vector("RotationOffset", glm::dvec3(0.0))),
      scalingOffset_(properties.vector("ScalingOffset", glm::dvec3(0.0))),
      scalingPivot_(properties.vector("ScalingPivot", glm::dvec3(0.0))),
      geometricTranslation_(properties.vector("GeometricTranslation", glm::dvec3(0.0))),
      geometricRotation_(properties.vector("GeometricRotation", glm::dvec3(0.0))),
      geometricScaling_(properties.vector("GeometricScaling", glm::dvec3(1.0))) {
    const double inheritType = properties.number("InheritType", 1.0);
    if (inheritType == 0.0) inheritance = Inheritance::AlongOwnAxes;
    if (inheritType == 2.0) inheritance = Inheritance::NotAtAll;

    if (properties.number("RotationActive", 1.0) != 0.0 && properties.number("RotationSpaceForLimitOnly", 0.0) == 0.0) {
        constexpr std::array<glm::ivec3, 6> orders{{xyzOrder, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
        const double order = properties.number("RotationOrder", 0.0);
        if (order >= 0.0 && order < orders.size()) order_ = orders[static_cast<std::size_t>(order)];
        preRotation_ = properties.vector("PreRotation", glm::dvec3(0.0));
        postRotation_ = properties.vector("PostRotation", glm::dvec3(0.0));
    }
    before_ = eulerRotation(preRotation_, xyzOrder);
    after_ = glm::conjugate(eulerRotation(postRotation_, xyzOrder));
}

glm::dquat Transform::rotationOf(const glm::dvec3& degrees) const {
    return eulerRotation(degrees, order_);
}

TrackSample Transform::local(const Channels& channels) const {
    const glm::dquat rotation = before_ * channels.rotation * after_;
    const glm::dvec3 scaledOrigin = scalingOffset_ + scalingPivot_ - channels.scale * scalingPivot_;
    return {channels.translation + rotationOffset_ + rotationPivot + rotation * (scaledOrigin - rotationPivot),
            rotation, channels.scale};
}

glm::dmat4 Transform::localAtRest() const {
    const bool isSimple =
        !geometryOffset() && std::ranges::none_of(std::array{preRotation_, postRotation_, rotationPivot,
                                                             rotationOffset_, scalingOffset_, scalingPivot_},
                                                  matters);
    if (isSimple) return productOf({shiftBy(translation) * turnBy(angles, order_) * stretchBy(scale)});
    return productOf({shiftBy(translation), shiftBy(rotationOffset_), shiftBy(rotationPivot),
                      turnBy(preRotation_, xyzOrder), turnBy(angles, order_), turnBy(postRotation_, xyzOrder).Inverse(),
                      shiftBy(-rotationPivot), shiftBy(scalingOffset_), shiftBy(scalingPivot_), stretchBy(scale),
                      shiftBy(-scalingPivot_)});
}

std::optional<glm::dmat4> Transform::geometryOffset() const {
    if (!matters(geometricTranslation_) && !matters(geometricRotation_) && !matters(geometricScaling_ - 1.0))
        return std::nullopt;
    return productOf(
        {shiftBy(geometricTranslation_), turnBy(geometricRotation_, xyzOrder), stretchBy(geometricScaling_)});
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
