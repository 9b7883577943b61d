// The commands of `spherefit`, with their options already parsed. Bad input is thrown as a std::runtime_error.
#pragma once

#include <array>
#include <filesystem>

namespace spherefit::cli {

enum class ExitStatus { Done = 0, ThresholdNotMet = 1, BadInput = 2 };

struct InfoOptions {
    std::filesystem::path input;
    bool json = false;
};

struct InitOptions {
    std::filesystem::path model;
    std::filesystem::path output;
    bool whole = false;
    bool force = false;
};

struct ShootOptions {
    std::filesystem::path spec;
    std::array<float, 3> from{};
    std::array<float, 3> to{};
    float radius = 0.0F;
    bool json = false;
};

ExitStatus info(const InfoOptions& options);
ExitStatus init(const InitOptions& options);
ExitStatus shoot(const ShootOptions& options);

} // namespace spherefit::cli
