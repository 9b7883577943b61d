// Every query against a plain reference: no early-outs, and the textbook quadratic in extended precision.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "shapes.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using glm::dvec3;

struct Expected {
    const Sphere* sphere;
    const Sphere* other;
    double distance;
};

BoundingPartList randomList(Dice& dice) {
    BoundingPartList list(randomSpec(dice));
    std::vector<glm::mat4> bones(dice.below(4));
    for (glm::mat4& bone : bones) bone = randomMatrix(dice);
    list.place(randomMatrix(dice), bones);
    return list;
}

std::vector<Expected> castReference(const Collider& target, const dvec3& from, const dvec3& travel, double radius,
                                    double limit) {
    std::vector<Expected> hits;
    const auto dot = [](const dvec3& u, const dvec3& v) {
        return 1.0L * u.x * v.x + 1.0L * u.y * v.y + 1.0L * u.z * v.z;
    };
    for (const Sphere& sphere : target.spheres()) {
        const dvec3 offset = from - dvec3(sphere.center);
        const long double reach = sphere.radius + radius;
        const long double a = dot(travel, travel), b = 2 * dot(offset, travel), c = dot(offset, offset) - reach * reach;
        const long double t = c <= 0 ? 0 : (-b - std::sqrt(b * b - 4 * a * c)) / (2 * a);
        if (t >= 0 && t <= limit) hits.push_back({&sphere, nullptr, static_cast<double>(t * std::sqrt(a))});
    }
    return hits;
}

std::vector<Expected> overlapReference(const Collider& target, std::span<const Sphere> others) {
    std::vector<Expected> hits;
    for (const Sphere& sphere : target.spheres())
        for (const Sphere& other : others) {
            const double gap = glm::distance(dvec3(sphere.center), dvec3(other.center)) - sphere.radius - other.radius;
            if (gap <= 0) hits.push_back({&sphere, &other, gap});
        }
    return hits;
}

/// `centerAt` gives the query's centre at the moment of a hit, or nothing when it started inside.
template <typename Query, typename CenterAt>
void check(const BoundingPartList& list, const Collider& target, const Query& query, std::vector<Expected> expected,
           CenterAt centerAt) {
    std::ranges::stable_sort(expected, {}, [](const Expected& e) { return static_cast<float>(e.distance); });
    std::vector<Hit> room(expected.size() + 1);
    const std::span<Hit> hits = target.allHits(query, room);
    RC_ASSERT(hits.size() == expected.size());
    RC_ASSERT(target.anyHit(query) == !expected.empty());
    const std::optional<Hit> closest = target.closestHit(query);
    RC_ASSERT(closest.has_value() == !expected.empty());
    if (closest) RC_ASSERT(closest->sphere == hits[0].sphere);
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const Hit& hit = hits[i];
        const Sphere& sphere = *expected[i].sphere;
        RC_ASSERT(&list.part(hit.partIndex).spheres()[hit.sphereIndex] == &sphere);
        RC_ASSERT(hit.sphere == &list.spec().parts[hit.partIndex].spheres[hit.sphereIndex]);
        RC_ASSERT(std::abs(hit.distance - expected[i].distance) <= 1e-6 * (1 + std::abs(expected[i].distance)));
        if (const std::optional<dvec3> center = centerAt(expected[i])) {
            const dvec3 normal = glm::normalize(*center - dvec3(sphere.center));
            RC_ASSERT(glm::distance(dvec3(hit.normal), normal) < 1e-4);
            RC_ASSERT(glm::distance(dvec3(hit.point), dvec3(sphere.center) + normal * double{sphere.radius}) < 1e-4);
        }
    }
}

auto along(const dvec3& from, const dvec3& travel) {
    return [=](const Expected& hit) {
        return hit.distance > 0 ? std::optional(from + glm::normalize(travel) * hit.distance) : std::nullopt;
    };
}

std::optional<dvec3> otherCenter(const Expected& hit) {
    return dvec3(hit.other->center);
}

RC_GTEST_PROP(QueryProperties, RaysAndBulletsMatchTheReferenceNearAndFar, (std::uint64_t seed)) {
    Dice dice(seed);
    const BoundingPartList list = randomList(dice);
    const BoundingPart part = list.part(0);
    for (const float away : {1.0F, 3.0F, 10.0F, 1e4F, 1e5F})
        for (const Collider* target : std::initializer_list<const Collider*>{&list, &part}) {
            const glm::vec3 aim = list.proximitySphere().center + dice.point(2);
            const glm::vec3 from = aim + dice.direction() * away;
            const Ray ray{from, (aim - from) * dice.between(0.001F, 50)};
            check(list, *target, ray, castReference(*target, from, ray.direction, 0, INFINITY),
                  along(from, ray.direction));

            const Bullet bullet{from, aim + dice.point(1), dice.below(2) == 0 ? 0 : dice.between(0, 1)};
            const dvec3 travel = dvec3(bullet.to) - dvec3(from);
            check(list, *target, bullet, castReference(*target, from, travel, bullet.radius, 1), along(from, travel));
        }
}

RC_GTEST_PROP(QueryProperties, OverlapsMatchTheReference, (std::uint64_t seed)) {
    Dice dice(seed);
    const BoundingPartList list = randomList(dice);
    const BoundingPartList other = randomList(dice);
    const Sphere sphere{dice.point(4), dice.between(0, 2)};
    check(list, list, sphere, overlapReference(list, {&sphere, 1}), otherCenter);
    check(list, list, other, overlapReference(list, other.spheres()), otherCenter);
    check(list, list, other.part(0), overlapReference(list, other.part(0).spheres()), otherCenter);
    check(list, list.part(0), other, overlapReference(list.part(0), other.spheres()), otherCenter);
    if (const auto hit = list.closestHit(other)) {
        const auto reverse = other.closestHit(list);
        RC_ASSERT(hit->otherSphere == reverse->sphere);
        RC_ASSERT(hit->otherPart == reverse->part);
    }
}

RC_GTEST_PROP(QueryProperties, PlacedSpheresFollowTheFormulaInsideTheirProximitySpheres, (std::uint64_t seed)) {
    Dice dice(seed);
    BoundingPartList list(randomSpec(dice));
    const glm::mat4 world = randomMatrix(dice);
    list.place(world);
    const auto longest = [](const glm::dmat4& m) { return std::max({length(m[0]), length(m[1]), length(m[2])}); };
    for (std::size_t p = 0; p < list.spec().parts.size(); ++p) {
        const PartSpec& part = list.part(p).spec();
        RC_ASSERT(list.part(p).spheres().size() == (part.enabled ? part.spheres.size() : 0));
        for (std::size_t s = 0; s < list.part(p).spheres().size(); ++s) {
            const Sphere actual = list.part(p).spheres()[s];
            const glm::dvec4 percent(part.spheres[s].subdivision);
            const double radius = part.defaultSphere.radius;
            const dvec3 local = dvec3(part.defaultSphere.center) + (2.0 * dvec3(percent) - 1.0) * radius;
            const dvec3 center(glm::dmat4(world) * glm::dmat4(part.boneTransform) * glm::dvec4(local, 1));
            RC_ASSERT(glm::distance(dvec3(actual.center), center) < 1e-5);
            RC_ASSERT(std::abs(actual.radius - percent.w * radius * longest(world) * longest(part.boneTransform)) <
                      1e-5);
            for (const Sphere& outer : {list.proximitySphere(), list.part(p).proximitySphere()})
                RC_ASSERT(glm::distance(dvec3(actual.center), dvec3(outer.center)) + actual.radius <= outer.radius);
        }
    }
}

} // namespace
} // namespace spherefit::test
