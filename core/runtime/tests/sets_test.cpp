// Sets, windows, strikes and saved states, against closed forms and against stepping through time.
#include "spherefit/sets.hpp"
#include "shapes.hpp"

namespace spherefit::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Unit spheres: its body at the origin, a shield at x = -3, and a blade at x = 3.
Spec fighter(std::vector<WindowSpec> windows) {
    Spec spec{.parts = {partOf({{0, 0, 0}, 1}), partOf({{-3, 0, 0}, 1}), partOf({{3, 0, 0}, 1})},
              .sets = {{"guard", SetRole::Block, false}, {"blade", SetRole::Attack, {}, {{{"damage", 20.0}}}}},
              .windows = std::move(windows)};
    spec.parts[1].set = "guard";
    spec.parts[2].spheres[0].set = "blade";
    return spec;
}

const Ray fromLeft{{-9, 0, 0}, {1, 0, 0}};
const Ray fromRight{{9, 0, 0}, {-1, 0, 0}};

TEST(Sets, BulletsHitWhatIsLiveAndNoAttack) {
    BoundingPartList list(fighter({}));
    EXPECT_EQ(list.closestHit(fromLeft).value().set->name, "body");
    list.switchSets(list.findSet("guard") | list.findSet("blade") | list.findSet("none"), true);
    EXPECT_EQ(list.liveSets(), 7U);
    EXPECT_EQ(list.closestHit(fromLeft).value().set->name, "guard");
    EXPECT_EQ(list.closestShape(fromRight).partIndex, 0U);
    std::vector<std::optional<Hit>> hits(20);
    list.closestHits(std::vector(20, fromRight), hits);
    EXPECT_EQ(hits.back().value().partIndex, 0U);
    EXPECT_FALSE(list.anyHit(Sphere{{3, 0, 0}, 1}) || listOf({{{3, 0, 0}, 1}}).anyHit(list));
    EXPECT_EQ(list.closestHit(fromRight, {.roles = attackRole}).value().number("damage"), 20);
    EXPECT_EQ(list.closestHit(fromRight, {.sets = list.findSet("guard")}).value().partIndex, 1U);
    list.keepPoses(2);
    list.record(0);
    list.switchSets(list.findSet("body"), false);
    list.record(1);
    EXPECT_EQ(list.closestHit(fromRight, {.time = 0.0}).value().partIndex, 0U);
    EXPECT_EQ(list.closestHit(fromRight, {.time = 0.5}).value().partIndex, 1U);
    EXPECT_LT(list.spheres()[0].radius, 0);
}

TEST(Sets, ARewoundRayHitsWhatItWouldInAListOfJustTheShapesThatItSees) {
    Dice dice(40);
    int hits = 0;
    for (int round = 0; round < 150; ++round) {
        Spec spec = randomSpec(dice, round % 3 == 0 ? 19 : 7);
        if (round % 2 == 0) spec = withSomeCapsules(spec, dice);
        spec.sets = {{"guard", SetRole::Block, false}, {"blade", SetRole::Attack, true}};
        for (PartSpec& part : spec.parts)
            for (SphereSpec& shape : part.spheres) shape.set = std::array{"", "guard", "blade"}[dice.below(3)];
        const bool seesAttacks = round % 5 == 0;
        Spec plain{.parts = spec.parts};
        for (PartSpec& part : plain.parts) {
            std::erase_if(part.spheres,
                          [&](const SphereSpec& shape) { return shape.set != (seesAttacks ? "blade" : ""); });
            for (SphereSpec& shape : part.spheres) shape.set.clear();
        }
        std::array lists{BoundingPartList(spec), BoundingPartList(plain)};
        const glm::mat4 later = glm::rotate(movedTo(dice.point(1)), 0.5F, {0, 1, 0});
        for (BoundingPartList& list : lists) {
            list.keepPoses(2);
            list.record(0);
            list.place(later);
            list.record(1);
        }
        for (int shot = 0; shot < 20; ++shot) {
            const glm::vec3 from = dice.direction() * 20.0F;
            const Ray ray{from, dice.point(3) - from};
            const double time = shot % 4 == 0 ? 1.0 : dice.between(0, 1);
            const auto hit =
                lists[0].closestHit(ray, {.time = time, .roles = seesAttacks ? attackRole : QueryOptions().roles});
            const auto expected = lists[1].closestHit(ray, {.time = time});
            ASSERT_EQ(hit.has_value(), expected.has_value()) << round;
            if (!hit) continue;
            EXPECT_EQ(hit->distance, expected->distance) << round;
            ++hits;
        }
    }
    EXPECT_GT(hits, 200);
}

