#include "authoring/files/spec_file.hpp"
#include "authoring/place/fit_recipe.hpp"
#include "editor/tests/bench.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::editor {
namespace {

using Status = Survey::Status;

class Libraries : public BenchTest {
protected:
    void visit() {
        library.open(folder.path());
        rest();
    }
    void rest() {
        ASSERT_TRUE(waitUntil([&] { return !library.isSurveying() && !library.isWorking(); }));
    }

    const Library::Entry& entry(const std::string& name) const {
        for (const Library::Entry& one : library.entries())
            if (one.files.specFile.filename() == name + ".spheres.json") return one;
        throw std::runtime_error("no entry " + name);
    }
    std::vector<ModelFiles> all() const {
        std::vector<ModelFiles> found;
        for (const Library::Entry& one : library.entries()) found.push_back(one.files);
        return found;
    }
    void work(const Chore& chore, const std::vector<ModelFiles>& replaceable = {}) {
        library.start(all(), chore, replaceable);
        rest();
    }
    void saveByHand() {
        add(0, {{0, 0, 0}, 1});
        bench.session.save(specFile);
    }

    const FitChore quickFit{authoring::Preset{.fit = {{.settings = {.spheres = 3, .effort = fit::Effort::Quick}}}}};
    Library& library = bench.library;
};

TEST_F(Libraries, TellUnfittedStaleAndBrokenApart) {
    saveByHand();
    fs::create_directories(folder / "props/.cache");
    folder.write("props/box.obj", boxesAsObj({{"Box"}}));
    folder.write("props/box@open.obj", boxesAsObj({{"Box"}}));
    folder.write("props/.cache/copy.obj", boxesAsObj({{"Box"}}));
    folder.write("torn.fbx", "no model");
    folder.write("garbled.spheres.json", "{");
    visit();
    EXPECT_EQ(library.entries().size(), 4U);
    EXPECT_EQ(entry("box").survey->status, Status::Unfitted);
    EXPECT_GT(qAlpha(entry("box").survey->thumbnail.pixel(80, 60)), 200);
    EXPECT_EQ(qAlpha(entry("box").survey->thumbnail.pixel(2, 2)), 0);
    EXPECT_EQ(entry("torn").survey->status, Status::Broken);
    EXPECT_TRUE(entry("garbled").survey->cause.contains("JSON"));
    EXPECT_EQ(entry("plane").survey->status, Status::Fitted);
    ASSERT_TRUE(waitUntil([&] { return bench.score.isCurrent(); }));
    EXPECT_EQ(entry("plane").survey->agreement, bench.score.score()->whole.agreement);

    writeText(modelFile, boxesAsObj({aircraft[0], aircraft[1], aircraft[2], {"Fin", {-0.1F, 1, 4}, {0.1F, 3, 6}}}));
    visit();
    EXPECT_EQ(entry("plane").survey->status, Status::Stale);
    work(UpdateChore());
    EXPECT_EQ(entry("plane").survey->status, Status::Fitted);
    EXPECT_FALSE(fs::exists(folder / "props/box.spheres.json"));
}

TEST_F(Libraries, ASecondVisitMeasuresOnlyWhatChanged) {
    saveByHand();
    Mannequin().write(folder, "man");
    folder.write("torn.fbx", "no model");
    visit();
    EXPECT_EQ(library.surveysMade(), 3U);
    const Survey first = *entry("plane").survey;
    visit();
    EXPECT_EQ(library.surveysMade(), 0U);
    EXPECT_EQ(entry("plane").survey->agreement, first.agreement);
    EXPECT_EQ(entry("plane").survey->thumbnail.size(), first.thumbnail.size());

    fs::last_write_time(folder / "man.bin", fs::last_write_time(folder / "man.bin") + std::chrono::hours(1));
    visit();
    EXPECT_EQ(library.surveysMade(), 1U);
}

TEST_F(Libraries, AFitGoesOnPastAFailureAndLeavesHandWorkUnlessItMay) {
    saveByHand();
    const std::string byHand = readText(specFile);
    folder.write("a-torn.fbx", "no model");
    folder.write("box.obj", boxesAsObj({{"Box"}}));
    visit();
    work(quickFit);
    EXPECT_EQ(entry("a-torn").result->kind, ChoreResult::Kind::Failed);
    EXPECT_EQ(entry("box").survey->shapes.spheres, 3);
    EXPECT_EQ(entry("plane").result->kind, ChoreResult::Kind::Skipped);
    EXPECT_EQ(readText(specFile), byHand);

    const std::vector<ModelFiles> asked = Library::handWorkAmong(all(), FitChore());
    ASSERT_EQ(asked, std::vector{entry("plane").files});
    work(quickFit, asked);
    EXPECT_EQ(entry("plane").survey->shapes.spheres, 3);
    EXPECT_EQ(readText(folder / "plane.spheres.json.bak"), byHand);
    EXPECT_FALSE(fs::exists(folder / "box.spheres.json.bak"));
}

TEST_F(Libraries, TransfersAndExports) {
    saveByHand();
    folder.write("twin.obj", readText(modelFile));
    visit();
    work(TransferChore{specFile, false});
    EXPECT_EQ(entry("plane").result->kind, ChoreResult::Kind::Skipped);
    EXPECT_EQ(entry("twin").survey->agreement, entry("plane").survey->agreement);
    work(ExportChore{formats::findExporter("godot"), folder / "out"});
    EXPECT_THAT(readText(folder / "out/twin.hitboxes.tscn"), testing::StartsWith("[gd_scene"));
}

TEST_F(Libraries, TryingASpecScoresEachSkinAndWritesNothing) {
    fs::copy_file(folder.copy(sourceFile("examples/robot/robot.glb")), folder / "twin.glb");
    const fs::path master = folder.copy(sourceFile("examples/robot/robot.spheres.json"));
    visit();
    work(JudgeChore{master});
    EXPECT_NEAR(entry("twin").result->tried.value().agreement, entry("robot").survey->agreement.value(), 0.01);
    EXPECT_EQ(entry("plane").result->kind, ChoreResult::Kind::Failed);
    EXPECT_FALSE(fs::exists(folder / "twin.spheres.json"));
}

TEST_F(Libraries, CancellingStopsTheRest) {
    for (int copy = 0; copy < 20; ++copy) folder.write("copy" + std::to_string(copy) + ".obj", readText(modelFile));
    visit();
    library.start(all(), FitChore());
    library.cancel();
    ASSERT_TRUE(waitForJobs());
    EXPECT_FALSE(fs::exists(specFile));
    for (const Library::Entry& one : library.entries()) EXPECT_EQ(one.activity, Library::Entry::Activity::Idle);
}

} // namespace
} // namespace spherefit::editor
