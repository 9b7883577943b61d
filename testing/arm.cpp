#include "testing/arm.hpp"

#include <numbers>

namespace spherefit::test {
namespace {

using nlohmann::json;

std::string base64(const std::string& bytes) {
    const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const unsigned pair =
            static_cast<unsigned char>(bytes[bit / 8]) * 256U + static_cast<unsigned char>(bytes[bit / 8 + 1]);
        text += digits[(pair >> (10 - bit % 8)) & 63U];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

template <typename Item>
std::size_t addAccessor(json& gltf, const std::vector<Item>& items, const char* type, int componentType = 5126) {
    const std::string bytes(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
    const std::size_t index = gltf["accessors"].size();
    gltf["buffers"].push_back(
        {{"byteLength", bytes.size()}, {"uri", "data:application/octet-stream;base64," + base64(bytes)}});
    gltf["bufferViews"].push_back({{"buffer", index}, {"byteLength", bytes.size()}});
    gltf["accessors"].push_back(
        {{"bufferView", index}, {"componentType", componentType}, {"count", items.size()}, {"type", type}});
    return index;
}

struct Tube {
    std::vector<glm::vec3> positions;
    std::vector<unsigned> indices;

    void add(const std::vector<float>& rings, float half) {
        const auto first = static_cast<unsigned>(positions.size());
        for (const float x : rings)
            positions.insert(positions.end(), {{x, -half, -half}, {x, half, -half}, {x, half, half}, {x, -half, half}});
        const auto last = static_cast<unsigned>(positions.size()) - 4;
        const auto addQuad = [&](unsigned a, unsigned b, unsigned c, unsigned d) {
            indices.insert(indices.end(), {a, b, c, a, c, d});
        };
        for (unsigned ring = first; ring < last; ring += 4)
            for (unsigned side = 0; side < 4; ++side)
                addQuad(ring + side, ring + (side + 1) % 4, ring + 4 + (side + 1) % 4, ring + 4 + side);
        addQuad(first + 3, first + 2, first + 1, first);
        addQuad(last, last + 1, last + 2, last + 3);
    }
};

double lowerShare(double x) {
    return x < 1.99 ? 0.0 : x < 2.01 ? 0.5 : 1.0;
}

} // namespace

json armAsGltf() {
    json gltf = json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 4]}], "nodes": [
        {"name": "Upper", "children": [1]}, {"name": "Lower", "translation": [2, 0, 0], "children": [2, 3]},
        {"name": "Finger", "translation": [2, 0, 0]}, {"name": "Sword", "translation": [2.2, 0, 0], "mesh": 1},
        {"name": "Arm", "mesh": 0, "skin": 0}]})");
    Tube arm;
    arm.add({0.0F, 1.0F, 1.7F, 2.0F, 2.3F, 3.0F, 4.0F}, 0.2F);
    arm.add({4.01F, 4.08F}, 0.03F);
    std::vector<glm::u16vec4> joints;
    std::vector<glm::vec4> weights;
    for (const glm::vec3& position : arm.positions) {
        joints.emplace_back(0, position.x > 4.0F ? 2 : 1, 0, 0);
        weights.emplace_back(1.0 - lowerShare(position.x), lowerShare(position.x), 0.0F, 0.0F);
    }
    Tube sword;
    sword.add({0.0F, 1.0F}, 0.1F);
    const auto meshOf = [&](const Tube& tube) {
        const std::size_t positions = addAccessor(gltf, tube.positions, "VEC3");
        return json{{"primitives",
                     {{{"attributes", {{"POSITION", positions}}},
                       {"indices", addAccessor(gltf, tube.indices, "SCALAR", 5125)}}}}};
    };
    gltf["meshes"] = {meshOf(arm), meshOf(sword)};
    gltf["meshes"][0]["primitives"][0]["attributes"]["JOINTS_0"] = addAccessor(gltf, joints, "VEC4", 5123);
    gltf["meshes"][0]["primitives"][0]["attributes"]["WEIGHTS_0"] = addAccessor(gltf, weights, "VEC4");

    std::vector<glm::mat4> inverseBinds(3, glm::mat4(1.0F));
    inverseBinds[1][3].x = -2.0F;
    inverseBinds[2][3].x = -4.0F;
    gltf["skins"] = {{{"joints", {0, 1, 2}}, {"inverseBindMatrices", addAccessor(gltf, inverseBinds, "MAT4")}}};
    const std::size_t times = addAccessor(gltf, std::vector{0.0F, 2.0F}, "SCALAR");
    const std::size_t turns =
        addAccessor(gltf, std::vector{glm::vec4(0, 0, 0, 1), glm::vec4(0, 0, std::sqrt(0.5), std::sqrt(0.5))}, "VEC4");
    gltf["animations"] = {{{"name", "Bend"},
                           {"samplers", {{{"input", times}, {"output", turns}}}},
                           {"channels", {{{"sampler", 0}, {"target", {{"node", 1}, {"path", "rotation"}}}}}}}};
    return gltf;
}

glm::dvec3 bentArmPoint(const glm::dvec3& atRest, double time) {
    const double angle = 0.25 * std::numbers::pi * std::min(time, 2.0);
    const double along = atRest.x - 2.0;
    const glm::dvec3 turned(2.0 + along * std::cos(angle) - atRest.y * std::sin(angle),
                            along * std::sin(angle) + atRest.y * std::cos(angle), atRest.z);
    return glm::mix(atRest, turned, lowerShare(atRest.x));
}

} // namespace spherefit::test
