#include "spherefit/part_space.hpp"

namespace spherefit {

namespace {

/// Always one that a spec can hold.
BoxSpec storedBox(const ExactBox& inNode, double defaultRadius) {
    BoxSpec stored{glm::vec3(inNode.half / defaultRadius), inNode.rounded().rotation};
    for (int axis = 0; axis < 3; ++axis)
        stored.halfSizes[axis] = std::isfinite(stored.halfSizes[axis]) ? std::max(stored.halfSizes[axis], 1e-6F) : 1.0F;
    glm::quat& turn = stored.rotation;
    // What is square to its node must not look turned by a rounding.
    for (float* share : {&turn.x, &turn.y, &turn.z, &turn.w})
        if (!(std::abs(*share) > 3e-7F)) *share = 0.0F;
    if (turn.x == 0.0F && turn.y == 0.0F && turn.z == 0.0F) turn = BoxSpec().rotation;
    return stored;
}

} // namespace

glm::dmat4 safeInverse(const glm::dmat4& matrix) {
    const glm::dmat3 linear(matrix);
    const double size = std::max({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
    glm::dmat3 inverse(0.0);
    if (std::abs(glm::determinant(linear)) > 1e-15 * size * size * size) {
        inverse = glm::inverse(linear);
    } else if (size > 0.0) {
        const glm::dmat3 damping(1e-7 * size * size);
        inverse = glm::inverse(glm::transpose(linear) * linear + damping) * glm::transpose(linear);
    }
    glm::dmat4 result(inverse);
    result[3] = glm::dvec4(-(inverse * glm::dvec3(matrix[3])), 1.0);
    return result;
}

SphereTransform SphereTransform::between(const glm::mat4& from, const glm::mat4& to) {
    const float before = radiusScale(from);
    return {glm::mat4(glm::dmat4(to) * safeInverse(glm::dmat4(from))),
            radiusScale(to) / (before > 0.0F ? before : 1.0F)};
}

Shape SphereTransform::apply(const Shape& shape) const {
    Shape moved = Shape::of(apply(Sphere{shape.center, shape.radius}));
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: moved.half = glm::mat3(matrix) * shape.half; break;
        case ShapeKind::Box: return shape.transformed(glm::dvec3(moved.center), glm::dmat3(glm::mat3(matrix)), scale);
    }
    return moved;
}

glm::vec4 PartSpace::fromModel(const Sphere& sphere) const {
    const glm::dvec3 local(safeInverse(glm::dmat4(bone)) * glm::dvec4(sphere.center, 1.0));
    const glm::dvec3 share = 0.5 + (local - glm::dvec3(defaultSphere.center)) / (2.0 * defaultSphere.radius);
    glm::vec4 subdivision(share, sphere.radius / defaultSphereInModel().radius);
    for (int i = 0; i < 4; ++i)
        if (!std::isfinite(subdivision[i])) subdivision[i] = SphereSpec().subdivision[i];
    constexpr float smallest = 1e-6F;
    subdivision.w = std::max(subdivision.w, smallest);
    return subdivision;
}

Capsule PartSpace::capsuleInNode(const SphereSpec& stored) const {
    Capsule capsule = asCapsule(toNode(stored.subdivision));
    switch (kindOf(stored)) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: capsule.end = toNode({stored.end.value(), 0.0F}).center; break;
        case ShapeKind::Box: return capsuleAround(boxInNode(stored));
    }
    return capsule;
}

ExactBox PartSpace::boxInNode(const SphereSpec& stored) const {
    const auto& [halfSizes, rotation] = stored.box.value();
    return ExactBox::of({toNode(stored.subdivision).center, halfSizes * defaultSphere.radius, rotation});
}

Shape PartSpace::inNode(const SphereSpec& stored) const {
    switch (kindOf(stored)) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return Shape::of(capsuleInNode(stored));
        case ShapeKind::Box: return Shape::of(boxInNode(stored));
    }
    return Shape::of(toNode(stored.subdivision));
}

Shape PartSpace::inModel(const SphereSpec& stored) const {
    switch (kindOf(stored)) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return Shape::of(SphereTransform::by(bone).apply(capsuleInNode(stored)));
        case ShapeKind::Box: return Shape::of(transform(boxInNode(stored), glm::dmat4(bone)));
    }
    return Shape::of(toModel(stored.subdivision));
}

void PartSpace::setFromModel(SphereSpec& stored, const Shape& shape) const {
    SphereSpec placed;
    switch (shape.kind()) {
        case ShapeKind::Sphere: placed.subdivision = fromModel({shape.center, shape.radius}); break;
        case ShapeKind::Capsule: {
            const auto [start, end, radius] = shape.capsule();
            placed.subdivision = fromModel({start, radius});
            if (start != end) placed.end = glm::vec3(fromModel({end, radius}));
            break;
        }
        case ShapeKind::Box:
            placed.subdivision = {glm::vec3(fromModel({shape.center, 0.0F})), placed.subdivision.w};
            placed.box = storedBox(boxBefore(shape.box(), glm::dmat4(bone), safeInverse(glm::dmat4(bone))),
                                   defaultSphere.radius);
    }
    copyGeometry(placed, stored);
}

} // namespace spherefit
