// A benchmark is named TASK/CONTENDER. Contenders at one task get the same input, and are compared with each other.
#pragma once

#include <benchmark/benchmark.h>

#include <string>

#include "subjects.hpp"

namespace spherefit::bench {

/// The characters on a server.
constexpr std::size_t crowd = 128;

void registerCasts(const Subject& subject);
void registerOverlaps(const Subject& subject);
void registerFrames(const Subject& subject, std::size_t models);
void registerTicks(const Subject& subject);
void registerClips();
void registerReading(std::size_t spheres);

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
