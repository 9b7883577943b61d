#include "editor/files/loading.hpp"

#include <QFile>

#include "authoring/spec/files.hpp"
#include "authoring/spec/new_spec.hpp"
#include "editor/text/text.hpp"

namespace spherefit::editor {
namespace {

namespace fs = std::filesystem;

std::string sampleModel() {
    return contentsOf(":/sample/fighter.glb").value();
}

/// The bytes are read first, so that a change in between counts as a change.
std::pair<Origin, Spec> readWithOrigin(const fs::path& specFile) {
    std::string contents = contentsOf(specFile).value_or("");
    Spec spec = authoring::readSpec(specFile);
    Origin origin{authoring::modelFileOf(spec, specFile), specFile, std::move(contents)};
    return {std::move(origin), std::move(spec)};
}

} // namespace

std::optional<std::string> contentsOf(const fs::path& file) {
    QFile source(toQt(file));
    if (file.empty() || !source.open(QIODevice::ReadOnly)) return std::nullopt;
    return source.readAll().toStdString();
}

AssetPtr loadAsset(const fs::path& modelFile, const model::Progress& progress) {
    return std::make_shared<const Asset>(model::importModel(modelFile, progress));
}

Loaded loadWithSpec(Origin origin, Spec spec, const model::Progress& progress) {
    Loaded loaded{std::move(origin), emptyAsset(), std::move(spec)};
    try {
        loaded.asset = loaded.origin.isSample
                           ? std::make_shared<const Asset>(model::importModel(sampleModel(), "fighter.glb"))
                           : loadAsset(loaded.origin.modelFile, progress);
    } catch (const model::ImportError&) {
        loaded.modelError = std::current_exception();
    }
    return loaded;
}

Loaded loadFile(const fs::path& file, const model::Progress& progress) {
    if (authoring::isSpecFile(file)) {
        auto [origin, spec] = readWithOrigin(file);
        return loadWithSpec(std::move(origin), std::move(spec), progress);
    }
    // In steps, since GCC 12 destroys a nested initialiser twice when a later one throws.
    Loaded loaded;
    loaded.asset = loadAsset(file, progress);
    loaded.origin.modelFile = file;
    loaded.spec = authoring::newSpec(loaded.asset->model);
    std::error_code ignored;
    if (!fs::exists(authoring::specFileFor(file), ignored)) return loaded;
    try {
        auto [origin, spec] = readWithOrigin(authoring::specFileFor(file));
        if (!fs::equivalent(origin.modelFile, file, ignored)) return loaded;
        loaded.origin = std::move(origin);
        loaded.spec = std::move(spec);
    } catch (const authoring::SpecReadError&) {
        loaded.specError = std::current_exception();
    }
    return loaded;
}

Loaded loadSample() {
    return loadWithSpec({.isSample = true}, *parseSpec(contentsOf(":/sample/fighter.spheres.json").value()), {});
}

fs::path placeSampleModel(const fs::path& specFile) {
    const std::string contents = sampleModel();
    for (int number = 1;; ++number) {
        fs::path file =
            specFile.parent_path() / (number == 1 ? "fighter.glb" : "fighter-" + std::to_string(number) + ".glb");
        std::error_code ignored;
        if (!fs::exists(file, ignored)) authoring::writeFileAtomically(file, contents);
        if (contentsOf(file) == contents) return file;
    }
}

} // namespace spherefit::editor
