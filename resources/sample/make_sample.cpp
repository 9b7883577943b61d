// Writes the sample fighter as binary glTF, and beside it a spec with the tutorial's eleven subdivisions.
#include <glm/gtc/quaternion.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/parts/new_spec.hpp"
#include "fighter.hpp"
#include "model/import/import.hpp"

namespace spherefit::sample {
namespace {

using nlohmann::json;

json pitch(float degrees) {
    const glm::quat turn = glm::angleAxis(glm::radians(degrees), glm::vec3(1, 0, 0));
    return {turn.x, turn.y, turn.z, turn.w};
}

json materials() {
    const std::pair<const char*, glm::vec3> paints[] = {
        {"Metal", {0.5F, 0.53F, 0.56F}},  {"Dark", {0.03F, 0.03F, 0.035F}}, {"Yellow", {0.9F, 0.55F, 0.04F}},
        {"Glass", {0.04F, 0.16F, 0.26F}}, {"Navy", {0.03F, 0.06F, 0.17F}},  {"White", {0.9F, 0.9F, 0.88F}}};
    json list;
    for (const auto& [name, color] : paints)
        list.push_back({{"name", name},
                        {"pbrMetallicRoughness",
                         {{"baseColorFactor", {color.r, color.g, color.b, 1}},
                          {"metallicFactor", 0.2},
                          {"roughnessFactor", 0.5}}}});
    return list;
}

template <typename T>
std::string bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

std::string fighterGlb() {
    json gltf{{"asset", {{"version", "2.0"}, {"generator", "SphereFit make_sample"}}},
              {"scene", 0},
              {"scenes", {{{"nodes", {0}}}}},
              {"nodes", {{{"name", "Fighter"}, {"rotation", pitch(-90.0F)}, {"children", {1, 2, 3}}}}},
              {"materials", materials()}};
    std::string binary;
    const auto addAccessor = [&]<typename T>(const std::vector<T>& values) {
        constexpr bool isVector = std::is_same_v<T, glm::vec3>;
        const std::size_t index = gltf["accessors"].size();
        gltf["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", values.size() * sizeof(T)}});
        json accessor{{"bufferView", index},
                      {"count", values.size()},
                      {"componentType", isVector ? 5126 : 5125},
                      {"type", isVector ? "VEC3" : "SCALAR"}};
        if constexpr (isVector) {
            model::Bounds bounds;
            for (const glm::vec3& value : values) bounds.add(value);
            accessor["min"] = {bounds.low.x, bounds.low.y, bounds.low.z};
            accessor["max"] = {bounds.high.x, bounds.high.y, bounds.high.z};
        }
        gltf["accessors"].push_back(accessor);
        binary += bytesOf(values);
        return index;
    };
    for (const Mesh& mesh : fighterMeshes()) {
        json primitives;
        for (const auto& [paint, primitive] : mesh.primitives)
            primitives.push_back(
                {{"attributes",
                  {{"POSITION", addAccessor(primitive.positions)}, {"NORMAL", addAccessor(primitive.normals)}}},
                 {"indices", addAccessor(primitive.indices)},
                 {"material", static_cast<int>(paint)}});
        gltf["nodes"].push_back({{"name", mesh.name},
                                 {"mesh", gltf["meshes"].size()},
                                 {"translation", {mesh.translation.x, mesh.translation.y, mesh.translation.z}},
                                 {"rotation", pitch(mesh.pitchDegrees)}});
        gltf["meshes"].push_back({{"name", mesh.name}, {"primitives", primitives}});
    }
    gltf["buffers"] = {{{"byteLength", binary.size()}}};

    std::string text = gltf.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) { return bytesOf<std::uint32_t>({static_cast<std::uint32_t>(value)}); };
    const std::string chunks =
        word(text.size()) + "JSON" + text + word(binary.size()) + std::string("BIN\0", 4) + binary;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

Spec tutorialSpec(const std::filesystem::path& modelFile) {
    Spec spec = authoring::newSpec(model::importModel(modelFile));
    spec.model = modelFile.filename().string();
    const auto sphere = [](const char* name, glm::vec4 subdivision) {
        return SphereSpec{.name = name, .subdivision = subdivision};
    };
    spec.parts.at(0).color = {0x00, 0x00, 0xff};
    spec.parts.at(0).spheres = {sphere("Nose", {0.5F, 0.1F, 0.46F, 0.2F}), sphere("Engine", {0.5F, 0.3F, 0.46F, 0.27F}),
                                sphere("Waist", {0.5F, 0.6F, 0.48F, 0.26F})};
    spec.parts.at(1).color = {0xff, 0x00, 0x00};
    spec.parts.at(1).spheres = {
        sphere("Right tip", {0.07F, 0.51F, 0.5F, 0.2F}), sphere("Right", {0.3F, 0.515F, 0.5F, 0.25F}),
        sphere("Centre", {0.5F, 0.515F, 0.5F, 0.27F}), sphere("Left", {0.7F, 0.515F, 0.5F, 0.25F}),
        sphere("Left tip", {0.93F, 0.51F, 0.5F, 0.2F})};
    spec.parts.at(2).color = {0xad, 0xff, 0x2f};
    spec.parts.at(2).spheres = {sphere("Right", {0.25F, 0.52F, 0.45F, 0.4F}),
                                sphere("Fin", {0.5F, 0.56F, 0.53F, 0.55F}),
                                sphere("Left", {0.75F, 0.52F, 0.45F, 0.4F})};
    return spec;
}

} // namespace
} // namespace spherefit::sample

int main(int argc, char** argv) {
    using namespace spherefit;
    if (argc != 2) {
        std::cerr << "usage: make_sample FILE.glb\n";
        return 2;
    }
    authoring::writeFileAtomically(argv[1], sample::fighterGlb());
    authoring::writeFileAtomically(authoring::specFileFor(argv[1]), toJson(sample::tutorialSpec(argv[1])));
}
