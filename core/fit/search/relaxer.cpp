#include "fit/search/relaxer.hpp"

#include <algorithm>

#include "fit/search/borders.hpp"
#include "fit/search/box_moves.hpp"
#include "fit/search/burial.hpp"

#include <glm/gtc/quaternion.hpp>

namespace spherefit::fit {
namespace {

constexpr std::size_t allLevels = std::tuple_size_v<SurfacePoints>;

/// Points deeper in a sphere than this many softnesses hardly pull. Those that do are looked up every few steps.
constexpr float pullDepth = 4.0F;
constexpr int stepsPerSearch = 6;
constexpr float thinnestHalf = 1e-3F;

/// While the penalty is soft, coarse points describe the surface well enough.
std::size_t levelsAt(float softness) {
    return softness > 0.06F ? 1 : softness > 0.025F ? 2 : allLevels;
}

/// The one whose outline gains least by holding the point.
std::size_t cheapestToGrow(std::span<const Shape> shapes, const glm::vec3& point) {
    const auto costOf = [&](const Shape& shape) {
        Shape grown = shape;
        growToHold(grown, point, shape.isBox() ? shape.radius : 0.0F);
        return shape.isBox() ? outlineOfBox(grown) - outlineOfBox(shape)
                             : (grown.radius - shape.radius) * std::numbers::pi_v<float> *
                                   (grown.radius + shape.radius + glm::length(shape.half));
    };
    return static_cast<std::size_t>(std::ranges::min_element(shapes, {}, costOf) - shapes.begin());
}

/// Samples of borders that fill in each other's gaps, by the R3 sequence (Roberts 2018).
class BorderWalk {
public:
    BorderWalk(const Target& target, const Layout& layout, float scale, bool hasOtherKinds, Random& random)
        : gains_(target.objective.credit().gainsAt(layout.credits)),
          sample_{.maps = &*target.maps, .scale = scale, .hasOtherKinds = hasOtherKinds},
          at_{random.share(), random.share(), random.share()} {}

    BorderSample next(const ViewBatch& batch) {
        at_ = glm::fract(at_ + glm::vec3(0.8191725F, 0.6710436F, 0.5497005F));
        sample_.batch = &batch;
        sample_.gains = &gains_;
        sample_.angle = std::numbers::pi_v<float> * at_.y;
        sample_.along = at_.z;
        sample_.rise = at_.x;
        return sample_;
    }

private:
    Gains gains_;
    BorderSample sample_;
    glm::vec3 at_;
};

} // namespace

void Relaxer::enlist(Layout& layout, std::span<const std::size_t> moving) {
    movers_.clear();
    members_.clear();
    std::vector<bool> moves(layout.units.size());
    for (const std::size_t index : moving) {
        Unit& unit = layout.units[index];
        moves[index] = true;
        members_.push_back({movers_.size(), unit.group, false});
        if (unit.tie == Tie::Pair) members_.push_back({movers_.size(), *target_.groups[unit.group].opposite, true});
        movers_.push_back({.unit = &unit});
    }
    std::ranges::stable_sort(members_, {}, &Member::group);
    onParts_.shapes.resize(members_.size());
    onParts_.parts.clear();
    onParts_.labels.clear();
    for (const Member& member : members_) {
        onParts_.parts.push_back(target_.carrierOf(*movers_[member.mover].unit, member.reflected));
        onParts_.labels.push_back(target_.labelOf(*movers_[member.mover].unit, member.reflected));
    }
    reaches_.resize(members_.size());
    forces_.resize(members_.size());
    restingGroups_.clear();
    for (std::size_t index = 0; index < layout.units.size(); ++index) {
        if (moves[index]) continue;
        target_.addShapesOf(layout.units[index], onParts_);
        target_.expand(layout.units[index], [&](const Shape&, std::size_t group) { restingGroups_.push_back(group); });
    }
}

void Relaxer::collectGroupPoints() {
    groupCount_ = 0;
    std::vector<Shape> resting;
    for (std::size_t first = 0, end = 0; target_.objective.holdsSurface() && first < members_.size(); first = end) {
        const std::size_t group = members_[first].group;
        while (end < members_.size() && members_[end].group == group) ++end;
        resting.clear();
        for (std::size_t i = 0; i < restingGroups_.size(); ++i) {
            const Shape& sphere = onParts_.shapes[members_.size() + i];
            if (restingGroups_[i] == group) resting.push_back(sphere.widened(target_.objective.slack()));
        }
        if (groupCount_ == groupPoints_.size()) groupPoints_.emplace_back();
        GroupPoints& held = groupPoints_[groupCount_++];
        held.first = first;
        held.count = end - first;
        for (std::size_t level = 0; level < allLevels; ++level) {
            held.points[level].clear();
            held.points[level].addOuter(target_.groups[group].points[level], resting, 1.0001F);
        }
    }
}

void Relaxer::placeMembers() {
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const Shape& sphere = movers_[members_[i].mover].unit->shape;
        onParts_.shapes[i] = members_[i].reflected ? target_.reflect(sphere) : sphere;
        reaches_[i] = onParts_.shapes[i].widened(target_.objective.slack());
    }
}

