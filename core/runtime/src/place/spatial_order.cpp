#include "place/spatial_order.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <tuple>

#include "place/bounds.hpp"
#include "place/prepared_spec.hpp"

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

/// The size of the largest groups, or groups of groups, that so many items span.
std::size_t unitOf(std::size_t count) {
    std::size_t unit = groupSize;
    while (unit * groupSize < count) unit *= groupSize;
    return unit;
}

struct Member {
    glm::dvec4 sphere;
    std::uint32_t index;
};

/// For each count, the squared diagonal of the box around that many members. A cast opens a gate in proportion to it.
template <typename Iterator>
std::vector<double> growingSizes(Iterator member, Iterator end) {
    std::vector<double> sizes{0.0};
    glm::dvec3 low(std::numeric_limits<double>::max());
    glm::dvec3 high = -low;
    for (; member != end; ++member) {
        low = glm::min(low, glm::dvec3(member->sphere) - member->sphere.w);
        high = glm::max(high, glm::dvec3(member->sphere) + member->sphere.w);
        sizes.push_back(glm::dot(high - low, high - low));
    }
    return sizes;
}

/// The radius is a fourth axis, which parts large spheres from small ones.
void cutTightly(std::span<Member> members) {
    if (members.size() <= groupSize) return;
    const auto sortBy = [&](int axis) {
        std::ranges::sort(members, {}, [=](const Member& one) { return std::pair(one.sphere[axis], one.index); });
    };
    const std::size_t count = members.size();
    // In a deep hierarchy, the groups of groups must be compact too.
    const std::size_t unit = count <= Hierarchy::mostTopNodes * groupSize ? groupSize : unitOf(count);
    std::tuple<double, int, std::size_t> best{std::numeric_limits<double>::infinity(), 0, unit};
    for (int axis = 0; axis < 4; ++axis) {
        sortBy(axis);
        const std::vector<double> before = growingSizes(members.begin(), members.end());
        const std::vector<double> after = growingSizes(members.rbegin(), members.rend());
        for (std::size_t cut = unit; cut < count; cut += unit)
            best = std::min(
                best, {before[cut] * static_cast<double>(cut) + after[count - cut] * static_cast<double>(count - cut),
                       axis, cut});
    }
    const auto [cost, axis, cut] = best;
    sortBy(axis);
    cutTightly(members.first(cut));
    cutTightly(members.subspan(cut));
}

} // namespace

std::vector<std::uint32_t> tightOrder(std::span<const Sphere> spheres) {
    std::vector<Member> members;
    for (const Sphere& sphere : spheres)
        members.push_back({isReal(sphere) ? glm::dvec4(glm::vec4(sphere.center, sphere.radius)) : glm::dvec4(0.0),
                           static_cast<std::uint32_t>(members.size())});
    if (members.size() > Hierarchy::mostTopNodes) cutTightly(members);
    std::vector<std::uint32_t> order;
    for (const Member& member : members) order.push_back(member.index);
    return order;
}

void orderSpatially(std::span<Located> items) {
    if (items.size() <= groupSize) return;

    // Cut between the largest groups that the items span, near the middle.
    const std::size_t unit = unitOf(items.size());
    const std::size_t cut = (items.size() + unit - 1) / unit / 2 * unit;

    const auto along = [axis = widestAxis(items)](const Located& item) { return item.position[axis]; };
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(cut), {}, along);
    orderSpatially(items.first(cut));
    orderSpatially(items.subspan(cut));
}

} // namespace spherefit::detail
