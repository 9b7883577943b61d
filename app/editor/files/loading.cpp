#include "editor/files/loading.hpp"

#include <QResource>

#include "authoring/spec/files.hpp"
#include "authoring/spec/new_spec.hpp"
#include "authoring/spec/safe_write.hpp"
#include "model/import/import.hpp"

namespace spherefit::editor {
namespace {

namespace fs = std::filesystem;

std::string sampleModel() {
    return resource(":/sample/fighter.glb");
}

/// The bytes are read first, so that a change in between counts as a change.
std::pair<Origin, Spec> readWithOrigin(const fs::path& specFile) {
    authoring::KnownFile known = authoring::KnownFile::read(specFile);
    Spec spec = authoring::readSpec(specFile);
    Origin origin{authoring::modelFileOf(spec, specFile), std::move(known)};
    return {std::move(origin), std::move(spec)};
}

AssetPtr loadAsset(const fs::path& modelFile, const LoadObserver& observer) {
    const auto goesOn = [&](float share) {
        if (observer.onProgress) observer.onProgress(share);
        return !observer.stop.isStopped();
    };
    return std::make_shared<const Asset>(model::importModel(modelFile, goesOn), observer.stop);
}

} // namespace

void LoadedModel::compareWith(Spec other, model::StopToken stop) {
    spec = std::move(other);
    rebased = authoring::followModel(spec, asset->model, std::nullopt, stop);
}

std::string resource(const QString& name) {
    return QResource(name).uncompressedData().toStdString();
}

LoadedModel loadModel(const fs::path& modelFile, Spec spec, const LoadObserver& observer) {
    LoadedModel loaded{.stamp = FileStamp::of(modelFile)};
    loaded.asset = loadAsset(modelFile, observer);
    loaded.compareWith(std::move(spec), observer.stop);
    return loaded;
}

Loaded loadWithSpec(Origin origin, Spec spec, const LoadObserver& observer) {
    // In steps, since GCC 12 destroys a nested initialiser twice when a later one throws.
    Loaded loaded{std::move(origin)};
    LoadedModel& model = loaded.model;
    model.stamp = FileStamp::of(loaded.origin.modelFile);
    try {
        model.asset = loaded.origin.isSample
                          ? std::make_shared<const Asset>(model::importModel(sampleModel(), "fighter.glb"))
                          : loadAsset(loaded.origin.modelFile, observer);
        model.compareWith(spec, observer.stop);
    } catch (const model::ImportError&) {
        loaded.modelError = std::current_exception();
        model.asset = emptyAsset();
        model.spec = std::move(spec);
    }
    return loaded;
}

Loaded loadFile(const fs::path& file, const LoadObserver& observer) {
    if (authoring::isSpecFile(file)) {
        auto [origin, spec] = readWithOrigin(file);
        return loadWithSpec(std::move(origin), std::move(spec), observer);
    }
    Loaded loaded;
    loaded.origin.modelFile = file;
    loaded.model.stamp = FileStamp::of(file);
    loaded.model.asset = loadAsset(file, observer);
    loaded.model.spec = authoring::newSpec(loaded.model.asset->model);
    std::error_code ignored;
    if (!fs::exists(authoring::specFileFor(file), ignored)) return loaded;
    try {
        auto [origin, spec] = readWithOrigin(authoring::specFileFor(file));
        if (!fs::equivalent(origin.modelFile, file, ignored)) return loaded;
        loaded.origin = std::move(origin);
        loaded.model.compareWith(std::move(spec), observer.stop);
    } catch (const authoring::SpecReadError&) {
        loaded.specError = std::current_exception();
    }
    return loaded;
}

Loaded loadSample() {
    return loadWithSpec({.isSample = true}, *parseSpec(resource(":/sample/fighter.spheres.json")), {});
}

fs::path placeSampleModel(const fs::path& specFile) {
    return authoring::writeToFreeName(specFile.parent_path() / "fighter", ".glb", sampleModel());
}

} // namespace spherefit::editor