void Relaxer::findNearSurface(std::size_t levels, float depth) {
    for (GroupPoints& held : groupPoints()) {
        held.nearSurface.clear();
        for (std::size_t level = 0; level < levels; ++level)
            held.nearSurface.addOuter(held.points[level], reachesOf(held), 1.0F - 2.0F * depth);
    }
}

void Relaxer::gather(Force Mover::*total) {
    for (Mover& mover : movers_) mover.*total = {};
    for (std::size_t i = 0; i < members_.size(); ++i) {
        Mover& mover = movers_[members_[i].mover];
        Force force = forces_[i];
        if (members_[i].reflected) {
            force.twist = -force.twist;
            for (glm::vec3* push : {&force.shift, &force.stretch, &force.twist})
                (*push)[target_.mirror->coordinate()] *= -1.0F;
        }
        const float share = mover.unit->tie == Tie::Pair ? 0.5F : 1.0F;
        Force& sum = mover.*total;
        sum = {sum.shift + share * force.shift,       sum.growth + share * force.growth,
               sum.strength + share * force.strength, sum.stretch + share * force.stretch,
               sum.swell + share * force.swell,       sum.twist + share * force.twist};
    }
}

void Relaxer::advance(Mover& mover, float softness) const {
    Unit& unit = *mover.unit;
    unit.exposure += 0.1F * (mover.arcs.strength - unit.exposure);
    if (unit.shape.isBox()) return advanceBox(mover, softness);
    const float perStrength = 1.0F / (unit.exposure + 0.01F);
    glm::vec3 shift = mover.arcs.shift * perStrength + mover.offWeakPoints.shift;
    glm::vec3 stretch = mover.arcs.stretch * perStrength;
    float growth = mover.arcs.growth * perStrength + mover.offWeakPoints.growth;
    if (mover.pull.strength > 1e-4F) {
        // Every sphere must pay the same price for a point, or the seams between them drift.
        const float reach = unit.shape.radius + target_.objective.slack();
        const float price = 0.1F * typicalArea_ / (reach * reach);
        // The pull is exponential in the radius, so its logarithm is Newton's step.
        const float pull = std::min(std::log(1.0F + price * mover.pull.strength * perStrength), 4.0F);
        const float perPull = pull / std::max(mover.pull.strength, glm::length(mover.pull.shift));
        shift += mover.pull.shift * perPull;
        stretch += mover.pull.stretch * perPull;
        growth += pull;
    }
    if (const float length = glm::length(unit.shape.half); length > 0.0F) {
        // Only its ends move a capsule along itself, however much of its outline the edges are.
        const glm::vec3 axis = unit.shape.half / length;
        const float boost = std::min(0.6F * length / unit.shape.radius, 4.0F);
        shift += axis * (boost * glm::dot(shift, axis));
        stretch += axis * (boost * glm::dot(stretch, axis));
    }
    if (unit.tie == Tie::OnPlane) shift[target_.mirror->coordinate()] = 0.0F;

    const Tactics& tactics = target_.objective.tactics();
    mover.velocity = tactics.momentum * mover.velocity + shift;
    mover.growth = tactics.growthMomentum * mover.growth + tactics.growthRate * growth;
    const float step = softness * (unit.shape.radius + 0.5F * target_.objective.slack());
    unit.shape.center = glm::clamp(unit.shape.center + step * mover.velocity, -Target::furthest, Target::furthest);
    const float radius = std::max(unit.shape.radius + step * mover.growth, 0.7F * unit.shape.radius);
    unit.shape.radius = std::max(std::min(radius, Target::furthest), unit.leastRadius);
    if (!unit.stretches) return;
    mover.stretching = tactics.momentum * mover.stretching + 1.5F * stretch;
    unit.shape.half = glm::clamp(unit.shape.half + step * mover.stretching, -Target::furthest, Target::furthest);
    if (unit.tie == Tie::OnPlane) target_.putOnPlane(unit.shape);
}

