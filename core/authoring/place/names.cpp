#include "authoring/place/names.hpp"

#include <algorithm>
#include <unordered_set>

namespace spherefit::authoring {

std::string unusedName(const PartSpec& part, std::string_view wanted) {
    std::unordered_set<std::string_view> taken;
    for (const SphereSpec& sphere : part.spheres) taken.insert(sphere.name);
    if (wanted.empty() || !taken.contains(wanted)) return std::string(wanted);

    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string_view::npos && space + 1 < wanted.size() && wanted[space] == ' ';
    const std::string stem(numbered ? wanted.substr(0, space) : wanted);
    for (std::size_t number = 2;; ++number)
        if (std::string name = stem + " " + std::to_string(number); !taken.contains(name)) return name;
}

} // namespace spherefit::authoring