TEST(Windows, AreNeverSkippedAndOpenAtTheirOwnTimesWithinATick) {
    BoundingPartList list(
        fighter({{"Block", "guard", 0.42, 0.44, true, {{{"parry", true}}}}, {"Block", "body", 0.9, 1.1, false}}));
    list.keepPoses(40);
    std::vector<int> guarded;
    for (int tick = 0; tick <= 25; ++tick) {
        list.applyWindows(ClipSpan{"Block", {0.1 * (tick - 1), 0.1 * tick}, 1.0});
        list.record(0.1 * tick);
        if (const auto hit = list.closestHit(fromLeft); hit && hit->flag("parry")) guarded.push_back(tick);
    }
    EXPECT_THAT(guarded, ElementsAre(5, 15, 25));
    for (double time = 0.105; time < 2.5; time += 0.01) {
        const double inLap = std::fmod(time, 1.0);
        const auto hit = list.closestHit(fromLeft, {.time = time});
        EXPECT_EQ(hit.has_value(), inLap > 0.1 && inLap < 0.9) << time << ": the dodge goes on across the loop's end";
        EXPECT_EQ(hit && hit->flag("parry"), inLap > 0.42 && inLap < 0.44) << time;
    }
    const Hit first = list.closestHit(Sphere{{-3, 0, 0}, 0}, {.time = Period(1, 2)}).value();
    EXPECT_NEAR(first.fraction, 0.42, 1e-6);
    EXPECT_TRUE(first.flag("parry"));
    list.applyWindows(ClipSpan{"Other", 0.43});
    EXPECT_EQ(list.liveSets(), setsOnAtFirst(list.spec()));
}

/// The first goes along x at 20 a second, through others that stand at those places.
class Melee {
public:
    Melee(const Spec& spec, std::initializer_list<float> places)
        : lists(places.size() + 1, BoundingPartList(spec)), places_(places) {
        for (BoundingPartList& list : lists) list.keepPoses(8);
    }

    /// "TARGET@TIME" for each strike, with "!" if it is blocked.
    std::vector<std::string> play(double rate, const std::string& theirClip = "", double lag = 0) {
        std::vector<std::string> told;
        for (int tick = 0; tick <= rate; ++tick) {
            const Period span(std::max(tick - 1, 0) / rate, tick / rate);
            for (std::size_t one = 0; one < lists.size(); ++one) {
                lists[one].applyWindows(ClipSpan{one == 0   ? "Chop"
                                                 : one == 2 ? std::string_view(theirClip)
                                                            : "",
                                                 span});
                lists[one].place(movedTo({one == 0 ? 20 * span.end : places_[one - 1], 0, 0}));
                lists[one].record(span.end);
            }
            world.update(lists);
            std::array<Strike, 8> room;
            for (const Strike& strike : world.strike(lists[0], room, {.lag = lag})) {
                told.push_back(std::to_string(strike.target) + "@" + std::to_string(std::lround(1000 * strike.time)) +
                               (strike.isBlocked() ? "!" : ""));
                damage += strike.weapon.number("damage");
            }
        }
        return told;
    }

    std::vector<BoundingPartList> lists;
    BroadPhase world;
    double damage = 0;

private:
    std::vector<float> places_;
};

TEST(Strikes, GiveEachTargetOnceAtTheSameTimesAtAnyRate) {
    const Spec spec =
        fighter({{"Chop", "blade", 0.12, 0.63}, {"Chop", "blade", 0.66, 0.67, true, {{{"damage", 1.0}}}}});
    for (const double rate : {1, 2, 7, 20, 60}) {
        Melee melee(spec, {6, 11, 16, 24});
        EXPECT_THAT(melee.play(rate), ElementsAre("1@120", "2@300", "3@550", "3@660")) << rate;
        EXPECT_EQ(melee.damage, 61) << rate;
    }
}