/// Each face moves on its own, by the share of its force in the most that it could feel.
void Relaxer::advanceBox(Mover& mover, float softness) const {
    Unit& unit = *mover.unit;
    Shape& box = unit.shape;
    const Shape reach = box.widened(target_.objective.slack());
    const glm::vec3 half = box.halfSizes;
    const float girth = half.x + half.y + half.z;
    const glm::vec3 strengths = (girth - half) * ((unit.exposure + 0.01F) / (std::numbers::pi_v<float> * girth));
    const float price = 0.035F * typicalArea_ / (girthRadius(reach) * scaleOf(reach));
    std::array<glm::vec3, 2> pushes{};
    glm::vec3 pulls(0.0F);
    for (const float way : {-1.0F, 1.0F}) {
        const auto onFaces = [&](const Force& force) { return 0.5F * (force.swell + way * (force.shift * box.frame)); };
        const glm::vec3 pull = glm::min(glm::log(1.0F + price * glm::max(onFaces(mover.pull), 0.0F) / strengths), 4.0F);
        pushes[way > 0.0F ? 1 : 0] =
            glm::clamp(onFaces(mover.arcs) / strengths, -2.0F, 2.0F) + pull + 2.0F * onFaces(mover.offWeakPoints);
        pulls += pull;
    }
    // A turn about one axis moves the faces across the other two.
    const auto levered = [&](const glm::vec3& onFaces) {
        return glm::vec3(half.y * onFaces.z + half.z * onFaces.y, half.z * onFaces.x + half.x * onFaces.z,
                         half.x * onFaces.y + half.y * onFaces.x);
    };
    const glm::vec3 twist =
        (mover.arcs.twist + mover.pull.twist * levered(pulls * strengths) / (levered(mover.pull.swell) + 1e-9F)) /
        levered(strengths);

    const bool holdsSurface = target_.objective.holdsSurface();
    const float momentum = holdsSurface ? 0.5F : 0.6F;
    const float scale = scaleOf(box) + 0.5F * reach.radius;
    const glm::vec3 steps =
        softness * 0.8F * (holdsSurface ? glm::vec3(scale) : scale * glm::pow(half / scale, glm::vec3(0.3F)));
    mover.velocity = momentum * mover.velocity + 0.5F * (pushes[1] - pushes[0]);
    mover.stretching = momentum * mover.stretching + 0.5F * (pushes[1] + pushes[0]);
    box.center = glm::clamp(box.center + box.frame * (steps * mover.velocity), -Target::furthest, Target::furthest);
    box.halfSizes = glm::clamp(glm::max(half + steps * mover.stretching, 0.6F * half), thinnestHalf, Target::furthest);
    mover.turning = 0.6F * mover.turning + glm::clamp(twist, -2.0F, 2.0F);
    const glm::vec3 angles = (softness * 1.5F * scale) * mover.turning / levered(glm::vec3(1.0F));
    const glm::mat3 turned = box.frame * glm::mat3_cast(glm::normalize(glm::quat(1.0F, 0.5F * angles)));
    box.frame = frameAlong(turned[0], turned[1]);
    if (unit.squareWithin) box = squared(box, *unit.squareWithin);
    if (unit.tie == Tie::OnPlane) target_.putOnPlane(box);
}

