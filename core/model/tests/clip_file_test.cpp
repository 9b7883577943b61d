#include "model/clip_file.hpp"

#include "model/tests/fbx_text.hpp"
#include "model/tests/reply_bytes.hpp"
#include "testing/arm.hpp"

namespace spherefit::test {
namespace {

using model::ClipFile;
using model::importClipFile;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

ClipFile clipsOf(const std::string& name, const std::string& text) {
    const ScratchFolder folder;
    return importClipFile(folder.write(name, text));
}

std::optional<Kind> refusalToAdd(Model model, const ClipFile& clips) {
    const std::string before = model::encodeReply(model);
    try {
        addClips(model, clips);
    } catch (const model::ImportError& error) {
        EXPECT_EQ(error.file, clips.file);
        EXPECT_TRUE(model::encodeReply(model) == before);
        return error.kind;
    }
    return std::nullopt;
}

/// Five joints along X, each bone `lengths` long. The clip raises the third by 90 degrees.
struct Chain {
    std::string prefix;
    std::vector<std::string> names{"Hips", "Spine", "Neck", "Head", "Hat"};
    std::array<double, 5> lengths{1, 1, 1, 1, 1};
    std::string direction = ",0,0";
    int root = 0;

    std::vector<int> addTo(FbxText& fbx) const {
        std::vector<int> joints;
        for (std::size_t at = 0; at < names.size(); ++at)
            joints.push_back(fbx.model(prefix + names[at], at == 0 ? root : joints.back(),
                                       FbxText::property("Lcl Translation", std::to_string(lengths[at]) + direction)));
        return joints;
    }

    /// With a cube on each joint.
    Model character() const {
        FbxText fbx;
        double x = 0;
        std::size_t at = 0;
        for (const int joint : addTo(fbx)) {
            x += lengths[at++];
            fbx.skin(fbx.cube(fbx.model("Body"), {x, 0, 0}), joint, {x, 0, 0});
        }
        return fbx.import();
    }

