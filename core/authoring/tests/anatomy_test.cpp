#include "authoring/anatomy/anatomy.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <nlohmann/json.hpp>
#include <sstream>

#include "authoring/anatomy/main_bones.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/zoning.hpp"
#include "model/import/import.hpp"
#include "testing/support.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;
using ::testing::UnorderedElementsAre;
using enum Region;

struct Piece {
    std::string name;
    std::string parent;
    glm::vec3 from;
    glm::vec3 to;
    float thickness; ///< 0 for a joint without skin.
    Region region = Body;
};

/// Joints with a tetrahedron each, depth first as a model's nodes are.
model::Model figureOf(const std::vector<Piece>& pieces) {
    model::Model model;
    const std::function<void(const std::string&, std::optional<model::Index>)> addBelow = [&](const std::string& name,
                                                                                              auto parent) {
        for (const Piece& piece : pieces) {
            if (piece.parent != name) continue;
            const auto index = static_cast<model::Index>(model.nodes.size());
            model.nodes.push_back({.name = piece.name, .path = piece.name, .parent = parent, .isJoint = true});
            model.nodes.back().rest[3] = glm::vec4(piece.from, 1.0F);
            if (piece.thickness > 0) {
                const auto first = static_cast<model::Index>(model.positions.size());
                const glm::vec3 low = glm::min(piece.from, piece.to) - piece.thickness;
                const glm::vec3 high = glm::max(piece.from, piece.to) + piece.thickness;
                model.positions.insert(
                    model.positions.end(),
                    {low, {high.x, high.y, low.z}, {high.x, low.y, high.z}, {low.x, high.y, high.z}});
                for (const glm::uvec3 face : {glm::uvec3(0, 1, 2), {0, 1, 3}, {0, 2, 3}, {1, 2, 3}})
                    model.triangles.push_back(face + first);
                model.meshes.push_back({.node = index, .firstTriangle = first, .triangleCount = 4});
            }
            addBelow(piece.name, index);
        }
    };
    addBelow("", std::nullopt);
    return model;
}

constexpr const char* plainNames = "Hips,Chest,Neck,Head,%Collarbone,%Arm,%Elbow,%Hand,%Thigh,%Knee,%Foot";

/// The names are in the order of `plainNames`, and % stands for the side.
std::vector<Piece> manOf(const std::string& list, const std::array<std::string, 2>& sides = {"Left", "Right"}) {
    std::vector<std::string> names;
    std::istringstream stream(list);
    for (std::string name; std::getline(stream, name, ',');) names.push_back(name);
    std::vector<Piece> pieces{{names[0], "", {0, 1, 0}, {0, 1.2F, 0}, 0.15F},
                              {names[1], names[0], {0, 1.2F, 0}, {0, 1.45F, 0}, 0.16F},
                              {names[2], names[1], {0, 1.5F, 0}, {0, 1.56F, 0}, 0.04F},
                              {names[3], names[2], {0, 1.62F, 0}, {0, 1.72F, 0}, 0.1F, Head}};
    for (const float side : {1.0F, -1.0F}) {
        const auto of = [&](std::size_t at) {
            return std::string(names.at(at)).replace(names[at].find('%'), 1, sides[side < 0]);
        };
        pieces.insert(pieces.end(),
                      {{of(4), names[1], {0.04F * side, 1.45F, 0}, {0.18F * side, 1.45F, 0}, 0.05F},
                       {of(5), of(4), {0.18F * side, 1.45F, 0}, {0.45F * side, 1.45F, 0}, 0.05F, Arms},
                       {of(6), of(5), {0.45F * side, 1.45F, 0}, {0.7F * side, 1.45F, 0}, 0.04F, Arms},
                       {of(7), of(6), {0.7F * side, 1.45F, 0}, {0.85F * side, 1.45F, 0}, 0.03F, Arms},
                       {of(8), names[0], {0.1F * side, 0.95F, 0}, {0.1F * side, 0.52F, 0}, 0.08F, Legs},
                       {of(9), of(8), {0.1F * side, 0.52F, 0}, {0.1F * side, 0.1F, 0}, 0.05F, Legs},
                       {of(10), of(9), {0.1F * side, 0.05F, 0}, {0.1F * side, 0.05F, 0.2F}, 0.04F, Legs}});
    }
    return pieces;
}

Piece& pieceOf(std::vector<Piece>& pieces, const std::string& name) {
    return pieces.at(std::ranges::find(pieces, name, &Piece::name) - pieces.begin());
}

