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

} // namespace

bool isSize(ShapeNumber number) {
    return number == ShapeNumber::Radius || number == ShapeNumber::Length;
}

std::optional<float> numberOf(const Draft& draft, const PlacedShape& placed, NumberSpace space, ShapeNumber number) {
    const SphereSpec& stored = draft.at(placed);
    switch (kindOf(stored)) {
        case ShapeKind::Sphere:
            if (number > ShapeNumber::Radius) return std::nullopt;
            break;
        case ShapeKind::Capsule: break;
    }
    return numberOf(capsuleIn(space, stored, placed.shape), space, number);
}

void setNumber(Draft& draft, const PlacedShape& placed, NumberSpace space, ShapeNumber number, float value) {
    SphereSpec& stored = draft.at(placed);
    Capsule capsule = withNumber(capsuleIn(space, stored, placed.shape), space, number, value);
    switch (kindOf(stored)) {
        case ShapeKind::Sphere: capsule.end = capsule.start; break;
        case ShapeKind::Capsule: break;
    }
    if (space == NumberSpace::Model) return draft.place(placed, Shape::of(capsule));
    stored.subdivision = {capsule.start, capsule.radius};
    if (stored.end) stored.end = capsule.end;
}

} // namespace spherefit::editor
