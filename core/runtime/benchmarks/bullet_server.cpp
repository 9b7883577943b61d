#include "bullet_server.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace spherefit::bench {

class BulletServer::Rewinder : public btDbvt::ICollide {
public:
    Rewinder(BulletServer& server, const Bullet& bullet, double time, std::size_t shooter)
        : result(toBullet(bullet.from), toBullet(bullet.to)), server_(server), time_(time), shooter_(shooter) {}

    void Process(const btDbvtNode* leaf) override {
        const auto& character = *static_cast<const Character*>(leaf->data);
        if (&character == &server_.characters_[shooter_]) return;
        const auto tick = static_cast<std::size_t>(time_);
        const auto share = static_cast<btScalar>(time_ - static_cast<double>(tick));
        const KeptPose& before = character.poses[tick % character.poses.size()];
        const KeptPose& after = character.poses[(tick + 1) % character.poses.size()];
        btScalar limit = result.m_closestHitFraction;
        btVector3 normal;
        if (!btRayAabb(result.m_rayFromWorld, result.m_rayToWorld, before.box.Mins().lerp(after.box.Mins(), share),
                       before.box.Maxs().lerp(after.box.Maxs(), share), limit, normal))
            return;

        for (std::size_t child = 0; child < before.frames.size(); ++child) {
            const Frame& from = before.frames[child];
            const Frame& to = after.frames[child];
            const btQuaternion turn = from.turn * (1 - share) + from.turn.nearest(to.turn) * share;
            server_.rewound_.updateChildTransform(static_cast<int>(child),
                                                  btTransform(turn, from.place.lerp(to.place, share)), false);
        }
        const btMatrix3x3& unturned = btMatrix3x3::getIdentity();
        btCollisionWorld::rayTestSingle(btTransform(unturned, result.m_rayFromWorld),
                                        btTransform(unturned, result.m_rayToWorld), &server_.object_, &server_.rewound_,
                                        btTransform::getIdentity(), result);
    }

    btCollisionWorld::ClosestRayResultCallback result;

private:
    BulletServer& server_;
    double time_;
    std::size_t shooter_;
};

BulletServer::BulletServer(const BoundingPartList& character, std::size_t characters, std::size_t keptPoses)
    : characters_(characters) {
    for (std::size_t part = 0; part < character.spec().parts.size(); ++part) {
        const BoundingPart shapes = character.part(part);
        for (std::size_t index = 0; index < shapes.spheres().size(); ++index) {
            glm::mat4 inModel(1);
            frameOf(shapes.geometry(index)).getOpenGLMatrix(glm::value_ptr(inModel));
            children_.push_back(
                {toBullet(shapes.geometry(index)), part, glm::inverse(shapes.spec().boneTransform) * inModel});
            rewound_.addChildShape(btTransform::getIdentity(), children_.back().shape.get());
        }
    }
    object_.setCollisionShape(&rewound_);
    for (Character& one : characters_) one.poses.assign(keptPoses, {std::vector<Frame>(children_.size())});
}

void BulletServer::record(std::size_t character, std::size_t tick, const glm::mat4& world,
                          std::span<const glm::mat4> bones) {
    Character& posed = characters_[character];
    KeptPose& pose = posed.poses[tick % posed.poses.size()];
    const btTransform toWorld = toBullet(world);
    for (std::size_t index = 0; index < children_.size(); ++index) {
        const Child& child = children_[index];
        const btTransform frame = toWorld * toBullet(bones[child.part] * child.inNode);
        pose.frames[index] = {frame.getOrigin(), frame.getRotation()};
        btDbvtVolume box;
        child.shape->getAabb(frame, box.tMins(), box.tMaxs());
        Merge(index == 0 ? box : pose.box, box, pose.box);
    }

    btDbvtVolume all = pose.box;
    for (const KeptPose& kept : posed.poses) Merge(all, kept.box, all);
    if (posed.leaf != nullptr)
        tree_.update(posed.leaf, all);
    else
        posed.leaf = tree_.insert(all, &posed);
}

bool BulletServer::shoot(const Bullet& bullet, double time, std::size_t shooter) {
    Rewinder rewinder(*this, bullet, time, shooter);
    const glm::vec3 perWay = 1.0F / glm::normalize(bullet.to - bullet.from);
    unsigned signs[3] = {perWay.x < 0, perWay.y < 0, perWay.z < 0};
    tree_.rayTestInternal(tree_.m_root, toBullet(bullet.from), toBullet(bullet.to), toBullet(perWay), signs,
                          glm::distance(bullet.from, bullet.to), {0, 0, 0}, {0, 0, 0}, stack_, rewinder);
    return rewinder.result.hasHit();
}

} // namespace spherefit::bench
