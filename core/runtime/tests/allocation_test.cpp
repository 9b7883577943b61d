#include <array>
#include <cstdlib>
#include <new>

#include "swinging_arm.hpp"
#include "testing/support.hpp"

namespace {
thread_local std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace spherefit::test {
namespace {

TEST(Allocation, PlacingAndQueryingAllocateNothing) {
    BoundingPartList list = listOf({{{0, 0, 0}, 1}, {{1, 0, 0}, 1}});
    const std::size_t beforeCopy = allocations;
    const BoundingPartList other = list;
    ASSERT_GT(allocations, beforeCopy) << "the counter does not see the library's allocations";

    std::array<Hit, 8> room;
    std::size_t hits = 0;
    const auto query = [&](const auto& shape) {
        hits += list.anyHit(shape) + list.closestHit(shape).has_value() + list.allHits(shape, room).size();
    };
    const std::size_t before = allocations;
    list.place(glm::mat4(1));
    query(Ray{{-5, 0, 0}, {1, 0, 0}});
    query(Bullet{{-5, 0, 0}, {5, 0, 0}, 0.1F});
    query(Sphere{{0, 0, 0}, 1});
    query(other.part(0));
    query(other);
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(hits, 4 * 4 + 6);
}

TEST(Allocation, BatchesAndLaterFramesAllocateNothing) {
    const std::vector<BoundingPartList> targets(300, listOf({{{0, 0, 0}, 1}}));
    const std::vector<Bullet> bullets(40, {{-5, 0, 0}, {5, 0, 0}});
    std::vector<std::optional<Hit>> hits(bullets.size());
    std::vector<std::optional<TargetHit>> targetHits(bullets.size());
    BroadPhase broadPhase;
    broadPhase.update(targets);

    const std::size_t before = allocations;
    targets[0].closestHits(bullets, hits);
    broadPhase.update(targets);
    broadPhase.closestHits(bullets, targetHits);
    EXPECT_EQ(allocations, before);
    EXPECT_TRUE(hits.back() && targetHits.back());
}

TEST(Allocation, CapsulesAndBoxesAllocateNothingEither) {
    BoundingPartList list(Spec{.parts = {{.spheres = {{.end = glm::vec3(2)}, {.box = BoxSpec()}}}}});
    std::array<Hit, 8> room;
    std::size_t hits = 0;
    const auto query = [&](const auto& shape) {
        hits += list.anyHit(shape) + list.closestHit(shape).has_value() + list.allHits(shape, room).size();
    };
    const std::size_t before = allocations;
    list.place(glm::mat4(1));
    query(Ray{{-5, 0, 0}, {1, 0, 0}});
    query(Sphere{{0, 0, 0}, 1});
    query(Capsule{{-5, 0, 0}, {5, 0, 0}, 0.1F});
    query(OrientedBox{.halfSizes = glm::vec3(1)});
    query(list);
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(hits, 4 * 4 + 6);
}

TEST(Allocation, NorDoSwitchesFiltersAndPastPoses) {
    std::vector<BoundingPartList> targets(20, listOf({{{0, 0, 0}, 1}, {{1, 0, 0}, 1}}));
    const Filter filter{.skipParts = {"a name that is too long to fit inside a string"}};
    const BoneBinding binding{.boneOfPart = {0, 0}, .followers = {{.part = 1}}};
    const std::array<float, 16> bone{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    BroadPhase broadPhase;
    for (BoundingPartList& target : targets) target.keepPoses(2);
    targets[0].record(0);
    broadPhase.update(targets);

    const std::size_t before = allocations;
    for (const double time : {1, 2, 3})
        for (BoundingPartList& target : targets) {
            target.switchPart(0, false);
            target.placeFromFloats(glm::mat4(1), {bone.data(), 1}, binding);
            target.record(time);
        }
    broadPhase.update(targets);
    std::array<TargetHit, 30> room;
    std::array<TargetPair, 5> pairs;
    std::array<DebugLine, 5> lines;
    std::size_t found = debugLines(targets[0], lines);
    for (const Period period : {Period(2.5), Period(2, 3)}) {
        const QueryOptions options{.filter = &filter, .oncePer = OncePer::Target, .time = period};
        found += broadPhase.allHits(Bullet{{-5, 0, 0}, {5, 0, 0}}, room, options).size();
        found += broadPhase.touchingPairs(pairs, options).size();
    }
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(found, 72 + 2 * (20 + 5));
}

TEST(Allocation, NorDoClipsStrikesAndSavedStates) {
    std::vector<BoundingPartList> lists(2, swingingArm());
    for (BoundingPartList& list : lists) list.keepPoses(3);
    lists[0].record(-1);
    BroadPhase world;
    world.update(lists);
    std::vector<std::byte> state(lists[0].stateSize());
    std::array<Strike, 2> room;
    const std::array turns{JointTurn{0, 1}};

    const std::size_t before = allocations;
    std::size_t found = 0;
    for (int tick = 0; tick < 5; ++tick) {
        for (BoundingPartList& list : lists) {
            list.play(glm::mat4(1), {1, 0.25 * tick}, {turns});
            list.record(tick);
        }
        world.update(lists);
        found += world.strike(lists[0], room).size() + lists[0].saveState(state) + lists[1].restoreState(state);
    }
    found += lists[0].closestHit(Ray(), {.findsExits = true}).has_value() + lists[0].anyHit(lists[1], {.reach = 1});
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(found, 2 + 2 * 5 + 2);
}

} // namespace
} // namespace spherefit::test
