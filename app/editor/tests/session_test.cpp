#include <QSignalSpy>
#include <thread>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "editor/files/legacy_import.hpp"
#include "editor/tests/bench.hpp"

namespace spherefit::editor {
namespace {

using Files = BenchTest;
using Topic = Notice::Topic;

TEST_F(Files, ASavedSpecComesBackWithItsModelAndSavesToTheSameBytes) {
    add(0, {{0, 0, 2}, 1});
    EXPECT_EQ(bench.session.usualTarget(), specFile);
    bench.session.save(specFile);
    EXPECT_FALSE(document.isModified());
    const std::string saved = readText(specFile);
    open(modelFile);
    EXPECT_NEAR(document.spheres().at(0).shape.center.z, 2.0, 1e-5);
    bench.session.save(bench.session.usualTarget());
    EXPECT_EQ(readText(specFile), saved);
}

TEST_F(Files, BadInputNamesItsCauseAndLeavesTheDocument) {
    add(0, {{0, 0, 2}, 1});
    const Spec before = document.spec();
    const QSignalSpy failures(&bench.session, &Session::loadingFailed);
    for (const auto& [file, cause] : {std::pair(folder / "gone.glb", "does not exist"),
                                      {folder.write("empty.obj", ""), "empty"},
                                      {folder.write("dots.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n"), "no triangles"},
                                      {folder.write("cut.spheres.json", "{\n\"format\": "), "Line 2"}}) {
        open(file);
        EXPECT_THAT(failures.back()[0].toString().toStdString(),
                    testing::AllOf(testing::HasSubstr(file.filename().string()), testing::HasSubstr(cause)));
    }
    EXPECT_THROW(bench.session.save(folder / "no/such/folder.spheres.json"), authoring::WriteError);
    bench.session.open(sampleSpec());
    bench.session.cancelLoading();
    ASSERT_TRUE(waitForJobs());
    EXPECT_EQ(document.spec(), before);
    EXPECT_TRUE(document.isModified());
}

TEST_F(Files, AChangedModelIsReloadedWithTheSpheresInPlaceOrScaled) {
    const Id id = add(0, {{0, 0, 3}, 1});
    folder.write("plane.obj", "v 0 0");
    ASSERT_TRUE(waitUntil([&] { return hasNotice(Topic::Model); }));
    EXPECT_EQ(document.asset()->model.meshes.size(), 3U);

    folder.write("plane.obj", boxesAsObj({{"Body", {-2, -2, -12}, {2, 2, 12}},
                                          aircraft[1],
                                          {"Renamed", aircraft[2].low, 0.5F * aircraft[2].high}}));
    ASSERT_TRUE(waitUntil([&] { return hasNotice(Topic::Rebase); }));
    EXPECT_FALSE(hasNotice(Topic::Model));
    EXPECT_TRUE(isNear(sphere(id).center, {0, 0, 3}, 1e-5));
    choose(Topic::Rebase);
    EXPECT_TRUE(isNear(sphere(id).center, {0, 0, 6}, 1e-4));
    EXPECT_TRUE(hasNotice(Topic::Orphans));
    reassignPart(document, document.spec().parts[2].tag, document.spec().parts[3].tag);
    EXPECT_FALSE(hasNotice(Topic::Orphans));
    EXPECT_TRUE(document.spec().parts[2].enabled);
}

TEST_F(Files, ASpecOpensWithoutItsModelAndAsksForIt) {
    add(0, {{0, 0, 3}, 1});
    bench.session.save(specFile);
    fs::rename(modelFile, folder / "moved.obj");
    open(specFile);
    EXPECT_EQ(document.spheres().size(), 3U);
    ASSERT_TRUE(hasNotice(Topic::Model));
    bench.session.useModel(folder / "moved.obj");
    ASSERT_TRUE(waitUntil([&] { return !hasNotice(Topic::Model); }));
    EXPECT_TRUE(document.isModified());
    bench.session.save(specFile);
    EXPECT_EQ(loadSpec(specFile)->model, "moved.obj");
}

TEST_F(Files, ASpecThatSomethingElseChangedIsNoticedAndCanBeTaken) {
    bench.session.save(specFile);
    Spec theirs = *loadSpec(specFile);
    theirs.parts[0].name = "Theirs";
    writeText(specFile, toJson(theirs));
    EXPECT_EQ(bench.session.conflictOf(specFile), operations::Conflict::NewerWork);
    ASSERT_TRUE(waitUntil([&] { return hasNotice(Topic::SpecOnDisk); }));
    choose(Topic::SpecOnDisk);
    EXPECT_EQ(document.spec().parts[0].name, "Theirs");
    EXPECT_FALSE(bench.session.conflictOf(specFile));
}

TEST_F(Files, TheSampleIsSavedWithItsModelAndReplacesNoOther) {
    folder.write("fighter.glb", "someone else's");
    bench.session.openSample();
    ASSERT_TRUE(waitUntil([&] { return !bench.session.isLoading(); }));
    bench.session.save(folder / "mine.spheres.json");
    EXPECT_EQ(readText(folder / "fighter.glb"), "someone else's");
    EXPECT_EQ(readText(folder / loadSpec(folder / "mine.spheres.json")->model), readText(sampleModel()));
}

TEST_F(Files, AnExportIsRepeatedOnEverySaveAlsoAfterReopening) {
    bench.session.save(specFile);
    bench.exports.setPlan({.file = folder / "out.json", .onEverySave = true});
    bench.session.save(specFile);
    open(specFile);
    rename(document, document.spec().parts[0].tag, "Fuselage");
    bench.session.save(specFile);
    EXPECT_THAT(readText(folder / "out.json"), testing::HasSubstr("Fuselage"));
    EXPECT_THROW(bench.exports.write({.file = specFile}), std::runtime_error);
}

TEST_F(Files, PastedCSharpArraysAreImportedAsOneStep) {
    const std::string one = "new Vector4[] { new Vector4(0.5f, 0.25f, 0.5f, 0.3f) }";
    editor::importLegacyText(bench, toQt("Vector4[][] parts = new Vector4[][] {" + one + "," + one + "," + one + "};"));
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(document.spec().parts[2].spheres.at(0).subdivision, glm::vec4(0.5F, 0.25F, 0.5F, 0.3F));
    EXPECT_THROW(editor::importLegacyText(bench, toQt("Vector4[][] parts = new Vector4[][] {" + one + "};")),
                 formats::LegacyError);
}

TEST_F(Files, HandWorkThatAPasteOrARecoveredSpecReplacesIsCopiedAside) {
    add(0, {{0, 0, 2}, 1});
    bench.session.save(specFile);
    std::string before = readText(specFile);
    importLegacyText(bench,
                     "<MeshInfo><MeshPart id='Body'><BoundingParts><BoundingPart x='0.5' y='0.5' z='0.5' "
                     "w='0.1'/></BoundingParts></MeshPart></MeshInfo>");
    bench.session.save(specFile);
    EXPECT_EQ(readText(folder / "plane.spheres.json.bak"), before);

    fs::remove(folder / "plane.spheres.json.bak");
    before = readText(specFile);
    Spec recovered = document.spec();
    recovered.parts[0].spheres = {SphereSpec()};
    bench.session.restore(bench.session.origin(), recovered);
    ASSERT_TRUE(waitForJobs());
    bench.session.save(specFile);
    EXPECT_EQ(readText(folder / "plane.spheres.json.bak"), before);
}

TEST_F(Files, AReloadKeepsTheSpheresOnAShapeWhoseTransformWasAppliedAndOffersTheOtherWay) {
    open(folder.write("ship.gltf", readText(fixture("rotation-before.gltf"))));
    for (const float z : {-3.0F, 0.0F, 3.0F}) add(0, {{0, 0, z}, 1.3F});
    folder.write("ship.gltf", readText(fixture("rotation-after.gltf")));
    ASSERT_TRUE(waitUntil([&] { return hasNotice(Topic::Rebase); }));
    EXPECT_THAT(bench.notices.all().at(Topic::Rebase).text.toStdString(), testing::HasSubstr("applied transform"));
    EXPECT_TRUE(isNear(document.spheres().at(2).shape.center, {0, 0, 3}, 1e-5));
    choose(Topic::Rebase);
    EXPECT_TRUE(isNear(document.spheres().at(2).shape.center, {0, 3, 0}, 1e-5));
}

TEST_F(Files, AModelThatIsExportedAgainDuringItsLoadIsReloaded) {
    bench.session.open(modelFile);
    // Without turning the event loop, so that the load has read the file but has not landed.
    while (Job::threadsAtWork() > 0) std::this_thread::yield();
    folder.write("plane.obj", boxesAsObj({{"Alone"}}));
    EXPECT_TRUE(waitUntil([&] { return document.asset()->model.meshes.size() == 1; }));
}

TEST_F(Files, AnEditThatIsMadeWhileAnotherFileLoadsIsAskedAbout) {
    const QSignalSpy asked(&bench.session, &Session::editedWhileLoading);
    bench.session.open(sampleSpec());
    rename(document, document.spec().parts[0].tag, "Mine");
    ASSERT_TRUE(waitForJobs());
    EXPECT_EQ(asked.size(), 1);
    EXPECT_EQ(document.spec().parts[0].name, "Mine");
    bench.session.openAgain();
    ASSERT_TRUE(waitForJobs());
    EXPECT_EQ(document.spec().parts[0].name, "Fuselage");
}

TEST_F(Files, SaveAsLeavesTheOriginalsExportAlone) {
    bench.exports.setPlan({.file = folder / "out.json", .onEverySave = true});
    bench.session.save(specFile);
    const std::string original = readText(folder / "out.json");
    EXPECT_THAT(original, testing::HasSubstr("Body"));
    rename(document, document.spec().parts[0].tag, "Variant");
    for (int saves = 0; saves < 2; ++saves) bench.session.save(folder / "variant.spheres.json");
    EXPECT_EQ(readText(folder / "out.json"), original);
}

TEST_F(Files, NeitherASaveNorAnExportReplacesAModel) {
    const fs::path other = folder.copy(sampleModel());
    EXPECT_THROW(bench.session.save(other), operations::ProtectedFile);
    EXPECT_THROW(bench.exports.write({.file = other}), operations::ProtectedFile);
    EXPECT_EQ(readText(other), readText(sampleModel()));
}

TEST_F(Files, AMeshInfoForOneMeshLeavesTheSpheresOfAMergedSpec) {
    add(0, {{0, 0, 2}, 1});
    add(1, {{4, 0, 0}, 1});
    document.select({document.spec().parts[2].tag, document.spec().parts[1].tag});
    mergeSelectedParts(document);
    const PartSpec wings = document.spec().parts.at(1);
    const auto import = [&](const QString& mesh) {
        importLegacyText(bench, "<MeshInfo><MeshPart id='" + mesh +
                                    "'><BoundingParts><BoundingPart x='0.5' y='0.5' z='0.5' "
                                    "w='0.1'/></BoundingParts></MeshPart></MeshInfo>");
    };
    import("Body");
    EXPECT_EQ(document.spec().parts.at(1), wings);
    EXPECT_EQ(document.spec().parts[0].spheres.at(0).subdivision.w, 0.1F);
    import("Wing.R");
    ASSERT_EQ(document.spheres().size(), 3U);
    EXPECT_TRUE(isNear(document.spheres()[1].shape.center, {4, 0, 0}, 1e-5));
    EXPECT_TRUE(
        isNear(document.spheres()[2].shape.center, document.asset()->model.meshes[2].defaultSphere.center, 1e-5));
}

} // namespace
} // namespace spherefit::editor
