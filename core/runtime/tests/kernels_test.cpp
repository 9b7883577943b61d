// Each instruction set that this processor has, against the scalar reference, where single precision is weakest.
#include "kernels/kernels.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <glm/gtc/matrix_transform.hpp>

#include "scalar_reference.hpp"
#include "shapes.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using glm::dvec3;

template <typename T>
T oneOf(Dice& dice, std::initializer_list<T> choices) {
    return choices.begin()[dice.below(choices.size())];
}

/// One pick of the dice a run, so that the runs of a property cover every set.
class AnyKernels {
public:
    explicit AnyKernels(Dice& dice) {
        const detail::Kernels& kernels = *detail::supportedKernels()[dice.below(detail::supportedKernels().size())];
        detail::chooseKernels(kernels);
        RC_LOG() << kernels.instructionSet << '\n';
    }
    ~AnyKernels() { detail::chooseKernels(*detail::supportedKernels().front()); }
};

/// Sizes on both sides of a group's and of the gates' threshold, with twins that tie.
Spec crowdedSpec(Dice& dice, std::size_t mostInPart) {
    Spec spec = randomSpec(dice, mostInPart);
    if (dice.below(3) == 0) spec = withSomeCapsules(spec, dice);
    if (dice.below(3) == 0) spec = withSomeBoxes(spec, dice);
    for (PartSpec& part : spec.parts)
        for (SphereSpec& sphere : part.spheres)
            if (dice.below(10) == 0) sphere = part.spheres[dice.below(part.spheres.size())];
    return spec;
}

float anyScale(Dice& dice) {
    return oneOf(dice, {1.0F, 1.0F, 1.0F, 1e-3F, 3e3F, 1e-14F, 1e-24F, 1e10F, 1e14F, 1e25F});
}

/// A new pose, which may fling a part far away, flatten it or break it.
void pose(BoundingPartList& list, Dice& dice, const glm::mat4& world) {
    std::vector<glm::mat4> bones(dice.below(6));
    for (glm::mat4& bone : bones) {
        bone = randomMatrix(dice);
        if (dice.below(4) == 0) bone[3] += glm::vec4(dice.point(100), 0);
        if (dice.below(8) == 0) bone = glm::scale(bone, glm::vec3(oneOf(dice, {0.0F, NAN, INFINITY, 1e-4F})));
    }
    list.place(world * randomMatrix(dice), bones);
    list.switchPart(dice.below(8), dice.below(2) == 0);
}

glm::mat4 anyWorld(Dice& dice, float scale) {
    return glm::translate(glm::scale(glm::mat4(1), glm::vec3(scale)), dice.point(oneOf(dice, {0.0F, 10.0F, 1e5F})));
}

/// It grazes a sphere, ends on it, starts on it or flies through it, each to within a rounding.
Bullet closeCall(const BoundingPartList& list, Dice& dice, float scale, std::optional<double> time = {}) {
    if (dice.below(60) == 0) return {dice.point(scale), dice.point(scale), oneOf(dice, {-1.0F, NAN, INFINITY, 1e20F})};
    Capsule shape;
    if (const std::size_t count = list.spheres().size(); count > 0) {
        const std::size_t index = dice.below(count);
        shape = list.shape(index, time);
        // An edge of a box is a capsule without a radius.
        if (const Geometry placed = list.geometry(index, time); std::holds_alternative<OrientedBox>(placed)) {
            const ExactBox box = ExactBox::of(std::get<OrientedBox>(placed));
            const auto [from, to] = boxEdges[dice.below(boxEdges.size())];
            shape = {box.corner(from), box.corner(to)};
        }
    }
    Sphere aim{shape.start + (shape.end - shape.start) * oneOf(dice, {0.0F, 0.4F, 1.0F}), shape.radius};
    if (!detail::isReal(aim)) aim = {};
    const float radius = dice.below(2) == 0 ? 0 : dice.between(0, 0.3F) * scale;
    dvec3 normal = dice.below(4) == 0 ? dvec3(0, 1, 0) : dvec3(dice.direction());
    dvec3 tangent = glm::normalize(glm::cross(normal, dice.below(4) == 0 ? dvec3(1, 0, 0) : dvec3(dice.direction())));
    if (const dvec3 axis = dvec3(shape.end) - dvec3(shape.start); glm::length(axis) > 0 && dice.below(3) > 0) {
        normal = glm::normalize(glm::cross(axis, dvec3(dice.direction())));
        tangent = glm::normalize(dice.below(2) == 0 ? axis : glm::cross(normal, dvec3(dice.direction())));
    }
    const dvec3 touch = dvec3(aim.center) + normal * (double{aim.radius} + radius);
    const double away = scale * oneOf(dice, {0.01, 1.0, 10.0, 1e4});
    switch (dice.below(9)) {
        case 0:
        case 1:
        case 2: return {touch - tangent * away, touch + tangent * away, radius};
        case 3:
        case 4: return {touch + normal * away, touch, radius};
        case 5: return {touch, touch + normal * away * static_cast<double>(dice.below(4)), radius};
        default: return {touch + normal * away, aim.center + dice.point(scale), radius};
    }
}

