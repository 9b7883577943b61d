// The whole `spherefit fit` process, judged and timed against the referee, beside the other fitters' recorded results.
#include <fmt/format.h>
#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "benchmarks/meshes.hpp"
#include "testing/referee.hpp"
#include "testing/support.hpp"
#include "testing/zoned_models.hpp"

namespace spherefit::bench {
namespace {

using nlohmann::json;
using namespace test;

constexpr std::array meshes{"cesium_air", "wedge", "drone", "milktruck", "tank", "fox", "man", "crossbow"};
const ScratchFolder folder;
const std::string spec = (folder / "fit.spheres.json").string();

json output(const fs::path& executable, const std::vector<std::string>& arguments) {
    const Finished finished = run(executable, arguments);
    if (finished.status != 0) throw std::runtime_error(finished.err);
    return json::parse(finished.out);
}

double secondsToFit(const fs::path& model, int spheres, std::vector<std::string> options, int runs = 3) {
    if (std::ranges::count(options, "--mode") == 0) options.insert(options.end(), {"--mode", "match"});
    options.insert(options.begin(),
                   {"fit", model.string(), "--spheres", std::to_string(spheres), "-o", spec, "--force", "--json"});
    return secondsOf([&] { output(program("spherefit"), options); }, runs);
}

double bestOther(const json& peers, const std::string& mesh, int budget, bool covers) {
    double best = 0.0;
    for (const json& peer : peers)
        if (peer["mesh"] == mesh && peer["budget"] == budget && (!covers || peer.value("missed", 1.0) < 0.0002))
            best = std::max(best, peer.value(covers ? "agreement" : "tunedAgreement", 0.0));
    return best;
}

void printQuality() {
    struct Column {
        std::string mode;
        int spheres;
        std::string effort;
        double ours = 0.0, others = 0.0, seconds = 0.0, worstRatio = 0.0, worstGap = 0.0;
    };
    std::vector<Column> columns{{"match", 16, "normal"}, {"match", 32, "normal"}, {"cover", 16, "normal"},
                                {"cover", 32, "normal"}, {"cover", 16, "best"},   {"cover", 32, "best"}};
    const json peers = json::parse(readText(sharedFile("bench/peers.json")));
    const auto printRow = [&](const std::string& name, const auto& cell) {
        fmt::print("| {} |", name);
        for (Column& column : columns) fmt::print(" {} |", cell(column));
        fmt::print("\n");
    };
    fmt::print(
        "Agreement by the referee: SphereFit / the best other fitter, which optimises volume or distance instead.\n\n");
    printRow("Mesh", [](const Column& column) {
        return fmt::format("{} {}{}", column.mode, column.spheres, column.effort == "best" ? ", best" : "");
    });
    printRow("---", [](const Column&) { return "---"; });
    for (const std::string mesh : meshes) {
        const fs::path model = sharedFile("bench/meshes/" + mesh + ".obj");
        printRow(mesh, [&](Column& column) {
            const double seconds =
                secondsToFit(model, column.spheres, {"--mode", column.mode, "--effort", column.effort},
                             column.effort == "best" ? 1 : 3);
            json verdict;
            const double ofReferee = secondsOf([&] { verdict = askReferee("referee", {model.string(), spec}); }, 1);
            const double other = bestOther(peers, mesh, column.spheres, column.mode == "cover");
            column.ours += verdict["agreement"].get<double>() / meshes.size();
            column.others += other / meshes.size();
            column.seconds += seconds / meshes.size();
            column.worstRatio = std::max(column.worstRatio, seconds / ofReferee);
            column.worstGap = std::max(column.worstGap, verdict["worstGap"].get<double>());
            return fmt::format("{:.3f} / {:.3f}", verdict["agreement"].get<double>(), other);
        });
    }
    printRow("**Mean**",
             [](const Column& column) { return fmt::format("**{:.3f}** / {:.3f}", column.ours, column.others); });
    printRow("Worst gap", [](const Column& column) { return fmt::format("{:.1g}", column.worstGap); });
    printRow("Mean seconds", [](const Column& column) { return fmt::format("{:.2f}", column.seconds); });
    printRow("Time over the referee's, at worst",
             [](const Column& column) { return fmt::format("{:.2f}", column.worstRatio); });
}

/// The mean agreement of a peer's convex hulls: as they come for cover, and at their best scale for match.
double agreementOfHulls(const json& hulls, const std::string& peer, const std::string& mode, int budget) {
    double mean = 0.0;
    for (const json& row : hulls)
        if (row["peer"] == peer && row["budget"] == budget &&
            row["kind"] == (mode == "cover" ? "hulls" : "hulls-scaled") &&
            std::ranges::count(meshes, row["mesh"].get<std::string>()) > 0)
            mean += row["agreement"].get<double>() / meshes.size();
    return mean;
}

void printShapes() {
    fmt::print(
        "\n| Models | Capsules | Mixed | CoACD | V-HACD | Mixed less capsules, at worst | Its time over theirs, at "
        "worst | Our score is off by | Worst gap |\n|---|---|---|---|---|---|---|---|---|\n");
    const json hulls = json::parse(readText(sharedFile("bench/hulls.json")));
    for (const auto& [set, mode, count] : {std::tuple<std::string, std::string, int>("props", "match", 8),
                                           {"meshes", "match", 8},
                                           {"meshes", "match", 16},
                                           {"meshes", "cover", 16}}) {
        const std::vector<fs::path> models(fs::directory_iterator(sharedFile("bench/" + set)), {});
        glm::dvec2 means(0.0);
        double leastGain = 1.0, worstRatio = 0.0, error = 0.0, worstGap = 0.0;
        for (const fs::path& model : models) {
            glm::dvec2 agreements, seconds;
            for (const int column : {0, 1}) {
                seconds[column] = secondsToFit(
                    model, count, {"--whole", "--mode", mode, "--shapes", column == 0 ? "capsules" : "mixed"}, 1);
                const json verdict = askReferee("referee", {model.string(), spec});
                agreements[column] = verdict["agreement"].get<double>();
                error = std::max(
                    error, std::abs(output(program("spherefit"), {"score", spec, "--json"})["agreement"].get<double>() -
                                    agreements[column]));
                worstGap = std::max(worstGap, verdict["worstGap"].get<double>());
            }
            means += agreements / static_cast<double>(models.size());
            leastGain = std::min(leastGain, agreements.y - agreements.x);
            worstRatio = std::max(worstRatio, seconds.y / seconds.x);
        }
        fmt::print("| {}, {} {} | {:.3f} | {:.3f} |", set, mode, count, means.x, means.y);
        for (const char* peer : {"coacd", "vhacd"})
            fmt::print(" {} |",
                       set == "meshes" ? fmt::format("{:.3f}", agreementOfHulls(hulls, peer, mode, count)) : "");
        fmt::print(" {:.3f} | {:.1f} | {:.3f} | {:.1g} |\n", leastGain, worstRatio, error, worstGap);
    }
}

void printCharacters() {
    fmt::print(
        "\n| Model, 32 spheres | Over all clips: mean, worst clip | Fitted at rest: mean, worst clip | Time over that "
        "of the fit at rest | Time of the score over that of the fit |\n|---|---|---|---|---|\n");
    for (const char* name : {"fox.glb", "man.fbx", "knight.glb"}) {
        double scoring = 0.0;
        const auto measure = [&](const std::vector<std::string>& options) {
            const double seconds = secondsToFit(sharedFile("models") / name, 32, options);
            json score;
            scoring = secondsOf(
                [&] {
                    score = output(program("spherefit"), {"score", spec, "--clip", "all", "--json"});
                },
                1);
            double worst = 1.0;
            for (const json& clip : score["clips"]) worst = std::min(worst, clip["agreement"].get<double>());
            return std::pair(seconds, fmt::format("{:.3f}, {:.3f}", score["agreement"].get<double>(), worst));
        };
        const auto posed = measure({});
        const auto atRest = measure({"--rest-pose"});
        fmt::print("| {} | {} | {} | {:.1f} | {:.1f} |\n", name, posed.second, atRest.second,
                   posed.first / atRest.first, scoring / posed.first);
    }
}

void printZones() {
    fmt::print(
        "\n| Model | 32 spheres, no zones | 32 spheres | 16 capsules | Worst zone | Our score is off by | Time with "
        "zones over "
        "without: spheres, capsules |\n|---|---|---|---|---|---|---|\n");
    std::array<glm::dvec2, 3> means{};
    for (const char* name : zonedModels) {
        fmt::print("| {} |", name);
        double worstZone = 1.0;
        double error = 0.0;
        std::vector<double> seconds;
        for (const auto& [hasZones, shapes] :
             {std::pair(false, "spheres"), {true, "spheres"}, {true, "capsules"}, {false, "capsules"}}) {
            const ZonedModel model(name, folder, hasZones);
            seconds.push_back(secondsToFit(model.spec, seconds.size() < 2 ? 32 : 16, {"--shapes", shapes}, 1));
            if (seconds.size() > means.size()) continue;
            fs::copy_file(spec, model.spec, fs::copy_options::overwrite_existing);
            const json verdict = model.verdict(1'500'000);
            const glm::dvec2 figures(verdict["agreement"].get<double>(), verdict["zoneAgreement"].get<double>());
            means[seconds.size() - 1] += figures / double{zonedModels.size()};
            fmt::print(" {:.3f} / {:.3f} |", figures.x, figures.y);
            if (!hasZones) continue;
            worstZone = std::min(worstZone, verdict["worstZone"].get<double>());
            const json ours = output(program("spherefit"), {"score", spec, "--clip", "all", "--json"});
            for (const char* key : {"agreement", "zoneAgreement", "wrongZone"})
                error = std::max(error, std::abs(ours[key].get<double>() - verdict[key].get<double>()));
        }
        fmt::print(" {:.2f} | {:.3f} | {:.1f}, {:.1f} |\n", worstZone, error, seconds[1] / seconds[0],
                   seconds[2] / seconds[3]);
    }
    fmt::print("| **Mean** |");
    for (const glm::dvec2& mean : means) fmt::print(" **{:.3f} / {:.3f}** |", mean.x, mean.y);
    fmt::print(" | | |\n");
}

void printSkeletons() {
    fmt::print(
        "\n| Model, with no option | Shapes | Agreement / zones | Seconds | Over those of 16 free capsules |\n"
        "|---|---|---|---|---|\n");
    for (const char* name : {"models/man.fbx", "characters/mannequiny.glb", "models/fox.glb"}) {
        const fs::path model = sharedFile(name);
        const double free = secondsToFit(model, 16, {"--shapes", "capsules", "--zones", "auto", "--mode", "balanced"});
        const double seconds = secondsOf(
            [&] {
                output(program("spherefit"), {"fit", model.string(), "-o", spec, "--force", "--json"});
            },
            3);
        const std::string zones = (sharedFile("bench/zones") / model.stem()).string() + ".json";
        const json verdict = askReferee("zones", {model.string(), spec, zones, "1500000"});
        fmt::print("| {} | {} | {:.3f} / {:.3f} | {:.2f} | {:.2f} |\n", model.filename().string(),
                   verdict["spheres"].get<int>(), verdict["agreement"].get<double>(),
                   verdict["zoneAgreement"].get<double>(), seconds, seconds / free);
    }
}

void printTransfers() {
    fmt::print("\n| From | To | Shapes | As applied | Refined | A new fit |\n|---|---|---|---|---|---|\n");
    const std::string source = (folder / "source.spheres.json").string();
    for (const auto& [from, to] : {std::pair(sharedFile("models/man.fbx"), sharedFile("models/knight.glb")),
                                   {sharedFile("models/knight.glb"), sourceFile("examples/robot/robot.glb")},
                                   {sourceFile("examples/robot/robot.glb"), sharedFile("models/man.fbx")},
                                   {sharedFile("models/cesium_air.glb"), sharedFile("models/airplane.glb")}})
        for (const auto& [count, shapes] : {std::pair(32, "spheres"), {16, "capsules"}}) {
            const auto agreementOf = [&](const std::vector<std::string>& arguments) {
                if (const Finished finished = run(program("spherefit"), arguments); finished.status != 0)
                    throw std::runtime_error(finished.err);
                return output(program("spherefit"), {"score", spec, "--json"})["agreement"].get<double>();
            };
            const std::vector<std::string> options{"--shapes", shapes, "--rest-pose"};
            secondsToFit(from, count, options, 1);
            fs::copy_file(spec, source, fs::copy_options::overwrite_existing);
            const double applied = agreementOf({"transfer", source, to.string(), "-o", spec, "--force"});
            const double refined = agreementOf({"transfer", source, to.string(), "-o", spec, "--force", "--refine"});
            secondsToFit(to, count, options, 1);
            fmt::print("| {} | {} | {} {} | {:.3f} | {:.3f} | {:.3f} |\n", from.filename().string(),
                       to.filename().string(), count, shapes, applied, refined,
                       output(program("spherefit"), {"score", spec, "--json"})["agreement"].get<double>());
        }
}

void printScaling() {
    writeRing(folder / "small.obj", 100'000);
    writeRing(folder / "large.obj", 1'000'000);
    fmt::print(
        "\n| Mode | A million triangles, 64 spheres | Over 100,000 triangles | 256 spheres over 32 "
        "|\n|---|---|---|---|\n");
    for (const std::string mode : {"match", "cover"}) {
        const double large = secondsToFit(folder / "large.obj", 64, {"--mode", mode}, 2);
        const double small = secondsToFit(folder / "small.obj", 64, {"--mode", mode}, 2);
        const double many = secondsToFit(sampleModel(), 256, {"--mode", mode}, 2) /
                            secondsToFit(sampleModel(), 32, {"--mode", mode}, 2);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        fmt::print("| {} | {:.1f} s, {} MiB | {:.1f} | {:.1f} |\n", mode, large, usage.ru_maxrss / 1024, large / small,
                   many);
    }
}

} // namespace
} // namespace spherefit::bench

/// With arguments, only the tables of those names.
int main(int argc, char** argv) {
    using namespace spherefit::bench;
    const bool hasData = !spherefit::test::sharedFile("").empty();
    if (!hasData) fmt::print("Without SPHEREFIT_DATA_DIR only the scaling is measured.\n");
    for (const auto& [name, print] : {std::pair<std::string, void (*)()>("quality", printQuality),
                                      {"shapes", printShapes},
                                      {"characters", printCharacters},
                                      {"zones", printZones},
                                      {"skeletons", printSkeletons},
                                      {"transfer", printTransfers},
                                      {"scaling", printScaling}})
        if ((argc == 1 || std::count(argv + 1, argv + argc, name) > 0) && (hasData || name == "scaling")) print();
}
