#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "cli/export.hpp"
#include "cli/printing.hpp"
#include "cli/steps.hpp"
#include "model/text.hpp"
#include "operations/open.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;
using model::toUtf8;
using operations::Consent;

Work openForExport(const fs::path& specFile) {
    Work work = operations::openSpec(specFile);
    loadModelIfReadable(work);
    return work;
}

ExitStatus exportKept(const fs::path& specFile, bool force) {
    const Work work = openForExport(specFile);
    if (!authoring::keepsExports(work.spec)) throw Failure("It keeps no exports. Name one with --format.");
    const operations::KeptExports exports =
        writeKeptExports(work, [=](const fs::path&) { return force ? Consent::Replacing : Consent::None; });
    for (const operations::Exported& exported : exports.written)
        fmt::print("{}\n", printable(toUtf8(exported.plan.file)));
    return tell(work, exports);
}

ExitStatus exportAsPlanned(const fs::path& specFile, const operations::ExportPlan& plan, bool force) {
    Work work = openForExport(specFile);
    if (plan.file.empty()) {
        const formats::Export result = makeExport(work, plan);
        tell(work, {plan, result.assumed, notesOn(result, work)});
        fmt::print("{}", result.text);
        return ExitStatus::Done;
    }
    if (plan.onEverySave) keepExport(work.spec, plan, specFile);
    tell(work, writeExport(work, plan, force ? Consent::Replacing : Consent::Place));
    if (!plan.onEverySave) return ExitStatus::Done;

    const auto isPlanned = [&](const fs::path& file) { return authoring::isSameFile(file, plan.file); };
    operations::Saved saved = operations::save(
        work, authoring::KnownFile(work.specFile),
        {.consent = [&](const fs::path& file) { return isPlanned(file) ? Consent::Place : Consent::None; }});
    std::erase_if(saved.exports.written, [&](const operations::Exported& told) { return isPlanned(told.plan.file); });
    tell(specFile, saved.notes);
    return tell(work, saved.exports);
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
                     "In gltf and glb: name the shapes USP_, UCP_ and UBX_, for Unreal");
    command.add_flag("--trigger", options.settings.triggers, "In unity: let the colliders send trigger events");
    addNumber<int>(command, "--layer", options.settings.layer, {1, 30}, "a whole number from 1 to 30")
        ->description(
            fmt::format("In godot and unity: the first of the three layers for hurt, block and attack; by default {}",
                        formats::defaultLayer))
        ->type_name("N");
    command.add_flag("--remember", options.remember, "Keep this export in the spec")->needs("--output");
    for (const char* name : {"--output", "--scale", "--rotate", "--unreal", "--trigger", "--layer"})
        command.get_option(name)->needs("--format");
    command.add_flag("--force", options.force,
                     "Replace a file that is no export, and write kept exports wherever the spec says");
}

ExitStatus exportSpec(const ExportOptions& options) {
    if (!options.exporter)
        return forEachInput(options.specs, false,
                            [&](const fs::path& spec) { return exportKept(spec, options.force); });
    const formats::Exporter& exporter = *options.exporter;
    const formats::ExportOptions& settings = options.settings;
    if (options.remember && authoring::isStream(options.output))
        throw std::runtime_error(toUtf8(options.output) + ": --remember needs a file");
    if (settings.unrealNames && !exporter.takesUnrealNames)
        throw std::runtime_error("--unreal goes with --format gltf or glb");
    if (settings.triggers && !exporter.takesTriggers) throw std::runtime_error("--trigger goes with --format unity");
    if (settings.layer && !exporter.layers)
        throw std::runtime_error("--layer goes with --format godot, godot3 or unity");

    std::error_code ignored;
    const bool intoFolder = options.specs.size() > 1 || fs::is_directory(options.output, ignored) ||
                            (!options.output.empty() && !options.output.has_filename());
    if (intoFolder) prepareFolder(options);
    return forEachInput(options.specs, false, [&](const fs::path& spec) {
        const fs::path output = intoFolder ? options.output / formats::exportFileName(exporter, spec) : options.output;
        return exportAsPlanned(spec, {&exporter, settings, output, options.remember}, options.force);
    });
}

} // namespace spherefit::cli
