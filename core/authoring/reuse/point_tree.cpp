#include "authoring/reuse/point_tree.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace spherefit::authoring {

PointTree::PointTree(std::vector<Entry> entries) : entries_(std::move(entries)), axes_(entries_.size()) {
    const auto divide = [&](const auto& self, std::size_t first, std::size_t last) -> void {
        if (first == last) return;
        const std::span<Entry> range = std::span(entries_).subspan(first, last - first);
        glm::dvec3 low = range.front().point;
        glm::dvec3 high = low;
        for (const Entry& entry : range) {
            low = glm::min(low, entry.point);
            high = glm::max(high, entry.point);
        }
        const glm::dvec3 size = high - low;
        const std::size_t middle = (first + last) / 2;
        const int axis = axes_[middle] = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        std::nth_element(range.begin(), range.begin() + static_cast<std::ptrdiff_t>(middle - first), range.end(),
                         [axis](const Entry& a, const Entry& b) { return a.point[axis] < b.point[axis]; });
        self(self, first, middle);
        self(self, middle + 1, last);
    };
    divide(divide, 0, entries_.size());
}

std::vector<std::size_t> PointTree::nearest(const glm::dvec3& point, std::size_t count) const {
    std::vector<std::pair<double, std::size_t>> found; // Sorted.
    const auto search = [&](const auto& self, std::size_t first, std::size_t last) -> void {
        if (first == last) return;
        const std::size_t middle = (first + last) / 2;
        const Entry& entry = entries_[middle];
        const std::pair candidate(glm::distance(entry.point, point), entry.id);
        found.insert(std::ranges::upper_bound(found, candidate), candidate);
        if (found.size() > count) found.pop_back();
        const double ahead = point[axes_[middle]] - entry.point[axes_[middle]];
        const std::pair below(first, middle);
        const std::pair above(middle + 1, last);
        const auto [nearer, further] = ahead < 0.0 ? std::pair(below, above) : std::pair(above, below);
        self(self, nearer.first, nearer.second);
        if (found.size() < count || std::abs(ahead) < found.back().first) self(self, further.first, further.second);
    };
    search(search, 0, entries_.size());
    std::vector<std::size_t> ids;
    for (const auto& [distance, id] : found) ids.push_back(id);
    return ids;
}

} // namespace spherefit::authoring
