// Sets and windows as rows of exported code.
#pragma once

#include "formats/export/resolved_spec.hpp"

namespace spherefit::formats {

/// JSON objects, which JavaScript, Godot and Python read too. Each has its `name`, `role`, `on` and `properties`.
std::vector<std::string> setRows(const ResolvedSpec& spec);

/// Each has its `clip`, the name of its `set`, `from`, `to`, `on` and `properties`.
std::vector<std::string> windowRows(const ResolvedSpec& spec);

/// Lines of C# arrays of objects, with the same in that order. A role is its number, a window's set is its index, and
/// only a window has properties, as keys and values at its end.
std::string csharpSetRows(const ResolvedSpec& spec, std::string_view indent);
std::string csharpWindowRows(const ResolvedSpec& spec, std::string_view indent);

} // namespace spherefit::formats
