// The whole `spherefit fit` process, judged and timed against the referee, beside the other fitters' recorded results.
#include <fmt/format.h>
#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "benchmarks/meshes.hpp"
#include "testing/support.hpp"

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
            const double ofReferee = secondsOf(
                [&] {
                    verdict = output(sharedFile("referee/referee"), {model.string(), spec});
                },
                1);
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

void printCapsules() {
    fmt::print(
        "\n| Mesh | match 8 | match 16 | cover 16 | Time of 16 over that of 32 spheres: match, cover "
        "|\n|---|---|---|---|---|\n");
    std::array<double, 3> means{};
    double worstGap = 0.0;
    for (const std::string mesh : meshes) {
        const fs::path model = sharedFile("bench/meshes/" + mesh + ".obj");
        fmt::print("| {} |", mesh);
        std::vector<double> ratios;
        for (std::size_t column = 0;
             const auto& [mode, count] : {std::pair("match", 8), {"match", 16}, {"cover", 16}}) {
            const double seconds = secondsToFit(model, count, {"--mode", mode, "--shapes", "capsules"}, 1);
            const json verdict = output(sharedFile("referee/referee"), {model.string(), spec});
            fmt::print(" {:.3f} |", verdict["agreement"].get<double>());
            if (column == 2) worstGap = std::max(worstGap, verdict["worstGap"].get<double>());
            means[column++] += verdict["agreement"].get<double>() / meshes.size();
            if (count == 16) ratios.push_back(seconds / secondsToFit(model, 32, {"--mode", mode}, 1));
        }
        fmt::print(" {:.1f}, {:.1f} |\n", ratios[0], ratios[1]);
    }
    fmt::print("| **Mean** | **{:.3f}** | **{:.3f}** | **{:.3f}**, worst gap {:.1g} | |\n", means[0], means[1],
               means[2], worstGap);
}

void printCharacters() {
    fmt::print(
        "\n| Model, 32 spheres | Over all clips: mean, worst clip | Fitted at rest: mean, worst clip | Time over that "
        "of the fit at rest |\n|---|---|---|---|\n");
    for (const char* name : {"fox.glb", "man.fbx", "knight.glb"}) {
        const auto measure = [&](const std::vector<std::string>& options) {
            const double seconds = secondsToFit(sharedFile("models") / name, 32, options);
            const json score = output(program("spherefit"), {"score", spec, "--clip", "all", "--json"});
            double worst = 1.0;
            for (const json& clip : score["clips"]) worst = std::min(worst, clip["agreement"].get<double>());
            return std::pair(seconds, fmt::format("{:.3f}, {:.3f}", score["agreement"].get<double>(), worst));
        };
        const auto posed = measure({});
        const auto atRest = measure({"--rest-pose"});
        fmt::print("| {} | {} | {} | {:.1f} |\n", name, posed.second, atRest.second, posed.first / atRest.first);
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

int main() {
    using namespace spherefit::bench;
    if (spherefit::test::sharedFile("").empty()) {
        fmt::print("Without SPHEREFIT_DATA_DIR only the scaling is measured.\n");
    } else {
        printQuality();
        printCapsules();
        printCharacters();
    }
    printScaling();
}
