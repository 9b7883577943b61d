#include <fmt/format.h>

#include "authoring/spec/files.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "model/import/import.hpp"
#include "model/text.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;
using model::toUtf8;

/// An export replaces the previous one without asking, but never what it was made from, nor another spec.
void checkTarget(const fs::path& target, const fs::path& specFile, const fs::path& modelFile) {
    std::error_code ignored;
    const auto refuse = [&](std::string_view what) {
        throw std::runtime_error(fmt::format("{}: this is {}; name another file for the export", toUtf8(target), what));
    };
    if (fs::equivalent(target, specFile, ignored)) refuse("the spec");
    if (fs::equivalent(target, modelFile, ignored)) refuse("the model");
    if (!fs::is_regular_file(target, ignored) || !authoring::isSpecFile(target)) return;
    if (model::extensionOf(target.stem()) == ".spheres" || loadSpec(target)) refuse("a spec");
}

std::optional<model::Model> modelIfReadable(const fs::path& modelFile) {
    if (modelFile.empty()) return std::nullopt;
    try {
        return model::importModel(modelFile);
    } catch (const model::ImportError& error) {
        tell(error.what());
        return std::nullopt;
    }
}

} // namespace

ExitStatus exportSpec(const ExportOptions& options) {
    const formats::Exporter& exporter = options.exporter.value();
    if (options.settings.unrealNames && exporter.format != formats::Format::Gltf)
        throw std::runtime_error("--unreal goes with --format gltf");
    const Spec spec = authoring::readSpec(options.spec);
    const fs::path modelFile = authoring::modelFileOf(spec, options.spec);
    if (!options.output.empty()) checkTarget(options.output, options.spec, modelFile);
    const std::optional<model::Model> model = exporter.readsModel ? modelIfReadable(modelFile) : std::nullopt;

    formats::Export result;
    try {
        result = exporter.write(spec, options.settings, model ? &*model : nullptr);
    } catch (const formats::ExportError& error) {
        throw std::runtime_error(toUtf8(options.spec) + ": " + error.what());
    }
    for (const formats::ExportWarning& warning : result.warnings) tell(toUtf8(options.spec) + ": " + warning.message());
    if (options.output.empty())
        fmt::print("{}", result.text);
    else
        authoring::writeFileAtomically(options.output, result.text);
    return ExitStatus::Done;
}

} // namespace spherefit::cli
