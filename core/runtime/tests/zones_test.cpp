#include "spherefit/zones.hpp"

#include <gmock/gmock.h>

#include "spherefit/spherefit.hpp"

namespace spherefit::test {
namespace {

/// Spheres in a row along x, at 0, 10, 20 and 30.
const std::string zonedText = R"({"format": "spherefit", "version": 2,
  "zones": [{"name": "head", "properties": {"damage": 4, "sound": "clang", "bleeds": true}},
            {"name": "eye", "properties": {"damage": 9, "blinds": true}}],
  "parts": [
    {"name": "Skull", "zone": "head", "properties": {"sound": "thud"},
     "defaultSphere": {"center": [0, 0, 0], "radius": 5},
     "spheres": [{"subdivision": [0.5, 0.5, 0.5, 0.2]},
                 {"subdivision": [1.5, 0.5, 0.5, 0.2], "properties": {"damage": 0, "bleeds": null}},
                 {"subdivision": [2.5, 0.5, 0.5, 0.2], "zone": "eye"}]},
    {"name": "Pack", "defaultSphere": {"center": [30, 0, 0], "radius": 1},
     "spheres": [{"subdivision": [0.5, 0.5, 0.5, 1]}]}]})";

TEST(Zones, AHitLooksAPropertyUpOnItsShapeThenItsPartThenItsZone) {
    const BoundingPartList list(*parseSpec(zonedText));
    const auto hitAt = [&](float x) { return list.closestHit(Ray{{x, 9, 0}, {0, -1, 0}}).value(); };
    EXPECT_EQ(hitAt(0).zone->name, "head");
    EXPECT_EQ(hitAt(0).number("damage", 1), 4);
    EXPECT_EQ(hitAt(0).text("sound"), "thud");
    EXPECT_TRUE(hitAt(0).flag("bleeds"));
    EXPECT_EQ(hitAt(10).number("damage", 1), 0);
    EXPECT_FALSE(hitAt(10).flag("bleeds"));
    EXPECT_EQ(hitAt(20).zone->name, "eye");
    EXPECT_EQ(hitAt(20).number("damage", 1), 9);
    EXPECT_FALSE(hitAt(20).flag("bleeds"));
    EXPECT_EQ(hitAt(30).zone, nullptr);
    EXPECT_EQ(hitAt(30).number("damage", 1), 1);

    for (const float x : {0.0F, 10.0F, 20.0F, 30.0F}) {
        const Hit hit = hitAt(x);
        const Properties all = propertiesOf(list.spec(), *hit.part, *hit.sphere);
        EXPECT_EQ(all.number("damage", 1), hit.number("damage", 1));
        EXPECT_EQ(all.text("sound"), hit.text("sound"));
        EXPECT_EQ(all.flag("bleeds"), hit.flag("bleeds"));
    }
}

TEST(Zones, EveryKindOfQueryGivesTheZone) {
    const BoundingPartList list(*parseSpec(zonedText));
    const ZoneSpec* eye = &list.spec().zones[1];
    const std::vector<Bullet> bullets(40, Bullet{{20, 9, 0}, {20, 0, 0}, 0.1F});
    std::vector<std::optional<Hit>> hits(bullets.size());
    list.closestHits(bullets, hits);
    for (const auto& hit : hits) EXPECT_EQ(hit.value().zone, eye);
    std::array<Hit, 2> room;
    EXPECT_EQ(list.allHits(Sphere{{20, 0, 0}, 1}, room).front().zone, eye);
    EXPECT_EQ(list.closestHit(list.part(0)).value().zone, list.spec().zones.data());
}

TEST(Zones, AMisspeltRepeatedOrNamelessZoneIsRefusedWithItsPlace) {
    const auto errorWith = [](const std::string& from, const std::string& to) {
        std::string text = zonedText;
        return parseSpec(text.replace(text.find(from), from.size(), to)).error().message();
    };
    using testing::HasSubstr;
    EXPECT_THAT(errorWith(R"("zone": "head")", R"("zone": "haed")"),
                HasSubstr(R"(parts[0].zone: The zone "haed" is not in its list of zones.)"));
    EXPECT_THAT(errorWith(R"("zone": "eye")", R"("zone": "ear")"), HasSubstr("parts[0].spheres[2].zone"));
    EXPECT_THAT(errorWith(R"("name": "eye")", R"("name": "head")"), HasSubstr(R"(Two zones are named "head")"));
    EXPECT_THAT(errorWith(R"("name": "eye")", R"("name": "")"), HasSubstr(R"(zones[1]: The key "name" is missing)"));
}

} // namespace
} // namespace spherefit::test
