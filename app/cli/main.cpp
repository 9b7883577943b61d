// The grammar of the command line.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "model/text.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;

std::optional<float> finiteNumber(const std::string& text) {
    float value = 0.0F;
    const char* end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
    return failure == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

CLI::Validator numberWithin(float low, float high, const std::string& wanted) {
    const auto check = [=](const std::string& text) {
        const std::optional<float> value = finiteNumber(text);
        return value && *value >= low && *value <= high ? std::string() : "expected " + wanted + ", found " + text;
    };
    return {check, ""};
}

CLI::Validator notNegative() {
    return numberWithin(0.0F, INFINITY, "a number of 0 or more");
}

CLI::Option* addPath(CLI::App& command, const std::string& name, fs::path& path, const std::string& help) {
    const auto store = [&path](const std::string& text) { path = model::toPath(text); };
    return command.add_option_function<std::string>(name, store, help)->type_name("FILE");
}

void addPoint(CLI::App& command, const std::string& name, std::array<float, 3>& point, const std::string& help) {
    const auto store = [&point, name](const std::string& text) {
        std::istringstream stream(text + ",");
        std::vector<std::optional<float>> numbers;
        for (std::string word; std::getline(stream >> std::ws, word, ',');) numbers.push_back(finiteNumber(word));
        if (numbers.size() != 3 || std::ranges::count(numbers, std::optional<float>()) > 0)
            throw CLI::ValidationError(name, "expected three numbers as X,Y,Z, found " + text);
        point = {*numbers[0], *numbers[1], *numbers[2]};
    };
    command.add_option_function<std::string>(name, store, help)->type_name("X,Y,Z")->required();
}

void addOptions(CLI::App& command, InfoOptions& options) {
    addPath(command, "input", options.input, "A model or a spec")->required();
    command.add_flag("--json", options.json, "Print JSON");
}

void addOptions(CLI::App& command, InitOptions& options) {
    addPath(command, "model", options.model, "A model")->required();
    command.add_flag("--whole", options.whole, "Merge all meshes into one part");
    addPath(command, "-o,--output", options.output, "The spec to write; by default beside the model");
    command.add_flag("--force", options.force, "Replace a spec that exists");
}

void addOptions(CLI::App& command, ShootOptions& options) {
    addPath(command, "spec", options.spec, "A spec")->required();
    addPoint(command, "--from", options.from, "Where the bullet starts, in model space");
    addPoint(command, "--to", options.to, "Where it ends");
    command.add_option("--radius", options.radius, "The bullet's radius; by default 0")->check(notNegative());
    command.add_flag("--json", options.json, "Print JSON");
}

ExitStatus run(int argc, char** argv) {
    CLI::App app("Collision spheres for game models.", "spherefit");
    app.set_version_flag("--version", "spherefit " SPHEREFIT_VERSION);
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
    try {
        const ExitStatus status = spherefit::cli::run(argc, argv);
        if (std::fflush(stdout) != 0) throw std::runtime_error("standard output cannot be written");
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        spherefit::cli::tell(error.what());
        return static_cast<int>(ExitStatus::BadInput);
    }
}
