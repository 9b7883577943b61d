// One query against one model.
#include <algorithm>

#include "bullet_physics.hpp"
#include "embree_points.hpp"
#include "kernels/kernels.hpp"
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

void castOneByOne(State& state, const BoundingPartList& list) {
    castEach(state, [&](const Ray& ray) { return list.closestHit(ray).has_value(); });
}

void castInBatches(State& state, const BoundingPartList& list) {
    std::vector<std::optional<Hit>> hits(batchSize);
    measure(state, rayCount, rayCount, [&] {
        std::size_t count = 0;
        for (std::size_t first = 0; first < rayCount; first += batchSize) {
            list.closestHits(std::span(rays()).subspan(first, batchSize), hits);
            for (const std::optional<Hit>& hit : hits) count += hit.has_value();
        }
        return count;
    });
}

BoundingPartList withKernels(const BoundingPartList& list, const detail::Kernels& kernels) {
    const detail::Kernels& usual = detail::chosenKernels();
    detail::chooseKernels(kernels);
    BoundingPartList other(list.spec());
    detail::chooseKernels(usual);
    return other;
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

void registerCasts(const std::filesystem::path& model, int spheres) {
    const std::string task = taskName("ray", model, spheres);
    const auto list = [=]() -> const BoundingPartList& { return fittedModel(model, spheres); };
    add(task, "SphereFit", [=](State& state) { castOneByOne(state, list()); });
    add(task, "SphereFit batch", [=](State& state) { castInBatches(state, list()); });
    add(task, "Embree", [=](State& state) {
        const EmbreePoints points(list().spheres());
        castEach(state, [&](const Ray& ray) { return points.cast(ray); });
    });
    add(task, "Bullet", [=](State& state) {
        Compound compound(list().spheres());
        castEach(state, [&](const Ray& ray) { return compound.cast(ray, 6 * modelRadius); });
    });
    if (model != modelFiles().front()) return;
    for (const detail::Kernels* kernels : detail::supportedKernels().subspan(1)) {
        const std::string name = "SphereFit " + std::string(kernels->instructionSet);
        add(task, name, [=](State& state) { castOneByOne(state, withKernels(list(), *kernels)); });
        add(task, name + " batch", [=](State& state) { castInBatches(state, withKernels(list(), *kernels)); });
    }
}

void registerOverlaps(const std::filesystem::path& model, int spheres) {
    const std::string task = taskName("list", model, spheres);
    add(task, "SphereFit", [=](State& state) {
        std::vector<BoundingPartList> lists;
        for (const glm::mat4& world : nearbyWorlds()) lists.emplace_back(fittedModel(model, spheres)).place(world);
        touchEach(state, lists.size(),
                  [&](std::size_t other) { return lists[0].closestHit(lists[other]).has_value(); });
    });
    add(task, "Bullet", [=](State& state) {
        const std::vector<glm::mat4> worlds = nearbyWorlds();
        Compound compound(fittedModel(model, spheres).spheres());
        CollisionWorld world(compound, worlds);
        touchEach(state, worlds.size(), [&](std::size_t other) { return world.touches(0, other); });
    });
}

} // namespace spherefit::bench