/// Gives each point to the sphere that it lies deepest in, and each sphere the radius that its points need.
void Relaxer::tighten(float depth) {
    findNearSurface(allLevels, depth);
    const float leastShare = 1.0F - 2.0F * depth;
    std::vector<float> shares(movers_.size(), leastShare);
    const bool hasBoxes = std::ranges::any_of(reaches_, &Shape::isBox);
    const bool encloses = target_.objective.tactics().encloses;
    for (const Mover& mover : movers_)
        if (Shape& box = mover.unit->shape; encloses && box.isBox())
            box.halfSizes = glm::max(box.halfSizes - (1.0F - std::sqrt(leastShare)) * scaleOf(box),
                                     glm::min(box.halfSizes, thinnestHalf));
    for (const GroupPoints& held : groupPoints()) {
        for (std::size_t point = 0; point < held.nearSurface.size(); ++point) {
            float least = std::numeric_limits<float>::max();
            std::size_t holder = held.first;
            for (std::size_t i = held.first; i < held.first + held.count; ++i) {
                const float share = depthIn(reaches_[i], held.nearSurface[point]);
                holder = share < least ? i : holder;
                least = std::min(least, share);
            }
            if (least > 1.0F && hasBoxes) {
                holder = held.first + cheapestToGrow(reachesOf(held), held.nearSurface[point]);
                least = depthIn(reaches_[holder], held.nearSurface[point]);
            }
            if (Shape& box = movers_[members_[holder].mover].unit->shape; box.isBox())
                growToHold(box,
                           members_[holder].reflected ? target_.mirror->reflect(held.nearSurface[point])
                                                      : held.nearSurface[point],
                           target_.objective.slack());
            float& needed = shares[members_[holder].mover];
            needed = std::max(needed, least);
        }
    }
    for (std::size_t i = 0; i < movers_.size(); ++i) {
        Unit& unit = *movers_[i].unit;
        if (unit.shape.isBox()) {
            target_.keepSymmetric(unit);
            continue;
        }
        const float needed =
            (unit.shape.radius + target_.objective.slack()) * std::sqrt(shares[i]) - target_.objective.slack();
        unit.shape.radius = std::max(needed, encloses ? unit.leastRadius : unit.shape.radius);
    }
}

void Relaxer::relax(Layout& layout, std::span<const std::size_t> moving, const Cooling& cooling, Random& random,
                    const std::function<void(float)>& onProgress) {
    enlist(layout, moving);
    collectGroupPoints();
    placeMembers();
    typicalArea_ = 0.0F;
    for (const Shape& reach : reaches_)
        typicalArea_ += girthRadius(reach) * scaleOf(reach) / static_cast<float>(reaches_.size());

    const auto [onModel, offModel, perValue] = target_.objective.outline().arcWeights(layout.agreement);
    ArcSample sample{
        .silhouettes = onModel != offModel ? &target_.silhouettes : nullptr,
        .hasOtherKinds = !areSpheres(onParts_.shapes) ||
                         std::ranges::any_of(movers_, [](const Mover& mover) { return mover.unit->stretches; }),
        .onModel = onModel,
        .offModel = offModel};
    sample.angle = random.share() * 2.0F;
    const std::size_t firstBatch = random.below(target_.batches.size());
    std::optional<BorderWalk> borders;
    const int every = cooling.stepsPerBorder;
    if (!layout.credits.empty())
        borders.emplace(target_, layout, perValue * static_cast<float>(every), sample.hasOtherKinds, random);
    const std::vector<Shape> weakPoints = exposedWeakPoints(layout, target_);
    const float fall = std::pow(cooling.last / cooling.first, 1.0F / static_cast<float>(cooling.steps));
    float softness = cooling.first;
    for (int step = 0; step < cooling.steps; ++step, softness *= fall) {
        target_.stop.check();
        if (onProgress && step % 20 == 0) onProgress(static_cast<float>(step) / static_cast<float>(cooling.steps));
        sample.batch = &target_.batches[(firstBatch + 7 * static_cast<std::size_t>(step)) % target_.batches.size()];
        sample.angle = std::fmod(sample.angle + 0.9708F, 0.5F * std::numbers::pi_v<float>); // The golden section of it.
        sample.along = glm::fract(0.7549F * static_cast<float>(firstBatch + step) + 0.3F);
        sampleArcs(sample, onParts_, forces_, scratch_);
        if (borders && step % every == 0) sampleBorders(borders->next(*sample.batch), onParts_, forces_, scratch_);
        gather(&Mover::arcs);
        if (target_.objective.holdsSurface()) {
            if (step % stepsPerSearch == 0) findNearSurface(levelsAt(softness), pullDepth * softness);
            for (const GroupPoints& held : groupPoints())
                held.nearSurface.pull(reachesOf(held), softness, std::span(forces_).subspan(held.first, held.count),
                                      scratch_);
            gather(&Mover::pull);
        }
        if (!weakPoints.empty()) {
            for (std::size_t i = 0; i < members_.size(); ++i) forces_[i] = pushOff(weakPoints, onParts_.shapes[i]);
            gather(&Mover::offWeakPoints);
        }
        for (Mover& mover : movers_) advance(mover, softness);
        target_.constrain(layout);
        placeMembers();
    }
    if (target_.objective.holdsSurface()) tighten(pullDepth * cooling.last);
}

} // namespace spherefit::fit
