#include "spherefit/node_path.hpp"

#include <algorithm>
#include <charconv>

namespace spherefit {

std::vector<PathStep> stepsOf(std::string_view path) {
    std::vector<PathStep> steps(path.empty() ? 0 : 1);
    for (std::size_t at = 0; at < path.size(); ++at) {
        if (path[at] == '/') {
            steps.emplace_back();
        } else if (path[at] == '#') {
            const std::size_t end = std::min(path.find('/', at), path.size());
            std::from_chars(path.data() + at + 1, path.data() + end, steps.back().occurrence);
            at = end - 1;
        } else {
            if (path[at] == '\\' && at + 1 < path.size()) ++at;
            steps.back().name += path[at];
        }
    }
    return steps;
}

std::string escapedStep(std::string_view name) {
    std::string step;
    for (const char character : name) {
        if (character == '/' || character == '\\' || character == '#') step += '\\';
        step += character;
    }
    return step;
}

std::string nodeName(std::string_view path) {
    return path.empty() ? "" : stepsOf(path).back().name;
}

} // namespace spherefit
