#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <clocale>

#include "shapes.hpp"
#include "spherefit/bounding_part_list.hpp"
#include "spherefit/spec_io.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using Kind = SpecError::Kind;
using ::testing::HasSubstr;

TEST(Spec, VersionOneWithEveryKeyIsReadWhole) {
    const Spec spec = *loadSpec(fixture("every-key.v1.spheres.json"));
    EXPECT_EQ(spec.model, "../art/Jäger.glb");
    EXPECT_EQ(spec.bullets, BulletDirections::InPlaneXZ);
    const PartSpec& wing = spec.parts.at(0);
    EXPECT_EQ(wing.name, "Wing \"A\" 機翼");
    EXPECT_EQ(wing.color, (Color{255, 0, 0}));
    EXPECT_FALSE(wing.enabled);
    EXPECT_EQ(wing.sources.at(1), "Fighter/Flap#2");
    EXPECT_EQ(wing.boneTransform[3], glm::vec4(1, 2, 3, 1));
    EXPECT_EQ(wing.defaultSphere, (Sphere{{0, 0.1F, -1e-7F}, 5.6F}));
    EXPECT_EQ(wing.properties.number("damage"), 2);
    EXPECT_EQ(wing.properties.text("sound"), "clang");
    EXPECT_TRUE(wing.properties.flag("armoured"));
    EXPECT_EQ(wing.properties.number("sound", -1), -1);
    EXPECT_TRUE(wing.spheres.at(0).locked);
    EXPECT_EQ(wing.spheres.at(1).subdivision, glm::vec4(-0.3F, 1.515F, 0.5F, 1.25F));
    EXPECT_EQ(wing.spheres.at(1).properties.number("damage"), 3);
}

TEST(Spec, OpeningAndSavingChangesNoByte) {
    EXPECT_EQ(toJson(*parseSpec(everyKey())), everyKey());
}

TEST(Spec, AGermanLocaleChangesNoByte) {
    if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr && std::setlocale(LC_ALL, "German_Germany.1252") == nullptr)
        GTEST_SKIP() << "no German locale is installed";
    const std::string written = toJson(*parseSpec(everyKey()));
    std::setlocale(LC_ALL, "C");
    EXPECT_EQ(written, everyKey());
}

TEST(Spec, OptionalKeysHaveTheirDefaults) {
    const Spec spec = *parseSpec(R"({"format": "spherefit", "version": 1, "parts": [{"name": "A",
        "defaultSphere": {"center": [0, 0, 0], "radius": 2}, "spheres": [{"subdivision": [0, 0, 0, 1]}]}]})");
    const PartSpec& part = spec.parts.at(0);
    EXPECT_EQ(toHex(part.color), "#808080");
    EXPECT_EQ(part.boneTransform, glm::mat4(1));
    EXPECT_TRUE(part.enabled);
    EXPECT_EQ(part.spheres.at(0).name, "");
    EXPECT_FALSE(part.spheres.at(0).color);
}

RC_GTEST_PROP(Spec, AnyFloatAndAnyNameSurvive, (const std::vector<std::uint32_t>& patterns, const std::string& name)) {
    PartSpec part{.name = name};
    std::vector<float> values{7.038531e-26F, -0.0F, 1e-45F, 3.4028235e38F};
    for (const std::uint32_t bits : patterns) values.push_back(std::bit_cast<float>(bits * 2654435761U));
    for (const float value : values)
        if (std::isfinite(value)) part.spheres.push_back({.subdivision = {value, 0, 0, 1}});
    const std::string written = toJson({.parts = {part}});
    const Spec reread = *parseSpec(written);
    RC_ASSERT(reread.parts.at(0).spheres == part.spheres);
    RC_ASSERT(toJson(reread) == written);
}

