#include "model/tests/fbx_text.hpp"

namespace spherefit::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(Fbx, AJointsOrientationIsAppliedOnce) {
    const Model model = importModel(fixture("joint-orient.fbx"));
    EXPECT_TRUE(isNear(model.bounds.center(), {0, 6, 0}, 1e-5));
    EXPECT_TRUE(isNear(centerAt(model, 0.0), {0, 6, 0}, 1e-5));
    EXPECT_TRUE(isNear(centerAt(model, 1.0), {4, 2, 0}, 1e-5));
    EXPECT_THAT(model.notes, IsEmpty());
}

TEST(Fbx, AFullTurnAboutAPivotIsFollowed) {
    const Model model = importModel(fixture("full-turn-pivot.fbx"));
    for (const double time : {0.1, 0.25, 0.613, 1.0}) {
        const double angle = glm::radians(360.0 * time);
        EXPECT_TRUE(isNear(centerAt(model, time), {1 + 3 * std::cos(angle), 3 * std::sin(angle), 0}, 1e-3)) << time;
    }
}

TEST(Fbx, ThePivotUnitAndUpAxisAreToldAndNotApplied) {
    const Model frozen = importModel(fixture("frozen-pivot.fbx"));
    EXPECT_EQ(frozen.nodes[frozen.meshes[0].node].pivot, glm::vec3(10, 0, 0));
    const Model upright = importModel(fixture("metres-z-up.fbx"));
    EXPECT_EQ(sizeOf(upright), glm::vec3(1, 1, 4));
    EXPECT_TRUE(upright.zIsUp);
    EXPECT_EQ(upright.metresPerUnit, 1.0);
}

TEST(Fbx, AGeometricTransformMovesTheMeshAlone) {
    EXPECT_TRUE(isNear(importModel(fixture("skin-geometric-offset.fbx")).bounds.center(), {0, 3, 0}, 1e-5));

    FbxText fbx; // As in 3ds Max, whose bones are meshes with an offset.
    const int bone = fbx.model("Bone", 0, FbxText::property("GeometricTranslation", "0,0,9"));
    fbx.skin(fbx.cube(fbx.model("Body", bone), {2, 0, 0}), bone);
    fbx.animate(fbx.take("Turn"), bone, "Lcl Rotation", "Y", 0, 90);
    const Model model = fbx.import();
    EXPECT_TRUE(isNear(model.bounds.center(), {2, 0, 0}, 1e-5));
    EXPECT_TRUE(isNear(centerAt(model, 1.0), {0, 0, -2}, 1e-5));
}

TEST(Fbx, ACompensatedJointKeepsItsSizeWhileItsParentStretches) {
    const Model still = importModel(fixture("scale-compensate.fbx"));
    EXPECT_TRUE(isNear(still.bounds.center(), {3, 0, 0}, 1e-5));
    EXPECT_TRUE(isNear(sizeOf(still), glm::dvec3(1), 1e-5));

    FbxText fbx;
    const int upper = fbx.model("Upper");
    fbx.cube(fbx.model("Hand", upper,
                       FbxText::property("Lcl Translation", "1,0,0") + FbxText::property("Lcl Rotation", "0,0,45") +
                           FbxText::property("InheritType", "2")));
    fbx.animate(fbx.take("Stretch"), upper, "Lcl Scaling", "X", 1, 5);
    const Model posed = posedAt(fbx.import(), {0, 0.5});
    EXPECT_TRUE(isNear(posed.bounds.center(), {3, 0, 0}, 1e-4));
    EXPECT_TRUE(isNear(sizeOf(posed), {std::sqrt(2.0), std::sqrt(2.0), 1}, 1e-4));
}

TEST(Fbx, SteppedKeysHoldAndLayersAddUp) {
    const Model stepped = importModel(fixture("stepped-keys.fbx"));
    EXPECT_EQ(centerAt(stepped, 0.999).x, 0);
    EXPECT_EQ(centerAt(stepped, 1.0).x, 8);
    EXPECT_TRUE(isNear(centerAt(importModel(fixture("two-layers.fbx")), 0.5), {4, 3, 0}, 1e-5));
}

