#include "authoring/reuse/transfer.hpp"

#include "authoring/judge/spec_score.hpp"
#include "authoring/motion/swivel.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/regroup.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/place/fit_recipe.hpp"
#include "authoring/updating/staleness.hpp"
#include "model/import/import.hpp"
#include "spherefit/bounding_part_list.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;

class Transfer : public testing::Test {
protected:
    model::Model modelOf(const Mannequin& man) const { return model::importModel(man.write(folder, "man")); }
    model::Model propOf(const std::vector<Box>& boxes) const {
        return model::importModel(folder.write("boxes.obj", boxesAsObj(boxes)));
    }

    static PartSpec& part(Spec& spec, const std::string& name) { return spec.parts.at(partsNamed(spec, name).at(0)); }

    /// One capsule along each box.
    static Spec capsulesOn(const model::Model& model) {
        Spec spec = newSpec(model);
        for (std::size_t index = 0; index < spec.parts.size(); ++index) {
            model::Bounds box;
            for (const model::Triangle& corners : trianglesOf(model, bind(spec, model).meshesOfPart[index]))
                for (const glm::vec3& corner : corners) box.add(corner);
            const glm::vec3 half = 0.5F * (box.high - box.low);
            const float radius = std::min({half.x, half.y, half.z});
            const glm::vec3 reach = glm::step(std::max({half.x, half.y, half.z}), half) * (half - radius);
            PartSpec& own = spec.parts[index];
            own.spheres[0].name = "On " + own.name;
            PartSpace(own).setFromModel(own.spheres[0], Shape{box.center(), 1.2F * radius, reach});
        }
        return spec;
    }

    static Capsule shapeOf(Spec& spec, const std::string& name) {
        return PartSpace(part(spec, name)).inModel(part(spec, name).spheres.at(0)).capsule();
    }

    const ScratchFolder folder;
};

TEST_F(Transfer, ToTheSameModelChangesNothing) {
    const model::Model man = modelOf(Mannequin());
    Spec spec = capsulesOn(man);
    makeZones(spec, man, Zoning::Skeleton);
    const Transferred result = transfer(spec, man, man);
    EXPECT_EQ(result.spec, spec);
    EXPECT_TRUE(result.notes.empty());
}

TEST_F(Transfer, AllThatASpecSaysComesAlongWhateverThePrefixAndTheUnits) {
    const model::Model from = modelOf({.prefix = "mixamorig:"});
    const model::Model to = modelOf({.prefix = "Orc_", .units = 100});
    Spec spec = capsulesOn(from);
    makeZones(spec, from, Zoning::Skeleton);
    declareZone(spec, "head").properties.values["damage"] = 4.0;
    part(spec, "LeftFoot").enabled = false;
    part(spec, "Spine").properties.values["armour"] = true;
    part(spec, "Spine").spheres[0].locked = true;
    setSwivel(part(spec, "Head"), Swivel{.pivot = {0, 0.1F, 0}, .riders = {part(spec, "LeftArm").node}});

    Spec result = transfer(spec, from, to).spec;
    EXPECT_FALSE(findStaleness(result, to).needsRebase());
    ASSERT_EQ(result.parts.size(), spec.parts.size());
    for (const PartSpec& old : spec.parts) {
        const PartSpec& now = part(result, old.name);
        EXPECT_EQ(std::tie(now.enabled, now.zone, now.properties, now.color),
                  std::tie(old.enabled, old.zone, old.properties, old.color));
        EXPECT_EQ(std::tie(now.spheres[0].name, now.spheres[0].locked),
                  std::tie(old.spheres[0].name, old.spheres[0].locked));
        EXPECT_TRUE(isNear(shapeOf(result, old.name).end, 100.0F * shapeOf(spec, old.name).end, 0.01));
        EXPECT_NEAR(shapeOf(result, old.name).radius, 100 * shapeOf(spec, old.name).radius, 0.01);
    }
    EXPECT_EQ(BoundingPartList(result).closestHit(Ray{{0, 165, 500}, {0, 0, -1}})->number("damage", 1), 4);
    EXPECT_TRUE(isNear(swivelOf(part(result, "Head"))->pivot, {0, 10, 0}, 0.01));
    EXPECT_EQ(swivelOf(part(result, "Head"))->riders, std::vector{part(result, "LeftArm").node});
}

TEST_F(Transfer, ALongerLimbGetsALongerShapeThatIsNoThicker) {
    const model::Model from = modelOf(Mannequin());
    Spec spec = capsulesOn(from);
    for (const bool isOtherRig : {false, true}) {
        const model::Model to =
            modelOf({.hasNumberedJoints = isOtherRig, .hasTurnedJoints = isOtherRig, .forearm = 0.6F});
        Spec result = transfer(spec, from, to, {.adapts = true}).spec;
        const Capsule forearm = shapeOf(result, "LeftForeArm");
        EXPECT_TRUE(isNear(0.5F * (forearm.start + forearm.end), {0.75, 1.45, 0}, 0.005));
        EXPECT_TRUE(isNear(forearm.end - forearm.start, {0.44, 0, 0}, 0.04));
        EXPECT_NEAR(forearm.radius, 0.048, 0.005);
    }
}

