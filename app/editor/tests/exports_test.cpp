#include <QSettings>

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
    }
}

TEST_F(ExportPlans, OfRelease1KeepAScaleOtherThanOne) {
    bench.session.save(specFile);
    for (const float scale : {1.0F, 0.01F}) {
        bench.exports.setPlan({.options = {.scale = scale}, .file = folder / "out.json"});
        for (const QString& key : QSettings().allKeys().filter("scaleIsGiven")) QSettings().remove(key);
        open(specFile);
        EXPECT_EQ(bench.exports.plan().options.scale, scale == 1.0F ? std::nullopt : std::optional(scale));
    }
}

TEST_F(ExportPlans, OfRelease1GoIntoTheSpec) {
    bench.session.save(specFile);
    bench.exports.setPlan({.file = folder / "out.json"});
    for (QString key : QSettings().allKeys().filter("scaleIsGiven"))
        QSettings().setValue(key.replace("scaleIsGiven", "onEverySave"), true);
    open(specFile);
    bench.session.save(specFile);
    EXPECT_THAT(readText(specFile), testing::HasSubstr(R"("out.json")"));
    EXPECT_TRUE(fs::exists(folder / "out.json"));
    QSettings().clear();
}

TEST_F(ExportPlans, WriteAGlbFileWhenItIsNamedSo) {
    bench.exports.write({.exporter = formats::findExporter("gltf"), .file = folder / "shapes.glb"});
    EXPECT_THAT(readText(folder / "shapes.glb"), testing::StartsWith("glTF"));
}

} // namespace
} // namespace spherefit::editor
