// Templates of exported code.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace spherefit::formats {

/// Puts each text in place of its mark, in one pass: a mark inside a text, which may be the user's, stays as it is.
std::string filledIn(std::string_view code, std::initializer_list<std::pair<std::string_view, std::string>> texts);

} // namespace spherefit::formats