void expectRegions(const std::string& names, const std::array<std::string, 2>& sides) {
    std::vector<Piece> pieces = manOf(names, sides);
    const model::Model model = figureOf(pieces);
    ASSERT_EQ(model.nodes.size(), pieces.size());
    const std::vector<Region> regions = regionsOfNodes(model);
    for (model::Index node = 0; node < model.nodes.size(); ++node)
        EXPECT_EQ(regions[node], pieceOf(pieces, model.nodes[node].name).region)
            << model.nodes[node].name << " of " << names;
}

std::vector<std::string> jointsOf(BoneKind kind, const std::vector<Piece>& pieces) {
    const model::Model model = figureOf(pieces);
    const MainBones bones(model);
    std::vector<std::string> names;
    for (const MainBone& bone : bones.all())
        if (bone.kind == kind) names.push_back(model.nodes[bone.joint].name);
    return names;
}

TEST(Anatomy, TheUsualRigsAreKnown) {
    expectRegions(
        "mixamorig:Hips,mixamorig:Spine2,mixamorig:Neck,mixamorig:Head,mixamorig:%Shoulder,mixamorig:%Arm,"
        "mixamorig:%ForeArm,mixamorig:%Hand,mixamorig:%UpLeg,mixamorig:%Leg,mixamorig:%Foot",
        {"Left", "Right"});
    expectRegions("pelvis,spine_03,neck_01,head,clavicle_%,upperarm_%,lowerarm_%,hand_%,thigh_%,calf_%,foot_%",
                  {"l", "r"});
    expectRegions(
        "DEF-spine,DEF-spine.003,DEF-spine.004,DEF-spine.006,DEF-shoulder.%,DEF-upper_arm.%,DEF-forearm.%,"
        "DEF-hand.%,DEF-thigh.%,DEF-shin.%,DEF-foot.%",
        {"L", "R"});
    expectRegions(
        "Bip01 Pelvis,Bip01 Spine1,Bip01 Neck,Bip01 Head,Bip01 % Clavicle,Bip01 % UpperArm,Bip01 % Forearm,"
        "Bip01 % Hand,Bip01 % Thigh,Bip01 % Calf,Bip01 % Foot",
        {"L", "R"});
    expectRegions(
        "J_Bip_C_Hips,J_Bip_C_Chest,J_Bip_C_Neck,J_Bip_C_Head,J_Bip_%_Shoulder,J_Bip_%_UpperArm,"
        "J_Bip_%_LowerArm,J_Bip_%_Hand,J_Bip_%_UpperLeg,J_Bip_%_LowerLeg,J_Bip_%_Foot",
        {"L", "R"});
    expectRegions("Hips,Chest,Neck,Head,%ArmCollarbone,%ArmUpper,%ArmLower,%Hand,%LegUpper,%LegLower,%Foot",
                  {"L_", "R_"});
    expectRegions("Root,Chest,Neck,Head,Scapula_%,Shoulder_%,Elbow_%,Wrist_%,Hip_%,Knee_%,Ankle_%", {"L", "R"});
    expectRegions("下半身,上半身,首,頭,%肩,%腕,%ひじ,%手首,%足,%ひざ,%足首", {"左", "右"});
}

TEST(Anatomy, ASkeletonWithoutNamesIsKnownByItsBuild) {
    expectRegions("Armature,Bone.001,Bone.002,Bone.003,Bone.%4,Bone.%5,Bone.%6,Bone.%7,Bone.%8,Bone.%9,Bone.%0",
                  {"01", "02"});
}

TEST(Anatomy, ALimbIsWholeThoughOnlySomeOfItsJointsAreNamed) {
    expectRegions("Hips,Chest,Neck,Head,%collarbone,%humerus,%ulna,%hand,%femur,%tibia,%foot", {"Left", "Right"});
    expectRegions("Hips,Chest,Neck,Head,%Collarbone,%Shoulder,%Elbow,%Hand,%Upper,%Knee,%Foot", {"L_", "R_"});
    expectRegions("Hips,Chest,Neck,Head,%1,%2,%3,%4,%Thigh,%Knee,%Foot", {"L", "R"});
}

TEST(Anatomy, AFigureOfLooseMeshesNeedsAHeadOrATorsoWithArmsAndLegs) {
    const auto isCreatureWithoutJoints = [](const std::string& names) {
        model::Model model = figureOf(manOf(names));
        for (model::Node& node : model.nodes) node.isJoint = false;
        return isCreature(model);
    };
    EXPECT_TRUE(isCreatureWithoutJoints("Base,Torso,Rod,Dome,%Bolt,%Arm,%Rod,%Claw,%Leg,%Strut,%Pad"));
    EXPECT_FALSE(isCreatureWithoutJoints("Seat,Back,Rod,Rest,%Bolt,%Arm,%Rod,%Knob,%Leg,%Strut,%Pad"));
}

