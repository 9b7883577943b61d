#include "fit/cover/gap_closing.hpp"

#include <algorithm>

#include "fit/cover/cover_proof.hpp"

namespace spherefit::fit {
namespace {

/// Grows the group's sphere for which that costs the least area.
void growToHold(Layout& layout, const Target& target, std::size_t group, const glm::vec3& point, float margin) {
    Unit* cheapest = nullptr;
    float leastCost = std::numeric_limits<float>::max();
    float growth = 0.0F;
    for (Unit& unit : layout.units) {
        if (unit.tie == Tie::Locked) continue;
        target.expand(unit, [&](const Sphere& sphere, std::size_t owner) {
            const float shortfall =
                glm::distance(point, sphere.center) - sphere.radius - target.objective.slack() + margin;
            const float cost = shortfall * (2.0F * sphere.radius + std::abs(shortfall)) * (unit.exposure + 0.01F);
            if (owner != group || cost >= leastCost) return;
            cheapest = &unit;
            leastCost = cost;
            growth = shortfall;
        });
    }
    if (cheapest != nullptr && growth > 0.0F) cheapest->sphere.radius += growth;
}

/// Many triangles fail in one gap, and its deepest point speaks for them.
void learn(std::span<const Gap> deepestFirst, std::size_t most, PointSet& points) {
    std::vector<glm::vec3> learnt;
    for (const Gap& gap : deepestFirst) {
        if (learnt.size() == most) break;
        const float apart = std::max(2.0F * gap.depth, 0.003F);
        if (std::ranges::any_of(learnt,
                                [&](const glm::vec3& point) { return glm::distance(point, gap.point) < apart; }))
            continue;
        learnt.push_back(gap.point);
        points.add(gap.point);
    }
}

} // namespace

Layout closeGaps(Layout layout, Target& target) {
    const Layout open = layout;
    for (std::size_t index = 0; index < target.groups.size(); ++index) {
        Group& group = target.groups[index];
        Gaps gaps = findGaps(group.triangles, target.reachesOf(open, index));
        // Spheres only grow, so a triangle that is proved stays proved; the rising margin ends the loop.
        float margin = 1e-6F;
        for (int round = 0; !gaps.triangles.empty() && margin < 8.0F; ++round, margin *= 2.0F) {
            std::ranges::stable_sort(gaps.deepest, std::greater(), &Gap::depth);
            if (round == 0) learn(gaps.deepest, 8 * layout.count(), group.points[1]);
            for (const Gap& gap : gaps.deepest) growToHold(layout, target, index, gap.point, margin);
            gaps = findGaps(gaps.triangles, target.reachesOf(layout, index));
        }
    }
    return layout;
}

} // namespace spherefit::fit
