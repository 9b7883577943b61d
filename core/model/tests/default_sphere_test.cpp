#include "model/default_sphere.hpp"

#include <nlohmann/json.hpp>

#include "testing/support.hpp"

namespace spherefit::test {
namespace {

TEST(DefaultSphere, MatchesMonoGameToTheBit) {
    SKIP_WITHOUT_SHARED_DATA();
    const auto vectors = nlohmann::json::parse(readText(sharedFile("xna/vectors.json")));
    const auto point = [](const nlohmann::json& p) {
        return glm::vec3(p[0].get<float>(), p[1].get<float>(), p[2].get<float>());
    };
    for (const auto& entry : vectors.at("create_from_points")) {
        std::vector<glm::vec3> points;
        for (const auto& p : entry["points"]) points.push_back(point(p));
        const Sphere sphere = model::defaultSphere(points);
        EXPECT_EQ(sphere.center, point(entry["result"]["center"])) << entry["name"];
        EXPECT_EQ(sphere.radius, entry["result"]["radius"].get<float>()) << entry["name"];
    }
}

TEST(DefaultSphere, HoldsEveryPoint) {
    Dice dice(3);
    for (int round = 0; round < 200; ++round) {
        std::vector<glm::vec3> points(2 + dice.below(50));
        for (glm::vec3& point : points) point = dice.point(5) * glm::vec3(1, 0.3F, 2);
        const Sphere sphere = model::defaultSphere(points);
        for (const glm::vec3& point : points) EXPECT_LE(glm::distance(point, sphere.center), sphere.radius * 1.00001F);
    }
}

} // namespace
} // namespace spherefit::test
