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

/// Such as "0.5, 1", for JSON, JavaScript and Godot.
std::string plainNumbers(std::span<const float> values);
std::string plainNumbers(const glm::vec3& point);
std::string plainNumbers(const glm::quat& rotation); ///< With w last.
std::string plainNumbers(const glm::mat4& matrix);

std::string jsonObject(const Properties& properties);

/// Such as `"damage", 4.0, "loud", true`: the items of an array of objects.
std::string csharpPairs(const Properties& properties);

/// Such as "4.0", for C++ and C#.
std::string doubleLiteral(double value);

} // namespace spherefit::formats
