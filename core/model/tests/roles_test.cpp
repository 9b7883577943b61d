#include "model/tests/fbx_text.hpp"

namespace spherefit::test {
namespace {

using Role = model::Mesh::Role;
using ::testing::ElementsAre;
using enum model::Mesh::Role;

std::vector<Role> rolesOf(const Model& model) {
    std::vector<Role> roles;
    for (const model::Mesh& mesh : model.meshes) roles.push_back(mesh.role);
    return roles;
}

std::vector<Role> rolesOfBoxes(const std::vector<std::string>& names) {
    std::vector<Box> boxes;
    for (const std::string& name : names) boxes.push_back({name});
    return rolesOf(importText("a.obj", boxesAsObj(boxes)));
}

TEST(Roles, LodsProxiesAndHiddenMeshesAreNamedInNotes) {
    const Model crate = importModel(fixture("lods-and-ucx.fbx"));
    EXPECT_THAT(rolesOf(crate), ElementsAre(Seen, LowerDetail, LowerDetail, Collision));
    ASSERT_THAT(noteKinds(crate), ElementsAre(Note::Kind::LowerDetailMeshes, Note::Kind::CollisionMeshes));
    EXPECT_EQ(crate.notes[0].name, "Crate_LOD1, Crate_LOD2");

    const Model ship = importModel(fixture("hidden-mesh.fbx"));
    EXPECT_THAT(rolesOf(ship), ElementsAre(Seen, Hidden));
    EXPECT_EQ(ship.notes.at(0).name, "Helper");

    const std::string unnamedLevels = replaced(readText(fixture("lods-and-ucx.fbx")), "_LOD", "");
    EXPECT_EQ(rolesOf(importText("a.fbx", unnamedLevels)), rolesOf(crate));
}

TEST(Roles, NamesCountOnlyWhereEnginesActOnThem) {
    EXPECT_THAT(rolesOfBoxes({"Rock", "Rock_LOD1", "Rock-colonly", "Rock-convcolonly.001", "USP_Rock_01", "Wall-col"}),
                ElementsAre(Seen, LowerDetail, Collision, Collision, Collision, Seen));
    EXPECT_THAT(rolesOfBoxes({"Magazine", "USP_Slide", "Explode1", "Lodge_2"}), ::testing::Each(Seen));
    EXPECT_THAT(rolesOfBoxes({"Tree_LOD1", "Tree_LOD2"}), ElementsAre(Seen, LowerDetail));
    EXPECT_THAT(rolesOfBoxes({"UCX_Crate_00", "UCX_Crate_01"}), ::testing::Each(Seen));
}

TEST(Roles, CollidersAndWhollyTransparentMeshesAreNotSeen) {
    const Model crate = importModel(fixture("collider-suffix.gltf"));
    EXPECT_THAT(rolesOf(crate), ElementsAre(Seen, Collision));
    EXPECT_THAT(noteKinds(crate), ElementsAre(Note::Kind::CollisionMeshes));
    EXPECT_THAT(rolesOfBoxes({"Collider_Ring", "Car_Collider.001", "Supercollider"}),
                ElementsAre(Seen, Collision, Seen));

    nlohmann::json gltf = gltfFixture("clear-sheet.gltf");
    const Model car = importGltf(gltf);
    ASSERT_THAT(rolesOf(car), ElementsAre(Seen, Transparent));
    EXPECT_EQ(car.meshes[0].triangleCount, 12);
    ASSERT_THAT(noteKinds(car), ElementsAre(Note::Kind::TransparentMeshes));
    EXPECT_EQ(car.notes[0].name, "Car_transparent");
    gltf["materials"][0]["alphaMode"] = "MASK";
    EXPECT_THAT(rolesOf(importGltf(gltf)), ElementsAre(Seen, Transparent));
    gltf["materials"][0]["alphaMode"] = "OPAQUE"; // Which ignores the alpha.
    EXPECT_THAT(rolesOf(importGltf(gltf)), ElementsAre(Seen));

    const ScratchFolder folder;
    folder.write("a.mtl", "newmtl Air\nd 0\nnewmtl Glass\nd 0.1\n");
    const std::string obj = replaced(replaced(boxesAsObj({{"Zone"}, {"Pane"}}), "Zone\n", "Zone\nusemtl Air\n"),
                                     "Pane\n", "Pane\nusemtl Glass\n");
    EXPECT_THAT(rolesOf(importModel(folder.write("a.obj", "mtllib a.mtl\n" + obj))), ElementsAre(Transparent, Seen));
}

TEST(Roles, ClipsStillMoveTheirNodesWhenTransparentFacesAreSplitOff) {
    FbxText fbx;
    const int car = fbx.model("Car");
    fbx.cube(car);
    fbx.connect(fbx.add("Material", "Air", "", FbxText::property("Opacity", "0")), car);
    fbx.connect(fbx.add("Geometry", "", "Mesh", {},
                        "Vertices: *9 { a: 0,0,0,1,0,0,0,1,0 }\nPolygonVertexIndex: *3 { a: 0,1,-3 }\n"
                        "LayerElementMaterial: 0 {\nMaterials: *1 { a: 1 }\n}\n"
                        "Layer: 0 {\nLayerElement: {\nType: \"LayerElementMaterial\"\n}\n}\n"),
                car);
    const int flag = fbx.model("Flag");
    fbx.cube(flag);
    fbx.animate(fbx.take("Rise"), flag, "Lcl Translation", "Y", 0, 2);
    const Model model = fbx.import();
    EXPECT_THAT(rolesOf(model), ElementsAre(Seen, Transparent, Seen));
    EXPECT_EQ(model.nodes[model.clips.at(0).tracks.at(0).node].path, "Flag");
}

TEST(Roles, VisibilityIsInherited) {
    FbxText fbx;
    const int group = fbx.model("Group", 0, FbxText::property("Visibility", "0"));
    fbx.cube(fbx.model("Inside", group));
    EXPECT_THAT(rolesOf(fbx.import()), ElementsAre(Seen)); // There is nothing else.
    fbx.cube(fbx.model("Exempt", group, FbxText::property("Visibility Inheritance", "0")));
    EXPECT_THAT(rolesOf(fbx.import()), ElementsAre(Hidden, Seen));

    nlohmann::json gltf = gltfFixture("same-names.gltf");
    gltf["extensionsUsed"] = gltf["extensionsRequired"] = {"KHR_node_visibility", "MSFT_lod"};
    gltf["nodes"][0]["extensions"]["MSFT_lod"]["ids"] = {1};
    gltf["nodes"][2]["extensions"]["KHR_node_visibility"]["visible"] = false;
    gltf["nodes"][2]["children"] = {3};
    gltf["scenes"][0]["nodes"] = {0, 1, 2};
    EXPECT_THAT(rolesOf(importGltf(gltf)), ElementsAre(Seen, LowerDetail, Hidden, Hidden));
}

TEST(Roles, AJointKeepsOnlyTheTrianglesThatAreSeen) {
    FbxText fbx;
    const int hips = fbx.model("Hips");
    fbx.skin(fbx.cube(fbx.model("Body_LOD0")), hips);
    fbx.skin(fbx.cube(fbx.model("Body_LOD1"), {0, 0, 0}, 2), hips);
    fbx.skin(fbx.cube(fbx.model("Wings", 0, FbxText::property("Visibility", "0"))), fbx.model("Wing", hips));
    const Model model = fbx.import();
    EXPECT_THAT(rolesOf(model), ElementsAre(Seen, Hidden));
    EXPECT_EQ(model.meshes[0].triangleCount, 12);
    EXPECT_EQ(sizeOf(model), glm::vec3(1));
    ASSERT_THAT(noteKinds(model), ElementsAre(Note::Kind::DroppedUnseenSkins, Note::Kind::HiddenMeshes));
    EXPECT_EQ(model.notes[0].name, "Body_LOD1");
}

std::vector<std::string> partsOfNewSpec(const Model& model) {
    std::vector<std::string> names;
    for (const model::Mesh& mesh : model.meshes)
        if (mesh.isPartOfNewSpec()) names.push_back(mesh.name);
    return names;
}

TEST(Folding, LeftAndRightGiveTheSameParts) {
    FbxText fbx;
    const int body = fbx.model("Body");
    const auto carry = [&](int joint, double side) {
        return fbx.skin(fbx.cube(fbx.model("Skin"), {0, 0, 0}, side), joint);
    };
    carry(body, 10);
    carry(fbx.model("Hand.L", body), 1.1);
    carry(fbx.model("Hand.R", body), 0.9);
    carry(fbx.model("LeftEar", body), 1.1);
    const int rightEar = fbx.model("RightEar", body); // A joint without weights of its own.
    fbx.connect(rightEar, fbx.connect(fbx.add("Deformer", "", "Cluster", {}), carry(fbx.model("Lobe", rightEar), 0.9)));
    carry(fbx.model("Eye.L", body), 0.1);
    carry(fbx.model("Eye.R", body), 0.1);
    const Model model = fbx.import();
    EXPECT_THAT(partsOfNewSpec(model), ElementsAre("Body", "Hand.L", "Hand.R", "LeftEar", "RightEar"));
    EXPECT_TRUE(model.meshes[2].isMinor); // So a spec without it is complete.
}

TEST(Folding, TheManHasTwoPalms) {
    SKIP_WITHOUT_SHARED_DATA();
    const std::vector<std::string> parts = partsOfNewSpec(importModel(sharedFile("models/man.fbx")));
    EXPECT_THAT(parts, ::testing::IsSupersetOf({"Palm.L", "Palm.R"}));
    for (const std::string& name : parts) EXPECT_THAT(parts, ::testing::Contains(replaced(name, ".L", ".R")));
}

} // namespace
} // namespace spherefit::test
