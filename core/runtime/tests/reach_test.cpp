// Exits, gaps, and the two sides of a query, against closed forms and against sampling.
#include "shapes.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::test {
namespace {

BoundingPartList mixedList(Dice& dice) {
    BoundingPartList list(withSomeBoxes(withSomeCapsules(randomSpec(dice, 6), dice), dice));
    list.place(randomMatrix(dice));
    return list;
}

TEST(Exit, IsOfTheShapeOrOfAllThatGoWithIt) {
    Spec spec{.zones = {{.name = "flesh"}}};
    for (const float x : {0.0F, 1.5F, 6.0F, 9.0F}) spec.parts.push_back(partOf({{x, 0, 0}, 1}));
    for (const std::size_t part : {0, 1, 2}) spec.parts[part].zone = "flesh";
    const BoundingPartList list(spec);
    const Ray ray{{-11, 0, 0}, {2, 0, 0}};
    const auto exitOf = [&](const auto& cast, OncePer group) {
        const Hit hit = list.closestHit(cast, {.oncePer = group, .findsExits = true}).value();
        return std::tuple(hit.exitDistance, hit.thickness, hit.exitPoint.x);
    };
    EXPECT_EQ(exitOf(ray, OncePer::Shape), std::tuple(12, 2, 1));
    EXPECT_EQ(exitOf(ray, OncePer::Zone), std::tuple(18, 5.5, 7));
    EXPECT_EQ(exitOf(ray, OncePer::Target), std::tuple(21, 7.5, 10));
    EXPECT_EQ(exitOf(ray.upTo(13), OncePer::Zone), std::tuple(13, 3, 2)) << "it ends inside";
    EXPECT_EQ(exitOf(Bullet{{0, 0, 0}, {4, 0, 0}, 0.5F}, OncePer::Shape), std::tuple(1.5, 1.5, 1))
        << "it starts inside";
    EXPECT_EQ(list.closestHit(ray).value().thickness, 0) << "only when asked";
}

TEST(Exit, TheThicknessIsTheLengthOfTheWayThatLiesInside) {
    Dice dice(31);
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
        const BoundingPartList list = mixedList(dice);
        const glm::vec3 from = dice.direction() * 8.0F;
        const Bullet bullet{from, dice.point(2) - from, round % 2 == 0 ? 0.0F : dice.between(0, 0.5F)};
        const auto hit = list.closestHit(bullet, {.oncePer = OncePer::Target, .findsExits = true});
        if (!hit) continue;
        ++hits;
        constexpr int steps = 4000;
        const float step = glm::distance(bullet.from, bullet.to) / steps;
        float inside = 0;
        for (int at = 0; at < steps; ++at) {
            const float share = (static_cast<float>(at) + 0.5F) / steps;
            if (!list.anyHit(Sphere{glm::mix(bullet.from, bullet.to, share), bullet.radius})) continue;
            inside += step;
            EXPECT_LT(share * steps * step, hit->exitDistance + 1e-3) << round;
        }
        EXPECT_NEAR(hit->thickness, inside, 4 * step) << round;
        EXPECT_LE(list.closestHit(Sphere{hit->exitPoint, 0}, {.reach = 1}).value().distance, 1e-4) << round;
    }
    EXPECT_GT(hits, 50);
}

TEST(Reach, GivesTheNearestPointAndItsDistance) {
    const BoundingPartList list = listOf({{{0, 0, 0}, 1}, {{9, 0, 0}, 2}});
    const Sphere blast{{4, 0, 0}, 0};
    EXPECT_FALSE(list.anyHit(blast, {.reach = 2.9F}) || list.anyHit(blast, {.reach = -1}) ||
                 list.anyHit(blast, {.reach = NAN}));
    const Hit hit = list.closestHit(blast, {.reach = INFINITY}).value();
    EXPECT_EQ(std::tuple(hit.partIndex, hit.distance, hit.point, hit.normal),
              std::tuple(0U, 3, glm::vec3(1, 0, 0), glm::vec3(1, 0, 0)));

    const BoundingPartList crate(Spec{.parts = {{.spheres = {{.box = BoxSpec()}}}}});
    const Hit corner = crate.closestHit(OrientedBox{{4, 5, 8}, glm::vec3(1)}, {.reach = 9}).value();
    EXPECT_FLOAT_EQ(corner.distance, 7) << "corner to corner, which no face tells";
    EXPECT_TRUE(isNear(corner.point, {1, 1, 1}, 1e-6));
}

