#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace spherefit::detail {

/// For text that passed checkJson. The library's own builder takes quadratic time on ordered objects: it searches each
/// for every new key, and copies all that it holds whenever it grows.
nlohmann::ordered_json buildTree(std::string_view text);

} // namespace spherefit::detail
