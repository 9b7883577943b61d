#include "bullet_physics.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "spherefit/shape.hpp"

namespace spherefit::bench {
namespace {

btTransform at(const glm::vec3& point) {
    return btTransform(btMatrix3x3::getIdentity(), toBullet(point));
}

struct DeepestContact : btCollisionWorld::ContactResultCallback {
    btScalar gap = BT_LARGE_FLOAT;

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper*, int, int,
                             const btCollisionObjectWrapper*, int, int) override {
        gap = std::min(gap, point.getDistance());
        return 0;
    }
};

} // namespace

btVector3 toBullet(const glm::vec3& point) {
    return {point.x, point.y, point.z};
}

btTransform toBullet(const glm::mat4& matrix) {
    btTransform transform;
    transform.setFromOpenGLMatrix(glm::value_ptr(matrix));
    return transform;
}

btTransform frameOf(const Geometry& shape) {
    const ExactBox box = Shape::of(shape).box();
    return toBullet(glm::translate(glm::mat4(1), glm::vec3(box.center)) * glm::mat4(glm::mat3(box.axes)));
}

std::unique_ptr<btCollisionShape> toBullet(const Geometry& geometry) {
    const Shape shape = Shape::of(geometry);
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return std::make_unique<btCapsuleShape>(shape.radius, 2 * glm::length(shape.half));
        case ShapeKind::Box: return std::make_unique<btBoxShape>(toBullet(shape.halfSizes));
    }
    return std::make_unique<btSphereShape>(shape.radius);
}

Compound::Compound(std::span<const Geometry> shapes) {
    for (const Geometry& shape : shapes)
        shape_.addChildShape(frameOf(shape), children_.emplace_back(toBullet(shape)).get());
    shape_.getDynamicAabbTree()->optimizeTopDown();
    object_.setCollisionShape(&shape_);
}

bool Compound::cast(const Ray& ray, float length) {
    const btTransform from = at(ray.origin);
    const btTransform to = at(ray.origin + length * ray.direction);
    btCollisionWorld::ClosestRayResultCallback result(from.getOrigin(), to.getOrigin());
    btCollisionWorld::rayTestSingle(from, to, &object_, &shape_, object_.getWorldTransform(), result);
    return result.hasHit();
}

CollisionWorld::CollisionWorld(Compound& compound, std::span<const glm::mat4> worlds) {
    broadPhase_.m_deferedcollide = true;
    for (const glm::mat4& matrix : worlds) {
        btCollisionObject& object = objects_.emplace_back();
        object.setCollisionShape(&compound.shape());
        object.setWorldTransform(toBullet(matrix));
        world_.addCollisionObject(&object);
    }
    broadPhase_.optimize();
}

void CollisionWorld::place(std::span<const glm::mat4> worlds) {
    for (std::size_t i = 0; i < worlds.size(); ++i) objects_[i].setWorldTransform(toBullet(worlds[i]));
    world_.updateAabbs();
}

bool CollisionWorld::sweep(const Bullet& bullet) const {
    const btSphereShape shape(bullet.radius);
    btCollisionWorld::ClosestConvexResultCallback result(toBullet(bullet.from), toBullet(bullet.to));
    world_.convexSweepTest(&shape, at(bullet.from), at(bullet.to), result);
    return result.hasHit();
}

bool CollisionWorld::touches(std::size_t first, std::size_t second) {
    DeepestContact contact;
    world_.contactPairTest(&objects_[first], &objects_[second], contact);
    return contact.gap <= 0;
}

} // namespace spherefit::bench