    ClipFile clips(FbxText fbx = {}) const {
        const int layer = fbx.take("mixamo.com");
        const std::vector<int> joints = addTo(fbx);
        for (const int joint : joints) fbx.animate(layer, joint, "Lcl Rotation", "Z", 0, joint == joints[2] ? 90 : 0);
        return clipsOf("hero@nod.fbx", fbx.text());
    }
};

glm::vec3 lastJointAt(const Model& model, double time) {
    return nodeTransformsAt(model, {model.clips.size() - 1, time})[model.meshes.back().node][3];
}

TEST(ClipFiles, AClipPlaysOnACharacterThatHadNone) {
    Model model = importModel(fixture("split-character.fbx"));
    addClips(model, importClipFile(fixture("split-character@swing.fbx")));
    EXPECT_EQ(model.clips.at(0).name, "Move");
    EXPECT_TRUE(isNear(centerAt(model, 0.0), {4, 0, 0}, 1e-5));
    EXPECT_TRUE(isNear(centerAt(model, 1.0), {0, 4, 0}, 1e-5));
    EXPECT_THAT(model.notes, IsEmpty());
}

TEST(ClipFiles, EachKindOfFileIsRefusedInTheOthersPlace) {
    EXPECT_EQ(refusal(fixture("split-character@swing.fbx")), Kind::OnlyAnimation);
    EXPECT_THAT([] { importModel(fixture("split-character@swing.fbx")); },
                ::testing::ThrowsMessage<model::ImportError>(HasSubstr("--clips-from")));
    for (const char* name : {"split-character.fbx", "fin.stl", "same-names.gltf"})
        EXPECT_THAT([&] { importClipFile(fixture(name)); },
                    ::testing::ThrowsMessage<model::ImportError>(HasSubstr("no clips")));
}

TEST(ClipFiles, PrefixesRootsAndUnitsDoNotMatter) {
    for (const std::string prefix : {"", "mixamorig1:", "mixamorig", "Character1_"}) {
        FbxText inMillimetres;
        inMillimetres.setUnitAndUp(0.1, 1);
        const Chain theirs{.prefix = prefix, .lengths = {10, 10, 10, 10, 10}, .root = inMillimetres.model("Armature")};
        Model model = Chain{"mixamorig:"}.character();
        addClips(model, theirs.clips(std::move(inMillimetres)));
        EXPECT_TRUE(isNear(lastJointAt(model, 1.0), {3, 2, 0}, 1e-5)) << prefix;
        EXPECT_TRUE(isNear(sizeOf(posedAt(model, {0, 1.0})), {3, 3, 1}, 1e-5)) << prefix;
        EXPECT_THAT(model.notes, IsEmpty());
    }
}

TEST(ClipFiles, AnotherUpAxisAndAScaledRootDoNotMatter) {
    FbxText zUp;
    zUp.setUnitAndUp(1, 2);
    const int root = zUp.model(
        "Armature", 0, FbxText::property("Lcl Rotation", "90,0,0") + FbxText::property("Lcl Scaling", "100,100,100"));
    Model model = Chain().character();
    addClips(model, Chain{.lengths = {0.01, 0.01, 0.01, 0.01, 0.01}, .root = root}.clips(std::move(zUp)));
    EXPECT_TRUE(isNear(lastJointAt(model, 1.0), {3, 2, 0}, 1e-4));
    EXPECT_TRUE(isNear(sizeOf(posedAt(model, {0, 1.0})), {3, 3, 1}, 1e-4));
}

TEST(ClipFiles, AFilesOwnClipPlaysAlikeWhenItIsAdded) {
    const ScratchFolder folder;
    for (const fs::path& file :
         {fixture("joint-orient.fbx"), fixture("full-turn-pivot.fbx"), fixture("stepped-keys.fbx"),
          fixture("curve-per-animation.dae"), folder.write("arm.gltf", armAsGltf().dump())}) {
        Model model = importModel(file);
        addClips(model, importClipFile(file));
        ASSERT_EQ(model.clips.size(), 2);
        EXPECT_NE(model.clips[0].name, model.clips[1].name);
        for (const double time : {0.0, 0.37, 0.99, 1.0})
            EXPECT_TRUE(isNear(centerAt(model, time, 1), centerAt(model, time), 1e-3)) << file << time;
    }
}

TEST(ClipFiles, ARigidModelWithoutClipsOrPivotsTakesThoseOfTheFile) {
    FbxText fbx;
    fbx.cube(fbx.model("Rotor"), {4, 0, 0});
    Model model = fbx.import();
    addClips(model, importClipFile(fixture("full-turn-pivot.fbx")));
    EXPECT_TRUE(isNear(centerAt(model, 0.25), {1, 3, 0}, 1e-4));
}

TEST(ClipFiles, AClipWithoutANameOfItsOwnTakesTheFiles) {
    Model model = importModel(fixture("split-character.fbx"));
    const std::string text = readText(fixture("split-character@swing.fbx"));
    for (const auto& [file, take] : {std::pair("hero@Run.fbx", "mixamo.com"),
                                     {"Run.fbx", "Take 001"},
                                     {"Idle.fbx", "Armature|mixamo.com|Layer0"},
                                     {"a.fbx", "Take Cover"}})
        addClips(model, clipsOf(file, replaced(text, "Move", take)));
    std::vector<std::string> names;
    for (const model::Clip& clip : model.clips) names.push_back(clip.name);
    EXPECT_THAT(names, ElementsAre("Run", "Run 2", "Idle", "Take Cover"));
}

TEST(ClipFiles, ANameThatTellsNoClipFromAnotherGivesWayToTheFiles) {
    Model model = importModel(fixture("unit.fbx"));
    for (const char* file : {"unit@Turn.fbx", "unit@Lean.fbx"}) addClips(model, model::importClipFile(fixture(file)));
    const std::string text = readText(fixture("unit@Turn.fbx"));
    for (const auto& [file, take] :
         {std::pair("unit@Hop.fbx", "Unit"), {"unit@a.fbx", "Wave"}, {"unit@Bow.fbx", "Wave"}})
        addClips(model, clipsOf(file, replaced(text, "SceneExport", take)));
    std::vector<std::string> names;
    for (const model::Clip& clip : model.clips) names.insert(names.end(), {clip.name, clip.formerName});
    EXPECT_THAT(
        names, ElementsAre("Turn", "SceneExport", "Lean", "SceneExport 2", "Hop", "Unit", "Wave", "", "Bow", "Wave 2"));
}

TEST(ClipFiles, OfTwoRigsWithTheSameJointsTheNamedOneMoves) {
    nlohmann::json rigs = gltfFixture("two-rigs.gltf");
    for (int variant = 0; variant < 3; ++variant) {
        if (variant == 1) rigs["scenes"][0]["nodes"] = {19, 0};
        if (variant == 2) {
            rigs["nodes"].push_back({{"name", "Stage"}, {"children", {0, 19}}});
            rigs["scenes"][0]["nodes"] = {rigs["nodes"].size() - 1};
        }
        Model model = importGltf(rigs);
        addClips(model, model::importClipFile(fixture("two-rigs-ben-lifts.gltf")));
        const Model posed = posedAt(model, {0, 1.0});
        EXPECT_NEAR(posed.bounds.low.x, -2.16, 0.01) << variant;
        EXPECT_NEAR(posed.bounds.high.x, 1.2 + 0.2 + 0.05, 0.01) << variant; // Ben's outer arm stands on its shoulder.
        EXPECT_NEAR(posed.bounds.high.y, 2.19, 0.01) << variant;
    }
}

TEST(ClipFiles, JointsThatDoNotMatchAreNamed) {
    Model model = Chain().character();
    addClips(model, Chain{.names = {"Hips", "Spine", "Neck", "Head", "Horn"}}.clips());
    ASSERT_THAT(noteKinds(model), ElementsAre(Note::Kind::UnmatchedJoints));
    EXPECT_EQ(model.notes[0].name, "hero@nod.fbx");
    EXPECT_EQ(model.notes[0].detail, "Hat, Horn");
    EXPECT_TRUE(isNear(lastJointAt(model, 1.0), {3, 2, 0}, 1e-5));
}

TEST(ClipFiles, AModelKeepsItsOwnProportions) {
    Model model = Chain().character();
    addClips(model, Chain{.lengths = {1, 0.7, 1, 1.5, 1}}.clips());
    EXPECT_THAT(noteKinds(model), ElementsAre(Note::Kind::OtherProportions));
    EXPECT_TRUE(isNear(lastJointAt(model, 1.0), {3, 2, 0}, 1e-5));
}

TEST(ClipFiles, AnotherSkeletonIsRefused) {
    const Model model = Chain().character();
    EXPECT_EQ(refusalToAdd(model, importClipFile(fixture("joint-orient.fbx"))), Kind::OtherSkeleton);
    EXPECT_EQ(refusalToAdd(model, Chain{.names = {"Hips", "Tail1", "Tail2", "Tail3", "Sting"}}.clips()),
              Kind::OtherSkeleton);
    EXPECT_EQ(refusalToAdd(model, Chain{.direction = ",3,0"}.clips()), Kind::OtherJointAxes);
}

TEST(ClipFiles, EveryIndexInTheirReplyIsChecked) {
    ClipFile clips = importClipFile(fixture("split-character@swing.fbx"));
    clips.clips[0].tracks[0].node = static_cast<model::Index>(clips.nodes.size());
    model::ReplyReader reader(model::mebibyte);
    reader.add(model::encodeReply(clips));
    EXPECT_FALSE(reader.finish());
}

} // namespace
} // namespace spherefit::test
