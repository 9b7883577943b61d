#include "authoring/motion/clip_files.hpp"

#include <tbb/parallel_for.h>

#include <mutex>
#include <set>
#include <variant>

#include "authoring/files/spec_file.hpp"
#include "authoring/platform/paths.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {

std::vector<model::ImportError> addClipFiles(model::Model& model, std::span<const std::filesystem::path> files,
                                             const std::function<void(float)>& progress, model::StopToken stop) {
    std::vector<std::variant<model::ClipFile, model::ImportError>> read(files.size());
    std::mutex reporting;
    float done = 0.0F;
    tbb::parallel_for(std::size_t{0}, files.size(), [&](std::size_t index) {
        stop.check();
        try {
            read[index] = model::importClipFile(files[index], [&](float /*share*/) { return !stop.isStopped(); });
        } catch (const model::ImportError& error) {
            read[index] = error;
        }
        const std::scoped_lock alone(reporting);
        if (progress) progress(++done / static_cast<float>(files.size()));
    });

    std::vector<model::ImportError> errors;
    for (const auto& result : read) {
        stop.check();
        try {
            if (const auto* error = std::get_if<model::ImportError>(&result))
                errors.push_back(*error);
            else
                model::addClips(model, std::get<model::ClipFile>(result));
        } catch (const model::ImportError& error) {
            errors.push_back(error);
        }
    }
    return errors;
}

Message noteOn(const model::ImportError& error) {
    if (error.kind == model::ImportError::Kind::NotFound)
        return Message::tr("The clip file %1 was not found.").arg(error.file.filename());
    return Message::joined({Message::tr("The clip file %1 cannot be used.").arg(error.file.filename()), error.cause});
}

std::vector<std::filesystem::path> rememberClipFiles(Spec& spec, std::span<const std::filesystem::path> files) {
    std::vector<std::filesystem::path> added;
    std::set<std::filesystem::path> known;
    for (const std::filesystem::path& file : clipFilesOf(spec)) known.insert(realPlaceOf(file));
    for (const std::filesystem::path& file : files) {
        if (!known.insert(realPlaceOf(file)).second) continue;
        spec.clipFiles.push_back(absoluteNameOf(file));
        added.push_back(file);
    }
    return added;
}

std::vector<std::filesystem::path> clipFilesBeside(const std::filesystem::path& modelFile, const Spec& spec) {
    namespace fs = std::filesystem;
    if (modelFile.empty()) return {};
    const std::set<std::string> animatedFormats{".fbx", ".glb", ".gltf", ".dae", ".bvh"};
    const std::string stem = model::lowerAscii(model::toUtf8(modelFile.stem()));
    const std::string prefix = stem.substr(0, stem.find('@')) + '@';
    std::vector<fs::path> files;
    std::error_code failure;
    for (fs::directory_iterator entry(absolutePath(modelFile).parent_path(), failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
        const fs::path& file = entry->path();
        if (model::lowerAscii(model::toUtf8(file.filename())).starts_with(prefix) &&
            animatedFormats.contains(model::extensionOf(file)) && file.filename() != modelFile.filename())
            files.push_back(file);
    }
    std::ranges::sort(files);
    Spec withThem{.clipFiles = spec.clipFiles};
    return rememberClipFiles(withThem, files);
}

} // namespace spherefit::authoring