TEST(Fbx, AnUpperLayerTurnsOnFromTheLowerAndAnOddMixGetsANote) {
    for (const std::string order : {"0", "3"}) {
        FbxText fbx;
        const int arm = fbx.model("Arm", 0, FbxText::property("RotationOrder", order));
        fbx.cube(arm, {0, 0, 2});
        const int stack = fbx.add("AnimationStack", "Wave", "", {});
        for (const char* axis : {"X", "Y"})
            fbx.animate(fbx.connect(fbx.add("AnimationLayer", "", "", {}), stack), arm, "Lcl Rotation", axis, 0, 90);
        const Model model = fbx.import();
        EXPECT_TRUE(isNear(centerAt(model, 1.0), {2, 0, 0}, 1e-5));
        EXPECT_EQ(std::ranges::count(noteKinds(model), Note::Kind::ApproximateClip), order == "0" ? 0 : 1);
    }
}

TEST(Fbx, ACubicCurveEasesAndARepeatedOneGoesOn) {
    FbxText fbx;
    const int door = fbx.model("Door");
    fbx.cube(door);
    fbx.animate(fbx.take("Slide", 3), door, "Lcl Translation", "X", 0, 1,
                "KeyAttrFlags: *1 { a: 1032 }\nKeyAttrDataFloat: *4 { a: 0,0,0,0 }\nKeyAttrRefCount: *1 { a: 2 }\n"
                "Post-Extrapolation: {\nType: A\nRepetition: -1\n}\n");
    const Model model = fbx.import();
    for (const double t : {0.1, 0.25, 0.8}) {
        EXPECT_NEAR(centerAt(model, t).x, t * t * (3 - 2 * t), 1e-3);
        EXPECT_NEAR(centerAt(model, 2 + t).x, 2 + t * t * (3 - 2 * t), 1e-3);
    }
}

// The values are those of ufbx.
TEST(Fbx, TcbAndBiasedTangentsBendTheCurve) {
    EXPECT_NEAR(centerAt(importModel(fixture("tangent-tcb.fbx")), 1.5).x, 14.256, 1e-3);
    EXPECT_NEAR(centerAt(importModel(fixture("tangent-auto-bias.fbx")), 1.5).x, 10.5, 1e-3);

    struct Keys {
        const char* flags;
        const char* data;
        glm::dvec2 expected; ///< At 0.5 s and 1.5 s.
    };
    const std::string text = readText(fixture("tangent-auto-bias.fbx"));
    for (const auto& [flags, data, expected] : {
             Keys{"520", "1056964608,-1098907648,1061158912,0", {1.7109, 10.1328}}, // Tension, continuity and bias.
             Keys{"264", "1142300672,-1005182976,0,0", {-3.2537, 15.7537}},         // A bias of 600%.
             Keys{"264", "1112145920,1103888384,0,0", {1.4413, 11.6288}},           // Another on each side.
             Keys{"855638280", "-1040973824,1106509824,327682000,65537000", {1.0925, 11.5637}}, // With velocity.
             Keys{"16648", "-1029636096,1117847552,0,0", {1.3538, 12.6462}},                    // Without overshoot.
             Keys{"8456", "1117847552,-1029636096,0,0", {1.25, 11.25}}, // Time independent, which ignores it.
         }) {
        const Model model = importText("a.fbx", replaced(replaced(text, "a: 264", std::string("a: ") + flags),
                                                         "-1027080192,1120403456,218434821,0", data));
        EXPECT_NEAR(centerAt(model, 0.5).x, expected.x, 2e-3) << data;
        EXPECT_NEAR(centerAt(model, 1.5).x, expected.y, 2e-3) << data;
    }
}

