// The line at the top of every export, which `specNameIn` reads back.
#pragma once

#include <string>
#include <string_view>

namespace spherefit::formats {

/// Printable ASCII that needs no escape in a comment or a double-quoted string of any format. Bytes of the name that
/// would are written as in a URL.
std::string bannerFor(std::string_view specName);

} // namespace spherefit::formats
