#pragma once

#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace spherefit::authoring {

/// A k-d tree, so that matching thousands of parts does not compare each with each.
class PointTree {
public:
    struct Entry {
        glm::dvec3 point{0.0};
        std::size_t id = 0;
    };

    explicit PointTree(std::vector<Entry> entries);

    /// The ids of at most `count`, the nearest first.
    std::vector<std::size_t> nearest(const glm::dvec3& point, std::size_t count) const;

private:
    std::vector<Entry> entries_; ///< The middle one of each range divides it, along the axis in `axes_`.
    std::vector<int> axes_;
};

} // namespace spherefit::authoring
