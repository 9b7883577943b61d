#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "shapes.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;

json vectors(const char* group) {
    return json::parse(readText(sharedFile("xna/vectors.json"))).at(group);
}

glm::vec3 point(const json& value) {
    return {value[0].get<float>(), value[1].get<float>(), value[2].get<float>()};
}

Sphere sphere(const json& value) {
    return {point(value["center"]), value["radius"].get<float>()};
}

TEST(MonoGame, TutorialSubdivisionsResolveToTheBit) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const json& example : vectors("tutorial"))
        for (const json& entry : example["spheres"]) {
            const glm::vec4 subdivision(point(entry["spec"]), entry["spec"][3].get<float>());
            EXPECT_EQ(resolve(sphere(example["default_sphere"]), subdivision), sphere(entry["result"])) << entry;
        }
}

TEST(MonoGame, TransformsAgreeShearIncluded) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const json& entry : vectors("transform")) {
        const glm::mat4 matrix = glm::make_mat4(entry["matrix"].get<std::vector<float>>().data());
        const Sphere actual = transform(sphere(entry["sphere"]), matrix);
        const Sphere expected = sphere(entry["result"]);
        EXPECT_TRUE(isNear(actual.center, expected.center, 3e-7 * glm::length(expected.center))) << entry["name"];
        EXPECT_FLOAT_EQ(actual.radius, expected.radius) << entry["name"];
    }
}

TEST(MonoGame, SphereTestsAgreeButANegativeRadiusNeverHits) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const json& entry : vectors("sphere_intersects")) {
        const bool expected = entry["result"].get<bool>() && !entry.contains("geometrically_wrong");
        const Sphere a = sphere(entry["a"]);
        const Sphere b = sphere(entry["b"]);
        EXPECT_EQ(listOf({a}).anyHit(b), expected) << entry["name"];
        EXPECT_EQ(listOf({b}).anyHit(a), expected) << entry["name"];
        EXPECT_EQ(listOf({a}).anyHit(listOf({b})), expected) << entry["name"];
    }
}

TEST(MonoGame, RayTestsAgreeWhereMonoGameIsRight) {
    SKIP_WITHOUT_SHARED_DATA();
    const json corrected = {{"on_surface_outward", 0},
                            {"direction_length_2", nullptr},
                            {"direction_length_half", 4},
                            {"far_small_sphere", nullptr}};
    for (const json& entry : vectors("ray_intersects")) {
        const json& expected = entry.contains("geometrically_wrong") ? corrected.at(entry["name"]) : entry["result"];
        const auto hit =
            listOf({sphere(entry["sphere"])}).closestHit(Ray{point(entry["origin"]), point(entry["direction"])});
        ASSERT_EQ(hit.has_value(), !expected.is_null()) << entry["name"];
        if (hit) EXPECT_NEAR(hit->distance, expected.get<float>(), 1e-4) << entry["name"];
    }
}

} // namespace
} // namespace spherefit::test
