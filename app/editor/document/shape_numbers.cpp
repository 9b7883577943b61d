#include "editor/document/shape_numbers.hpp"

#include <algorithm>

namespace spherefit::editor {

namespace {

int axisFrom(ShapeNumber first, ShapeNumber number) {
    return static_cast<int>(number) - static_cast<int>(first);
}

/// In percentages a radius counts in default radii, and a place in default diameters.
float placeUnitOf(NumberSpace space) {
    return space == NumberSpace::Percentages ? 2.0F : 1.0F;
}

/// Of a capsule or a sphere.
Capsule capsuleIn(NumberSpace space, const SphereSpec& stored, const Shape& inModel) {
    const glm::vec3 start = stored.subdivision;
    return space == NumberSpace::Model ? inModel.capsule()
                                       : Capsule{start, stored.end.value_or(start), stored.subdivision.w};
}

float numberOf(const Capsule& capsule, NumberSpace space, ShapeNumber number) {
    using enum ShapeNumber;
    if (number <= Z) return capsule.start[axisFrom(X, number)];
    if (number == Radius) return capsule.radius;
    if (number <= EndZ) return capsule.end[axisFrom(EndX, number)];
    return placeUnitOf(space) * glm::distance(capsule.start, capsule.end) + 2.0F * capsule.radius;
}

Capsule withNumber(Capsule capsule, NumberSpace space, ShapeNumber number, float value) {
    using enum ShapeNumber;
    if (number <= Z) {
        capsule.start[axisFrom(X, number)] = value;
    } else if (number == Radius) {
        capsule.radius = value;
    } else if (number <= EndZ) {
        capsule.end[axisFrom(EndX, number)] = value;
    } else {
        // It stays a capsule, so that its direction is not lost.
        const float between = std::max(value - 2.0F * capsule.radius, 0.02F * capsule.radius) / placeUnitOf(space);
        Shape shape = Shape::of(capsule);
        shape.half = 0.5F * between * (shape.isSphere() ? glm::vec3(0.0F, 1.0F, 0.0F) : glm::normalize(shape.half));
        capsule = shape.capsule();
    }
    return capsule;
}

glm::dvec3 anglesOf(const glm::quat& rotation) {
    const glm::dmat3 axes = ExactBox::of({.rotation = rotation}).axes;
    const double level = std::hypot(axes[2].x, axes[2].z);
    // Pointing straight up or down, the other two angles are about one axis.
    const bool isUpright = level < 1e-6;
    return glm::degrees(glm::dvec3(std::atan2(-axes[2].y, level),
                                   isUpright ? std::atan2(-axes[0].z, axes[0].x) : std::atan2(axes[2].x, axes[2].z),
                                   isUpright ? 0.0 : std::atan2(axes[0].y, axes[1].y)));
}

glm::quat rotationBy(const glm::dvec3& degrees) {
    const auto about = [&](int axis) { return glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1.0)[axis]); };
    return about(1) * about(0) * about(2);
}

OrientedBox boxIn(NumberSpace space, const SphereSpec& stored, const Shape& inModel) {
    return space == NumberSpace::Model
               ? inModel.box().rounded()
               : OrientedBox{stored.subdivision, stored.box.value().halfSizes, stored.box.value().rotation};
}

std::optional<float> numberOf(const OrientedBox& box, ShapeNumber number) {
    using enum ShapeNumber;
    if (number <= Z) return box.center[axisFrom(X, number)];
    if (number < SizeX) return std::nullopt;
    if (number <= SizeZ) return 2.0F * box.halfSizes[axisFrom(SizeX, number)];
    // To a thousandth of a degree, which hides the rounding of a quaternion.
    return std::round(1e3 * anglesOf(box.rotation)[axisFrom(AngleX, number)]) / 1e3 + 0.0;
}

OrientedBox withNumber(OrientedBox box, ShapeNumber number, float value) {
    using enum ShapeNumber;
    if (number <= Z) {
        box.center[axisFrom(X, number)] = value;
    } else if (number <= SizeZ) {
        box.halfSizes[axisFrom(SizeX, number)] = 0.5F * value;
    } else {
        glm::dvec3 angles = glm::round(1e3 * anglesOf(box.rotation)) / 1e3;
        angles[axisFrom(AngleX, number)] = value;
        box.rotation = rotationBy(angles);
    }
    return box;
}

} // namespace

bool isSize(ShapeNumber number) {
    return number == ShapeNumber::Radius || (number >= ShapeNumber::Length && number <= ShapeNumber::SizeZ);
}

std::optional<float> numberOf(const Draft& draft, const PlacedShape& placed, NumberSpace space, ShapeNumber number) {
    const SphereSpec& stored = draft.at(placed);
    switch (kindOf(stored)) {
        case ShapeKind::Sphere:
            if (number > ShapeNumber::Radius) return std::nullopt;
            break;
        case ShapeKind::Capsule:
            if (number > ShapeNumber::Length) return std::nullopt;
            break;
        case ShapeKind::Box: return numberOf(boxIn(space, stored, placed.shape), number);
    }
    return numberOf(capsuleIn(space, stored, placed.shape), space, number);
}

void setNumber(Draft& draft, const PlacedShape& placed, NumberSpace space, ShapeNumber number, float value) {
    SphereSpec& stored = draft.at(placed);
    if (stored.box) {
        const OrientedBox box = withNumber(boxIn(space, stored, placed.shape), number, value);
        if (space == NumberSpace::Model) return draft.place(placed, Shape::of(box));
        stored.subdivision = {box.center, stored.subdivision.w};
        stored.box = {box.halfSizes, box.rotation};
        return;
    }
    Capsule capsule = withNumber(capsuleIn(space, stored, placed.shape), space, number, value);
    if (!stored.end) capsule.end = capsule.start;
    if (space == NumberSpace::Model) return draft.place(placed, Shape::of(capsule));
    stored.subdivision = {capsule.start, capsule.radius};
    if (stored.end) stored.end = capsule.end;
}

} // namespace spherefit::editor
