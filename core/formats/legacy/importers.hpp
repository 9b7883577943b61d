// Reads the subdivisions that existing XNA games hold, as C# arrays or as MeshInfo XML.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "spherefit/message.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::formats {

constexpr std::size_t mostLegacyBytes = std::size_t{16} << 20;
constexpr std::size_t mostLegacyParts = 10'000;
constexpr std::size_t mostLegacySpheres = 100'000;

class LegacyError : public Failure {
public:
    /// A foreign text was never meant as one of these formats.
    enum class Kind { Faulty, Foreign };

    explicit LegacyError(Failure failure, Kind found = Kind::Faulty) : Failure(std::move(failure)), kind(found) {}

    Kind kind;
};

struct ImportWarning {
    Message words;

    const Message& message() const { return words; }
};

struct Import {
    Spec spec;
    std::vector<ImportWarning> warnings;
    std::vector<std::size_t> givenParts; ///< Those whose spheres come from the text.
};

/// Gives `base`, a spec with one part for each of the model's meshes, with the text's spheres, colours and names.
/// The text may be UTF-8, UTF-16 or Latin-1. Throws LegacyError.
Import importLegacy(std::string_view text, Spec base);

Import importLegacyFile(const std::filesystem::path& file, Spec base);

} // namespace spherefit::formats
