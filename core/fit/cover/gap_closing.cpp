#include "fit/cover/gap_closing.hpp"

#include <algorithm>

#include "fit/cover/cover_proof.hpp"
#include "model/triangle.hpp"

namespace spherefit::fit {
namespace {

/// A group's spheres as one pose moves them.
struct Movers {
    const Target& target;
    std::size_t group = 0;
    std::optional<SphereTransform> motion; ///< None at rest.

    Gaps gapsIn(std::span<const model::Triangle> triangles, const Layout& layout) const {
        const std::vector<Shape> reaches = target.reachesOf(layout, group);
        Gaps gaps =
            motion ? findGaps(triangles, reaches, *motion, target.stop) : findGaps(triangles, reaches, target.stop);
        std::ranges::stable_sort(gaps.deepest, std::greater(), &Gap::depth);
        return gaps;
    }
};

/// Grows the group's sphere for which that costs the least area.
void growCheapest(Layout& layout, const Movers& movers, const glm::vec3& point, float margin) {
    const Target& target = movers.target;
    Unit* cheapest = nullptr;
    float leastCost = std::numeric_limits<float>::max();
    Shape grown;
    const SphereTransform motion = movers.motion.value_or(SphereTransform());
    const glm::dmat3 back = backToRest(motion);
    for (Unit& unit : layout.units) {
        if (unit.tie == Tie::Locked) continue;
        target.expand(unit, [&](const Shape& atRest, std::size_t owner) {
            if (owner != movers.group) return;
            Shape tried = unit.shape;
            float cost = 0.0F;
            if (atRest.isBox()) {
                const glm::dvec3 center = glm::dmat4(motion.matrix) * glm::dvec4(atRest.center, 1.0);
                const glm::vec3 pointAtRest = glm::dvec3(atRest.center) + back * (glm::dvec3(point) - center);
                growToHold(tried, atRest == unit.shape ? pointAtRest : target.mirror->reflect(pointAtRest),
                           target.objective.slack(), margin / motion.scale);
                cost = (outlineOfBox(tried) - outlineOfBox(atRest)) * motion.scale * motion.scale /
                       std::numbers::pi_v<float>;
            } else {
                const Shape sphere = motion.apply(atRest);
                const float shortfall = sphere.gapTo(point) - target.objective.slack() + margin;
                cost = shortfall * (2.0F * sphere.radius + std::abs(shortfall));
                tried.radius += std::max(shortfall, 0.0F) / motion.scale;
            }
            cost *= unit.exposure + (atRest.isBox() ? 0.1F : 0.01F);
            if (cost >= leastCost) return;
            cheapest = &unit;
            leastCost = cost;
            grown = tried;
        });
    }
    if (cheapest == nullptr) return;
    cheapest->shape = grown;
    target.keepSymmetric(*cheapest);
}

/// Adds the deepest point of each gap, and not one for each triangle in it.
void addGapPoints(std::span<const Gap> deepestFirst, std::size_t most, PointSet& points) {
    std::vector<glm::vec3> added;
    for (const Gap& gap : deepestFirst) {
        if (added.size() == most) break;
        const float apart = std::max(2.0F * gap.depth, 0.003F);
        if (std::ranges::any_of(added, [&](const glm::vec3& point) { return glm::distance(point, gap.point) < apart; }))
            continue;
        added.push_back(gap.point);
        points.add(gap.point);
    }
}

/// False if gaps are left. Spheres only grow, so a triangle that is proved stays proved; the rising margin ends the
/// loop.
bool closeAll(Gaps gaps, Layout& layout, const Movers& movers) {
    // A round closes one gap of each triangle, and a large one may have as many as there are shapes.
    const float rise = std::exp2(32.0F / std::max(static_cast<float>(layout.count()), 32.0F));
    for (float margin = 1e-6F; !gaps.triangles.empty() && margin < 8.0F; margin *= rise) {
        for (const Gap& gap : gaps.deepest) {
            movers.target.stop.check();
            growCheapest(layout, movers, gap.point, margin);
        }
        gaps = movers.gapsIn(gaps.triangles, layout);
    }
    return gaps.triangles.empty();
}

} // namespace

Layout closeGaps(Layout layout, Target& target) {
    const Layout open = layout;
    for (std::size_t index = 0; index < target.groups.size(); ++index) {
        Group& group = target.groups[index];
        const Movers atRest{target, index};
        Gaps gaps = atRest.gapsIn(group.triangles, open);
        addGapPoints(gaps.deepest, 8 * layout.count(), group.points[1]);
        closeAll(std::move(gaps), layout, atRest);
    }
    return layout;
}

std::vector<std::size_t> closeGapsInPoses(Layout& layout, const Target& target) {
    std::vector<std::size_t> unproved;
    for (std::size_t pose = 0; pose < target.poseCount(); ++pose) {
        bool isProved = true;
        for (std::size_t part = 0; part < target.groups.size(); ++part) {
            const Target::PosedPart now = target.posed(pose, part);
            const Movers movers{target, part, now.motion};
            Gaps gaps = movers.gapsIn(now.triangles, layout);
            // Skin that other joints still stretch would need a sphere thousands of times the model's size at rest.
            const auto isTooSmallToHit = [](const model::Triangle& triangle) { return model::area(triangle) < 1e-10; };
            if (gaps.triangles.empty() || now.isScaledAway())
                isProved &= std::ranges::all_of(gaps.triangles, isTooSmallToHit);
            else if (Layout grown = layout; closeAll(std::move(gaps), grown, movers))
                layout = std::move(grown);
            else
                isProved = false;
        }
        if (!isProved) unproved.push_back(pose);
    }
    return unproved;
}

} // namespace spherefit::fit