TEST(MainBones, AShinRidesOnTheSecondJointOfADoubleKnee) {
    std::vector<Piece> man = manOf(plainNames);
    for (const std::string side : {"Left", "Right"}) {
        Piece shin = pieceOf(man, side + "Knee");
        Piece& knee = pieceOf(man, side + "Knee");
        knee.to.y = shin.from.y = 0.48F;
        knee.thickness = 0.02F;
        shin.parent = knee.name;
        pieceOf(man, side + "Foot").parent = shin.name = side + "Shin";
        man.push_back(shin);
    }
    EXPECT_THAT(jointsOf(BoneKind::Shin, man), UnorderedElementsAre("LeftShin", "RightShin"));
    EXPECT_THAT(jointsOf(BoneKind::Shin, manOf(plainNames)), UnorderedElementsAre("LeftKnee", "RightKnee"));
}

TEST(MainBones, AJointThatMarksALimbsTipIsNoHand) {
    std::vector<Piece> man = manOf("Hips,Chest,Neck,Head,%Collarbone,%Arm,%Elbow,%Tip,%Thigh,%Knee,%Foot");
    EXPECT_THAT(jointsOf(BoneKind::Hand, man), UnorderedElementsAre("LeftTip", "RightTip"));
    for (const std::string side : {"Left", "Right"}) {
        Piece& tip = pieceOf(man, side + "Tip");
        tip.to = tip.from;
        tip.thickness = 0.005F;
    }
    EXPECT_THAT(jointsOf(BoneKind::Hand, man), ::testing::IsEmpty());
    EXPECT_THAT(jointsOf(BoneKind::Forearm, man), UnorderedElementsAre("LeftElbow", "RightElbow"));
}

TEST(MainBones, TheTrunkRidesOnAJointWithSkinAndNotOnTheRootThatCarriesIt) {
    std::vector<Piece> man = manOf("root,Torso,Neck,Head,%Collarbone,%Arm,%Elbow,%Hand,%Thigh,%Knee,%Foot");
    man.front().thickness = 0;
    EXPECT_THAT(jointsOf(BoneKind::Chest, man), UnorderedElementsAre("Torso"));
}

TEST(MainBones, ASnakeThatStartsAtItsHeadHasOneAndBendsInManyPlaces) {
    std::vector<Piece> snake{{"Head", "", {0, 0, 0}, {0, 0, 0.1F}, 0.06F}};
    for (int link = 0; link < 24; ++link) {
        const float z = -0.15F * static_cast<float>(link + 1);
        snake.push_back({"Tail" + std::to_string(link), snake.back().name, {0, 0, z}, {0, 0, z - 0.15F}, 0.04F});
    }
    EXPECT_THAT(jointsOf(BoneKind::Head, snake), UnorderedElementsAre("Head"));
    EXPECT_GE(jointsOf(BoneKind::Tail, snake).size(), 12);
}

TEST(Anatomy, RealCharactersGetTheRefereesZonesWithTheirNamesAndWithout) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const fs::path file : {"man.fbx", "fox.glb", "knight.glb"}) {
        model::Model model = model::importModel(sharedFile("models") / file);
        const auto tops = nlohmann::json::parse(readText(sharedFile("bench/zones") / file.stem() += ".json"));
        for (const bool hasNames : {true, false}) {
            Spec spec = newSpec(model);
            ASSERT_TRUE(makeZones(spec, model, Zoning::Skeleton));
            for (const PartSpec& part : spec.parts) {
                std::string expected = "body";
                for (const auto& [zone, names] : tops.items())
                    for (const std::string name : names)
                        if (zone != "ignore" && ('/' + part.node + '/').find('/' + name + '/') != std::string::npos)
                            expected = zone;
                if (part.node.find("/handslot.") != std::string::npos) expected = "gear";
                EXPECT_EQ(part.zone, expected) << part.node << (hasNames ? "" : " without names");
            }
            for (model::Node& node : model.nodes) node.name = "Bone";
        }
    }
}

TEST(Anatomy, PropsHaveNone) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const char* file : {"tank.fbx", "drone.glb", "crossbow.fbx", "milktruck.glb", "dutch_ship.glb"}) {
        const model::Model model = model::importModel(sharedFile("models") / file);
        Spec spec = newSpec(model);
        EXPECT_FALSE(makeZones(spec, model, Zoning::Skeleton)) << file;
        EXPECT_EQ(spec, newSpec(model));
    }
    const model::Model fighter = model::importModel(sampleModel());
    Spec spec = newSpec(fighter);
    EXPECT_FALSE(makeZones(spec, fighter, Zoning::Skeleton));
}

} // namespace
} // namespace spherefit::authoring
