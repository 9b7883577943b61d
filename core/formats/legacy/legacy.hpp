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

/// Both throw LegacyError. Line 0 is no place, and an empty `found` is the end of the text.
[[noreturn]] void refuse(int line, Message why, LegacyError::Kind kind = LegacyError::Kind::Faulty);
[[noreturn]] void refuseSyntax(int line, std::string_view found, std::string_view expected);

/// A piece of the text for a message, cut short if it is long.
std::string excerpt(std::string_view text);

// What both readers say.
inline const Message unknownFormat = Message::tr("This is neither a C# Vector4[][] array nor MeshInfo XML.");
inline const Message severalModels = Message::tr("It describes more than one model. Import one at a time.");
inline const Message notANumber = Message::tr("Expected a finite number, found %1.");
inline const Message notPositive = Message::tr("Expected a number above 0, found %1.");
inline const Message notAColor = Message::tr("“%1” is not a known colour.");

/// Refuses counts past the limits.
void checkLimits(std::size_t parts, std::size_t spheres, int line);

} // namespace spherefit::formats
