#include "formats/export/code_template.hpp"

#include <algorithm>

namespace spherefit::formats {

std::string filledIn(std::string_view code, std::initializer_list<std::pair<std::string_view, std::string>> texts) {
    std::string filled;
    while (!code.empty()) {
        const auto* found =
            std::ranges::find_if(texts, [&](const auto& entry) { return code.starts_with(entry.first); });
        filled += found != texts.end() ? std::string_view(found->second) : code.substr(0, 1);
        code.remove_prefix(found != texts.end() ? found->first.size() : 1);
    }
    return filled;
}

} // namespace spherefit::formats