TEST(Spec, EachFaultIsNamedWithItsPlace) {
    const struct {
        std::string good, bad;
        Kind kind;
        int line;
        std::string key;
    } faults[] = {
        {"\"spherefit\"", "\"other\"", Kind::NotASpec, 1, ""},
        {"\"version\": 1", "\"version\": 4", Kind::NewerVersion, 3, "version"},
        {"\"version\": 1", "\"version\": 0", Kind::NotAChoice, 3, "version"},
        {"\"xz\"", "\"up\"", Kind::NotAChoice, 5, "bullets"},
        {"\"xz\",", "\"xz\"", Kind::Syntax, 6, ""},
        {"\"note\"", "\"name\"", Kind::RepeatedKey, 20, ""},
        {"\"#ff0000\"", "\"red\"", Kind::NotAColor, 10, "parts[0].color"},
        {"\"enabled\": false", "\"enabled\": 0", Kind::NotAFlag, 16, "parts[0].enabled"},
        {"1, 2, 3, 1]", "1]", Kind::WrongLength, 17, "parts[0].boneTransform"},
        {"5.6", "0", Kind::NotPositive, 18, "parts[0].defaultSphere.radius"},
        {"5.6", "1e39", Kind::NotANumber, 18, "parts[0].defaultSphere.radius"},
        {"\"clang\"", "{}", Kind::NotFlat, 19, "parts[0].properties.sound"},
        {"\"Left tip\"", "7", Kind::NotText, 22, "parts[0].spheres[0].name"},
        {"1.25]", "-1]", Kind::NotPositive, 23, "parts[0].spheres[1].subdivision[3]"},
        {"{\"subdivision\"", "{\"subdiv\"", Kind::MissingKey, 23, "parts[0].spheres[1]"},
        {"\"spheres\": []", "\"spheres\": {}", Kind::NotAList, 32, "parts[1].spheres"},
        {"\"spheres\": []", "\"spheres\": [1]", Kind::NotAnObject, 32, "parts[1].spheres[0]"},
        {"[1]", std::string(100000, '['), Kind::TooDeep, 23, ""},
    };
    for (const auto& fault : faults) {
        std::string text = everyKey();
        text.replace(text.find(fault.good), fault.good.size(), fault.bad);
        const SpecResult result = parseSpec(text);
        ASSERT_FALSE(result) << fault.bad;
        EXPECT_EQ(result.error().kind, fault.kind) << result.error().message();
        EXPECT_EQ(result.error().line, fault.line) << result.error().message();
        EXPECT_EQ(result.error().key, fault.key) << result.error().message();
    }
}

TEST(Spec, ASpecCutOffAnywhereIsRefused) {
    const std::string text = everyKey();
    for (std::size_t length = 0; length + 2 < text.size(); ++length) EXPECT_FALSE(parseSpec(text.substr(0, length)));
}

TEST(Spec, FileErrorsNameTheFile) {
    const ScratchFolder folder;
    EXPECT_EQ(loadSpec(folder / "gone.json").error().kind, Kind::NotFound);
    EXPECT_EQ(loadSpec(folder.path()).error().kind, Kind::Unreadable);
    EXPECT_EQ(loadSpec(folder.write("empty.json", "")).error().kind, Kind::Empty);
    EXPECT_THAT(loadSpec(folder.write("new.json", R"({"format": "spherefit", "version": 7})")).error().message(),
                HasSubstr("new.json:1:37: version: Format version 7 needs a newer SphereFit"));
}

TEST(Spec, VersionTwoWithEveryKeyIsReadWhole) {
    const std::string text = readText(fixture("every-key.v2.spheres.json"));
    const Spec spec = *parseSpec(text);
    EXPECT_EQ(toJson(spec), text);
    EXPECT_EQ(spec.zones.at(0).properties.number("damage"), 4);
    EXPECT_EQ(spec.parts[0].zone, "arms");
    const BoundingPartList list(spec);
    EXPECT_EQ(list.shape(0), (Capsule{{10, 1, 0}, {10, 3, 0}, 0.5F}));
    EXPECT_EQ(list.shape(1), (Capsule{{10, 4, 0}, {10, 4, 0}, 0.25F}));
    EXPECT_EQ(list.spheres()[2], (Sphere{{10, 0, 0}, 0.5F}));
}

TEST(Spec, VersionThreeWithEveryKeyIsReadWhole) {
    const std::string text = readText(fixture("every-key.v3.spheres.json"));
    const Spec spec = *parseSpec(text);
    EXPECT_EQ(toJson(spec), text);
    const BoundingPartList list(spec);
    EXPECT_EQ(list.geometry(0), Geometry(OrientedBox{{10, 2, 0}, {1, 1.5F, 0.25F}}));
    EXPECT_EQ(list.geometry(1), Geometry(OrientedBox{{10, 4, 0}, {0.5F, 1, 2}, {0.5F, 0.5F, 0.5F, 0.5F}}));
    EXPECT_EQ(list.geometry(2), Geometry(Capsule{{10, 1, 0}, {10, 3, 0}, 0.5F}));
    EXPECT_EQ(list.geometry(3), Geometry(Sphere{{10, 0, 0}, 0.5F}));
}