TEST(Strikes, EndAtABlockAndPassADodge) {
    const Spec spec = fighter({{"Chop", "blade", 0, 1},
                               {"Block", "guard", 0.1, 1},
                               {"Late", "guard", 0.5, 1},
                               {"Dodge", "body", 0.25, 0.55, false}});
    for (const double rate : {1, 3, 30}) {
        SCOPED_TRACE(rate);
        EXPECT_THAT(Melee(spec, {6, 11, 16}).play(rate, "Block"), ElementsAre("1@50", "2@150!"));
        EXPECT_THAT(Melee(spec, {6, 11, 16}).play(rate, "Late"), ElementsAre("1@50", "2@300", "3@550"));
        if (rate == 1) EXPECT_THAT(Melee(spec, {6, 11, 16}).play(rate, "Dodge"), ElementsAre("1@50", "3@550"));
    }
    EXPECT_THAT(Melee(spec, {6, 11, 16}).play(25, "Dodge"), ElementsAre("1@50", "3@550"));
    EXPECT_THAT(Melee(spec, {6, 11}).play(20, "Dodge", 0.1), ElementsAre("1@50", "2@300")) << "as the attacker saw it";
}

/// The ticks at which a blade that rests in a target strikes it, while the clip goes through those times.
std::vector<std::size_t> ticksOfStrikes(const WindowSpec& window, const std::vector<double>& times, double loop = 0) {
    std::vector<BoundingPartList> lists(2, BoundingPartList(fighter({window})));
    lists[1].place(movedTo({3, 0, 0}));
    BroadPhase world;
    std::vector<std::size_t> ticks;
    for (std::size_t tick = 0; tick < times.size(); ++tick) {
        const double before = std::min(times[tick == 0 ? 0 : tick - 1], times[tick]);
        lists[0].applyWindows(ClipSpan{"Chop", {before, times[tick]}, loop});
        world.update(lists);
        std::array<Strike, 4> room;
        ticks.insert(ticks.end(), world.strike(lists[0], room).size(), tick);
    }
    return ticks;
}

TEST(Strikes, GoOnWhenTheTimeStepsBackAndStartAnewWithTheClipOrTheLap) {
    EXPECT_THAT(ticksOfStrikes({"Chop", "blade", 0.4, 0.8}, {0.3, 0.5, 0.6, 0.55, 0.45, 0.5, 0.7}), ElementsAre(1));
    EXPECT_THAT(ticksOfStrikes({"Chop", "blade", 0, 0.8}, {0, 0.2, 0.4, 0.02, 0.2}), ElementsAre(0, 3));
    EXPECT_THAT(ticksOfStrikes({"Chop", "blade", 0, 1}, {0, 0.4, 0.8, 1.2, 1.6, 2, 2.4}, 1), ElementsAre(0, 3, 5));
    EXPECT_THAT(ticksOfStrikes({"Chop", "blade", 0.7, 1.2}, {0, 0.1, 0.8, 1.1, 1.5, 1.8}, 1), ElementsAre(2, 5));
    EXPECT_THAT(ticksOfStrikes({"Chop", "blade", 0.5, 0.6}, {0.55, 1.55, 2.7, 3.7}, 1), ElementsAre(0, 1, 2, 3));
}

TEST(Strikes, OneThatTheGameSwitchesLastsUntilItIsOff) {
    std::vector<BoundingPartList> lists(2, BoundingPartList(fighter({})));
    lists[1].place(movedTo({4, 0, 0}));
    std::array<Strike, 2> room;
    BroadPhase world;
    std::vector<std::size_t> counts;
    for (const bool on : {false, true, true, false, true}) {
        lists[0].switchSets(lists[0].findSet("blade"), on);
        world.update(lists);
        EXPECT_THAT(world.strike(lists[0], room, {.owner = 1}), IsEmpty());
        counts.push_back(world.strike(lists[0], room).size());
    }
    EXPECT_THAT(counts, ElementsAre(0, 1, 0, 0, 1));
}

