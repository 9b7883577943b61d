// Boxes against closed forms, and against a reference that shares no code with them: it knows a shape only by the
// distance of a point, and searches.
#include <gtest/gtest.h>

#include "shapes.hpp"

namespace spherefit::test {
namespace {

using glm::dvec3;

BoundingPartList listWith(const OrientedBox& box) {
    PartSpec part{.spheres = {{.box = BoxSpec{box.halfSizes, box.rotation}}}};
    part.boneTransform = movedTo(box.center);
    return BoundingPartList(Spec{.parts = {part}});
}

glm::dquat turnOf(const OrientedBox& box) {
    return glm::normalize(glm::dquat(box.rotation));
}

/// Negative inside.
double distanceTo(const OrientedBox& box, const dvec3& point) {
    const dvec3 beyond = glm::abs(glm::inverse(turnOf(box)) * (point - dvec3(box.center))) - dvec3(box.halfSizes);
    return glm::length(glm::max(beyond, 0.0)) + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0);
}

std::vector<dvec3> cornersOf(const OrientedBox& box) {
    std::vector<dvec3> corners;
    for (const double x : {-1, 1})
        for (const double y : {-1, 1})
            for (const double z : {-1, 1})
                corners.push_back(dvec3(box.center) + turnOf(box) * (dvec3(x, y, z) * dvec3(box.halfSizes)));
    return corners;
}

/// Where a convex function is least, from 0 to 1.
template <typename Function>
double lowest(Function function) {
    double low = 0, high = 1;
    for (int step = 0; step < 70; ++step) {
        const double third = (high - low) / 3;
        if (function(low + third) <= function(high - third))
            high -= third;
        else
            low += third;
    }
    return low;
}

double distanceTo(const OrientedBox& box, const dvec3& from, const dvec3& to) {
    const auto along = [&](double share) { return distanceTo(box, glm::mix(from, to, share)); };
    return along(lowest(along));
}

/// Boxes that touch do so with an edge of one. Not above 0 if they overlap.
double distanceTo(const OrientedBox& one, const OrientedBox& other) {
    double least = INFINITY;
    for (const auto& [box, edged] : {std::pair(one, other), {other, one}}) {
        const std::vector<dvec3> corners = cornersOf(edged);
        for (std::size_t from = 0; from < 8; ++from)
            for (const std::size_t bit : {1U, 2U, 4U})
                if ((from & bit) == 0) least = std::min(least, distanceTo(box, corners[from], corners[from | bit]));
    }
    return least;
}

/// Some are flat or as thin as a line, and some square to the world, so that edges are parallel.
OrientedBox anyBox(Dice& dice, const glm::vec3& near) {
    OrientedBox box{near + dice.point(1), dice.point(0.5F) + 0.6F};
    while (dice.below(4) == 0) box.halfSizes[static_cast<int>(dice.below(3))] = 1e-6F;
    if (dice.below(3) > 0)
        box.rotation = glm::angleAxis(dice.between(0, 6), dice.below(2) == 0 ? dice.direction() : glm::vec3(0, 1, 0));
    return box;
}

TEST(Boxes, FacesEdgesAndCornersAreWhereTheyAre) {
    const BoundingPartList list = listWith({{0, 0, 0}, {1, 2, 3}});
    const Hit face = list.closestHit(Ray{{0.5F, 0, 9}, {0, 0, -2}}).value();
    EXPECT_EQ(std::tuple(face.distance, face.point, face.normal),
              std::tuple(6, glm::vec3(0.5F, 0, 3), glm::vec3(0, 0, 1)));
    const Hit edge = list.closestHit(Bullet{{4, 0, 9}, {4, 0, 0}, 5}).value();
    EXPECT_EQ(std::tuple(edge.distance, edge.point), std::tuple(2, glm::vec3(1, 0, 3)));
    EXPECT_TRUE(isNear(edge.normal, {0.6, 0, 0.8}, 1e-6));
    const Hit corner = list.closestHit(Bullet{{2, 4, 9}, {2, 4, 0}, 3}).value();
    EXPECT_EQ(std::tuple(corner.distance, corner.point), std::tuple(4, glm::vec3(1, 2, 3)));
    EXPECT_FALSE(list.anyHit(Bullet{{1.8F, 2.8F, 9}, {1.8F, 2.8F, -9}, 1})) << "a larger box would be hit";
}

TEST(Boxes, TheEdgeCasesAreThoseOfSpheres) {
    const BoundingPartList list = listWith({{0, 0, 0}, {1, 2, 3}});
    EXPECT_EQ(list.closestHit(Ray{{1, 2, 9}, {0, 0, -1}}).value().distance, 6) << "grazing counts";
    EXPECT_EQ(list.closestHit(Bullet{{0, 0, 9}, {0, 0, 3}}).value().fraction, 1) << "so does arriving";
    const Hit inside = list.closestHit(Ray{{0.5F, 0, 0}, {0, 1, 0}}).value();
    EXPECT_EQ(std::tuple(inside.distance, inside.point, inside.normal),
              std::tuple(0, glm::vec3(0.5F, 0, 0), glm::vec3(0, -1, 0)));
    EXPECT_EQ(list.closestHit(Sphere{{0.5F, 0, 0}, 1}).value().distance, -1.5F);
    EXPECT_EQ(list.closestHit(OrientedBox{{2, 4, 6}, {1, 2, 3}}).value().distance, 0) << "corner to corner";
    EXPECT_TRUE(list.anyHit(OrientedBox())) << "a point";
    for (const OrientedBox& unreal : {OrientedBox{.halfSizes = {1, -1, 1}},
                                      {.center = {NAN, 0, 0}},
                                      {.halfSizes = {1, INFINITY, 1}},
                                      {.rotation = {0, 0, 0, 0}}})
        EXPECT_FALSE(list.anyHit(unreal) || listOf({{{0, 0, 0}, 9}}).anyHit(unreal));
    EXPECT_FALSE(list.anyHit(Ray{{0, 0, 9}, {0, 0, 1}}) || list.anyHit(Bullet{{0, 0, 9}, {0, 0, 0}, -1}));
}

TEST(Boxes, CastsTouchWhereTheReferenceDoes) {
    Dice dice(1);
    int hits = 0;
    for (int round = 0; round < 3000; ++round) {
        SCOPED_TRACE(round);
        const OrientedBox box = anyBox(dice, dice.point(round % 5 == 0 ? 3000 : 0));
        const BoundingPartList list = listWith(box);
        const float radius = dice.below(3) == 0 ? 0 : dice.between(0, 0.5F);
        const glm::vec3 aim = glm::vec3(cornersOf(box)[dice.below(8)]) + dice.point(dice.below(2) == 0 ? radius : 1);
        const glm::vec3 way = dice.below(3) == 0 ? box.rotation * glm::vec3(0, 0, 1) : dice.direction();
        const Bullet bullet{aim - way * (round % 7 == 0 ? 2000.0F : 4.0F), aim + way, radius};
        const dvec3 from = bullet.from, to = bullet.to;
        const double gap = distanceTo(box, from, to) - radius;
        const std::optional<Hit> hit = list.closestHit(bullet);
        const double rounding = 2e-6 + 2e-7 * (glm::length(from) + glm::distance(from, to));
        if (std::abs(gap) > rounding) ASSERT_EQ(hit.has_value(), gap < 0);
        if (!hit) continue;
        ++hits;
        const dvec3 center = from + glm::normalize(to - from) * double{hit->distance};
        EXPECT_NEAR(distanceTo(box, center), radius, 2 * rounding);
        EXPECT_GT(distanceTo(box, from, center), radius - 2 * rounding) << "it touched earlier";
        EXPECT_NEAR(distanceTo(box, hit->point), 0, 2 * rounding);
        EXPECT_TRUE(isNear(hit->point + hit->normal * radius, center, 4 * rounding));
    }
    EXPECT_GT(hits, 1000);
}

/// Moved out along the normal by the depth it just touches, and no other way out is shorter.
template <typename GapAfter>
bool expectOverlap(const std::optional<Hit>& hit, const OrientedBox& struck, Dice& dice, GapAfter gapAfter) {
    if (const double gap = gapAfter(glm::vec3(0)); std::abs(gap) > 1e-5) EXPECT_EQ(hit.has_value(), gap < 0);
    if (!hit) return false;
    EXPECT_GT(gapAfter(hit->normal * (1e-3F - hit->distance)), 0.9e-3);
    EXPECT_LT(gapAfter(hit->normal * -hit->distance), 1e-5);
    EXPECT_LT(gapAfter(dice.direction() * -hit->distance), 1e-5);
    EXPECT_NEAR(distanceTo(struck, hit->point), 0, 1e-5);
    return true;
}

TEST(Boxes, OverlapsAreAsDeepAsTheReferenceSays) {
    Dice dice(2);
    int hits = 0;
    for (int round = 0; round < 400; ++round) {
        SCOPED_TRACE(round);
        const OrientedBox box = anyBox(dice, glm::vec3(0));
        const BoundingPartList list = listWith(box);
        const glm::vec3 start = dice.point(2);
        const glm::vec3 way = round % 3 == 0   ? glm::vec3(0)
                              : round % 3 == 1 ? box.rotation * glm::vec3(2, 0, 0)
                                               : dice.point(2);
        const Capsule capsule{start, start + way, dice.between(0.01F, 1)};
        hits += expectOverlap(list.closestHit(capsule), box, dice, [&](const glm::vec3& step) {
            return std::max(distanceTo(box, capsule.start + step, capsule.end + step), 0.0) - capsule.radius;
        });
        const OrientedBox other = anyBox(dice, glm::vec3(0));
        const std::optional<Hit> hit = list.closestHit(other);
        hits += expectOverlap(hit, box, dice, [&](const glm::vec3& step) {
            return distanceTo(box, OrientedBox{other.center + step, other.halfSizes, other.rotation});
        });
        if (hit && hit->distance < -1e-5)
            EXPECT_NEAR(list.closestHit(listWith(other)).value().distance, hit->distance, 1e-5);
    }
    EXPECT_GT(hits, 200);
}

TEST(Boxes, AMatrixTakesTheirAxesAlongAndShearLosesNothing) {
    Dice dice(3);
    for (int round = 0; round < 300; ++round) {
        SCOPED_TRACE(round);
        const OrientedBox box = anyBox(dice, glm::vec3(0));
        const glm::mat4 world = randomMatrix(dice); // It mirrors, and scales unevenly.
        BoundingPartList list = listWith(box);
        list.place(world);
        const auto placed = std::get<OrientedBox>(list.geometry(0));
        const bool isSheared = box.rotation != OrientedBox().rotation;
        for (const dvec3& corner : cornersOf(box)) {
            const dvec3 moved = glm::dmat4(world) * glm::dvec4(corner, 1);
            EXPECT_LT(distanceTo(placed, moved), 1e-5);
            if (!isSheared)
                EXPECT_NEAR(glm::distance(moved, dvec3(placed.center)), glm::length(placed.halfSizes), 1e-5);
        }
    }
}

TEST(Boxes, TheirDebugLinesAreTheirEdges) {
    std::array<DebugLine, 20> lines;
    ASSERT_EQ(debugLines(listWith({{5, 0, 0}, {1, 2, 3}}), lines), 12U);
    glm::vec3 lengths(0);
    for (const DebugLine& line : std::span(lines).first(12)) {
        EXPECT_EQ(glm::abs(line.from - glm::vec3(5, 0, 0)), glm::vec3(1, 2, 3));
        lengths += glm::abs(line.to - line.from);
    }
    EXPECT_EQ(lengths, glm::vec3(8, 16, 24));
}

} // namespace
} // namespace spherefit::test
