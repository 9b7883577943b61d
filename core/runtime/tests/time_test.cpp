// Recorded poses and moving targets, against closed forms and against stepping through time.
#include "scalar_reference.hpp"
#include "shapes.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::test {
namespace {

/// A unit sphere that was at each x at each time.
BoundingPartList runner(std::initializer_list<std::pair<double, float>> path, std::size_t kept = 8) {
    BoundingPartList list = listOf({{{0, 0, 0}, 1}});
    list.keepPoses(kept);
    for (const auto& [time, x] : path) {
        list.place(movedTo({x, 0, 0}));
        EXPECT_TRUE(list.record(time));
    }
    return list;
}

/// As a ray finds it.
float xAt(const BoundingPartList& list, double time) {
    return list.closestHit(Ray{{-99, 0, 0}, {1, 0, 0}}, {.time = time}).value().point.x + 1;
}

TEST(Rewind, GoesEvenlyBetweenTheKeptPosesAndStandsStillBeyondThem) {
    BoundingPartList list = runner({{0, -50}, {1, -40}, {2, 0}, {4, 8}, {5, 4}}, 3);
    list.place(movedTo({70, 0, 0}));
    for (const auto& [time, x] : {std::pair(-9.0, 0), {1.5, 0}, {2, 0}, {2.5, 2}, {4, 8}, {4.75, 5}, {5, 4}, {99, 4}})
        EXPECT_EQ(xAt(list, time), x) << time;
    EXPECT_EQ(xAt(BoundingPartList(list), 2.5), 2) << "a copy has the poses too";
    EXPECT_EQ(list.shape(0, 2.5), (Capsule{{2, 0, 0}, {2, 0, 0}, 1}));
    list.keepPoses(3);
    EXPECT_EQ(xAt(list, 2.5), 70) << "without a record, it is the present pose";
}

TEST(Rewind, KeepsItsPrecisionOnAnOldServer) {
    EXPECT_EQ(xAt(runner({{1e9, 0}, {1e9 + 1.0 / 64, 8}}), 1e9 + 1.0 / 256), 2);
}

TEST(Rewind, RefusesWhatItCannotKeepAndHitsNothingAtNoTime) {
    BoundingPartList list = runner({{5, 0}});
    EXPECT_FALSE(list.record(NAN) || list.record(INFINITY) || runner({}, 0).record(0));
    for (const Period period : {Period(NAN), Period(INFINITY), Period(6, 5), Period(5, NAN)})
        EXPECT_FALSE(list.anyHit(Sphere(), {.time = period}) || list.closestHit(Ray(), {.time = period}));
    EXPECT_LT(list.shape(0, NAN).radius, 0);
}

TEST(Rewind, AnEarlierTimeReplacesWhatCameAtAndAfterIt) {
    const BoundingPartList list = runner({{7, 7}, {8, 30}, {9, 40}, {10, 50}, {8, 8}, {9, 9}});
    for (const auto& [time, x] : {std::pair(7.5, 7.5), {8, 8}, {8.5, 8.5}, {10, 9}})
        EXPECT_EQ(xAt(list, time), x) << time;
    EXPECT_FALSE(list.anyHit(Sphere{{30, 0, 0}, 9}, {.time = Period(0, 99)}));
    EXPECT_EQ(xAt(runner({{7, 7}, {8, 8}, {2, 2}}), 7), 2);
}

TEST(Rewind, AJumpIsNeitherMixedNorSwept) {
    const BoundingPartList list = runner({{0, 0}, {1, 2}, {1, 50}, {2, 52}});
    EXPECT_EQ(std::tuple(xAt(list, 0.5), xAt(list, 1), xAt(list, 1.5)), std::tuple(1, 50, 51));
    EXPECT_FALSE(list.anyHit(Sphere{{25, 0, 0}, 1}, {.time = Period(0, 2)}));
    EXPECT_EQ(list.closestHit(Sphere{{53.5F, 0, 0}, 1}, {.time = Period(0, 2)}).value().fraction, 0.875F);
}

TEST(Rewind, SeesThePartsThatWereOnThen) {
    BoundingPartList list = runner({{0, 0}, {1, 0}});
    list.switchPart(0, false);
    list.record(2);
    for (const double time : {0.5, 1.0, 1.5, 2.0}) EXPECT_EQ(list.anyHit(Ray(), {.time = time}), time <= 1) << time;
}

TEST(Rewind, OneTickIsOneTick) {
    for (const bool during : {true, false}) {
        BoundingPartList list = runner({});
        for (const int tick : {0, 1, 2, 3, 4}) {
            list.switchPart(0, (tick == 2) == during);
            list.record(tick);
        }
        for (const double time : {0.5, 1.0, 1.5, 2.0, 2.5, 3.0})
            EXPECT_EQ(list.anyHit(Sphere(), {.time = time}), (time > 1 && time <= 2) == during) << time;
        EXPECT_TRUE(list.anyHit(Sphere(), {.time = Period(1, 3)}));
        EXPECT_EQ(list.anyHit(Sphere(), {.time = Period(2.1, 3)}), !during);
    }
}

TEST(Rewind, APartTurnsOnAScrew) {
    Dice dice(5);
    for (int round = 0; round < 100; ++round) {
        BoundingPartList list(withSomeBoxes(withSomeCapsules(randomSpec(dice, 4), dice), dice));
        const glm::vec3 pivot = dice.point(3), axis = dice.direction();
        const float angle = dice.between(-3, 3), slide = dice.between(-2, 2), share = dice.between(0, 1);
        const auto worldAt = [&](float time) {
            return glm::rotate(movedTo(pivot + axis * slide * time), angle * time, axis) * movedTo(-pivot);
        };
        list.keepPoses(2);
        for (const float time : {0.0F, 1.0F}) {
            list.place(worldAt(time));
            list.record(time);
        }
        list.place(worldAt(share));
        for (std::size_t index = 0; index < list.spheres().size(); ++index) {
            EXPECT_LT(differenceOf(Shape::of(list.geometry(index, share)), Shape::of(list.geometry(index))), 1e-4)
                << round;
        }
    }
}

TEST(Moving, ABulletMeetsATargetThatNoPoseShowsInItsWay) {
    const BoundingPartList list = runner({{0, -300}, {1, 300}});
    const Bullet bullet{{0, 0, -400}, {0, 0, 400}, 1};
    EXPECT_FALSE(list.anyHit(bullet) || list.anyHit(bullet, {.time = 0.0}));
    // They close at 1,000 a second, and touch 2 before their centres would meet.
    const Hit hit = list.closestHit(bullet, {.time = Period(0, 1)}).value();
    EXPECT_FLOAT_EQ(hit.fraction, 0.498F);
    EXPECT_FLOAT_EQ(hit.distance, 0.498F * 800);
    EXPECT_TRUE(isNear(hit.normal, {0.6, 0, -0.8}, 1e-6));
    EXPECT_TRUE(isNear(hit.point, {-0.6, 0, -0.8}, 1e-6));
    EXPECT_FALSE(list.anyHit(Bullet{{0, 0, -390}, {0, 0, 410}, 1}, {.time = Period(0, 1)})) << "it passes just before";
    EXPECT_FALSE(list.anyHit(Ray{{-298.9F, 0, -9}, {0, 0, 1}}.upTo(INFINITY), {.time = Period(0, 1)}))
        << "at any speed";
}

TEST(Moving, TheEdgeCasesAreThoseOfStillTargets) {
    const BoundingPartList list = runner({{0, 0}, {1, 8}, {2, 0}});
    const QueryOptions during{.time = Period(0, 2)};
    const Hit inside = list.closestHit(Bullet{{0.5F, 0, 0}, {0.5F, 3, 0}}, during).value();
    EXPECT_EQ(std::tuple(inside.distance, inside.point, inside.normal),
              std::tuple(0, glm::vec3(0.5F, 0, 0), glm::vec3(0, -1, 0)));
    EXPECT_EQ(list.closestHit(Sphere{{0, 1.5F, 0}, 1}, during).value().distance, -0.5F);
    EXPECT_NEAR(list.closestHit(Sphere{{4, 2, 0}, 1}, during).value().fraction, 0.25, 1e-5) << "grazing counts";
    EXPECT_EQ(list.closestHit(Sphere{{10, 0, 0}, 1}, during).value().fraction, 0.5F) << "so does the last instant";
    EXPECT_FALSE(list.anyHit(Ray{{4, 9, 0}, {0, -1, 0}}, during)) << "a ray is cast at the start";
    EXPECT_FALSE(list.anyHit(Sphere{{0, 0, 0}, -1}, during) || list.anyHit(Bullet{{0, 0, 0}, {NAN, 0, 0}}, during));
    std::array<Hit, 4> room;
    EXPECT_EQ(list.allHits(Sphere{{4, 0, 0}, 1}, room, during).size(), 1U) << "it passes twice, and is reported once";
}

TEST(Moving, ARodThatTurnsJustAboveAnotherDoesNotTouchIt) {
    const BoundingPartList rod(
        Spec{.parts = {{.spheres = {{.subdivision = {-2, 0.5F, 0.5F, 0.5F}, .end = glm::vec3(3, 0.5F, 0.5F)}}}}});
    for (const float gap : {0.01F, -0.01F}) {
        BoundingPartList turning = rod;
        turning.keepPoses(2);
        for (const float time : {0.0F, 1.0F}) {
            turning.place(glm::rotate(movedTo({0, 1 + (time == 0 ? 0.01F : gap), 0}), 0.5F + time, {0, 1, 0}));
            turning.record(time);
        }
        const std::optional<Hit> hit = rod.closestHit(turning, {.time = Period(0, 1)});
        EXPECT_NEAR(hit ? hit->fraction : 9, gap < 0 ? 0.5 : 9, 1e-4);
    }
}

/// It tumbles through the origin, with poses at times of its own.
BoundingPartList tumbler(Dice& dice, std::size_t mostInPart) {
    const Spec spec = randomSpec(dice, mostInPart);
    const Spec rounded = dice.below(3) == 0 ? spec : withSomeCapsules(spec, dice);
    BoundingPartList list(dice.below(3) == 0 ? withSomeBoxes(rounded, dice) : rounded);
    const glm::vec3 velocity = dice.direction() * 20.0F;
    list.keepPoses(3);
    for (const float time : {dice.between(-0.2F, 0.1F), dice.between(0.3F, 0.7F), dice.between(0.9F, 1.2F)}) {
        list.place(movedTo(velocity * (time - 0.5F)) * randomMatrix(dice));
        list.record(time);
    }
    return list;
}

/// No query for one moment may find a touch before the hit. Says whether there is a hit.
template <typename TouchesAt>
bool expectFirstTouch(const std::optional<Hit>& hit, TouchesAt touchesAt) {
    constexpr int steps = 100;
    const double first = hit ? hit->fraction : 2.0;
    for (int step = 0; step <= steps; ++step)
        if (const double time = static_cast<double>(step) / steps; time < first - 1e-5)
            EXPECT_FALSE(touchesAt(time)) << "it touches at " << time << ", before " << first;
    return hit.has_value();
}

Convex struckBy(const Hit& hit, const BoundingPartList& list) {
    return Shape::of(list.part(hit.partIndex).geometry(hit.sphereIndex, hit.fraction)).convex();
}

TEST(Moving, BulletsTouchWhenSteppingThroughTimeSays) {
    Dice dice(21);
    int hits = 0;
    for (int round = 0; round < 150; ++round) {
        SCOPED_TRACE(round);
        const BoundingPartList list = tumbler(dice, round % 10 == 0 ? 120 : 6);
        const glm::vec3 from = dice.direction() * 15.0F;
        const Bullet bullet{from, dice.point(2) - from, dice.between(0, 0.8F)};
        const auto ballAt = [&](double time) {
            return Sphere{glm::mix(bullet.from, bullet.to, static_cast<float>(time)), bullet.radius};
        };
        const std::optional<Hit> hit = list.closestHit(bullet, {.time = Period(0, 1)});
        if (!expectFirstTouch(hit, [&](double time) { return list.anyHit(ballAt(time), {.time = time}); })) continue;
        ++hits;
        EXPECT_NEAR(separationOf(struckBy(*hit, list), Shape::of(ballAt(hit->fraction)).convex()).gap, 0, 1e-4);
        EXPECT_TRUE(isNear(hit->point + hit->normal * bullet.radius, ballAt(hit->fraction).center, 1e-4));
    }
    EXPECT_GT(hits, 40);
}

TEST(Moving, ModelsTouchWhenSteppingThroughTimeSays) {
    Dice dice(22);
    int hits = 0;
    for (int round = 0; round < 100; ++round) {
        SCOPED_TRACE(round);
        const BoundingPartList list = tumbler(dice, round % 10 == 0 ? 40 : 5);
        const BoundingPartList other = tumbler(dice, 5);
        const std::optional<Hit> hit = list.closestHit(other, {.time = Period(0, 1)});
        EXPECT_EQ(other.anyHit(list, {.time = Period(0, 1)}), hit.has_value());
        if (!expectFirstTouch(hit, [&](double time) { return list.anyHit(other, {.time = time}); })) continue;
        ++hits;
        forEachShape(other, hit->fraction, [&](const Convex& shape, const Hit& theirs) {
            if (theirs.sphere == hit->otherSphere)
                EXPECT_NEAR(separationOf(struckBy(*hit, list), shape).gap, hit->distance, 1e-4);
        });
    }
    EXPECT_GT(hits, 30);
}

} // namespace
} // namespace spherefit::test
