#include "cli/input.hpp"

#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "authoring/parts/new_spec.hpp"
#include "cli/printing.hpp"
#include "model/import/import.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

namespace fs = std::filesystem;
using model::toUtf8;

namespace {

void addClips(Input& input, std::span<const fs::path> clipsFrom) {
    authoring::rememberClipFiles(input.spec, clipsFrom);
    for (const model::ImportError& error : authoring::addClipFiles(input.model, authoring::clipFilesOf(input.spec))) {
        const auto given = std::ranges::find(clipsFrom, authoring::clipFileName(error.file), authoring::clipFileName);
        if (given != clipsFrom.end()) throw model::ImportError(error.kind, *given, error.detail);
        tell(toUtf8(input.modelFile) + ": " + authoring::noteOn(error).english());
    }
}

void tellNotes(const Input& input) {
    using enum model::Note::Kind;
    for (const model::Note& note : input.model.notes)
        if (note.kind != MissingTexture && note.kind != UnreadableTexture)
            tell(toUtf8(input.modelFile) + ": " + note.message().english());
}

void offerClipFiles(const Input& input) {
    std::vector<std::string> names;
    for (const fs::path& file : authoring::clipFilesBeside(input.modelFile, input.spec))
        names.push_back(toUtf8(file.filename()));
    if (!names.empty())
        tell(toUtf8(input.modelFile) +
             ": --clips-from adds the clips that lie beside it: " + model::listOfNames(names));
}

} // namespace

Input openInput(const fs::path& file, bool whole, std::span<const fs::path> clipsFrom) {
    Input input{.modelFile = file};
    if (authoring::isSpecFile(file)) {
        input.spec = authoring::openSpec(file);
        input.modelFile = authoring::modelFileOf(input.spec, file);
        if (input.modelFile.empty()) throw std::runtime_error(toUtf8(file) + ": the spec names no \"model\"");
    }
    try {
        input.model = model::importModel(input.modelFile);
    } catch (const model::ImportError& error) {
        if (input.modelFile == file) throw;
        throw std::runtime_error(fmt::format("{}: its model {}", toUtf8(file), error.what()));
    }
    if (input.modelFile == file)
        input.spec = whole ? authoring::newWholeSpec(input.model, model::toValidUtf8(toUtf8(file.stem())))
                           : authoring::newSpec(input.model);
    addClips(input, clipsFrom);
    tellNotes(input);
    if (input.modelFile == file && clipsFrom.empty()) offerClipFiles(input);
    return input;
}

ExitStatus forEachInput(std::span<const fs::path> files, bool json,
                        const std::function<ExitStatus(const fs::path&)>& command) {
    ExitStatus worst = ExitStatus::Done;
    for (const fs::path& file : files) {
        try {
            worst = std::max(worst, command(file));
        } catch (const std::exception& error) {
            tell(error.what());
            if (json && files.size() > 1) printJson({{"file", toUtf8(file)}, {"error", error.what()}});
            worst = ExitStatus::BadInput;
        }
        std::fflush(stdout);
    }
    return worst;
}

} // namespace spherefit::cli
