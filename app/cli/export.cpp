#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "authoring/files/kept_exports.hpp"
#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/files/write_guard.hpp"
#include "cli/export.hpp"
#include "cli/input.hpp"
#include "cli/printing.hpp"
#include "cli/spec_output.hpp"
#include "model/import/import.hpp"
#include "model/text.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;
using model::toUtf8;

std::optional<model::Model> modelIfReadable(const fs::path& modelFile) {
    if (modelFile.empty()) return std::nullopt;
    try {
        return model::importModel(modelFile);
    } catch (const model::ImportError& error) {
        tell(error.what());
        return std::nullopt;
    }
}

std::string_view causeOf(formats::Conversion::Reason reason) {
    using Reason = formats::Conversion::Reason;
    switch (reason) {
        case Reason::NoEngine: break;
        case Reason::KeptByImport: return "the import keeps the model's units and axes";
        case Reason::MetresAndYUp: return "the import converts FBX to metres and Y up";
        case Reason::UnreadFbx: return "this may be wrong, since the model's unit and axes could not be read";
    }
    return {};
}

void tellAssumption(const fs::path& specFile, const formats::Conversion& assumed, const formats::ExportOptions& given) {
    std::vector<std::string> flags;
    if (!given.scale) flags.push_back(fmt::format("--scale {}", assumed.scale));
    if (!given.rotation)
        flags.push_back(fmt::format("--rotate {},{},{}", assumed.rotation.x, assumed.rotation.y, assumed.rotation.z));
    if (!flags.empty() && assumed.reason != formats::Conversion::Reason::NoEngine)
        tell(fmt::format("{}: assumed {}: {}", toUtf8(specFile), fmt::join(flags, " "), causeOf(assumed.reason)));
}

void exportOne(const fs::path& specFile, const formats::Exporter& exporter, const formats::ExportOptions& settings,
               const fs::path& output) {
    const Spec spec = authoring::readSpec(specFile);
    const fs::path modelFile = authoring::modelFileOf(spec, specFile);
    if (!output.empty()) authoring::guard(output, authoring::Writing::Export, modelFile, specFile);
    const std::optional<model::Model> model = exporter.readsModel ? modelIfReadable(modelFile) : std::nullopt;

    formats::Export result;
    try {
        result = exporter.write(spec, settings, model ? &*model : nullptr);
    } catch (const formats::ExportError& error) {
        throw std::runtime_error(toUtf8(specFile) + ": " + error.what());
    }
    tellAssumption(specFile, result.assumed, settings);
    for (const formats::ExportWarning& warning : result.warnings)
        tell(toUtf8(specFile) + ": " + warning.message().english());
    if (output.empty())
        fmt::print("{}", result.text);
    else
        authoring::writeFileAtomically(output, result.text);
}

std::string_view causeOf(authoring::Trespass trespass) {
    switch (trespass) {
        case authoring::Trespass::OutsideProject: return "lies outside the spec's project";
        case authoring::Trespass::HiddenPlace: return "is hidden, or in a hidden folder";
        case authoring::Trespass::OtherKind: return "does not have its format's extension";
        case authoring::Trespass::OtherFile: break;
    }
    return "would replace a file that is no export";
}

void exportKept(const fs::path& specFile, const authoring::KeptExport& kept, bool force) {
    const fs::path file = kept.fileFor(specFile);
    const formats::Exporter* found = formats::findExporter(kept.format);
    if (found == nullptr)
        throw std::runtime_error(
            fmt::format(R"({}: this SphereFit has no format "{}")", toUtf8(specFile), kept.format));
    const formats::Exporter& exporter = formats::exporterFor(*found, file);
    if (const auto trespass = authoring::trespassOf(file, exporter.suffix, specFile); trespass && !force)
        throw std::runtime_error(fmt::format("{}: its export {} {}; add --force if you trust the spec",
                                             toUtf8(specFile), toUtf8(file), causeOf(*trespass)));
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    exportOne(specFile, exporter, kept.options<formats::ExportOptions>(), file);
    fmt::print("{}\n", printable(toUtf8(file)));
}

ExitStatus exportAllKept(const fs::path& specFile, bool force) {
    const Spec spec = authoring::readSpec(specFile);
    const auto exports = authoring::readingFrom(specFile, [&] { return authoring::keptExportsOf(spec); });
    if (exports.empty()) throw std::runtime_error(toUtf8(specFile) + ": it keeps no exports; name one with --format");
    ExitStatus worst = ExitStatus::Done;
    for (const authoring::KeptExport& kept : exports)
        worst = std::max(worst, forEachInput({&specFile, 1}, false, [&](const fs::path& file) {
                             exportKept(file, kept, force);
                             return ExitStatus::Done;
                         }));
    return worst;
}

