#include "editor/files/loading.hpp"

#include <QResource>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/parts/new_spec.hpp"
#include "editor/text/text.hpp"
#include "model/import/import.hpp"

namespace spherefit::editor {
namespace {

namespace fs = std::filesystem;

std::string sampleModel() {
    return resource(":/sample/fighter.glb");
}

void loadAsset(LoadedModel& loaded, const fs::path& modelFile, Spec& spec, const LoadObserver& observer,
               std::span<const authoring::MeshRule> rules = {}) {
    loaded.files = {StampedFile(modelFile)};
    for (const fs::path& file : authoring::clipFilesOf(spec)) loaded.files.emplace_back(file);
    operations::ModelWithClips read = operations::readModel(modelFile, spec, observer, rules);
    authoring::setLeftOutMeshes(spec, read.leftOut);
    loaded.clipErrors = std::move(read.clipErrors);
    loaded.asset = std::make_shared<const Asset>(std::move(read.model), observer.stop);
}

} // namespace

void LoadedModel::compareWith(Spec other, model::StopToken stop) {
    spec = std::move(other);
    rebased = authoring::followModel(spec, asset->model, std::nullopt, stop);
}

std::string resource(const QString& name) {
    return QResource(name).uncompressedData().toStdString();
}

LoadedModel loadModel(const fs::path& modelFile, Spec spec, const LoadObserver& observer,
                      std::span<const authoring::MeshRule> rules) {
    LoadedModel loaded;
    loadAsset(loaded, modelFile, spec, observer, rules);
    loaded.compareWith(std::move(spec), observer.stop);
    return loaded;
}

Loaded loadWithSpec(Origin origin, Spec spec, const LoadObserver& observer) {
    // In steps, since GCC 12 destroys a nested initialiser twice when a later one throws.
    Loaded loaded{std::move(origin)};
    LoadedModel& model = loaded.model;
    model.files = {StampedFile(loaded.origin.modelFile)};
    try {
        if (loaded.origin.isSample)
            model.asset = std::make_shared<const Asset>(model::importModel(sampleModel(), "fighter.glb"));
        else
            loadAsset(model, loaded.origin.modelFile, spec, observer);
        model.compareWith(spec, observer.stop);
    } catch (const model::ImportError&) {
        loaded.modelError = std::current_exception();
        model.asset = emptyAsset();
        model.spec = std::move(spec);
    }
    return loaded;
}

Loaded loadFile(const fs::path& file, const LoadObserver& observer) {
    operations::Work work{file};
    Loaded loaded;
    try {
        work = operations::open(file);
    } catch (const authoring::SpecReadError&) {
        if (authoring::isSpecFile(file)) throw;
        loaded.specError = std::current_exception();
    }
    loaded.origin = {work.modelFile, work.specFile};
    if (authoring::isSpecFile(file)) return loadWithSpec(loaded.origin, work.spec, observer);
    loadAsset(loaded.model, file, work.spec, observer);
    if (work.isNew())
        (loaded.model.spec = work.spec).parts = authoring::newSpec(loaded.model.asset->model).parts;
    else
        loaded.model.compareWith(work.spec, observer.stop);
    return loaded;
}

bool holdsModel(const fs::path& file, model::StopToken stop) {
    try {
        model::importModel(file, [&](float /*share*/) { return !stop.isStopped(); });
        return true;
    } catch (const model::ImportError&) {
        return false;
    }
}

Loaded loadSample() {
    return loadWithSpec({.isSample = true}, *parseSpec(resource(":/sample/fighter.spheres.json")), {});
}

fs::path placeSampleModel(const fs::path& specFile) {
    return authoring::writeToFreeName(specFile.parent_path() / "fighter", ".glb", sampleModel());
}

} // namespace spherefit::editor
