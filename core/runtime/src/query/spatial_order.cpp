#include "query/spatial_order.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace spherefit::detail {
namespace {

int widestAxis(std::span<const Located> items) {
    glm::vec3 low = items.front().position;
    glm::vec3 high = low;
    for (const Located& item : items) {
        low = glm::min(low, item.position);
        high = glm::max(high, item.position);
    }
    const glm::vec3 size = high - low;
    return size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
}

} // namespace

void orderSpatially(std::span<Located> items, std::size_t first) {
    if (items.empty()) return;
    const std::size_t last = first + items.size() - 1;
    if (first / groupSize == last / groupSize) return;

    // Cut between the largest groups that the items span, near the middle.
    std::size_t unit = groupSize;
    while (first / (unit * groupSize) != last / (unit * groupSize)) unit *= groupSize;
    const std::size_t cut = (first / unit + last / unit + 1) / 2 * unit - first;

    const auto along = [axis = widestAxis(items)](const Located& item) { return item.position[axis]; };
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(cut), {}, along);
    orderSpatially(items.first(cut), first);
    orderSpatially(items.subspan(cut), first + cut);
}

} // namespace spherefit::detail
