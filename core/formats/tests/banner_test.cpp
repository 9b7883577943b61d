// How an export is told from a user's own file, and knows its spec.
#include <nlohmann/json.hpp>

#include "formats/export/code_template.hpp"
#include "model/tests/importing.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

class Banner : public ::testing::Test {
protected:
    Banner() {
        arm.addCapsules();
        arm.specName = "art/my arm.spheres.json";
    }

    std::optional<std::string> nameIn(const std::string& text) const {
        return formats::specNameIn(arm.folder.write("file", text));
    }
    std::string exported(std::string_view format) const { return arm.exportAs(format).text; }

    /// As Godot saves it again.
    std::string sceneWithoutComment(std::string_view format) const {
        std::string scene = exported(format);
        const std::size_t start = scene.find("\n; ");
        return scene.erase(start, scene.find('\n', start + 1) - start);
    }

    Subject arm{Case::Arm};
};

TEST_F(Banner, SaysAtTheTopOfEveryFormatWhereEditsBelong) {
    for (const formats::Exporter& exporter : formats::exporters())
        EXPECT_THAT(exported(exporter.name).substr(0, 256),
                    ::testing::HasSubstr("exported by SphereFit. Edits are lost at the next export; change the spec "
                                         "'art/my arm.spheres.json'."))
            << exporter.name;
}

TEST_F(Banner, GivesAnyNameBackExactly) {
    std::vector<std::string> names{
        "", " ", "--", "%", "%4", "BANNER", Subject(Case::Arm).specName, std::string(9000, '\xE4')};
    Dice dice(31);
    while (names.size() < 24)
        for (std::string& name = names.emplace_back(); name.size() < 60;) name += static_cast<char>(dice.below(256));
    for (const std::string& name : names) {
        arm.specName = name;
        for (const formats::Exporter& exporter : formats::exporters())
            EXPECT_EQ(nameIn(exported(exporter.name)), name) << exporter.name;
        EXPECT_EQ(nameIn(sceneWithoutComment("godot")), name);
        EXPECT_TRUE(nlohmann::json::accept(exported("json")));
    }
}

TEST_F(Banner, SurvivesOtherLineEndsEncodingsAndFormatters) {
    for (const formats::Exporter& exporter : formats::exporters()) {
        if (exporter.name == "glb" || exporter.name == "clips") continue;
        const std::string text = formats::filledIn(exported(exporter.name), {{"\n", "\r\n"}});
        std::string utf16 = "\xFF\xFE";
        for (const char ascii : text) utf16 += {ascii, '\0'};
        for (const std::string& saved : {text, "\xEF\xBB\xBF" + text, utf16})
            EXPECT_EQ(nameIn(saved), arm.specName) << exporter.name;
    }
    for (const char* format : {"json", "gltf"})
        for (const int indent : {-1, 4})
            EXPECT_EQ(nameIn(nlohmann::ordered_json::parse(exported(format)).dump(indent)), arm.specName) << format;
    EXPECT_EQ(nameIn(formats::filledIn(sceneWithoutComment("godot"), {{"\n", "\r\n"}})), arm.specName);
}

TEST_F(Banner, SurvivesBeingSavedByGodot) {
    SKIP_WITHOUT_PROGRAM("godot3-server");
    arm.folder.write("export.tscn", exported("godot3"));
    arm.folder.write("project.godot", "config_version=4\n[logging]\nfile_logging/enable_file_logging=false\n");
    arm.folder.copy(engineFile("save.gd"));
    run("godot3-server", {"--path", arm.folder.path().string(), "-s", "save.gd"});
    ASSERT_THAT(readText(arm.folder / "saved.tscn"), ::testing::Not(::testing::HasSubstr("\n; ")));
    EXPECT_EQ(formats::specNameIn(arm.folder / "saved.tscn"), arm.specName);
    ASSERT_THAT(readText(arm.folder / "extended.tscn"), ::testing::HasSubstr(arm.specName));
    EXPECT_EQ(formats::specNameIn(arm.folder / "extended.tscn"), std::nullopt);
}