TEST(Fbx, ChannelsNeedNoPrefixAndARangeMayStandUnderTakes) {
    const std::string text = replaced(readText(fixture("tangent-tcb.fbx")), "d|X", "X");
    EXPECT_NEAR(centerAt(importText("a.fbx", text), 1.5).x, 14.256, 1e-3);

    const std::string takes = "Takes: {\nTake: \"Move\" {\nLocalTime: 23093079000,92372316000\n}\n}\n";
    EXPECT_DOUBLE_EQ(importText("a.fbx", text + takes).clips.at(0).duration, 3.0);
    const Model model = importText("a.fbx", replaced(text, "LocalSt", "Other") + takes);
    EXPECT_DOUBLE_EQ(model.clips.at(0).duration, 1.5);
    EXPECT_NEAR(centerAt(model, 1.0).x, 14.256, 1e-3);
}

TEST(Fbx, AnAngleThatWrapsBetweenTwoFramesMakesNoSwing) {
    const std::string wrapping = replaced(replaced(readText(fixture("full-turn-pivot.fbx")), "a: 0,360", "a: 179,-179"),
                                          "a: 0,46186158000", "a: 0,1539538600");
    EXPECT_TRUE(isNear(centerAt(importText("a.fbx", wrapping), 1.0 / 60), {-2, 0, 0}, 1e-3));
}

TEST(Fbx, AModelWithTwoParentsIsUnderBothAndACycleEnds) {
    FbxText fbx;
    const int left = fbx.model("Left");
    const int wheel = fbx.model("Wheel", left);
    fbx.cube(fbx.connect(wheel, fbx.model("Right", 0, FbxText::property("Lcl Translation", "4,0,0"))));
    fbx.animate(fbx.take("Rise"), wheel, "Lcl Translation", "Y", 0, 2);
    EXPECT_TRUE(isNear(centerAt(fbx.import(), 1.0), {2, 2, 0}, 1e-5));
    fbx.connect(left, wheel);
    EXPECT_EQ(fbx.import().meshes.size(), 2);
}

TEST(Fbx, JointsOfOneNameStayApart) {
    FbxText fbx;
    for (const double x : {-3.0, 3.0}) {
        const int joint = fbx.model("Joint", 0, FbxText::property("Lcl Translation", std::to_string(x) + ",0,0"));
        fbx.skin(fbx.cube(fbx.model("Body")), joint);
    }
    const Model model = fbx.import();
    EXPECT_EQ(sizeOf(model), glm::vec3(7, 1, 1));
    EXPECT_EQ(model.nodes[model.meshes.at(1).node].path, "Joint#2");
}

TEST(Fbx, ABlendShapeHasItsDefaultWeightAndWhatIsNotPlayedIsNamed) {
    FbxText fbx;
    const int joint = fbx.model("Joint");
    const int geometry = fbx.cube(fbx.model("Face"));
    fbx.skin(geometry, joint, glm::dvec3(0), "SkinningType: \"DualQuaternion\"\n");
    const int channel = fbx.connect(fbx.add("Deformer", "", "BlendShapeChannel", {}, "DeformPercent: 50\n"),
                                    fbx.connect(fbx.add("Deformer", "", "BlendShape", {}), geometry));
    fbx.connect(fbx.add("Geometry", "", "Shape", {}, "Indexes: *1 { a: 7 }\nVertices: *3 { a: 0,4,0 }\n"), channel);
    fbx.animate(fbx.take("Smile"), channel, "DeformPercent", "DeformPercent", 0, 100);
    fbx.connect(joint, fbx.add("Constraint", "Aim", "Aim", {}), "Constrained Object");
    fbx.connect(fbx.add("Geometry", "", "NurbsSurface", {}), fbx.model("Cape"));

    const Model model = fbx.import();
    EXPECT_EQ(sizeOf(model), glm::vec3(1, 3, 1));
    std::vector<std::pair<Note::Kind, std::string>> notes;
    for (const Note& note : model.notes) notes.emplace_back(note.kind, note.name);
    EXPECT_THAT(notes, ElementsAre(std::pair(Note::Kind::DroppedCurvedSurfaces, "Cape"),
                                   std::pair(Note::Kind::DualQuaternionSkins, "Face"),
                                   std::pair(Note::Kind::MorphingClip, "Smile"),
                                   std::pair(Note::Kind::UnbakedConstraints, "Joint")));
}

