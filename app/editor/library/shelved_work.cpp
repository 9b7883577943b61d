#include "editor/library/shelved_work.hpp"

#include "authoring/files/spec_file.hpp"
#include "authoring/parts/new_spec.hpp"
#include "editor/text/text.hpp"
#include "model/import/import.hpp"

namespace spherefit::editor {

std::optional<Spec> specOf(const LibraryEntry& shelved) {
    std::error_code ignored;
    if (!exists(shelved.specFile, ignored)) return std::nullopt;
    Spec spec = authoring::openSpec(shelved.specFile);
    const std::filesystem::path named = authoring::modelFileOf(spec, shelved.specFile);
    if (named != shelved.modelFile && !equivalent(named, shelved.modelFile, ignored)) return std::nullopt;
    return spec;
}

ShelvedWork::ShelvedWork(const LibraryEntry& files, model::StopToken stop)
    : shelved(files), known(authoring::KnownFile::read(files.specFile)) {
    std::optional<Spec> saved = specOf(shelved);
    if (shelved.modelFile.empty()) throw std::runtime_error(Text::tr("The spec names no model.").toStdString());
    model = model::importModel(shelved.modelFile, [&](float /*share*/) { return !stop.isStopped(); });
    hasSpec = saved.has_value();
    spec = saved ? *std::move(saved) : authoring::newSpec(model);
}

} // namespace spherefit::editor
