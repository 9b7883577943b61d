// What the tests of importing share.
#pragma once

#include <nlohmann/json.hpp>

#include "model/import/import.hpp"
#include "model/pose.hpp"
#include "testing/support.hpp"

namespace spherefit::test {

using model::importModel;
using model::Model;
using model::Note;
using Kind = model::ImportError::Kind;

/// Why the file is refused, in a message that must name it; nothing if it loads.
inline std::optional<Kind> refusal(const fs::path& file, const model::ImportLimits& limits = {},
                                   const model::Progress& progress = {}) {
    try {
        importModel(file, progress, limits);
    } catch (const model::ImportError& error) {
        EXPECT_THAT(error.what(), ::testing::HasSubstr(file.filename().string()));
        return error.kind;
    }
    return std::nullopt;
}

inline Model importText(const std::string& name, const std::string& text) {
    const ScratchFolder folder;
    return importModel(folder.write(name, text));
}

inline Model importGltf(const nlohmann::json& gltf) {
    return importText("model.gltf", gltf.dump());
}

inline nlohmann::json gltfFixture(const std::string& name) {
    return nlohmann::json::parse(readText(fixture(name)));
}

inline std::vector<Note::Kind> noteKinds(const Model& model) {
    std::vector<Note::Kind> kinds;
    for (const Note& note : model.notes) kinds.push_back(note.kind);
    return kinds;
}

inline glm::vec3 sizeOf(const Model& model) {
    return model.bounds.high - model.bounds.low;
}

inline glm::vec3 centerAt(const Model& model, double time, std::size_t clip = 0) {
    return clip < model.clips.size() ? model::posedAt(model, {clip, time}).bounds.center() : glm::vec3(NAN);
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

} // namespace spherefit::test
