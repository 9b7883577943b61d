#pragma once

#include <cstdint>

namespace spherefit::model {

/// A model past any of these is refused. The defaults are far above what games use.
struct ImportLimits {
    std::uint64_t fileMebibytes = 1024;
    std::uint64_t triangles = 5'000'000; ///< Every instance of a mesh counts.
    std::uint64_t parts = 10'000;
    std::uint64_t nodeDepth = 1000;
    std::uint64_t memoryMebibytes = 4096; ///< Of the process that reads the file.
    std::uint64_t seconds = 120;
};

constexpr std::uint64_t mebibyte = 1U << 20U;

} // namespace spherefit::model
