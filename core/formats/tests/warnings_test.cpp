// What exports warn of, and in which order.
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using formats::Exporter;
using formats::ExportWarning;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using enum ExportWarning::Kind;

/// The names of the formats that give that kind of warning, with that name among others.
std::string formatsWarning(const Spec& spec, const model::Model* model, ExportWarning::Kind kind,
                           const std::string& name = {}) {
    std::string names;
    for (const Exporter& exporter : shapeExporters())
        for (const ExportWarning& warning : exporter.write(spec, {}, model).warnings) {
            if (warning.kind != kind || (!name.empty() && std::ranges::count(warning.names, name) == 0)) continue;
            names += (names.empty() ? "" : " ") + std::string(exporter.name);
            EXPECT_THAT(warning.message().english(), HasSubstr(name));
        }
    return names;
}

std::string formatsWarning(const Subject& subject, ExportWarning::Kind kind, const std::string& name = {}) {
    return formatsWarning(subject.spec, &subject.model, kind, name);
}

TEST(ExportWarnings, SayWhatEachFormatCannotHold) {
    Subject ship(Case::Crooked);
    ship.spec.parts[1].name = "Main.mast";
    ship.spec.parts[2].node = "Ship/Gone";
    EXPECT_EQ(formatsWarning(ship, PropertiesLeftOut, "Hull"), "meshinfo");
    EXPECT_EQ(formatsWarning(ship, PropertiesLeftOut, "Flag"), "");
    EXPECT_EQ(formatsWarning(ship, ShapeNamesLeftOut, "Hull"), "csharp meshinfo");
    EXPECT_EQ(formatsWarning(ship, ShapeColorsLeftOut, "Hull"), "csharp meshinfo unity unreal");
    EXPECT_EQ(formatsWarning(ship, PartNameLeftOut, "Main.mast"), "meshinfo");
    EXPECT_EQ(formatsWarning(ship, NameChanged, "Main.mast"), "godot3 godot");
    EXPECT_EQ(formatsWarning(ship, NodeNotInModel, "Flag"), "csharp meshinfo godot3 godot unity unreal gltf glb js");
    EXPECT_EQ(formatsWarning(ship, ModelNotAvailable), "");
    EXPECT_EQ(formatsWarning({.parts = ship.spec.parts}, nullptr, ModelNotAvailable),
              "csharp meshinfo godot3 godot unity unreal js");
    EXPECT_EQ(formatsWarning(ship, CapsulesAsRows, "Hull"), "");
    EXPECT_EQ(formatsWarning(ship, ZonesLeftOut, "Main.mast"), "");
    ship.addZones();
    EXPECT_EQ(formatsWarning(ship, ZonesLeftOut, "Main.mast"), "meshinfo");
    EXPECT_EQ(formatsWarning(ship, PropertiesLeftOut, "Main.mast"), "meshinfo");
    ship.addCapsules();
    EXPECT_EQ(formatsWarning(ship, CapsulesAsRows, "Hull"), "meshinfo");
    EXPECT_EQ(formatsWarning(ship, LooseRow, "Hull"), "");
    ship.spec.parts[0].spheres[0].subdivision.w = 1e-4F;
    EXPECT_EQ(formatsWarning(ship, LooseRow, "Hull"), "csharp meshinfo");
    EXPECT_EQ(formatsWarning(ship, TooThinForGodotPhysics, "Hull"), "godot3 godot");
    EXPECT_EQ(formatsWarning(Subject(Case::Whole), MergedPart, "All"), "csharp meshinfo");
    EXPECT_EQ(formatsWarning(Subject(Case::SameNames), AmbiguousNode, "Wheel"), "csharp meshinfo unity unreal");
    EXPECT_EQ(formatsWarning(Subject(Case::Arm), JointNotFollowed, "Lower"), "meshinfo gltf glb");
}

TEST(ExportWarnings, ADisabledPartIsWrittenAsOneWithoutSpheres) {
    Subject ship(Case::Crooked);
    ship.spec.parts[1].enabled = false;
    Spec emptied = ship.spec;
    emptied.parts[1].spheres.clear();
    for (const Exporter& exporter : shapeExporters()) {
        const formats::Export exported = exporter.write(ship.spec, {}, &ship.model);
        EXPECT_THAT(exported.warnings, Contains(ExportWarning{DisabledPartLeftOut, {"Mast"}})) << exporter.name;
        EXPECT_EQ(exported.text, exporter.write(emptied, {}, &ship.model).text) << exporter.name;
    }
}

TEST(ExportWarnings, EachKindIsOneLineAndTheGravestComesFirst) {
    Subject ship(Case::Crooked);
    ship.spec.parts[0].enabled = ship.spec.parts[1].enabled = false;
    ship.spec.parts[2].node = "Ship/Gone";
    for (const Exporter& exporter : shapeExporters()) {
        const std::vector<ExportWarning> warnings = ship.exportAs(exporter.name).warnings;
        ASSERT_FALSE(warnings.empty()) << exporter.name;
        if (exporter.readsModel) {
            EXPECT_EQ(warnings.front(), (ExportWarning{NodeNotInModel, {"Flag"}})) << exporter.name;
        }
        EXPECT_EQ(warnings.back().message().english(), "Disabled parts are left out: Hull, Mast") << exporter.name;
        EXPECT_EQ(std::ranges::adjacent_find(warnings, std::greater_equal(), &ExportWarning::kind), warnings.end());
    }
}

TEST(ExportWarnings, ALongListIsCutShort) {
    std::vector<ExportWarning> warnings;
    for (int part = 0; part < 1000; ++part) {
        formats::warn(warnings, DisabledPartLeftOut, std::to_string(part));
        formats::warn(warnings, SeveralMeshes);
    }
    ASSERT_THAT(warnings, ElementsAre(ExportWarning{SeveralMeshes}, ::testing::_));
    EXPECT_THAT(warnings[1].message().english(), ::testing::EndsWith("10, 11, … (+988)"));
}

} // namespace
} // namespace spherefit::test
