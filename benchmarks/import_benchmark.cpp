// import_benchmark [--cpu] MODEL...: what our conversion, the child process and the ray caster add to Assimp's time.
// --cpu counts processor time, the child's included, which a busy machine disturbs far less than the clock.
#include <assimp/postprocess.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <chrono>

#include "model/import/import.hpp"
#include "model/import/reader/read_model.hpp"
#include "model/ray_caster.hpp"
#include "model/text.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

using namespace spherefit::model;
using Clock = double (*)();

double wallMilliseconds() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double cpuMilliseconds() {
#ifdef _WIN32
    throw std::runtime_error("Windows keeps no total of the children's processor time");
#else
    double total = 0.0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime})
            total += 1e3 * static_cast<double>(time.tv_sec) + 1e-3 * static_cast<double>(time.tv_usec);
    }
    return total;
#endif
}

/// The least milliseconds of any run, since other work on the machine only ever adds.
struct Best {
    Clock now;
    double time = std::numeric_limits<double>::infinity();

    void run(const auto& work) {
#ifdef __GLIBC__
        malloc_trim(0); // A real load does not find its memory left ready by the round before.
#endif
        const double start = now();
        work();
        time = std::min(time, now() - start);
    }
};

void measure(const std::filesystem::path& file, Clock clock) {
    constexpr int rounds = 9;
    Best bare{clock};
    Best inProcess{clock};
    Best inChild{clock};
    Best opened{clock};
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
    const bool cpu = count > 1 && arguments[1] == std::string_view("--cpu");
    const int first = cpu ? 2 : 1;
    if (count <= first) throw std::runtime_error("usage: import_benchmark [--cpu] MODEL...");
    fmt::print(
        "Milliseconds. The child may add a quarter or 50 ms to the time in process;\n"
        "opening (child and ray caster) may take twice Assimp's time and 500 ms.\n");
    fmt::print("{:<20} {:>9} {:>8} {:>10} {:>8} {:>6} {:<6} {:>8} {:>6}\n", "model", "triangles", "Assimp",
               "in process", "child", "ratio", "", "opened", "ratio");
    for (int index = first; index < count; ++index) measure(arguments[index], cpu ? cpuMilliseconds : wallMilliseconds);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
