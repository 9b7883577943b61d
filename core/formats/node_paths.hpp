#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spherefit::formats {

/// One step of a part's `node`.
struct PathStep {
    std::string name;   ///< As in the model file.
    int occurrence = 1; ///< Among the siblings of that name.
};

std::vector<PathStep> stepsOf(std::string_view path);

/// The name by which an engine knows the node; empty for the model itself.
std::string nodeName(std::string_view path);

} // namespace spherefit::formats