TEST_F(Transfer, JointsWithOtherNamesMatchByTheirPlaces) {
    const model::Model from = modelOf(Mannequin());
    const model::Model to = modelOf({.hasNumberedJoints = true, .forearm = 0.45F, .units = 3});
    const Spec spec = capsulesOn(from);
    const Transferred result = transfer(spec, from, to);
    const Spec plain = newSpec(to);
    ASSERT_EQ(result.spec.parts.size(), plain.parts.size());
    for (std::size_t index = 0; index < plain.parts.size(); ++index)
        EXPECT_EQ(result.spec.parts[index].node, plain.parts[index].node) << spec.parts[index].name;
    EXPECT_EQ(std::ranges::count(result.notes, TransferNote::Kind::ByPlace, &TransferNote::kind),
              std::ssize(plain.parts));
}

TEST_F(Transfer, AShapeWithoutAJointGoesToTheNearestAndStillMeansTheSame) {
    const model::Model from = modelOf({.hasTail = true});
    Spec spec = capsulesOn(from);
    makeZones(spec, from, Zoning::Skeleton);
    part(spec, "Tail").properties.values["damage"] = 0.5;
    const Transferred result = transfer(spec, from, modelOf(Mannequin()));
    ASSERT_EQ(result.notes.size(), 1U);
    EXPECT_EQ(std::tie(result.notes[0].part, result.notes[0].other), std::tuple("Tail", "Hips"));
    EXPECT_EQ(result.notes[0].shapes, std::vector<std::string>{"On Tail"});
    const BoundingPartList list(result.spec);
    const Hit hit = list.closestHit(Ray{{5, 1, -0.4F}, {-1, 0, 0}}).value();
    EXPECT_EQ(std::tuple(hit.part->name, hit.zone->name, hit.number("damage", 1)), std::tuple("Hips", "tail", 0.5));
}

TEST_F(Transfer, ANewPartIsListedAndGoesWithTheZoneAboveIt) {
    const model::Model from = modelOf(Mannequin());
    Spec spec = capsulesOn(from);
    makeZones(spec, from, Zoning::Skeleton);
    Transferred result = transfer(spec, from, modelOf({.hasTail = true}));
    ASSERT_EQ(result.notes.size(), 1U);
    EXPECT_EQ(result.notes[0].kind, TransferNote::Kind::NewPart);
    EXPECT_TRUE(
        isNear(0.5F * (shapeOf(result.spec, "Tail").start + shapeOf(result.spec, "Tail").end), {0, 1, -0.35}, 0.02));
    EXPECT_EQ(part(result.spec, "Tail").zone, "body");
}

TEST_F(Transfer, AnLodInOneMeshKeepsEveryShapeInPlace) {
    const model::Model from = propOf({{"Body", {-1, -1, -6}, {1, 1, 6}}, {"Wing", {-9, -0.2F, -1}, {9, 0.2F, 1}}});
    const model::Model to =
        propOf({{"Body_LOD2", {-1, -1, -6}, {1, 1, 6}}, {"Body_LOD2", {-9, -0.2F, -1}, {9, 0.2F, 1}}});
    Spec spec = capsulesOn(from);
    const PartSpec merged = transfer(spec, from, to).spec.parts.at(0);
    ASSERT_EQ(merged.spheres.size(), 2U);
    EXPECT_TRUE(isNear(PartSpace(merged).inModel(merged.spheres[0]).capsule().end, shapeOf(spec, "Body").end, 1e-4));
    EXPECT_TRUE(isNear(PartSpace(merged).inModel(merged.spheres[1]).capsule().end, shapeOf(spec, "Wing").end, 1e-4));
}

TEST_F(Transfer, MergedPartsStayMerged) {
    const model::Model from = modelOf(Mannequin());
    const model::Model to = modelOf({.prefix = "rig:", .hasTail = true, .units = 2});
    Spec spec = capsulesOn(from);
    mergeParts(spec, from, std::array{partsNamed(spec, "LeftArm")[0], partsNamed(spec, "LeftForeArm")[0]});
    Spec result = transfer(spec, from, to).spec;
    EXPECT_EQ(part(result, "LeftArm").sources.size(), 2U);
    EXPECT_FALSE(findStaleness(result, to).needsRebase());

    mergeIntoWhole(spec, from, "All");
    result = transfer(spec, from, to).spec;
    ASSERT_EQ(result.parts.size(), 1U);
    EXPECT_EQ(result.parts[0].sources.size(), to.meshes.size());
    EXPECT_FALSE(findStaleness(result, to).needsRebase());
}

TEST_F(Transfer, RefinedItComesCloseToANewFit) {
    const model::Model from = modelOf(Mannequin());
    const model::Model to =
        modelOf({.hasNumberedJoints = true, .hasTurnedJoints = true, .forearm = 0.55F, .units = 100});
    const FitRecipe recipe{.settings = {.spheres = 14, .effort = fit::Effort::Quick, .shapes = fit::Shapes::Capsules}};
    Spec spec = autoFit(from, newSpec(from), {recipe.settings}).spec;
    rememberFit(spec, recipe, false);
    const Transferred result = transfer(spec, from, to, {.refine = true});
    EXPECT_EQ(result.shapes, 14U);
    EXPECT_GT(result.score.agreement, autoFit(to, newSpec(to), {recipe.settings}).score.agreement - 0.02);
    EXPECT_FALSE(hasHandMadeShapes(result.spec));
}

} // namespace
} // namespace spherefit::authoring