TEST(Reach, ASphereOfThatRadiusJustTouches) {
    Dice dice(32);
    for (int round = 0; round < 200; ++round) {
        const std::vector<BoundingPartList> lists{mixedList(dice), mixedList(dice)};
        BroadPhase world;
        world.update(lists);
        const glm::vec3 point = dice.direction() * 15.0F;
        const auto nearest = world.closestHit(Sphere{point, 0}, {.reach = round % 2 == 0 ? 40 : INFINITY});
        ASSERT_EQ(nearest.has_value(), !lists[0].spheres().empty() || !lists[1].spheres().empty());
        if (!nearest) continue;
        const float distance = nearest->hit.distance;
        EXPECT_TRUE(world.anyHit(Sphere{point, distance + 1e-4F}) && !world.anyHit(Sphere{point, distance - 1e-4F}));
        EXPECT_NEAR(glm::distance(point, nearest->hit.point), distance, 1e-4);

        // Moved along the normal by their gap, two lists touch.
        BoundingPartList far = lists[1];
        const glm::mat4 away = movedTo(point * 2.0F) * randomMatrix(dice);
        far.place(away);
        const auto gap = lists[0].closestHit(far, {.reach = 99});
        if (!gap) continue;
        far.place(movedTo(-gap->normal * (gap->distance - 0.01F)) * away);
        EXPECT_NEAR(lists[0].closestHit(far, {.reach = 1}).value().distance, 0.01, 1e-3) << round;
    }
}

BoundingPartList walker(std::initializer_list<float> places) {
    Spec spec{.parts = {partOf({{0, 0, 0}, 1}), partOf({{0, 5, 0}, 1})}};
    spec.parts[0].name = "Sword";
    spec.parts[1].name = "Helmet";
    BoundingPartList list(spec);
    list.keepPoses(places.size());
    double time = 0;
    for (const float x : places) {
        list.place(movedTo({x, 0, 0}));
        list.record(time++);
    }
    return list;
}

TEST(Reach, DuringAPeriodIsWhenTheyFirstComeSoNear) {
    const Hit hit = walker({0, 10}).closestHit(Sphere{{10, 0, 0}, 0}, {.time = Period(0, 1), .reach = 3}).value();
    EXPECT_EQ(std::pair(hit.fraction, hit.distance), std::pair(0.6F, 3.0F));
}

TEST(Sides, EachHasItsOwnFilterAndTime) {
    // The victim stood at 8 until time 2, and has fled when the sword gets there.
    const std::vector<BoundingPartList> lists{walker({0, 0, 0, 0, 10}), walker({8, 8, 8, 50, 50})};
    BroadPhase world;
    world.update(lists);
    const Filter sword{.onlyParts = {"Sword"}};
    const Filter helmet{.onlyParts = {"Helmet"}};
    const OtherSide swing{.time = Period(3, 4)};
    EXPECT_FALSE(world.anyHit(lists[0].part(0), {.time = Period(3, 4)})) << "nor does it hit its own list";
    for (const Period rewound : {Period(1, 2), Period(0, 2), Period(1.5)}) {
        const TargetHit found = world.closestHit(lists[0].part(0), {.time = rewound, .other = swing}).value();
        EXPECT_EQ(std::tuple(found.target, found.hit.otherPart->name), std::tuple(1U, "Sword"));
        EXPECT_FLOAT_EQ(found.hit.fraction, 0.6F);
    }
    std::array<TargetHit, 4> room;
    EXPECT_EQ(world.allHits(lists[0], room, {.time = 1.0, .other = swing}).size(), 2U);
    EXPECT_EQ(world.allHits(lists[0], room, {.time = 1.0, .other = OtherSide{.filter = &helmet}}).size(), 1U)
        << "as it is now";
    EXPECT_FALSE(lists[1].anyHit(lists[0], {.filter = &sword, .time = 1.0, .other = OtherSide{.filter = &helmet}}));

    std::array<TargetPair, 4> pairs;
    const auto found =
        world.touchingPairs(pairs, {.filter = &sword, .time = Period(3, 4), .other = OtherSide{.time = 1.0}});
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(std::tuple(found[0].first, found[0].second, found[0].hit.part->name), std::tuple(0U, 1U, "Sword"));
}

TEST(Batches, TakeOptionsForEachCastOrTheLastForTheRest) {
    const BoundingPartList list = walker({0, 10});
    const std::vector<Ray> rays(3, {{0, -9, 0}, {0, 1, 0}});
    const Filter helmet{.onlyParts = {"Helmet"}};
    const std::array<QueryOptions, 2> options{{{}, {.filter = &helmet, .time = 0.0}}};
    std::array<std::optional<Hit>, 3> hits;
    std::array<ShapeHit, 3> shapes;
    list.closestHits(rays, hits, options);
    list.closestShapes(rays, shapes, options);
    EXPECT_FALSE(hits[0] || shapes[0]);
    EXPECT_EQ(std::pair(hits[2].value().distance, shapes[2].distance), std::pair(13.0F, 13.0F));
}

} // namespace
} // namespace spherefit::test
