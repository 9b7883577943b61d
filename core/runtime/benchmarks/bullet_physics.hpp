// The same work done by the Bullet physics library.
#pragma once

#include <btBulletCollisionCommon.h>

#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "spherefit/geometry.hpp"

namespace spherefit::bench {

btVector3 toBullet(const glm::vec3& point);
btTransform toBullet(const glm::mat4& matrix);

/// Where Bullet's shape for it, which lies around the origin and along y, has to stand.
btTransform frameOf(const Geometry& shape);
std::unique_ptr<btCollisionShape> toBullet(const Geometry& shape);

/// A compound shape of any shapes, with its tree of boxes.
class Compound {
public:
    explicit Compound(std::span<const Geometry> shapes);

    btCompoundShape& shape() { return shape_; }

    /// Finds the closest hit within `length` times the ray's direction, and says whether there is one.
    bool cast(const Ray& ray, float length);

private:
    std::vector<std::unique_ptr<btCollisionShape>> children_;
    btCompoundShape shape_;
    btCollisionObject object_;
};

/// A collision world that seeks no pairs of models, since the frame asks for none.
class CollisionWorld {
public:
    CollisionWorld(Compound& compound, std::span<const glm::mat4> worlds);

    void place(std::span<const glm::mat4> worlds);
    bool sweep(const Bullet& bullet) const;

    /// Finds the deepest contact of two of the models, and says whether there is one.
    bool touches(std::size_t first, std::size_t second);

private:
    std::deque<btCollisionObject> objects_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btNullPairCache pairs_;
    btDbvtBroadphase broadPhase_{&pairs_};
    btCollisionWorld world_{&dispatcher_, &broadPhase_, &configuration_};
};

} // namespace spherefit::bench
