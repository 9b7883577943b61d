// Text and values as other languages spell them.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "spherefit/spec.hpp"

namespace spherefit::formats {

/// Each in quotes. Those of C++ and C# are plain ASCII, whatever code page a compiler assumes.
std::string jsonString(std::string_view text);
std::string cppString(std::string_view text);
std::string csharpString(std::string_view text);

/// Such as "0.5f, 1.0f", for C++ and C#.
std::string floatLiterals(std::span<const float> values);
std::string floatLiterals(std::initializer_list<float> values);

/// Such as "DutchShipHitboxes" for "dutch_ship": ASCII, and a keyword in no language.
std::string identifierFor(std::string_view modelName);

std::string jsonObject(const Properties& properties);

} // namespace spherefit::formats
