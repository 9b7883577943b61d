#include "authoring/files/spec_file.hpp"
#include "editor/tests/bench.hpp"

namespace spherefit::editor {
namespace {

using ExportPlans = BenchTest;

TEST_F(ExportPlans, RememberWhichOptionsWereGiven) {
    bench.session.save(specFile);
    for (const formats::ExportOptions& options :
         {formats::ExportOptions(), {.scale = 1.0F}, {.rotation = glm::vec3(-90, 0, 12.5), .triggers = true}}) {
        bench.exports.setPlan({.options = options, .file = folder / "out.json"});
        open(specFile);
        EXPECT_EQ(bench.exports.plan().options, options);
        EXPECT_EQ(bench.exports.plan().file, authoring::realPlaceOf(folder / "out.json"));
        EXPECT_FALSE(bench.exports.plan().onEverySave);
    }
}

TEST_F(ExportPlans, ThatAreAllowedLaterAreWhatASaveWritesAndSayWhatTheyReplaced) {
    const fs::path own = folder.write("level.json", "{}");
    document.edit("Keep", [&](Draft& draft) {
        draft.spec.clipFiles = {authoring::absoluteNameOf(folder / "run.glb")};
        operations::keepExport(draft.spec, {.file = own}, specFile);
    });
    bench.session.save(specFile);
    EXPECT_EQ(readText(own), "{}");
    choose(Notice::Topic::Export);
    EXPECT_FALSE(hasNotice(Notice::Topic::Export));
    ASSERT_TRUE(hasNotice(Notice::Topic::ExportNotes));
    EXPECT_THAT(bench.notices.all().at(Notice::Topic::ExportNotes).text.toStdString(),
                testing::HasSubstr("level.json.bak"));
    const std::string allowed = readText(own);
    bench.session.save(specFile);
    EXPECT_EQ(readText(own), allowed);
}

TEST_F(ExportPlans, WriteAGlbFileWhenItIsNamedSo) {
    bench.exports.write({.exporter = formats::findExporter("gltf"), .file = folder / "shapes.glb"});
    EXPECT_THAT(readText(folder / "shapes.glb"), testing::StartsWith("glTF"));
}

} // namespace
} // namespace spherefit::editor
