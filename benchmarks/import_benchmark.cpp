// import_benchmark MODEL...: what our conversion, the child process and the ray caster add to Assimp's own time.
#include <assimp/postprocess.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <chrono>

#include "model/import.hpp"
#include "model/ray_caster.hpp"
#include "model/reader/read_model.hpp"
#include "model/text.hpp"

namespace {

using namespace spherefit::model;
using Clock = std::chrono::steady_clock;

/// The least milliseconds of any run, since other work on the machine only ever adds.
struct Best {
    double time = std::numeric_limits<double>::infinity();

    void run(const auto& work) {
        const Clock::time_point start = Clock::now();
        work();
        time = std::min(time, std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
};

void measure(const std::filesystem::path& file) {
    constexpr int rounds = 9;
    Best bare;
    Best inProcess;
    Best inChild;
    Best opened;
    std::size_t triangles = 0;
    for (int round = 0; round < rounds; ++round) {
        inChild.run([&] { triangles = importModel(file).triangles.size(); });
        opened.run([&] { const RayCaster caster(importModel(file)); });
        inProcess.run([&] { readModel(file); });
        bare.run([&] { Assimp::Importer().ReadFile(toUtf8(file), aiProcess_Triangulate); });
    }
    const auto verdict = [](bool met) { return met ? "met" : "MISSED"; };
    const double added = inChild.time - inProcess.time;
    fmt::print("{:<20} {:>9} {:>8.1f} {:>10.1f} {:>8.1f} {:>6.2f} {:<6} {:>8.1f} {:>6.2f} {}\n",
               toUtf8(file.filename()), triangles, bare.time, inProcess.time, inChild.time,
               inChild.time / inProcess.time, verdict(added <= std::max(0.25 * inProcess.time, 50.0)), opened.time,
               opened.time / bare.time, verdict(opened.time <= 2.0 * bare.time + 500.0));
}

} // namespace

int main(int count, char** arguments) try {
    if (count < 2) throw std::runtime_error("usage: import_benchmark MODEL...");
    fmt::print(
        "Milliseconds. The child may add a quarter or 50 ms to the time in process;\n"
        "opening (child and ray caster) may take twice Assimp's time and 500 ms.\n");
    fmt::print("{:<20} {:>9} {:>8} {:>10} {:>8} {:>6} {:<6} {:>8} {:>6}\n", "model", "triangles", "Assimp",
               "in process", "child", "ratio", "", "opened", "ratio");
    for (int index = 1; index < count; ++index) measure(arguments[index]);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
