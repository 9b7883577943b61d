#include <array>
#include <future>
#include <glm/gtc/matrix_transform.hpp>

#include "shapes.hpp"
#include "spherefit/broad_phase.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using ::testing::ElementsAre;

glm::mat4 moved(const glm::vec3& offset) {
    return glm::translate(glm::mat4(1), offset);
}

TEST(Collider, AThickBulletTouchesTheSphereBesideItsPath) {
    const auto hit = listOf({{{0, 0, 0}, 4}}).closestHit(Bullet{{-10, 3, 0}, {10, 3, 0}, 1});
    ASSERT_TRUE(hit);
    EXPECT_FLOAT_EQ(hit->distance, 6);
    EXPECT_TRUE(isNear(hit->normal, {-0.8, 0.6, 0}, 1e-6));
    EXPECT_TRUE(isNear(hit->point, {-3.2, 2.4, 0}, 1e-6));
}

TEST(Collider, ABulletThatEndsOnTheSurfaceHits) {
    const BoundingPartList list = listOf({{{0, 0, 0}, 1}});
    EXPECT_TRUE(list.anyHit(Bullet{{-3, 0, 0}, {-1, 0, 0}}));
    EXPECT_FALSE(list.anyHit(Bullet{{-3, 0, 0}, {-1.0000001F, 0, 0}}));
}

TEST(Collider, FromInsideThePointIsTheStartAndTheNormalOpposes) {
    const auto hit = listOf({{{0, 0, 0}, 2}}).closestHit(Ray{{1, 0, 0}, {0, 0, 7}});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->distance, 0);
    EXPECT_EQ(hit->point, glm::vec3(1, 0, 0));
    EXPECT_EQ(hit->normal, glm::vec3(0, 0, -1));
}

TEST(Collider, ABulletAtRestHitsOnlyWhatItTouches) {
    const BoundingPartList list = listOf({{{0, 0, 0}, 1}});
    EXPECT_EQ(list.closestHit(Bullet{{1.5F, 0, 0}, {1.5F, 0, 0}, 0.5F})->normal, glm::vec3(1, 0, 0));
    EXPECT_FALSE(list.anyHit(Bullet{{2, 0, 0}, {2, 0, 0}, 0.5F}));
    EXPECT_FALSE(list.anyHit(Ray{{2, 0, 0}, {0, 0, 0}}));
}

TEST(Collider, NonsenseQueriesHitNothing) {
    const BoundingPartList list = listOf({{{0, 0, 0}, 1}});
    EXPECT_FALSE(list.anyHit(Ray{{0, 0, 0}, {NAN, 0, 0}}));
    EXPECT_FALSE(list.anyHit(Bullet{{0, 0, 0}, {INFINITY, 0, 0}}));
    EXPECT_FALSE(list.anyHit(Bullet{{0, 0, 0}, {1, 0, 0}, -0.5F}));
    EXPECT_FALSE(list.anyHit(Sphere{{0, 0, 0}, NAN}));
    EXPECT_FALSE(list.anyHit(BoundingPartList(Spec{})));
}

TEST(Collider, TiesGoBySpecOrderAndASmallRoomKeepsTheClosest) {
    const BoundingPartList list = listOf({{{9, 0, 0}, 1}, {{3, 0, 0}, 1}, {{3, 0, 0}, 1}, {{6, 0, 0}, 1}});
    std::array<Hit, 3> room;
    std::vector<std::size_t> order;
    for (const Hit& hit : list.allHits(Ray{{0, 0, 0}, {1, 0, 0}}, room)) order.push_back(hit.partIndex);
    EXPECT_THAT(order, ElementsAre(1, 2, 3));
    EXPECT_TRUE(list.allHits(Ray{{0, 0, 0}, {1, 0, 0}}, {}).empty());
}

TEST(Collider, SpheresBeyondTheDefaultSphereAreHit) {
    PartSpec wing;
    wing.spheres = {{.subdivision = {0.93F, 0.51F, 0.5F, 0.2F}}};
    EXPECT_TRUE(BoundingPartList(Spec{.parts = {wing}}).anyHit(Ray{{1.05F, 0.02F, -5}, {0, 0, 1}}));
}

TEST(Collider, ADisabledPartKeepsItsIndexAndCollidesWithNothing) {
    Spec spec{.parts = {partOf({{0, 0, 0}, 1}), partOf({{5, 0, 0}, 1})}};
    spec.parts[0].enabled = false;
    const BoundingPartList list(spec);
    EXPECT_EQ(list.closestHit(Ray{{-5, 0, 0}, {1, 0, 0}})->partIndex, 1);
    EXPECT_TRUE(list.part(0).spheres().empty());
    EXPECT_FALSE(list.part(0).anyHit(Sphere{{0, 0, 0}, 100}));
}

TEST(Placing, BoneAndWorldScalesMultiply) {
    PartSpec part = partOf({{0, 0, 0}, 1});
    part.boneTransform = glm::scale(glm::rotate(glm::mat4(1), glm::radians(45.0F), {0, 0, 1}), {2, 2, 2});
    BoundingPartList list(Spec{.parts = {part}});
    list.place(glm::scale(glm::mat4(1), {3, 1, 1}));
    EXPECT_FLOAT_EQ(list.spheres()[0].radius, 6);
}

