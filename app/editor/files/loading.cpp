#include "editor/files/loading.hpp"

#include <QResource>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "authoring/parts/new_spec.hpp"
#include "editor/text/text.hpp"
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
    Spec spec = authoring::openSpec(specFile);
    Origin origin{authoring::modelFileOf(spec, specFile), std::move(known)};
    return {std::move(origin), std::move(spec)};
}

std::vector<StampedFile> filesOf(const fs::path& modelFile, const Spec& spec) {
    std::vector<StampedFile> files{StampedFile(modelFile)};
    for (const fs::path& file : authoring::clipFilesOf(spec)) files.emplace_back(file);
    return files;
}

/// Reads what `loaded.files` names.
void loadAsset(LoadedModel& loaded, const LoadObserver& observer) {
    const float modelShare = 1.0F / static_cast<float>(loaded.files.size());
    const auto report = [&](float share) {
        if (observer.onProgress) observer.onProgress(share);
    };
    model::Model model = model::importModel(loaded.files.front().file, [&](float share) {
        report(modelShare * share);
        return !observer.stop.isStopped();
    });
    std::vector<fs::path> clipFiles;
    for (const StampedFile& stamped : std::span(loaded.files).subspan(1)) clipFiles.push_back(stamped.file);
    loaded.clipErrors = authoring::addClipFiles(
        model, clipFiles, [&](float share) { report(std::lerp(modelShare, 1.0F, share)); }, observer.stop);
    loaded.asset = std::make_shared<const Asset>(std::move(model), observer.stop);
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
    LoadedModel loaded{.files = filesOf(modelFile, spec)};
    loadAsset(loaded, observer);
    loaded.compareWith(std::move(spec), observer.stop);
    return loaded;
}

Loaded loadWithSpec(Origin origin, Spec spec, const LoadObserver& observer) {
    // In steps, since GCC 12 destroys a nested initialiser twice when a later one throws.
    Loaded loaded{std::move(origin)};
    LoadedModel& model = loaded.model;
    model.files = filesOf(loaded.origin.modelFile, spec);
    try {
        if (loaded.origin.isSample)
            model.asset = std::make_shared<const Asset>(model::importModel(sampleModel(), "fighter.glb"));
        else
            loadAsset(model, observer);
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
    std::optional<Spec> beside;
    std::error_code ignored;
    try {
        if (fs::exists(authoring::specFileFor(file), ignored))
            if (auto [origin, spec] = readWithOrigin(authoring::specFileFor(file));
                fs::equivalent(origin.modelFile, file, ignored)) {
                loaded.origin = std::move(origin);
                beside = std::move(spec);
            }
    } catch (const authoring::SpecReadError&) {
        loaded.specError = std::current_exception();
    }
    loaded.model.files = filesOf(file, beside.value_or(Spec()));
    loadAsset(loaded.model, observer);
    if (beside)
        loaded.model.compareWith(*std::move(beside), observer.stop);
    else
        loaded.model.spec = authoring::newSpec(loaded.model.asset->model);
    return loaded;
}

Loaded loadSource(const fs::path& file, const LoadObserver& observer) {
    Loaded loaded = loadFile(file, observer);
    for (const std::exception_ptr& error : {loaded.modelError, loaded.specError})
        if (error) std::rethrow_exception(error);
    if (loaded.origin.spec.file.empty())
        throw std::runtime_error((toQt(file) + '\n' + Text::tr("This model has no spec.")).toStdString());
    if (loaded.model.rebased) loaded.model.spec = loaded.model.rebased->spec;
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