template <typename Query>
void checkHits(const Collider& target, const Query& query, const std::vector<Hit>& expected) {
    std::vector<Hit> room(std::min<std::size_t>(expected.size() + 1, 40));
    const std::span<Hit> hits = target.allHits(query, room);
    RC_ASSERT(hits.size() == std::min(expected.size(), room.size()));
    RC_ASSERT(std::equal(hits.begin(), hits.end(), expected.begin(), isSame));
    RC_ASSERT(target.anyHit(query) == !expected.empty());
    RC_ASSERT(isSame(target.closestHit(query), firstOf(expected)));
}

template <typename Query>
void checkListAndPart(const BoundingPartList& list, std::size_t part, const Query& query) {
    std::vector<Hit> expected = referenceHits(list, query);
    checkHits(list, query, expected);
    std::erase_if(expected, [&](const Hit& hit) { return hit.partIndex != part; });
    checkHits(list.part(part), query, expected);
}

template <typename Cast>
void checkCasts(const BoundingPartList& list, std::size_t part, const std::vector<Cast>& casts) {
    for (const Cast& cast : casts) checkListAndPart(list, part, cast);
    const BoundingPart onePart = list.part(part);
    for (const Collider* target : std::initializer_list<const Collider*>{&list, &onePart}) {
        std::vector<std::optional<Hit>> hits(casts.size(), Hit());
        target->closestHits(casts, hits);
        std::vector<ShapeHit> shapes(casts.size(), {0, 0, 0});
        target->closestShapes(casts, shapes);
        for (std::size_t i = 0; i < casts.size(); ++i) {
            RC_ASSERT(isSame(hits[i], target->closestHit(casts[i])));
            RC_ASSERT(isSameShape(shapes[i], hits[i]) && isSameShape(target->closestShape(casts[i]), hits[i]));
        }
    }
}

RC_GTEST_PROP(Kernels, CastsEqualTheScalarReferenceInEveryPose, (std::uint64_t seed)) {
    Dice dice(seed);
    const AnyKernels kernels(dice);
    BoundingPartList list(crowdedSpec(dice, oneOf(dice, {8, 20, 20, 150})));
    for (int frame = 0; frame < 2; ++frame) {
        const float scale = anyScale(dice);
        pose(list, dice, anyWorld(dice, scale));
        std::vector<Bullet> bullets;
        std::vector<Ray> rays;
        for (int left = oneOf(dice, {5, 16, 35, 35, 35, 83, 259}); left > 0; --left) {
            const Bullet& bullet = bullets.emplace_back(closeCall(list, dice, scale));
            rays.push_back({bullet.from, (bullet.to - bullet.from) * oneOf(dice, {1.0F, 0x1p-12F, 0x1p12F})});
        }
        const std::size_t part = dice.below(list.spec().parts.size());
        checkCasts(list, part, bullets);
        checkCasts(list, part, rays);
    }
}

