#include <QSignalSpy>

#include "authoring/spec/files.hpp"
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
    EXPECT_NEAR(document.spheres().at(0).sphere.center.z, 2.0, 1e-5);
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
    QTest::qWait(200);
    EXPECT_EQ(document.spec(), before);
    EXPECT_TRUE(document.isModified());
}

TEST_F(Files, AChangedModelIsReloadedWithTheSpheresInPlaceOrScaled) {
    const Id id = add(0, {{0, 0, 3}, 1});
    folder.write("plane.obj", "v 0 0");
    ASSERT_TRUE(waitUntil([&] { return hasNotice(Topic::Model); }));
    EXPECT_EQ(document.asset()->model.meshes.size(), 3U);

    folder.write(
        "plane.obj",
        boxesAsObj({{"Body", {-2, -2, -12}, {2, 2, 12}}, aircraft[1], {"Renamed", aircraft[2].low, aircraft[2].high}}));
    ASSERT_TRUE(waitUntil([&] { return hasNotice(Topic::Rebase); }));
    EXPECT_FALSE(hasNotice(Topic::Model));
    EXPECT_TRUE(isNear(sphere(id).center, {0, 0, 3}, 1e-5));
    choose(Topic::Rebase);
    EXPECT_TRUE(isNear(sphere(id).center, {0, 0, 6}, 1e-4));
    EXPECT_TRUE(hasNotice(Topic::Orphans));
    reassignPart(document, document.spec().parts[2].tag, document.spec().parts[3].tag);
    EXPECT_FALSE(hasNotice(Topic::Orphans));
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
    EXPECT_TRUE(bench.session.isChangedOnDisk());
    ASSERT_TRUE(waitUntil([&] { return hasNotice(Topic::SpecOnDisk); }));
    choose(Topic::SpecOnDisk);
    EXPECT_EQ(document.spec().parts[0].name, "Theirs");
    EXPECT_FALSE(bench.session.isChangedOnDisk());
}

TEST_F(Files, ABrokenSpecBesideTheModelIsNotSavedOver) {
    writeText(specFile, "{ half");
    open(modelFile);
    EXPECT_TRUE(hasNotice(Topic::SpecOnDisk));
    EXPECT_EQ(bench.session.usualTarget(), fs::path());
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
    bench.exchange.setPlan({.file = folder / "out.json", .onEverySave = true});
    open(specFile);
    rename(document, document.spec().parts[0].tag, "Fuselage");
    bench.session.save(specFile);
    EXPECT_THAT(readText(folder / "out.json"), testing::HasSubstr("Fuselage"));
    EXPECT_THROW(bench.exchange.write({.file = specFile}), std::runtime_error);
}

TEST_F(Files, PastedCSharpArraysAreImportedAsOneStep) {
    const std::string one = "new Vector4[] { new Vector4(0.5f, 0.25f, 0.5f, 0.3f) }";
    bench.exchange.importText(toQt("Vector4[][] parts = new Vector4[][] {" + one + "," + one + "," + one + "};"));
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(document.spec().parts[2].spheres.at(0).subdivision, glm::vec4(0.5F, 0.25F, 0.5F, 0.3F));
    EXPECT_THROW(bench.exchange.importText(toQt("Vector4[][] parts = new Vector4[][] {" + one + "};")),
                 formats::LegacyError);
}

} // namespace
} // namespace spherefit::editor
