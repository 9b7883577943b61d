// What the two legacy readers give, before it is matched to a model.
#pragma once

#include <optional>

#include "formats/legacy/importers.hpp"

namespace spherefit::formats {

struct LegacyPart {
    std::optional<std::string> name;
    std::optional<Color> color;
    std::vector<SphereSpec> spheres;
    int line = 0;
};

struct LegacyModel {
    std::vector<LegacyPart> parts;
    std::optional<std::string> scaleModifier; ///< Unless it is 1.
    int line = 0;
};

/// As UTF-8 without a byte-order mark, its lines ended by "\n".
std::string plainText(std::string_view bytes);

/// Half of a surrogate pair becomes U+FFFD.
std::string toUtf8(std::u16string_view units);

/// These take decoded text.
LegacyModel readArrays(std::string_view text);
LegacyModel readMeshInfo(std::string_view text);

/// The whole text as a finite number, with a decimal point.
std::optional<float> parseFloat(std::string_view text);

/// One of XNA's, such as "GreenYellow".
std::optional<Color> namedColor(std::string_view name);

/// Throws LegacyError. A long `found` is cut short.
[[noreturn]] void refuse(LegacyProblem::Kind kind, int line, std::string_view found = {}, std::string expected = {});

/// Refuses counts past the limits.
void checkLimits(std::size_t parts, std::size_t spheres, int line);

} // namespace spherefit::formats
