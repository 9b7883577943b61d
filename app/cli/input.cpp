#include "cli/input.hpp"

#include <fmt/format.h>

#include "authoring/spec/files.hpp"
#include "authoring/spec/new_spec.hpp"
#include "cli/printing.hpp"
#include "model/import/import.hpp"
#include "model/text.hpp"

namespace spherefit::cli {

namespace fs = std::filesystem;
using model::toUtf8;

Input openInput(const fs::path& file, bool whole) {
    Input input{.modelFile = file};
    if (authoring::isSpecFile(file)) {
        input.spec = authoring::readSpec(file);
        input.modelFile = authoring::modelFileOf(input.spec, file);
        if (input.modelFile.empty()) throw std::runtime_error(toUtf8(file) + ": the spec names no \"model\"");
    }
    try {
        input.model = model::importModel(input.modelFile);
    } catch (const model::ImportError& error) {
        if (input.modelFile == file) throw;
        throw std::runtime_error(fmt::format("{}: its model {}", toUtf8(file), error.what()));
    }
    for (const model::Note& note : input.model.notes)
        if (note.kind != model::Note::Kind::MissingTexture) tell(toUtf8(input.modelFile) + ": " + note.message());
    if (input.modelFile == file)
        input.spec = whole ? authoring::newWholeSpec(input.model, model::toValidUtf8(toUtf8(file.stem())))
                           : authoring::newSpec(input.model);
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