TEST(Fbx, BadFilesAreRefusedForTheirCause) {
    const ScratchFolder folder;
    const std::string text = readText(fixture("joint-orient.fbx"));
    const auto refusalOf = [&](const std::string& contents) { return refusal(folder.write("a.fbx", contents)); };
    EXPECT_EQ(refusal(fixture("version-6100.fbx")), Kind::OldFbx);
    EXPECT_EQ(refusalOf(text.substr(0, text.size() - 20)), Kind::CutShort);
    EXPECT_EQ(refusalOf(std::string("Kaydara FBX Binary  \0\x1A\0\xE8\x1C\0\0", 27)), Kind::CutShort);
    EXPECT_EQ(refusalOf(replaced(text, "0,1,3,-3", "0,1,8,-3")), Kind::Malformed);
    EXPECT_EQ(refusalOf(replaced(text, "a: 0,-90", "a: 0,x")), Kind::Malformed);
    EXPECT_EQ(refusalOf("Not a model."), Kind::Malformed);
    EXPECT_EQ(refusal(fixture("joint-orient.fbx"), {.triangles = 11}), Kind::TooManyTriangles);
}

TEST(Fbx, TheSharedFilesHaveTheirKnownPoses) {
    SKIP_WITHOUT_SHARED_DATA();
    const nlohmann::json known = nlohmann::json::parse(readText(sharedFile("fbx/poses.json")));
    int agreeing = 0;
    for (const auto& [name, file] : known.items()) {
        SCOPED_TRACE(name);
        const Model model = importModel(sharedFile("fbx") / name);
        EXPECT_EQ(model.zIsUp, file["up"] == "z");
        EXPECT_NEAR(model.metresPerUnit.value_or(0), file["metresPerUnit"].get<double>(), 1e-6);
        double worst = 0.0;
        for (const nlohmann::json& pose : file["poses"]) {
            model::Bounds bounds = model.bounds;
            if (pose.contains("clip")) {
                const auto clip = std::ranges::find(model.clips, pose["clip"].get<std::string>(), &model::Clip::name);
                ASSERT_NE(clip, model.clips.end()) << pose["clip"];
                bounds = posedAt(model, {static_cast<std::size_t>(clip - model.clips.begin()), pose["time"]}).bounds;
            }
            const glm::dvec3 low(pose["min"][0].get<double>(), pose["min"][1].get<double>(),
                                 pose["min"][2].get<double>());
            const glm::dvec3 high(pose["max"][0].get<double>(), pose["max"][1].get<double>(),
                                  pose["max"][2].get<double>());
            const glm::dvec3 off =
                glm::max(glm::abs(glm::dvec3(bounds.low) - low), glm::abs(glm::dvec3(bounds.high) - high));
            worst = std::max(worst, std::max({off.x, off.y, off.z}) / (0.5 * glm::distance(low, high)));
        }
        RecordProperty(name, std::to_string(worst));
        if (worst <= 0.01) {
            ++agreeing;
            continue;
        }
        EXPECT_TRUE(file["aNoteIsEnough"]) << "off by " << worst;
        EXPECT_THAT(noteKinds(model),
                    ::testing::Contains(::testing::AnyOf(Note::Kind::DualQuaternionSkins, Note::Kind::MorphingClip)))
            << "off by " << worst;
    }
    std::cout << agreeing << " of " << known.size() << " agree\n";
}

} // namespace
} // namespace spherefit::test
