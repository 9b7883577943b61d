// The JavaScript export in Node.js. testing/engines binds it to three.js.
#include <fmt/format.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "bouts.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

FOR_EVERY_SUBJECT(Js);

std::vector<float> numbersOf(const glm::mat4& matrix) {
    return {glm::value_ptr(matrix), glm::value_ptr(matrix) + 16};
}

std::string shootInNode(const Subject& subject, const glm::mat4& world, const std::vector<glm::mat4>& bones,
                        const std::vector<Bullet>& bullets) {
    nlohmann::json input{
        {"world", numbersOf(world)}, {"bones", nlohmann::json::array()}, {"bullets", nlohmann::json::array()}};
    for (const glm::mat4& bone : bones) input["bones"].push_back(numbersOf(Subject::resized(bone, subject.scale)));
    for (const auto& [from, to, radius] : bullets)
        input["bullets"].push_back({from.x, from.y, from.z, to.x, to.y, to.z, radius});
    const Finished finished =
        run("node", {engineFile("shoot.mjs"), subject.folder.write("export.mjs", subject.exportAs("js").text).string(),
                     subject.folder.write("input.json", input.dump()).string()});
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
}

void expectSameHit(const std::string& line, const std::optional<Hit>& hit, double tolerance) {
    std::istringstream stream(line);
    const std::vector<double> numbers{std::istream_iterator<double>(stream), {}};
    ASSERT_EQ(numbers.at(0), hit ? static_cast<double>(hit->partIndex) : -1.0);
    if (!hit) return;
    ASSERT_EQ(numbers.size(), 9U);
    EXPECT_EQ(numbers[1], static_cast<double>(hit->sphereIndex));
    EXPECT_NEAR(numbers[2], hit->distance, tolerance);
    EXPECT_TRUE(isNear(glm::make_vec3(&numbers[3]), hit->point, tolerance));
    EXPECT_TRUE(isNear(glm::make_vec3(&numbers[6]), hit->normal, 1e-2));
}

TEST_P(Js, HoldsTheShapesWithTheirNamesZonesAndProperties) {
    SKIP_WITHOUT_PROGRAM("node");
    subject.addCapsules();
    subject.addZones();
    const std::string output = shootInNode(subject, glm::mat4(1.0F), {}, {});
    expectSameShapes(shapesIn(output), subject.shapes());
    EXPECT_EQ(linesTagged(output, "answer"), answersOf(subject.spec));
    std::vector<std::string> names;
    for (const PartSpec& part : subject.spec.parts)
        for (const SphereSpec& shape : part.spheres) names.push_back(hexWord(part.name) + " " + hexWord(shape.name));
    EXPECT_EQ(linesTagged(output, "name"), names);
    EXPECT_EQ(linesTagged(output, "zone").at(0), hexWord(subject.spec.zones[0].name) + " __proto__ damage");
    EXPECT_THAT(linesTagged(output, "unreal"), ::testing::ElementsAre("0"));
    EXPECT_THAT(subject.exportAs("js").text, ::testing::Not(::testing::HasSubstr("</script")));
}

