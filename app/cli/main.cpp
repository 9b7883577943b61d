// The grammar of the command line.
#include "authoring/files/safe_write.hpp"
#include "authoring/judge/strike.hpp"
#include "cli/commands.hpp"
#include "cli/export.hpp"
#include "cli/fit_options.hpp"
#include "cli/option_kinds.hpp"
#include "cli/printing.hpp"
#include "cli/shared_options.hpp"

namespace spherefit::cli {
namespace {

template <typename Options>
void addMoment(CLI::App& command, Options& options, const std::string& clipHelp) {
    const auto store = [&options](const std::string& name) { options.clip = name; };
    CLI::Option* clip = command.add_option_function<std::string>("--clip", store, clipHelp)->type_name("NAME");
    addNumber<double>(command, "--time", options.time, {0.0, INFINITY}, "a number of seconds, 0 or more")
        ->description("The moment of the clip, in seconds")
        ->type_name("T")
        ->needs(clip);
}

void addOptions(CLI::App& command, InfoOptions& options) {
    addPath(command, "input", options.input, "A model or a spec")->required();
    addClipsFrom(command, options.clipsFrom);
    addMoment(command, options, "Give the bounds in a pose of this clip");
    command.add_flag("--json", options.json, "Print JSON");
}

void addOptions(CLI::App& command, InitOptions& options) {
    addPath(command, "model", options.model, "A model")->required();
    addLoading(command, options.loading);
    command.add_flag("--whole", options.whole, "Merge all meshes into one part");
    addZoning(command, options.zoning);
    addPreset(command, options.preset);
    addPath(command, "-o,--output", options.output, "The spec to write; by default beside the model");
    command.add_flag("--force", options.force, "Replace a spec that exists");
}

void addOptions(CLI::App& command, ShootOptions& options) {
    addPath(command, "spec", options.spec, "A spec")->required();
    addPoint(command, "--from", options.from, "Where the bullet starts, in model space")->required();
    addPoint(command, "--to", options.to, "Where it ends")->required();
    addNumber<float>(command, "--radius", options.radius, {0.0F, INFINITY}, "a number of 0 or more")
        ->description("The bullet's radius; by default 0")
        ->type_name("R");
    addMoment(command, options, "Pose the model by this clip");
    addPath(command, "--baked", options.baked, "Take the clip from this export of clips, and not from the model");
    command.add_flag("--json", options.json, "Print JSON");
}

void addOptions(CLI::App& command, StrikeOptions& options) {
    addPath(command, "spec", options.spec, "The attacker's spec")->required();
    command.add_option("--clip", options.clip, "The clip in which it attacks")->type_name("NAME")->required();
    addPath(command, "--target", options.target, "The target's spec")->required();
    addPoint(command, "--at", options.at, "Where the target stands in the attacker's model space; by default 0,0,0");
    addNumber<float>(command, "--turn", options.turn, {-INFINITY, INFINITY}, "a number")
        ->description("How far the target is turned about the vertical")
        ->type_name("DEGREES");
    command
        .add_option("--target-clip", options.targetClip, "What the target plays meanwhile; by default it is at rest")
        ->type_name("NAME");
    addNumber<double>(command, "--rate", options.rate, {1.0, authoring::mostTicksPerSecond}, "a number from 1 to 10000")
        ->description("The game's ticks a second; by default 60")
        ->type_name("HZ");
    command.add_flag("--json", options.json, "Print JSON");
}

void addOptions(CLI::App& command, ScoreOptions& options) {
    addPaths(command, "specs", options.specs, "Specs")->required();
    addPaths(command, "--model", options.skins,
             "Judge the spec on this skin of the same skeleton instead; may be repeated")
        ->allow_extra_args(false);
    addShare(command, "--min-agreement", options.minAgreement, "Exit with 1 if a spec agrees less");
    addShare(command, "--min-zone-agreement", options.minZoneAgreement,
             "Exit with 1 if the mean of its zones agrees less");
    addShare(command, "--max-missed", options.maxMissed, "Exit with 1 if a spec misses more");
    addMoment(command, options, "Score across this clip, or with --time at one moment of it");
    addBullets(command, options.bullets);
    command.add_flag("--json", options.json, "Print JSON, one object a line");
}

void addOptions(CLI::App& command, UpdateOptions& options) {
    addPaths(command, "specs", options.specs, "Specs")->required();
    using enum authoring::Rebasing;
    addChoice<authoring::Rebasing>(
        command, "--keep", options.rebasing, {{"node", WithNode}, {"model", InModel}},
        "Keep the spheres' places in their nodes, or in model space; by default whichever fits");
    command
        .add_flag_callback(
            "--scale", [&options] { options.rebasing = Scaled; },
            "Keep the percentages, so that spheres scale with their mesh")
        ->excludes("--keep");
}

void addOptions(CLI::App& command, TransferOptions& options) {
    addPath(command, "spec", options.spec, "The spec to apply; it is never changed")->required();
    addPaths(command, "models", options.models, "Variants, LODs or other characters")->required();
    command.add_flag("--refine", options.refine, "Improve the shapes on their new model");
    command.add_flag("--adapt", options.adapt, "Resize them for a model on the same skeleton too, but for locked ones");
    addPath(command, "-o,--output", options.output, "The spec to write; by default beside the model");
    command.add_flag("--force", options.force, "Replace a spec that exists");
}

void addOptions(CLI::App& command, ImportOptions& options) {
    addPath(command, "file", options.file, "C# arrays or MeshInfo XML")->required();
    addPath(command, "--model", options.model, "The model that the spheres belong to")->required();
    addPath(command, "-o,--output", options.output, "The spec to write; by default beside the model");
    command.add_flag("--force", options.force, "Replace a spec that exists");
}

ExitStatus run(int argc, char** argv) {
    CLI::App app("Collision spheres for game models.", "spherefit");
    app.set_version_flag("--version", "spherefit " SPHEREFIT_VERSION);
    app.allow_windows_style_options(false); // There a path may start with a slash too.
    app.require_subcommand(0, 1);
    ExitStatus status = ExitStatus::BadInput;
    const auto add = [&]<typename Options>(const char* name, ExitStatus (*command)(const Options&), const char* help) {
        const auto options = std::make_shared<Options>();
        CLI::App* subcommand = app.add_subcommand(name, help);
        addOptions(*subcommand, *options);
        subcommand->callback([&status, command, options] { status = command(*options); });
    };
    add("info", info, "List a model's parts and clips");
    add("init", init, "Write a new spec that holds each part's default sphere");
    add("shoot", shoot, "Fire one bullet at a spec");
    add("strike", strike, "Swing one spec's attack at another");
    add("fit", fitSpheres, "Fit spheres to models");
    add("transfer", transfer, "Apply a spec to other models");
    add("score", score, "Measure how well specs agree with their models");
    add("export", exportSpec, "Write a spec's spheres for a game or an engine");
    add("import", importSpheres, "Make a spec from an XNA game's C# arrays or MeshInfo XML");
    add("update", update, "Bring specs up to date with models that have changed");

    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) std::cerr << app.help();
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }
    return status;
}

} // namespace
} // namespace spherefit::cli

int main(int argc, char** argv) {
    using spherefit::cli::ExitStatus;
    spherefit::authoring::reserveStandardStreams();
    try {
        const ExitStatus status = spherefit::cli::run(argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw std::runtime_error("standard output cannot be written");
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        spherefit::cli::tell(error.what());
        return static_cast<int>(ExitStatus::BadInput);
    }
}