void rememberExport(const fs::path& specFile, const formats::Exporter& exporter, const formats::ExportOptions& settings,
                    const fs::path& file) {
    const SpecOutput output(specFile, {});
    Input input{.spec = authoring::openSpec(specFile)};
    input.modelFile = authoring::modelFileOf(input.spec, specFile);
    const auto kept = authoring::KeptExport::of(exporter.name, settings);
    authoring::readingFrom(specFile, [&] { authoring::keepExport(input.spec, kept, file, specFile); });
    output.write(input);
}

/// Makes the folder, once it is sure that no export in it would replace another.
void prepareFolder(const ExportOptions& options) {
    if (options.output.empty()) throw std::runtime_error("several specs need a folder: name one with -o");
    std::map<std::string, fs::path> specOfName;
    for (const fs::path& spec : options.specs) {
        const std::string name = toUtf8(formats::exportFileName(*options.exporter, spec));
        // Windows and macOS ignore case.
        const auto [entry, isNew] = specOfName.try_emplace(model::lowerAscii(name), spec);
        if (!isNew && entry->second != spec)
            throw std::runtime_error(
                fmt::format("{} and {} would both be exported as {}", toUtf8(entry->second), toUtf8(spec), name));
    }
    std::error_code error;
    fs::create_directories(options.output, error);
    if (error) throw std::runtime_error(toUtf8(options.output) + ": the folder cannot be made: " + error.message());
}

} // namespace

void addOptions(CLI::App& command, ExportOptions& options) {
    addPaths(command, "specs", options.specs, "One spec or several")->required();
    std::vector<std::pair<std::string, formats::Exporter>> choices;
    for (const formats::Exporter& exporter : formats::exporters()) choices.emplace_back(exporter.name, exporter);
    addChoice(command, "--format", options.exporter, choices,
              "What to write; by default the exports that the spec keeps");
    addPath(command, "-o,--output", options.output, "The file or folder to write; by default standard output");
    addNumber<float>(command, "--scale", options.settings.scale, {std::numeric_limits<float>::min(), INFINITY},
                     "a number above 0")
        ->description("The game's units in one unit of the model; by default as the engine imports it")
        ->type_name("S");
    addPoint(command, "--rotate", options.settings.rotation,
             "Degrees by which the import turns the model; by default likewise");
    command.add_flag("--unreal", options.settings.unrealNames,
                     "In gltf and glb: name the shapes USP_ and UCP_, for Unreal");
    command.add_flag("--trigger", options.settings.triggers, "In unity: make the colliders triggers");
    command.add_flag("--remember", options.remember, "Keep this export in the spec")->needs("--output");
    for (const char* name : {"--output", "--scale", "--rotate", "--unreal", "--trigger"})
        command.get_option(name)->needs("--format");
    command.add_flag("--force", options.force, "Write kept exports wherever the spec says")->excludes("--format");
}

ExitStatus exportSpec(const ExportOptions& options) {
    if (!options.exporter)
        return forEachInput(options.specs, false,
                            [&](const fs::path& spec) { return exportAllKept(spec, options.force); });
    const formats::Exporter& exporter = *options.exporter;
    const formats::ExportOptions& settings = options.settings;
    if (options.remember && authoring::isStream(options.output))
        throw std::runtime_error(toUtf8(options.output) + ": --remember needs a file");
    if (settings.unrealNames && !formats::takesUnrealNames(exporter.format))
        throw std::runtime_error("--unreal goes with --format gltf or glb");
    if (settings.triggers && !formats::takesTriggers(exporter.format))
        throw std::runtime_error("--trigger goes with --format unity");

    std::error_code ignored;
    const bool intoFolder = options.specs.size() > 1 || fs::is_directory(options.output, ignored) ||
                            (!options.output.empty() && !options.output.has_filename());
    if (intoFolder) prepareFolder(options);
    return forEachInput(options.specs, false, [&](const fs::path& spec) {
        const fs::path output = intoFolder ? options.output / formats::exportFileName(exporter, spec) : options.output;
        exportOne(spec, formats::exporterFor(exporter, output), settings, output);
        if (options.remember) rememberExport(spec, formats::exporterFor(exporter, output), settings, output);
        return ExitStatus::Done;
    });
}

} // namespace spherefit::cli
