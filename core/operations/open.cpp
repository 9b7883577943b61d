#include "operations/open.hpp"

#include <algorithm>
#include <cmath>

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/bent_poses.hpp"
#include "authoring/motion/clip_files.hpp"
#include "authoring/parts/new_spec.hpp"
#include "model/import/import.hpp"

namespace spherefit::operations {

namespace fs = std::filesystem;

namespace {

Message whyUnread(const Work& work, const model::ImportError& error) {
    if (work.modelFile.empty()) return Message::tr("The spec names no model.");
    return Message::tr("Its model %1 cannot be read. %2").arg(error.file, error.cause);
}

} // namespace

Work openSpec(const fs::path& file) {
    // The bytes are read first, so that a change in between counts as a change.
    Work work{.specFile = authoring::KnownFile::read(file)};
    work.baseline = work.spec = authoring::openSpec(file);
    work.modelFile = authoring::modelFileOf(work.spec, file);
    return work;
}

Work openModel(const fs::path& modelFile, const fs::path& specFile) {
    std::error_code ignored;
    if (!authoring::isStream(specFile) && fs::exists(specFile, ignored))
        if (Work work = openSpec(specFile); modelFile.empty() || authoring::isSameFile(work.modelFile, modelFile))
            return work;
    return {modelFile};
}

Work open(const fs::path& file) {
    return authoring::isSpecFile(file) ? openSpec(file) : openModel(file, authoring::specFileFor(file));
}

ModelWithClips readModel(const fs::path& modelFile, const Spec& spec, const Observer& observer,
                         std::span<const authoring::MeshRule> rules) {
    const float modelShare = 1.0F / static_cast<float>(spec.clipFiles.size() + 1);
    const auto report = [&](float share) {
        if (observer.onProgress) observer.onProgress(share);
    };
    ModelWithClips read{model::importModel(modelFile, [&](float share) {
        report(modelShare * share);
        return !observer.stop.isStopped();
    })};
    try {
        read.leftOut = authoring::leaveMeshesOut(read.model, spec, rules);
    } catch (const Failure& failure) {
        throw Failure(modelFile, failure.cause);
    }
    read.clipErrors = authoring::addClipFiles(
        read.model, authoring::clipFilesOf(spec), [&](float share) { report(std::lerp(modelShare, 1.0F, share)); },
        observer.stop);
    authoring::addBentPoses(read.model);
    return read;
}

Notes loadModel(Work& work, const LoadOptions& options, model::StopToken stop) {
    authoring::rememberClipFiles(work.spec, options.moreClips);
    ModelWithClips read;
    try {
        read = readModel(work.modelFile, work.spec, {.stop = stop}, options.meshRules);
    } catch (const model::ImportError& error) {
        if (work.isNew()) throw;
        throw Failure(work.file(), whyUnread(work, error));
    }
    Notes notes;
    for (const model::Note& note : read.model.notes)
        if (note.kind != model::Note::Kind::MissingTexture && note.kind != model::Note::Kind::UnreadableTexture)
            notes.push_back({note.message()});
    for (const model::ImportError& error : read.clipErrors) {
        for (const fs::path& given : options.moreClips)
            if (authoring::isSameFile(given, error.file)) throw Failure(given, error.cause);
        notes.push_back(warning(authoring::noteOn(error)));
    }
    authoring::setLeftOutMeshes(work.spec, read.leftOut);
    if (work.isNew()) work.spec.parts = authoring::newSpec(read.model).parts;
    work.model = std::make_shared<const model::Model>(std::move(read.model));
    return notes;
}

void loadModelIfReadable(Work& work, model::StopToken stop) {
    try {
        work.model = std::make_shared<const model::Model>(readModel(work.modelFile, work.spec, {.stop = stop}).model);
    } catch (const model::ImportError& error) {
        stop.check();
        work.whyNoModel = whyUnread(work, error);
    }
}

} // namespace spherefit::operations
