// One query against one model.
#include <algorithm>

#include "bullet_physics.hpp"
#include "embree_shapes.hpp"
#include "subjects.hpp"
#include "suites.hpp"

namespace spherefit::bench {
namespace {

using benchmark::State;

/// Too many for the branch predictor to learn.
constexpr std::size_t rayCount = 1 << 17;
constexpr std::size_t batchSize = 256;

/// From three radii away, each at a point within the model's bounding sphere.
const std::vector<Ray>& rays() {
    static const std::vector<Ray> all = [] {
        test::Dice dice(1);
        std::vector<Ray> made(rayCount);
        for (Ray& ray : made) {
            ray.origin = dice.direction() * 3.0F * modelRadius;
            ray.direction = glm::normalize(pointInBall(dice, modelRadius) - ray.origin);
        }
        return made;
    }();
    return all;
}

template <typename Cast>
void castEach(State& state, Cast cast) {
    measure(state, rayCount, rayCount, [&] { return static_cast<std::size_t>(std::ranges::count_if(rays(), cast)); });
}

template <typename Answer, typename CastAll>
void castInBatches(State& state, CastAll castAll) {
    std::vector<Answer> hits(batchSize);
    measure(state, rayCount, rayCount, [&] {
        std::size_t count = 0;
        for (std::size_t first = 0; first < rayCount; first += batchSize) {
            castAll(std::span(rays()).subspan(first, batchSize), std::span(hits));
            for (const Answer& hit : hits) count += static_cast<bool>(hit);
        }
        return count;
    });
}

/// The first at the origin, and the others so near that their bounding spheres overlap with its.
std::vector<glm::mat4> nearbyWorlds() {
    test::Dice dice(2);
    std::vector<glm::mat4> worlds{glm::mat4(1)};
    while (worlds.size() <= 2048) worlds.push_back(turnedAt(dice, pointInBall(dice, 2 * modelRadius)));
    return worlds;
}

template <typename Touches>
void touchEach(State& state, std::size_t worlds, Touches touches) {
    measure(state, worlds - 1, worlds - 1, [&] {
        std::size_t count = 0;
        for (std::size_t other = 1; other < worlds; ++other) count += touches(other);
        return count;
    });
}

} // namespace

void registerCasts(const Subject& subject) {
    const std::string task = "ray:" + subject.name();
    add(task, "SphereFit closestHit", [=](State& state) {
        castEach(state, [&list = subject.list()](const Ray& ray) { return list.closestHit(ray).has_value(); });
    });
    add(task, "SphereFit closestShape", [=](State& state) {
        castEach(state, [&list = subject.list()](const Ray& ray) { return static_cast<bool>(list.closestShape(ray)); });
    });
    add(task, "SphereFit closestHits", [=](State& state) {
        castInBatches<std::optional<Hit>>(
            state, [&list = subject.list()](auto some, auto hits) { list.closestHits(some, hits); });
    });
    add(task, "SphereFit closestShapes", [=](State& state) {
        castInBatches<ShapeHit>(state,
                                [&list = subject.list()](auto some, auto hits) { list.closestShapes(some, hits); });
    });
    if (subject.shapes != ShapeKind::Box)
        add(task, "Embree", [=](State& state) {
            const EmbreeShapes shapes(subject.restShapes());
            castEach(state, [&](const Ray& ray) { return shapes.cast(ray); });
        });
    add(task, "Bullet", [=](State& state) {
        Compound compound(subject.restShapes());
        castEach(state, [&](const Ray& ray) { return compound.cast(ray, 6 * modelRadius); });
    });
}

void registerOverlaps(const Subject& subject) {
    const std::string task = "list:" + subject.name();
    add(task, "SphereFit", [=](State& state) {
        std::vector<BoundingPartList> lists;
        for (const glm::mat4& world : nearbyWorlds()) lists.emplace_back(subject.list()).place(world);
        touchEach(state, lists.size(),
                  [&](std::size_t other) { return lists[0].closestHit(lists[other]).has_value(); });
    });
    add(task, "Bullet", [=](State& state) {
        const std::vector<glm::mat4> worlds = nearbyWorlds();
        Compound compound(subject.restShapes());
        CollisionWorld world(compound, worlds);
        touchEach(state, worlds.size(), [&](std::size_t other) { return world.touches(0, other); });
    });
}

} // namespace spherefit::bench
