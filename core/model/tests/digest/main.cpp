// model_digest MODEL [CLIP_FILE]... prints, as one line of JSON, all that a spec or a fit depends on. It reads with the
// helper beside it, so testing/check-assimp can compare helpers that are built against different versions of Assimp.
#include <iostream>
#include <nlohmann/json.hpp>

#include "model/clip_file.hpp"
#include "model/pose.hpp"

namespace {

using namespace spherefit::model;
using nlohmann::json;

json numbersOf(const glm::vec3& v) {
    return {v.x, v.y, v.z};
}

json shapeOf(const Model& model) {
    glm::dvec3 sum(0.0);
    for (const glm::uvec3& corners : model.triangles)
        sum += model.positions[corners.x] + model.positions[corners.y] + model.positions[corners.z];
    return {{"low", numbersOf(model.bounds.low)},
            {"high", numbersOf(model.bounds.high)},
            {"mean", numbersOf(sum / (3.0 * static_cast<double>(model.triangles.size())))}};
}

json digestOf(const Model& model) {
    json digest{
        {"rest", shapeOf(model)},  {"zIsUp", model.zIsUp},   {"metresPerUnit", model.metresPerUnit.value_or(0.0)},
        {"meshes", json::array()}, {"clips", json::array()}, {"notes", json::array()}};
    for (const Mesh& mesh : model.meshes) {
        const glm::mat4& rest = model.nodes[mesh.node].rest;
        digest["meshes"].push_back({{"name", mesh.name},
                                    {"path", model.nodes[mesh.node].path},
                                    {"triangles", mesh.triangleCount},
                                    {"isMinor", mesh.isMinor},
                                    {"mirrorsAPart", mesh.mirrorsAPart},
                                    {"role", mesh.role},
                                    {"center", numbersOf(mesh.defaultSphere.center)},
                                    {"radius", mesh.defaultSphere.radius},
                                    {"axes", {numbersOf(rest[0]), numbersOf(rest[1]), numbersOf(rest[2])}},
                                    {"origin", numbersOf(rest[3])}});
    }
    for (std::size_t index = 0; index < model.clips.size(); ++index) {
        const Clip& clip = model.clips[index];
        json poses;
        for (const double share : {0.0, 0.31, 0.77})
            poses.push_back(shapeOf(posedAt(model, {index, share * clip.duration})));
        digest["clips"].push_back({{"name", clip.name}, {"duration", clip.duration}, {"poses", poses}});
    }
    for (const Note& note : model.notes) digest["notes"].push_back(note.message().english());
    return digest;
}

} // namespace

int main(int count, char** arguments) {
    if (count < 2) {
        std::cerr << "usage: model_digest MODEL [CLIP_FILE]...\n";
        return 2;
    }
    json result;
    try {
        Model model = importModel(arguments[1]);
        for (int file = 2; file < count; ++file) addClips(model, importClipFile(arguments[file]));
        result = digestOf(model);
    } catch (const ImportError& error) {
        result = {{"refused", error.what()}};
    }
    std::cout << result.dump(-1, ' ', false, json::error_handler_t::replace) << '\n';
}