TEST(Strikes, LandWhenSteppingThroughTimeSays) {
    Dice dice(41);
    int landed = 0;
    int blocked = 0;
    for (int round = 0; round < 600; ++round) {
        SCOPED_TRACE(round);
        Spec spec = withSomeBoxes(withSomeCapsules(randomSpec(dice, 6), dice), dice);
        spec.sets = fighter({}).sets;
        for (PartSpec& part : spec.parts)
            for (SphereSpec& shape : part.spheres) shape.set = std::array{"", "guard", "blade"}[dice.below(3)];
        for (const auto& [clip, set, on] :
             {std::tuple("A", "blade", true), {"B", "guard", true}, {"B", "body", false}}) {
            const double from = dice.between(0.01F, 0.5F);
            spec.windows.push_back({clip, set, from, from + dice.between(0.01F, on ? 0.5F : 0.2F), on});
        }
        const glm::vec3 axis = dice.direction(), place = dice.point(1.5F);
        const float angle = dice.between(-8, 8);
        const auto worldAt = [&](std::size_t one, double time) {
            return one == 0 ? glm::rotate(glm::mat4(1), angle * static_cast<float>(time), axis)
                            : movedTo(place * (2 - 2 * static_cast<float>(time)));
        };
        std::vector<BoundingPartList> lists(2, BoundingPartList(spec));
        const auto poseAt = [&](const Period& span) {
            for (const std::size_t one : {0, 1}) {
                lists[one].applyWindows(ClipSpan{one == 0 ? "A" : "B", span});
                lists[one].place(worldAt(one, span.end));
            }
        };
        const auto gapAt = [&](double time, Roles roles) {
            poseAt(time);
            const auto hit = lists[1].closestHit(
                lists[0], {.roles = roles, .reach = 0.01F, .other = OtherSide{.roles = attackRole}});
            return hit ? hit->distance : 1;
        };
        std::array<Strike, 1> room{{{.time = 2}}};
        for (BoundingPartList& list : lists) list.keepPoses(2);
        BroadPhase world;
        for (int tick = 0; tick <= 5 && room[0].time == 2; ++tick) {
            poseAt({0.2 * (tick - 1), 0.2 * tick});
            for (BoundingPartList& list : lists) list.record(0.2 * tick);
            world.update(lists);
            world.strike(lists[0], room);
        }
        for (double time = 0; time < std::min(room[0].time - 1e-4, 1.0); time += 0.004)
            ASSERT_GT(gapAt(time, hurtRole | blockRole), -1e-4) << time;
        if (room[0].time == 2) continue;
        ++(room[0].isBlocked() ? blocked : landed);
        const Roles role = room[0].isBlocked() ? blockRole : hurtRole;
        EXPECT_LT(std::min(gapAt(room[0].time, role), gapAt(room[0].time + 3e-6, role)), 1e-3);
    }
    EXPECT_GT(landed, 20);
    EXPECT_GT(blocked, 10);
}