TEST(Spec, VersionThreeWithEveryKeyOfSetsIsReadWhole) {
    const std::string text = readText(fixture("every-key-of-sets.v3.spheres.json"));
    const Spec spec = *parseSpec(text);
    EXPECT_EQ(toJson(spec), text);
    BoundingPartList list(spec);
    list.applyWindows(ClipSpan{"Chop", 0.6});
    EXPECT_EQ(list.closestHit(Sphere{{}, 9}, {.roles = attackRole}).value().number("damage"), 30);
    EXPECT_FALSE(list.anyHit(Sphere{{}, 9}));
}

TEST(Spec, ABoxThatCannotBeIsRefusedWithItsLine) {
    const std::string good = readText(fixture("every-key.v3.spheres.json"));
    const auto line = 1 + std::count(good.begin(), good.begin() + std::ptrdiff_t(good.find("[0.25, 0.5, 1]")), '\n');
    for (const auto& [from, to, kind] : {std::tuple("[0.25, 0.5, 1]", "[0.25, 0, 1]", Kind::NotPositive),
                                         {"[0.25, 0.5, 1]", "[-0.25, 0.5, 1]", Kind::NotPositive},
                                         {"[0.25, 0.5, 1]", "[0.25, 0.5, 1e39]", Kind::NotANumber},
                                         {"[0.25, 0.5, 1]", "[0.25, 0.5]", Kind::WrongLength},
                                         {"[0.25, 0.5, 1]", "[0.25, 0.5, 1], \"end\": [1, 1, 1]", Kind::BoxWithEnd},
                                         {"\"box\": [0.25, 0.5, 1],", "", Kind::MissingKey},
                                         {"[0.5, 0.5, 0.5, 0.5]", "[0, 0, 0, 0]", Kind::ZeroRotation}}) {
        std::string text = good;
        const SpecResult result = parseSpec(text.replace(text.find(from), std::string_view(from).size(), to));
        ASSERT_FALSE(result) << to;
        EXPECT_EQ(result.error().kind, kind) << result.error().message();
        EXPECT_EQ(result.error().line, line) << result.error().message();
    }
}

TEST(Spec, AStudiosOwnBoxIsRenamedOnlyBesideOurs) {
    Spec spec = *parseSpec(R"({"format": "spherefit", "version": 2, "parts": [{"name": "A",
        "defaultSphere": {"center": [0, 0, 0], "radius": 1},
        "spheres": [{"subdivision": [0, 0, 0, 1], "end": [1, 1, 1], "box": 7, "rotation": 90}]}]})");
    EXPECT_EQ(*parseSpec(toJson(spec)), spec);
    spec.parts[0].spheres.push_back({.box = BoxSpec()});
    EXPECT_EQ(parseSpec(toJson(spec))->parts[0].spheres[0].unknownKeys,
              (UnknownKeys{{"box_v1", "7"}, {"rotation_v1", "90"}}));
}

TEST(Spec, AStudiosOwnKeysStayInVersionOneAndAreRenamedInVersionTwo) {
    Spec spec = *parseSpec(R"({"format": "spherefit", "version": 1, "zones": 1, "parts": [{"name": "A", "zone": 2,
        "defaultSphere": {"center": [0, 0, 0], "radius": 1},
        "spheres": [{"subdivision": [0, 0, 0, 1], "end": [1, 1, 1], "end_v1": 3}]}]})");
    EXPECT_FALSE(spec.parts[0].spheres[0].end);
    EXPECT_EQ(*parseSpec(toJson(spec)), spec);
    spec.parts[0].spheres[0].end = {0, 0, 2};
    const Spec newer = *parseSpec(toJson(spec));
    EXPECT_EQ(newer.unknownKeys, (UnknownKeys{{"zones_v1", "1"}}));
    EXPECT_EQ(newer.parts[0].unknownKeys, (UnknownKeys{{"zone_v1", "2"}}));
    EXPECT_EQ(newer.parts[0].spheres[0].unknownKeys, (UnknownKeys{{"end_v1_v1", "[1,1,1]"}, {"end_v1", "3"}}));
    EXPECT_EQ(newer.parts[0].spheres[0].end, glm::vec3(0, 0, 2));
}

} // namespace
} // namespace spherefit::test
