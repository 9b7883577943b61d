#include "authoring/anatomy/bearings.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/place/auto_fit.hpp"
#include "model/import/import.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

TEST(NewNames, LeaveOutThePrefixThatAllJointsShare) {
    const ScratchFolder folder;
    for (const auto& [prefix, name] : {std::pair("mixamorig:", "Hips"), {"Bip01 ", "Hips"}, {"b_", "b_Hips"}})
        EXPECT_EQ(newSpec(model::importModel(Mannequin{prefix}.write(folder, "man"))).parts.at(0).name, name);
}

TEST(NewNames, SayNoSideOnALimb) {
    const ScratchFolder folder;
    const model::Model man = model::importModel(Mannequin().write(folder, "man"));
    const Spec spec = autoFit(man, newSpec(man), {.settings = {.spheres = 48, .effort = fit::Effort::Quick}}).spec;
    const PartSpec& arm = *std::ranges::find(spec.parts, "RightForeArm", &PartSpec::name);
    const auto outermost = std::ranges::min(
        arm.spheres, {}, [&](const SphereSpec& shape) { return PartSpace(arm).inModel(shape).capsule().start.x; });
    EXPECT_THAT(outermost.name, testing::StartsWith("Outer"));
}

TEST(Bearings, FollowABarrelOrAFinWhicheverWayTheModelIsTurned) {
    const ScratchFolder folder;
    const std::vector<Box> tank{{"A", {-2, 0, -3}, {2, 1.5F, 3}},
                                {"B", {-1, 1.5F, -1}, {1, 2.5F, 1}},
                                {"C", {-0.1F, 1.9F, 1}, {0.1F, 2.1F, 6}}};
    const std::vector<Box> plane{{"A", {-0.5F, 0, -5}, {0.5F, 1, 3}},
                                 {"B", {-5, 0.4F, 0}, {5, 0.6F, 1.5F}},
                                 {"C", {-0.1F, 1, -5}, {0.1F, 3, -4}}};
    for (std::vector<Box> boxes : {tank, plane}) {
        const auto turned = [](const glm::vec3& point) { return glm::vec3(point.z, point.y, -point.x); };
        glm::vec3 front(0, 0, 1);
        for (int quarter = 0; quarter < 4; ++quarter, front = turned(front)) {
            EXPECT_EQ(bearingsOf(model::importModel(folder.write("prop.obj", boxesAsObj(boxes)))).front, front);
            for (Box& box : boxes)
                box = {box.name, glm::min(turned(box.low), turned(box.high)),
                       glm::max(turned(box.low), turned(box.high))};
        }
    }
}

TEST(Bearings, OfTheTankAreThoseOfItsGun) {
    SKIP_WITHOUT_SHARED_DATA();
    const model::Model tank = model::importModel(sharedFile("models/tank.fbx"));
    const Spec spec = newSpec(tank);
    const auto gun = std::ranges::find_if(
        spec.parts, [](const PartSpec& part) { return part.name.find("Gun") != std::string::npos; });
    const glm::vec3 toGun = PartSpace(*gun).defaultSphereInModel().center - tank.bounds.center();
    EXPECT_GT(glm::dot(bearingsOf(tank).front, glm::normalize(toGun)), 0.7F);
}

} // namespace
} // namespace spherefit::authoring