TEST_F(Banner, AnEarlierReleasesExportHasNoName) {
    const std::string former = ", exported by SphereFit. Edit the spec and export again, or changes are lost.\n";
    const std::string sceneOfRelease1 = R"([gd_scene load_steps=2 format=2]

[sub_resource type="SphereShape" id=1]
radius = 1

[node name="BallHitboxes" type="Spatial"]

[node name="Ball" type="Area" parent="."]
__meta__ = {"name": "Ball", "color": Color(1, 0, 0, 1), "properties": {}}

[node name="Sphere" type="CollisionShape" parent="Ball"]
shape = SubResource(1)
__meta__ = {"name": "", "color": Color(1, 0, 0, 1), "properties": {}}
)";
    const std::vector<std::string> texts{
        "// Collision spheres" + former + "#pragma once\n",
        "// Hitboxes" + former + "// @ts-check\n",
        R"(<?xml version="1.0" encoding="utf-8"?> <MeshInfo scaleModifier="0.01" generator="SphereFit"></MeshInfo>)",
        R"({"asset": {"version": "2.0", "generator": "SphereFit"}, "scene": 0, "scenes": [{"name": "BallHitboxes"}]})",
        R"({"spheres": [[0, 0, 0, 1]], "details": [{"name": "", "color": "#ff0000", "part": 0}], "parts": [{}]})",
        sceneOfRelease1,
        replaced(
            sceneWithoutComment("godot"),
            ", exported by SphereFit. Edits are lost at the next export; change the spec 'art/my arm.spheres.json'.\n",
            former)};
    for (const std::string& text : texts) EXPECT_EQ(nameIn(text), "") << text;
}

TEST_F(Banner, AUsersOwnFileIsNoExport) {
    const std::string scene = sceneWithoutComment("godot");
    const std::string resources = scene.substr(0, scene.find("[node "));
    const std::string root = "[node name=\"EnemyHitboxes\" type=\"Node3D\"]\nscript = SubResource(\"FollowModel\")\n";
    const std::vector<std::string> texts{
        "",
        resources + root,
        resources + root + "\n[node name=\"Head\" type=\"Area3D\" parent=\".\"]\n",
        scene + "\n[node name=\"Mesh\" type=\"MeshInstance3D\" parent=\".\"]\n",
        scene + "\n[connection signal=\"area_entered\" from=\"Sword\" to=\".\" method=\"hurt\"]\n",
        replaced(scene, "[node name=\"SubjectHitboxes\"", "[node name=\"Level\""),
        std::string("[gd_scene format=3]\n\n") +
            "[ext_resource type=\"PackedScene\" path=\"res://arm.hitboxes.tscn\" id=\"1\"]\n\n" +
            "[node name=\"SubjectHitboxes\" instance=ExtResource(\"1\")]\n",
        "[gd_scene format=3]\n\n[node name=\"Level\" type=\"Node3D\"]\n" + exported("godot"),
        "// Loads the hitboxes that are exported by SphereFit.\n",
        "// My game.\n" + exported("js"),
        "#pragma once\n" + exported("cpp"),
        readText(sourceFile("core/formats/export/scripts/unity/UnityHitbox.cs")),
        R"({"enemy": )" + exported("json") + "}",
        R"({"spheres": [[0, 0, 0, 1]], "details": "mine", "parts": []})",
        R"({"spheres": [], "details": [], "parts": [], "level": 3})",
        R"(<?xml version="1.0" encoding="utf-8"?> <MeshInfo scaleModifier="1"><MeshPart generator="SphereFit">)",
        replaced(exported("gltf"), R"("generator": "SphereFit")", R"("generator": "Blender")"),
        readText(sampleModel()),
        readText(sampleSpec())};
    for (const std::string& text : texts) EXPECT_EQ(nameIn(text), std::nullopt) << &text - texts.data();
    EXPECT_EQ(formats::specNameIn(arm.folder.path()), std::nullopt);
    EXPECT_EQ(formats::specNameIn(arm.folder / "absent"), std::nullopt);
}

} // namespace
} // namespace spherefit::test
