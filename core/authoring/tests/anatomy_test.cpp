#include "authoring/anatomy/anatomy.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/zoning.hpp"
#include "model/import/import.hpp"
#include "testing/support.hpp"

namespace spherefit::authoring {
namespace {

using namespace test;
using enum Region;

struct Limb {
    int parent;
    glm::vec3 from;
    glm::vec3 to;
    float thickness;
    Region region;
};

/// Hips, chest, neck, head, then for each side collarbone, upper arm, forearm, hand, thigh, shin and foot.
std::vector<Limb> manOfLimbs() {
    std::vector<Limb> limbs{{-1, {0, 1, 0}, {0, 1.2F, 0}, 0.15F, Body},
                            {0, {0, 1.2F, 0}, {0, 1.45F, 0}, 0.16F, Body},
                            {1, {0, 1.5F, 0}, {0, 1.56F, 0}, 0.04F, Body},
                            {2, {0, 1.62F, 0}, {0, 1.72F, 0}, 0.1F, Head}};
    for (const float side : {1.0F, -1.0F}) {
        const int first = static_cast<int>(limbs.size());
        limbs.insert(limbs.end(), {{1, {0.04F * side, 1.45F, 0}, {0.18F * side, 1.45F, 0}, 0.05F, Body},
                                   {first, {0.18F * side, 1.45F, 0}, {0.45F * side, 1.45F, 0}, 0.05F, Arms},
                                   {first + 1, {0.45F * side, 1.45F, 0}, {0.7F * side, 1.45F, 0}, 0.04F, Arms},
                                   {first + 2, {0.7F * side, 1.45F, 0}, {0.85F * side, 1.45F, 0}, 0.03F, Arms},
                                   {0, {0.1F * side, 0.95F, 0}, {0.1F * side, 0.52F, 0}, 0.08F, Legs},
                                   {first + 4, {0.1F * side, 0.52F, 0}, {0.1F * side, 0.1F, 0}, 0.05F, Legs},
                                   {first + 5, {0.1F * side, 0.05F, 0}, {0.1F * side, 0.05F, 0.2F}, 0.04F, Legs}});
    }
    return limbs;
}

/// Joints with a tetrahedron each. In the names, % stands for the side; the last seven serve both.
model::Model rigged(const std::vector<Limb>& limbs, const std::string& list, const std::array<std::string, 2>& sides) {
    std::vector<std::string> names;
    std::istringstream stream(list);
    for (std::string name; std::getline(stream, name, ',');) names.push_back(name);
    model::Model model;
    for (model::Index index = 0; index < limbs.size(); ++index) {
        const Limb& limb = limbs[index];
        std::string name = names.at(index < 11 ? index : index - 7);
        if (const std::size_t at = name.find('%'); at != std::string::npos)
            name.replace(at, 1, sides[index < 11 ? 0 : 1]);
        model::Node& node =
            model.nodes.emplace_back(model::Node{.name = name, .path = std::to_string(index), .isJoint = true});
        if (limb.parent >= 0) node.parent = limb.parent;
        node.rest[3] = glm::vec4(limb.from, 1.0F);
        const glm::vec3 low = glm::min(limb.from, limb.to) - limb.thickness;
        const glm::vec3 high = glm::max(limb.from, limb.to) + limb.thickness;
        model.positions.insert(model.positions.end(),
                               {low, {high.x, high.y, low.z}, {high.x, low.y, high.z}, {low.x, high.y, high.z}});
        for (const glm::uvec3 face : {glm::uvec3(0, 1, 2), {0, 1, 3}, {0, 2, 3}, {1, 2, 3}})
            model.triangles.push_back(face + 4 * index);
        model.meshes.push_back({.node = index, .firstTriangle = 4 * index, .triangleCount = 4});
    }
    return model;
}

/// Depth first, as a model's nodes are: the arms before the legs.
void expectRegions(const std::string& names, const std::array<std::string, 2>& sides) {
    const std::vector<Limb> limbs = manOfLimbs();
    const model::Model loose = rigged(limbs, names, sides);
    constexpr std::array<model::Index, 18> order{0, 1, 2, 3, 4, 5, 6, 7, 11, 12, 13, 14, 8, 9, 10, 15, 16, 17};
    const auto placeOf = [&](model::Index old) {
        return static_cast<model::Index>(std::ranges::find(order, old) - order.begin());
    };
    model::Model model = loose;
    for (model::Index place = 0; place < order.size(); ++place) {
        model.nodes[place] = loose.nodes[order[place]];
        if (model.nodes[place].parent) model.nodes[place].parent = placeOf(*model.nodes[place].parent);
        model.meshes[place].node = placeOf(place);
    }
    const std::vector<Region> regions = regionsOfNodes(model);
    for (model::Index place = 0; place < order.size(); ++place)
        EXPECT_EQ(regions[place], limbs[order[place]].region) << model.nodes[place].name << " of " << names;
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
