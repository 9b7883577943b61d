// The vector code, compiled once for each instruction set. It works in single precision and only rules spheres out;
// probes.hpp decides about the rest, so the answers are the same whichever set runs.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "query/box_tree.hpp"
#include "query/sweep.hpp"
#include "spherefit/broad_phase.hpp"

namespace spherefit::detail {

template <typename Cast>
struct CastKernels {
    std::optional<Hit> (*closest)(const Instance&, const Cast&);
    void (*closestOfEach)(const Instance&, std::span<const Cast>, std::span<std::optional<Hit>>);
};

struct Kernels {
    std::string_view instructionSet;

    /// A bit for each sphere of up to four groups that the sweep may touch. Both must suit the kernels.
    std::uint64_t (*candidates)(std::span<const SphereGroup>, const Sweep&);

    /// The same for capsules: the groups of the spheres around them, and of their axes.
    std::uint64_t (*capsuleCandidates)(std::span<const SphereGroup>, std::span<const SphereGroup>, const Sweep&);

    /// Brings all else of an instance up to date with its `spheres`.
    void (*regroup)(Instance&);

    CastKernels<Ray> rays;
    CastKernels<Bullet> bullets;
    void (*closestTargets)(const BoxTree&, std::span<const Bullet>, std::span<std::optional<TargetHit>>,
                           std::span<const std::size_t> shooters);
};

/// Those that this processor can run, the fastest first.
std::span<const Kernels* const> supportedKernels();

/// What a new list gets: the fastest, unless a test or a benchmark has chosen others.
const Kernels& chosenKernels();
void chooseKernels(const Kernels& kernels);

} // namespace spherefit::detail
