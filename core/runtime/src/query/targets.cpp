#include "query/targets.hpp"

#include <algorithm>

#include "query/probes.hpp"

namespace spherefit::detail {
namespace {

/// More than the distance to every point of the box.
float reachOf(const Box& box, const glm::vec3& from) {
    return sizeOf(glm::max(glm::abs(box.low - from), glm::abs(box.high - from))) * (1.0F + slack) +
           slack * sizeOf(from);
}

} // namespace

void Targets::rebuild(std::span<const Teams> teamsOfFirst) {
    teams.assign(instances.size(), allTeams);
    std::copy_n(teamsOfFirst.begin(), std::min(teamsOfFirst.size(), teams.size()), teams.begin());

    boxes.assign(instances.size(), Box());
    hasPast = false;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        if (instances[i] == nullptr) continue;
        boxes[i] = instances[i]->present.bounds.box;
        hasPast = hasPast || !instances[i]->history.isEmpty();
    }
    present.rebuild(boxes);
    if (!hasPast) return;
    for (std::size_t i = 0; i < instances.size(); ++i)
        if (instances[i] != nullptr) boxes[i] = instances[i]->pastBox();
    past.rebuild(boxes);
}

Sweep sweepThrough(const BoxTree& tree, const Ray& ray) {
    const glm::dvec3 way = unitOr(glm::dvec3(ray.direction), glm::dvec3(0.0));
    return {ray.origin, glm::vec3(way * double{reachOf(tree.box, ray.origin)}), 0.0F};
}

/// A sweep's slack grows with its length, so a very long bullet would come near every target.
Sweep sweepThrough(const BoxTree& tree, const Bullet& bullet) {
    const Sweep whole(bullet);
    const float length = reachOf(tree.box, bullet.from);
    if (!whole.isInRange() || whole.travelSquared <= length * length || length < shortestLength) return whole;
    return {whole.origin, whole.travel * (length / std::sqrt(whole.travelSquared)), whole.radius};
}

Sweep sweepThrough(const BoxTree& /*tree*/, const Range& range) {
    const Box box = range.box();
    return Sweep(
        Sphere{0.5F * (box.low + box.high), static_cast<float>(0.5 * glm::length(glm::dvec3(box.high - box.low)))});
}

} // namespace spherefit::detail
