#include "authoring/files/spec_file.hpp"
#include "authoring/reuse/preset_file.hpp"
#include "editor/document/clipboard.hpp"
#include "editor/document/zone_edits.hpp"
#include "editor/tests/bench.hpp"
#include "testing/mannequin.hpp"

namespace spherefit::editor {
namespace {

class Reusing : public BenchTest {
protected:
    void finishFit() {
        ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning(); }));
    }
    void giveDamage(std::size_t part) {
        document.select({document.spec().parts[part].tag});
        changeProperties(document, [](Properties& properties) { properties.values["damage"] = 2.0; });
    }

    const FitChoices quick{.generosity = 0.5, .spheres = 6, .effort = fit::Effort::Quick};
};

TEST_F(Reusing, ThePanelShowsTheLastFitAgainAndTheCommandLineRepeatsIt) {
    bench.fitter.setChoices(quick);
    bench.fitter.fit();
    finishFit();
    bench.session.save(specFile);
    EXPECT_FALSE(authoring::hasHandMadeShapes(authoring::readSpec(specFile)));
    bench.fitter.setChoices({.mode = fit::Mode::Cover});
    open(specFile);
    EXPECT_EQ(bench.fitter.choices(), quick);

    const std::string saved = readText(specFile);
    EXPECT_EQ(run(program("spherefit"), {"fit", specFile.string(), "--again"}).status, 0);
    EXPECT_EQ(readText(specFile), saved);
    selectAllSpheres(document);
    growSelection(document, 1.05F);
    EXPECT_TRUE(authoring::hasHandMadeShapes(document.spec()));
}

TEST_F(Reusing, ATriedBudgetShowsAtOnceAndLandsOnlyWhenItIsKept) {
    Fitter& fitter = bench.fitter;
    fitter.setChoices(quick);
    fitter.curve().setWanted(true);
    ASSERT_TRUE(waitUntil([&] { return fitter.curve().isCurrent(); }));
    fitter.tryBudget(12);
    EXPECT_EQ(fitter.preview().size(), 12U);
    ASSERT_TRUE(waitUntil([&] { return fitter.progress() == 1.0F; }));
    fitter.cancel();
    EXPECT_EQ(std::tuple(steps(), fitter.choices().spheres), std::tuple(0, 6U));

    for (const std::size_t budget : {20, 9, 16}) fitter.tryBudget(budget);
    fitter.keepBudget();
    finishFit();
    EXPECT_EQ(std::tuple(steps(), document.spheres().size()), std::tuple(1, 16U));
    ASSERT_TRUE(waitUntil([&] { return bench.score.isCurrent(); }));
    EXPECT_NEAR(fitter.curve().pointFor(16).atRest, bench.score.score()->whole.agreement, 0.02);
}

TEST_F(Reusing, ASpecIsAppliedAsOneStep) {
    add(1, {{5, 0, 0}, 1});
    giveDamage(1);
    bench.session.save(specFile);
    std::vector<Box> larger = aircraft;
    for (Box& box : larger) box = {box.name, 10.0F * box.low, 10.0F * box.high};
    open(folder.write("larger.obj", boxesAsObj(larger)));
    bench.reuse.transferFrom(specFile);
    ASSERT_TRUE(waitUntil([&] { return hasNotice(Notice::Topic::Reuse); }));
    EXPECT_EQ(steps(), 1);
    EXPECT_TRUE(isNear(document.spheres()[1].shape.center, {50, 0, 0}, 1e-3));
    EXPECT_EQ(document.spec().parts[1].properties.number("damage"), 2);
    bench.session.save(bench.session.usualTarget());
    EXPECT_EQ(authoring::readSpec(folder / "larger.spheres.json").model, "larger.obj");
}

TEST_F(Reusing, APresetGivesAnotherModelTheSameSettings) {
    open(Mannequin{.prefix = "mixamorig:"}.write(folder, "man"));
    document.edit("Zones", [&](Draft& draft) {
        authoring::makeZones(draft.spec, document.asset()->model, authoring::Zoning::Skeleton);
        draft.spec.zones[0].properties.values["damage"] = 4.0;
        draft.spec.parts[3].enabled = false;
        draft.spec.parts[4].zone = "legs";
    });
    giveDamage(1);
    bench.fitter.setChoices(quick);
    const Spec original = document.spec();
    folder.write("team.preset.json", authoring::presetText(bench.reuse.preset()));
    EXPECT_EQ(authoring::readPreset(folder / "team.preset.json"), bench.reuse.preset());
    EXPECT_EQ(bench.reuse.preset().rules.size(), 3U);

    open(Mannequin{.units = 100}.write(folder, "orc"));
    bench.fitter.setChoices({});
    bench.reuse.applyPreset(bench.reuse.presets().at(0));
    EXPECT_EQ(bench.fitter.choices(), quick);
    EXPECT_EQ(document.spec().zones, original.zones);
    for (std::size_t index = 0; const PartSpec& now : document.spec().parts) {
        const PartSpec& old = original.parts[index++];
        EXPECT_EQ(std::tie(now.enabled, now.zone, now.properties), std::tie(old.enabled, old.zone, old.properties));
    }
}

TEST_F(Reusing, PastingBringsAPartsDamageOrSaysThatItDoesNot) {
    add(1, {{5, 0, 0}, 1});
    giveDamage(1);
    setZone(document, document.draft().selection, "wings");
    selectAllSpheres(document);
    const QString all = copyText(document);
    document.select({document.spheres()[1].id});
    const QString one = copyText(document);

    open(folder.write("twin.obj", readText(modelFile)));
    EXPECT_TRUE(pasteText(document, all, Paste::InPlace).changedKeys.empty());
    EXPECT_EQ(document.spec().parts[1].properties.number("damage"), 2);
    EXPECT_EQ(document.spec().parts[1].zone, "wings");
    add(0, {{0, 0, 0}, 1});
    EXPECT_EQ(pasteText(document, one, Paste::InPlace).changedKeys, (std::set<std::string>{"damage", "Zone"}));
}

TEST_F(Reusing, AStrangersSpecExportsOutsideItsProjectOnlyOnceAllowed) {
    const ScratchFolder outside;
    bench.session.save(specFile);
    Spec spec = authoring::readSpec(specFile);
    authoring::setKeptExports(spec, {{"json", (outside / "a.json").generic_string()}, {"json", "out/b.json"}});
    writeText(specFile, toJson(spec));
    open(specFile);
    bench.session.save(specFile);
    EXPECT_TRUE(fs::exists(folder / "out/b.json"));
    EXPECT_TRUE(fs::is_empty(outside.path()));
    choose(Notice::Topic::Export);
    EXPECT_TRUE(fs::remove(outside / "a.json"));
    open(specFile);
    bench.session.save(specFile);
    EXPECT_TRUE(fs::exists(outside / "a.json"));
    EXPECT_FALSE(hasNotice(Notice::Topic::Export));
}

} // namespace
} // namespace spherefit::editor
