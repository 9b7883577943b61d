// A benchmark is named TASK/CONTENDER. Contenders at one task get the same input, and are compared with each other.
#pragma once

#include <benchmark/benchmark.h>

#include <filesystem>
#include <string>

namespace spherefit::bench {

void registerCasts(const std::filesystem::path& model, int spheres);
void registerOverlaps(const std::filesystem::path& model, int spheres);
void registerFrames(const std::filesystem::path& model, int spheres, std::size_t models);
void registerReading(std::size_t spheres);

inline std::string taskName(const std::string& kind, const std::filesystem::path& model, int spheres) {
    return kind + ":" + model.stem().string() + ":" + std::to_string(spheres);
}

template <typename Body>
void add(const std::string& task, const std::string& contender, Body body) {
    benchmark::RegisterBenchmark((task + "/" + contender).c_str(), body);
}

/// Times `pass`, which makes `queries` queries and returns how many hit.
template <typename Pass>
void measure(benchmark::State& state, std::size_t queries, std::size_t iterationsPerPass, Pass pass) {
    const std::size_t hits = pass();
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(iterationsPerPass)))
        benchmark::DoNotOptimize(pass());
    state.counters["hit%"] = 100.0 * static_cast<double>(hits) / static_cast<double>(queries);
}

} // namespace spherefit::bench
