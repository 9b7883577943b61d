// The kinds of file that an engine reads otherwise than their maker. testing/engines sees the engines do so.
#include "model/tests/fbx_text.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using Misreading = formats::ExportWarning::Kind;

/// Such as "godot: Left Right; js: Left".
std::string warnedOf(Misreading kind, const Subject& subject) {
    std::string list;
    for (const formats::Exporter& exporter : formats::exporters())
        for (const formats::ExportWarning& warning : subject.exportAs(exporter.name).warnings) {
            if (warning.kind != kind) continue;
            list += (list.empty() ? "" : "; ") + std::string(exporter.name) + ":";
            for (const std::string& name : warning.names) list += " " + name;
        }
    return list;
}

std::string warnedOf(Misreading kind, const FbxText& fbx) {
    return warnedOf(kind, Subject("model.fbx", fbx.text()));
}

Subject engineModel(const std::string& name) {
    return {name, readText(sourceFile("testing/engines/models/" + name))};
}

TEST(Misreadings, VerticesThatNoJointMoves) {
    EXPECT_EQ(warnedOf(Misreading::UnweightedVertices, engineModel("unweighted-vertices.fbx")),
              "godot3: Body; godot: Body; unity: Body; js: Body");
    EXPECT_EQ(warnedOf(Misreading::UnweightedVertices, Subject(Case::Arm)), "");
    EXPECT_EQ(warnedOf(Misreading::UnweightedVertices, Subject(Case::Crooked)), "");
}

FbxText twinsWithOffsets(const std::string& left, const std::string& right) {
    FbxText fbx;
    const int geometry = fbx.cube(fbx.model("Left", 0, FbxText::property("GeometricTranslation", left)));
    fbx.connect(geometry, fbx.model("Right", 0, FbxText::property("GeometricTranslation", right)));
    fbx.cube(fbx.model("Single", 0, FbxText::property("GeometricTranslation", "0,0,5")));
    return fbx;
}

TEST(Misreadings, GeometricTransformsOfInstances) {
    using enum formats::ExportWarning::Kind;
    EXPECT_EQ(warnedOf(OffsetInstancesInGodot, twinsWithOffsets("0,0,0", "0,0,0")), "");
    EXPECT_EQ(warnedOf(OffsetInstancesInThree, twinsWithOffsets("0,0,0", "0,0,0")), "");
    EXPECT_EQ(warnedOf(OffsetInstancesInGodot, twinsWithOffsets("1,0,0", "1,0,0")), "godot: Left Right");
    EXPECT_EQ(warnedOf(OffsetInstancesInThree, twinsWithOffsets("1,0,0", "1,0,0")), "");
    EXPECT_EQ(warnedOf(OffsetInstancesInGodot, twinsWithOffsets("0,0,0", "1,0,0")), "godot: Right");
    EXPECT_EQ(warnedOf(OffsetInstancesInThree, twinsWithOffsets("0,0,0", "1,0,0")), "js: Left Right");
}

TEST(Misreadings, ADisabledPartDoesNotCount) {
    Subject twins = engineModel("offset-instances.fbx");
    twins.spec.parts[0].enabled = false;
    EXPECT_EQ(warnedOf(Misreading::OffsetInstancesInGodot, twins), "godot: Right");
}

/// The skin was bound while its node and its joint were at x = 4.
Subject skinUnderAGroupAt(const std::string& place) {
    FbxText fbx;
    const int group = fbx.model("Group", 0, FbxText::property("Lcl Translation", place));
    fbx.skin(fbx.cube(fbx.model("Body", group)), fbx.model("Hip", group));
    return {"model.fbx", replaced(fbx.text(), "Transform: *16",
                                  "TransformLink: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,4,0,0,1 }\nTransform: *16")};
}

TEST(Misreadings, ASkinThatWasMovedAfterBinding) {
    EXPECT_EQ(warnedOf(Misreading::MovedSkins, skinUnderAGroupAt("4,0,0")), "");
    EXPECT_EQ(warnedOf(Misreading::MovedSkins, skinUnderAGroupAt("4.0001,0,0")), "");
    EXPECT_EQ(warnedOf(Misreading::MovedSkins, skinUnderAGroupAt("4,0.1,0")), "js: Body");
}