RC_GTEST_PROP(Kernels, OverlapsEqualTheScalarReferenceInEveryPose, (std::uint64_t seed)) {
    Dice dice(seed);
    const AnyKernels kernels(dice);
    BoundingPartList list(crowdedSpec(dice, oneOf(dice, {8, 20, 60})));
    BoundingPartList other(crowdedSpec(dice, oneOf(dice, {8, 20, 60})));
    const float scale = anyScale(dice);
    const glm::mat4 world = anyWorld(dice, scale);
    pose(list, dice, world);
    pose(other, dice, world);
    const std::size_t part = dice.below(list.spec().parts.size());
    checkListAndPart(list, part, other);
    for (int i = 0; i < 20; ++i) {
        const Bullet bullet = closeCall(list, dice, scale);
        checkListAndPart(list, part, Sphere{bullet.to, bullet.radius});
        if (i % 4 == 0) checkListAndPart(list, part, Capsule{bullet.from, bullet.to, bullet.radius});
        if (i % 8 == 1)
            checkListAndPart(list, part,
                             OrientedBox{bullet.to, glm::vec3(bullet.radius, scale, 0), {1, dice.point(1)}});
    }
}

RC_GTEST_PROP(Kernels, PastPosesEqualTheScalarReference, (std::uint64_t seed)) {
    Dice dice(seed);
    const AnyKernels kernels(dice);
    std::array lists{BoundingPartList(crowdedSpec(dice, oneOf(dice, {8, 20, 20, 120}))),
                     BoundingPartList(crowdedSpec(dice, 8))};
    const float scale = anyScale(dice);
    const glm::mat4 world = anyWorld(dice, scale);
    for (BoundingPartList& list : lists) {
        list.keepPoses(2);
        for (const double tick : {0, 1, 2}) {
            pose(list, dice, world);
            list.record(tick);
        }
    }
    const double time = oneOf(dice, {0.5, 1.0, 1.001, 1.3, 1.999, 9.0});
    const auto check = [&](const auto& query) {
        const std::vector<Hit> expected = referenceHits(lists[0], query, time);
        std::array<Hit, 5> room;
        const std::span<Hit> hits = lists[0].allHits(query, room, {.time = time});
        RC_ASSERT(hits.size() == std::min(expected.size(), room.size()));
        RC_ASSERT(std::equal(hits.begin(), hits.end(), expected.begin(), isSame));
        RC_ASSERT(isSame(lists[0].closestHit(query, {.time = time}), firstOf(expected)));
    };
    check(lists[1]);
    for (int i = 0; i < 10; ++i) {
        const Bullet bullet = closeCall(lists[0], dice, scale, time);
        check(bullet);
        check(Ray{bullet.from, bullet.to - bullet.from});
        check(Sphere{bullet.to, bullet.radius});
    }
}

TEST(Kernels, AListOfFourLevelsIsSearchedLikeASmallOne) {
    for (const detail::Kernels* kernels : detail::supportedKernels()) {
        detail::chooseKernels(*kernels);
        Dice dice(3);
        Spec spec{.parts = {{.spheres = std::vector<SphereSpec>(2100)}}};
        for (SphereSpec& sphere : spec.parts[0].spheres) sphere.subdivision = {dice.point(0.5F) + 0.5F, 0.06F};
        const BoundingPartList list(kernels == detail::supportedKernels().back() ? withSomeCapsules(spec, dice) : spec);
        std::vector<Bullet> bullets(40);
        for (Bullet& bullet : bullets) bullet = {dice.direction() * 3.0F, dice.point(1), dice.between(0, 0.4F)};
        std::vector<std::optional<Hit>> hits(bullets.size());
        list.closestHits(bullets, hits);
        for (std::size_t i = 0; i < bullets.size(); ++i) {
            EXPECT_TRUE(isSame(hits[i], list.closestHit(bullets[i])));
            if (i % 4 == 0) EXPECT_TRUE(isSame(hits[i], firstOf(referenceHits(list, bullets[i]))));
        }
        const BoundingPartList other = listOf({{dice.point(1), 0.2F}, {dice.point(1), 0.3F}});
        EXPECT_TRUE(isSame(list.closestHit(other), referenceHits(list, other).at(0)));
    }
    detail::chooseKernels(*detail::supportedKernels().front());
}

