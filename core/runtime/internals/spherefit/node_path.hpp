// The paths by which a spec names nodes, as docs/spec-format.md describes them. Not installed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spherefit {

/// One step of a part's `node`.
struct PathStep {
    std::string name;   ///< As in the model file.
    int occurrence = 1; ///< Among the siblings of that name.
};

std::vector<PathStep> stepsOf(std::string_view path);

/// A node's name as a step of a path.
std::string escapedStep(std::string_view name);

/// The name by which an engine knows the node; empty for the model itself.
std::string nodeName(std::string_view path);

} // namespace spherefit
