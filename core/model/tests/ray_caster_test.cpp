#include "model/ray_caster.hpp"

#include "model/import/import.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using model::RayCaster;

model::Model boxes(const std::vector<Box>& list) {
    return model::importModel(boxesAsObj(list), "boxes.obj");
}

TEST(RayCaster, FindsTheNearestAcceptedPartAndEveryCrossing) {
    const RayCaster caster(boxes({{"Near"}, {"Far", {4, -1, -1}, {6, 1, 1}}}));
    model::Cast cast{.origin = {-1e6, 0.2, 0.3}, .direction = {1, 0, 0}};
    EXPECT_TRUE(isNear(caster.firstHit(cast)->point, {-1, 0.2, 0.3}, 1e-5));
    EXPECT_TRUE(isNear(caster.firstHit(cast)->normal, {-1, 0, 0}, 1e-6));
    EXPECT_EQ(caster.crossings(cast).size(), 4);
    cast.accepts = [](model::Index part) { return part == 1; };
    EXPECT_NEAR(caster.firstHit(cast)->distance, 1e6 + 4, 1e-4);
    cast.length = 1e6 + 3.9;
    EXPECT_FALSE(caster.firstHit(cast));
}

TEST(RayCaster, ASweptBallStopsWhereItsDistanceToTheCubeIsItsRadius) {
    const RayCaster caster(boxes({{"Cube"}}));
    const auto distanceToCube = [](const glm::dvec3& p) { return glm::length(glm::max(glm::abs(p) - 1.0, 0.0)); };
    Dice dice(5);
    int hits = 0;
    for (int shot = 0; shot < 500; ++shot) {
        const glm::dvec3 origin = dice.direction() * 5.0F;
        const glm::dvec3 direction = glm::normalize(glm::dvec3(dice.point(2.5F)) - origin);
        const double radius = dice.between(0.01F, 1);
        double marched = 0;
        for (int step = 0; step < 5000 && marched < 20; ++step)
            marched += distanceToCube(origin + direction * marched) - radius;
        const auto hit = caster.firstHit({.origin = origin, .direction = direction, .radius = radius});
        ASSERT_EQ(hit.has_value(), marched < 20) << shot;
        if (!hit) continue;
        ++hits;
        EXPECT_NEAR(hit->distance, marched, 1e-4);
        EXPECT_NEAR(glm::distance(hit->point, origin + direction * marched), radius, 1e-4);
    }
    EXPECT_GT(hits, 100);
    EXPECT_LT(hits, 450);
}

} // namespace
} // namespace spherefit::test