TEST(State, ARestoredListReplaysToTheSameBits) {
    Dice dice(42);
    Spec spec = fighter({{"Chop", "blade", 0.1, 5}});
    spec.parts[0].spheres.push_back({.box = BoxSpec()});
    std::vector<BoundingPartList> lists(2, BoundingPartList(spec));
    lists[0].keepPoses(4);
    lists[1].place(glm::mat3(999.0F));
    std::vector<glm::mat4> worlds;
    while (worlds.size() < 20) worlds.push_back(randomMatrix(dice));
    const auto play = [&](std::size_t first, std::size_t end, std::size_t shift) {
        std::vector<Geometry> seen;
        for (std::size_t tick = first; tick < end; ++tick) {
            const auto now = static_cast<double>(tick);
            lists[0].applyWindows(ClipSpan{"Chop", {now - 1, now}, 7});
            lists[0].place(worlds[tick + shift]);
            if (shift > 0) lists[0].switchPart(0, false);
            lists[0].record(now);
            BroadPhase world;
            world.update(lists);
            std::array<Strike, 2> room;
            for (const Strike& strike : world.strike(lists[0], room)) seen.emplace_back(Sphere{strike.hit.point, 0});
            for (const std::size_t index : {0, 1, 3}) seen.push_back(lists[0].geometry(index, now - 2.7));
        }
        return seen;
    };
    play(0, 5, 0);
    std::vector<std::byte> state(lists[0].stateSize());
    ASSERT_TRUE(lists[0].saveState(state));
    const std::vector<Geometry> truth = play(5, 15, 0);
    ASSERT_GT(truth.size(), 30U) << "nothing was struck";
    std::vector<std::byte> trueEnd(state.size());
    lists[0].saveState(trueEnd);
    ASSERT_TRUE(lists[0].restoreState(state));
    EXPECT_NE(play(5, 15, 3), truth);
    ASSERT_TRUE(lists[0].restoreState(state));
    EXPECT_EQ(play(5, 15, 0), truth);
    std::vector<std::byte> replayedEnd(state.size());
    lists[0].saveState(replayedEnd);
    EXPECT_TRUE(replayedEnd == trueEnd);

    const std::span<std::byte> cut = std::span(state).first(state.size() - 1);
    EXPECT_FALSE(lists[0].saveState(cut) || lists[0].restoreState(cut) || lists[1].restoreState(state));
    spec.parts[0].defaultSphere.radius = 2;
    BoundingPartList other(spec);
    other.keepPoses(4);
    EXPECT_FALSE(other.restoreState(state));
}

TEST(SetsInASpec, SurviveSavingAndAreRefusedWithTheirLine) {
    const Spec spec =
        fighter({{"Chop", "blade", 0.1, 1.0 / 3, true, {{{"damage", 2.5}}}}, {"Roll", "body", 0, 0, false}});
    const std::string text = toJson(spec);
    EXPECT_EQ(*parseSpec(text), spec);
    std::string many;
    for (int set = 0; set < 31; ++set) many += R"({"name": ")" + std::to_string(set) + "\"}, ";
    using enum SpecError::Kind;
    for (const auto& [was, is, kind, line] : std::vector<std::tuple<std::string, std::string, SpecError::Kind, int>>{
             {R"("set": "blade", "from")", R"("set": "blad", "from")", UnknownSet, 9},
             {R"("set": "guard")", R"("set": "Guard")", UnknownSet, 27},
             {R"("attack")", R"("Attack")", NotAChoice, 6},
             {R"("name": "guard")", R"("name": "body")", NotAChoice, 5},
             {R"("name": "blade")", R"("name": "guard")", RepeatedSet, 6},
             {R"("from": 0.1)", R"("from": 0.4)", BackwardWindow, 9},
             {R"("from": 0.1)", R"("from": -1)", Negative, 9},
             {R"({"name": "guard")", many + R"({"name": "guard")", TooManySets, 6}}) {
        const SpecResult result = parseSpec(std::string(text).replace(text.find(was), was.size(), is));
        ASSERT_FALSE(result) << is;
        EXPECT_EQ(std::pair(result.error().kind, result.error().line), std::pair(kind, line))
            << result.error().message();
    }
}

TEST(SetsInASpec, AreAStudiosOwnKeysInAnOlderFile) {
    Spec spec = *parseSpec(R"({"format": "spherefit", "version": 2, "sets": 1, "windows": 2, "parts": [
        {"name": "A", "set": 3, "defaultSphere": {"center": [0, 0, 0], "radius": 1}, "spheres": []}]})");
    EXPECT_FALSE(usesSets(spec));
    spec.sets = fighter({}).sets;
    const Spec again = *parseSpec(toJson(spec));
    EXPECT_EQ(again.unknownKeys, (UnknownKeys{{"sets_v1", "1"}, {"windows_v1", "2"}}));
    EXPECT_EQ(again.parts[0].unknownKeys, (UnknownKeys{{"set_v1", "3"}}));
}

} // namespace
} // namespace spherefit::test