TEST(Placing, CopiesShareTheSpecAndMoveApart) {
    const BoundingPartList first = listOf({{{0, 0, 0}, 1}});
    std::vector<BoundingPartList> others(1, first);
    others.push_back(first);
    others[0].place(moved({10, 0, 0}));
    others[1] = others[0];
    others[0].place(moved({20, 0, 0}));
    EXPECT_EQ(&others[1].spec(), &first.spec());
    EXPECT_EQ(first.spheres()[0].center.x, 0);
    EXPECT_EQ(others[1].spheres()[0].center.x, 10);
    EXPECT_EQ(others[0].part(0).spheres()[0].center.x, 20);
}

TEST(Placing, ABrokenBoneHidesNoOtherPart) {
    BoundingPartList list = listOf({{{0, 0, 0}, 1}, {{5, 0, 0}, 1}});
    const std::array bones{glm::mat4(NAN)};
    list.place(glm::mat4(1), bones);
    EXPECT_EQ(list.closestHit(Ray{{-5, 0, 0}, {1, 0, 0}})->partIndex, 1);
}

TEST(Bones, BindByPathOrNameAndReportTheRest) {
    Spec spec;
    for (const char* node :
         {"Rig/Head", "Rig/a\\/b\\#1", "Rig/Left/Hand", "Rig/Right/Hand", "Rig/Tail", "Car/Wheel", "Car/Wheel#2", ""}) {
        spec.parts.push_back(partOf({{0, 0, 0}, 1}));
        spec.parts.back().node = node;
    }
    const std::vector<std::string> names{"Wheel", "a/b#1", "Head", "Rig/Right/Hand", "Rig/Left/Hand"};
    const BoneBinding binding = bindBones(spec, names);
    EXPECT_THAT(binding.unmatchedParts, ElementsAre(4));
    EXPECT_THAT(binding.ambiguousParts, ElementsAre(5, 6));

    std::vector<glm::mat4> bones;
    for (const float x : {10.0F, 11.0F, 12.0F, 13.0F, 14.0F}) bones.push_back(moved({x, 0, 0}));
    BoundingPartList list(spec);
    list.place(moved({100, 0, 0}), bones, binding);
    std::vector<float> positions;
    for (const Sphere& sphere : list.spheres()) positions.push_back(sphere.center.x);
    EXPECT_THAT(positions, ElementsAre(112, 111, 114, 113, 100, 100, 100, 100));
}

TEST(Batch, StopsAtTheShorterOfCastsAndHits) {
    const BoundingPartList list = listOf({{{0, 0, 0}, 1}});
    const std::vector<Bullet> bullets(40, {{-3, 0, 0}, {3, 0, 0}});
    std::vector<std::optional<Hit>> hits(40);
    list.closestHits(bullets, std::span(hits).first(17));
    list.closestHits(std::span(bullets).first(3), hits);
    EXPECT_EQ(hits[16]->distance, 2);
    EXPECT_FALSE(hits[17]);
}

TEST(BroadPhase, KeepsTheIndicesOfMissingTargetsAndSparesTheShooter) {
    const BoundingPartList near = listOf({{{0, 0, 0}, 1}});
    const BoundingPartList far = listOf({{{5, 0, 0}, 1}});
    const BoundingPartList empty(Spec{});
    const std::vector<Bullet> bullets(2, {{-3, 0, 0}, {9, 0, 0}});
    std::vector<std::optional<TargetHit>> hits(2, TargetHit());
    BroadPhase broadPhase;
    broadPhase.closestHits(bullets, hits);
    EXPECT_FALSE(hits[0]);

    broadPhase.update(std::vector<const BoundingPartList*>{nullptr, &far, &empty, &near});
    broadPhase.closestHits(bullets, hits, std::array<std::size_t, 1>{3});
    EXPECT_EQ(std::pair(hits[0]->target, hits[0]->hit.distance), std::pair(std::size_t{1}, 7.0F));
    EXPECT_EQ(std::pair(hits[1]->target, hits[1]->hit.distance), std::pair(std::size_t{3}, 2.0F));
}

TEST(Threads, ConcurrentQueriesGiveTheSameAnswers) {
    const BoundingPartList list = listOf({{{0, 0, 0}, 1}, {{1, 1, 0}, 0.5F}, {{-1, 0, 1}, 0.7F}});
    const auto total = [&] {
        Dice dice(1);
        double sum = 0;
        for (int i = 0; i < 20000; ++i)
            if (const auto hit = list.closestHit(Ray{dice.point(3), dice.direction()})) sum += hit->distance;
        return sum;
    };
    const double alone = total();
    ASSERT_GT(alone, 0);
    std::array others{std::async(std::launch::async, total), std::async(std::launch::async, total)};
    EXPECT_EQ(total(), alone);
    for (auto& other : others) EXPECT_EQ(other.get(), alone);
}

TEST(BroadPhase, OneThatWasMovedFromIsAsANewOne) {
    const std::array targets{BoundingPartList(Spec{.parts = {{.spheres = {SphereSpec()}}}})};
    const std::array bullets{Bullet{{0, 0, 9}, {0, 0, -9}}};
    std::array<std::optional<TargetHit>, 1> hits{TargetHit()};
    std::vector<BroadPhase> phases(2);
    phases[0].update(targets);
    phases[1] = std::move(phases[0]);
    phases[0].closestHits(bullets, hits);
    EXPECT_FALSE(hits[0]);
    phases[0].update(targets);
    phases[0].closestHits(bullets, hits);
    EXPECT_EQ(hits[0].value().hit.distance, 8.0F);
}

} // namespace
} // namespace spherefit::test