RC_GTEST_PROP(Kernels, ProximitySpheresEncloseEveryPose, (std::uint64_t seed)) {
    Dice dice(seed);
    const AnyKernels kernels(dice);
    BoundingPartList list(crowdedSpec(dice, 40));
    for (int frame = 0; frame < 4; ++frame) {
        pose(list, dice, anyWorld(dice, anyScale(dice)));
        forEachShape(list, {}, [&](const Convex& shape, const Hit& where) {
            const BoundingPart part = list.part(where.partIndex);
            const Sphere sphere = part.spheres()[where.sphereIndex];
            for (const Sphere& outer : {list.proximitySphere(), part.proximitySphere()})
                RC_ASSERT(glm::distance(dvec3(sphere.center), dvec3(outer.center)) + sphere.radius <= outer.radius);
            if (const auto* box = std::get_if<ExactBox>(&shape))
                RC_ASSERT(glm::distance(box->center, dvec3(sphere.center)) + glm::length(box->half) <=
                          sphere.radius + 1e-40);
        });
    }
}

RC_GTEST_PROP(Kernels, TheBroadPhaseEqualsTestingEveryTarget, (std::uint64_t seed)) {
    Dice dice(seed);
    const AnyKernels kernels(dice);
    const std::array kinds{BoundingPartList(crowdedSpec(dice, 3)), BoundingPartList(crowdedSpec(dice, 6))};
    BroadPhase broadPhase;
    for (int frame = 0; frame < 2; ++frame) {
        const float scale = anyScale(dice);
        const glm::mat4 world = anyWorld(dice, scale);
        std::vector<BoundingPartList> targets;
        for (std::size_t count = oneOf(dice, {1, 2, 16, 17, 50, 50, 257}); count > 0; --count) {
            targets.push_back(kinds[dice.below(2)]);
            pose(targets.back(), dice, glm::translate(world, dice.point(20)));
            if (dice.below(10) == 0) targets.back() = targets[dice.below(targets.size())];
        }
        std::vector<Bullet> bullets;
        std::vector<std::size_t> shooters;
        for (int i = 0; i < 45; ++i) {
            const std::size_t aim = dice.below(targets.size());
            bullets.push_back(closeCall(targets[aim], dice, scale));
            if (i < 40) shooters.push_back(i % 4 == 0 ? aim : BroadPhase::noShooter);
        }
        std::vector<std::optional<TargetHit>> hits(bullets.size(), TargetHit());
        broadPhase.update(targets);
        broadPhase.closestHits(bullets, hits, shooters);

        for (std::size_t i = 0; i < bullets.size(); ++i) {
            std::optional<TargetHit> expected;
            for (std::size_t target = 0; target < targets.size(); ++target) {
                if (i < shooters.size() && shooters[i] == target) continue;
                const std::optional<Hit> hit = targets[target].closestHit(bullets[i]);
                if (hit && (!expected || hit->distance < expected->hit.distance)) expected = {target, *hit};
            }
            RC_ASSERT(isSameTarget(hits[i], expected));
        }
        for (const Bullet& bullet : std::span(bullets).first(8)) {
            const Ray ray{bullet.from, bullet.to - bullet.from};
            std::optional<TargetHit> expected;
            for (std::size_t target = 0; target < targets.size(); ++target)
                if (const auto hit = targets[target].closestHit(ray);
                    hit && (!expected || hit->distance < expected->hit.distance))
                    expected = {target, *hit};
            RC_ASSERT(isSameTarget(broadPhase.closestHit(ray), expected));
        }
    }
}

} // namespace
} // namespace spherefit::test