TEST_P(Js, AnswersRaysAndBulletsAsTheRuntimeDoesInAPose) {
    SKIP_WITHOUT_PROGRAM("node");
    subject.addCapsules();
    if (GetParam() != Case::SameNames) subject.addBoxes();
    Dice dice(17);
    std::vector<glm::mat4> bones;
    for (const PartSpec& part : subject.spec.parts)
        bones.push_back(glm::translate(glm::rotate(glm::mat4(1.0F), 0.6F, dice.direction()), dice.point(1)) *
                        glm::scale(part.boneTransform, 1.0F + dice.point(0.3F)));
    const glm::mat4 world =
        glm::scale(glm::rotate(glm::translate(glm::mat4(1.0F), {-9, 4, 30}), 2.0F, {3, 1, 2}), {0.7, 1, 1.4});
    BoundingPartList list(subject.spec);
    list.place(world * subject.scaling(), bones);
    std::vector<Bullet> bullets = Subject::bulletsAt(list, 0.0F);
    for (Bullet& bullet : bullets) bullet.radius = std::max(0.0F, dice.between(-0.2F, 0.4F));
    for (std::size_t index = 0; index < list.spheres().size(); ++index) {
        const auto [start, end, radius] = list.shape(index);
        bullets.push_back({glm::mix(start, end, 0.1F), start + dice.direction(), 0.0F});     // From inside.
        if (start != end) bullets.push_back({glm::mix(start, end, -9.0F), end, radius / 2}); // Down the axis.
    }

    const std::string output = shootInNode(subject, world, bones, bullets);
    expectSameHits(output, list, bullets);
    const std::vector<std::string> shots = linesTagged(output, "shot");
    const std::vector<std::string> rays = linesTagged(output, "ray");
    const double tolerance = 1e-3 * list.proximitySphere().radius;
    for (std::size_t index = 0; index < bullets.size(); ++index) {
        SCOPED_TRACE(index);
        const Bullet& bullet = bullets[index];
        expectSameHit(shots.at(index), list.closestHit(bullet), tolerance);
        expectSameHit(rays.at(index), list.closestHit(Ray{bullet.from, bullet.to - bullet.from}), tolerance);
    }
}

TEST(JsSets, PlaysBoutsAndFindsOverlapsAsTheRuntimeDoes) {
    SKIP_WITHOUT_PROGRAM("node");
    const Fighter robot;
    nlohmann::json input = nlohmann::json::array();
    std::vector<std::string> overlaps;
    for (const Bout& bout : bouts()) {
        input.push_back({{"clips", bout.clips},
                         {"rate", bout.rate},
                         {"worlds", {numbersOf(bout.worldOf(0)), numbersOf(bout.worldOf(1))}}});
        std::vector<BoundingPartList> both(2, BoundingPartList(robot.spec));
        for (int tick = 0; tick < bout.ticks(); ++tick) {
            for (const int side : {0, 1}) {
                const std::vector<glm::mat4> bones = robot.bonesAt(bout, side, tick);
                for (const glm::mat4& bone : bones) input.back()["ticks"][tick][side].push_back(numbersOf(bone));
                const ClipSpan span{bout.clips[side], {bout.timeAt(std::max(tick - 1, 0)), bout.timeAt(tick)}};
                both[side].place(bout.worldOf(side), bones);
                both[side].applyWindows({&span, 1});
            }
            std::array<Hit, 32> room;
            const Filter noArms{.skipZones = {"arms"}};
            std::size_t touched = 0;
            for (const Hit& ours : both[1].allHits(Sphere{{}, 99}, room)) {
                const std::size_t shape =
                    both[1].part(ours.partIndex).spheres().data() - both[1].spheres().data() + ours.sphereIndex;
                const Shape solid = Shape::of(both[1].geometry(shape));
                touched +=
                    (solid.isBox() ? both[0].anyHit(solid.box().rounded()) : both[0].anyHit(both[1].shape(shape))) ? 1
                                                                                                                   : 0;
            }
            overlaps.push_back(fmt::format(
                "{} {}", touched, both[1].allHits(Sphere{{0, 1.2F, 0.5F}, 0.3F}, room, {.filter = &noArms}).size()));
        }
    }
    const Finished finished =
        run("node", {engineFile("duel.mjs"), robot.folder.write("export.mjs", robot.exportAs("js").text).string(),
                     robot.folder.write("input.json", input.dump()).string()});
    EXPECT_EQ(linesTagged(finished.out, "strike"), robot.strikes()) << finished.err;
    EXPECT_EQ(linesTagged(finished.out, "overlaps"), overlaps);
    EXPECT_THAT(linesTagged(finished.out, "shot"), ::testing::ElementsAre("head", "miss"));
    EXPECT_THAT(linesTagged(finished.out, "live"), ::testing::ElementsAre("true", "false", "true"));
}

} // namespace
} // namespace spherefit::test
