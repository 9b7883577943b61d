#include "editor/library/catalogue.hpp"

#include <algorithm>
#include <set>

#include "authoring/files/spec_file.hpp"
#include "formats/export/exporters.hpp"
#include "model/import/import.hpp"
#include "model/text.hpp"

namespace spherefit::editor {
namespace {

using Files = std::set<std::filesystem::path>;

/// Caches hold copies of the models.
bool isPassedOver(const std::filesystem::path& file) {
    const std::string name = model::toUtf8(file.filename());
    std::error_code ignored;
    return name.starts_with('.') || name == "node_modules" ||
           (name == "Library" && exists(file.parent_path() / "ProjectSettings", ignored));
}

std::set<std::string> modelExtensions() {
    std::set<std::string> extensions;
    for (const std::string& pattern : model::modelFilePatterns()) extensions.insert(pattern.substr(1));
    // A model may have these, but hardly a file that has one is a model.
    for (const char* vague : {".xml", ".zip", ".pk3", ".raw", ".scn", ".prj", ".mot", ".bvh", ".csm", ".enff", ".acc"})
        extensions.erase(vague);
    return extensions;
}

std::pair<Files, Files> modelsAndSpecsIn(const std::filesystem::path& folder, model::StopToken stop) {
    using Walk = std::filesystem::recursive_directory_iterator;
    const std::set<std::string> extensions = modelExtensions();
    Files models;
    Files specs;
    std::error_code failure;
    for (Walk entry(folder, std::filesystem::directory_options::skip_permission_denied, failure);
         !failure && entry != Walk(); entry.increment(failure)) {
        stop.check();
        const std::filesystem::path& file = entry->path();
        std::error_code ignored;
        if (isPassedOver(file))
            entry.disable_recursion_pending();
        else if (!entry->is_regular_file(ignored))
            continue;
        else if (model::lowerAscii(model::toUtf8(file)).ends_with(".spheres.json"))
            specs.insert(file);
        else if (extensions.contains(model::extensionOf(file)))
            models.insert(file);
    }
    return {models, specs};
}

/// Hero@Run.fbx beside Hero.fbx.
bool holdsClipsOfAnother(const std::filesystem::path& file, const Files& models) {
    const std::string stem = model::toUtf8(file.stem());
    const std::size_t at = stem.find('@');
    return at != std::string::npos &&
           models.contains((file.parent_path() / model::toPath(stem.substr(0, at))) += file.extension());
}

} // namespace

std::vector<ModelFiles> catalogueOf(const std::filesystem::path& folder, model::StopToken stop) {
    const auto [models, specs] = modelsAndSpecsIn(folder, stop);
    std::vector<ModelFiles> all;
    Files spokenFor;
    Files unreadable;
    for (const std::filesystem::path& file : specs) {
        stop.check();
        try {
            const Spec spec = authoring::openSpec(file);
            spokenFor.insert(all.emplace_back(ModelFiles{authoring::modelFileOf(spec, file), file}).modelFile);
            for (const std::filesystem::path& clips : authoring::clipFilesOf(spec)) spokenFor.insert(clips);
        } catch (const authoring::SpecReadError&) {
            unreadable.insert(file);
        }
    }
    for (const std::filesystem::path& file : models) {
        if (spokenFor.contains(file) || holdsClipsOfAnother(file, models) || formats::specNameIn(file)) continue;
        unreadable.erase(all.emplace_back(ModelFiles{file, authoring::specFileFor(file)}).specFile);
    }
    for (const std::filesystem::path& file : unreadable) all.push_back({{}, file});
    std::sort(all.begin(), all.end());
    return all;
}

} // namespace spherefit::editor