TEST(Misreadings, ABlendShapeWithADefaultWeight) {
    const auto faceWith = [](const std::string& percent) {
        FbxText fbx;
        const int deformer = fbx.connect(fbx.add("Deformer", "", "BlendShape", {}), fbx.cube(fbx.model("Face")));
        const int channel = fbx.add("Deformer", "", "BlendShapeChannel", FbxText::property("DeformPercent", percent));
        fbx.connect(fbx.add("Geometry", "", "Shape", {}, "Indexes: *1 { a: 7 }\nVertices: *3 { a: 1,0,0 }\n"),
                    fbx.connect(channel, deformer));
        return fbx;
    };
    EXPECT_EQ(warnedOf(Misreading::DefaultMorphs, faceWith("0")), "");
    EXPECT_EQ(warnedOf(Misreading::DefaultMorphs, faceWith("50")), "godot: Face; js: Face");
}

TEST(Misreadings, OfAGltfMorphOnlyGodotIgnoresTheDefaultWeight) {
    nlohmann::json gltf = gltfFixture("same-names.gltf");
    nlohmann::json& primitive = gltf["meshes"][0]["primitives"][0];
    primitive["targets"] = nlohmann::json::array({{{"POSITION", primitive["attributes"]["POSITION"]}}});
    gltf["scenes"][0]["nodes"] = {0, 1};
    gltf["nodes"] = nlohmann::json::parse(
        R"([{"name": "Thin", "mesh": 0, "weights": [0]}, {"name": "Fat", "mesh": 0, "weights": [0.5]}])");
    EXPECT_EQ(warnedOf(Misreading::DefaultMorphs, Subject("model.gltf", gltf.dump())), "godot: Fat");
}

TEST(Misreadings, OneMeshWithTwoSkins) {
    const Subject twins("model.gltf", readText(fixture("one-mesh-two-skins.gltf")));
    EXPECT_EQ(warnedOf(Misreading::SeveralSkins, twins), "godot3: A B");
    EXPECT_EQ(warnedOf(Misreading::SeveralSkins, Subject(Case::Arm)), "");
}

TEST(Misreadings, ScaleThatIsNotInheritedPlainly) {
    const auto armWith = [](const std::string& scale, const std::string& inheritance, bool stretches = false) {
        FbxText fbx;
        const int upper = fbx.model("Upper", 0, FbxText::property("Lcl Scaling", scale));
        fbx.skin(fbx.cube(fbx.model("Skin")), fbx.model("Lower", upper, FbxText::property("InheritType", inheritance)));
        if (stretches) fbx.animate(fbx.take("Stretch"), upper, "Lcl Scaling", "X", 1.0, 2.0);
        return fbx;
    };
    EXPECT_EQ(warnedOf(Misreading::InheritedScale, armWith("2,1,1", "1")), "");
    EXPECT_EQ(warnedOf(Misreading::InheritedScale, armWith("1,1,1", "2")), "");
    EXPECT_EQ(warnedOf(Misreading::InheritedScale, armWith("2,2,2", "0")), "");
    EXPECT_EQ(warnedOf(Misreading::InheritedScale, armWith("2,2,2", "2")), "gltf: Lower; glb: Lower");
    EXPECT_EQ(warnedOf(Misreading::InheritedScale, armWith("1,1,1", "2", true)), "godot: Lower; js: Lower");
    EXPECT_EQ(warnedOf(Misreading::InheritedScale, armWith("2,1,1", "0")),
              "godot: Lower; gltf: Lower; glb: Lower; js: Lower");
}

TEST(Misreadings, TheChildOfAGeometricTransform) {
    FbxText fbx;
    const int hull = fbx.model("Hull", 0, FbxText::property("GeometricTranslation", "0,1,0"));
    fbx.cube(hull);
    EXPECT_EQ(warnedOf(Misreading::ChildrenOfOffsets, fbx), "");
    fbx.cube(fbx.model("Turret", hull));
    EXPECT_EQ(warnedOf(Misreading::ChildrenOfOffsets, fbx), "gltf: Turret; glb: Turret");
}

} // namespace
} // namespace spherefit::test
