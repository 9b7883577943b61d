#include "authoring/place/bone_rules.hpp"

#include <algorithm>

#include "authoring/anatomy/spread.hpp"
#include "authoring/place/opposite_part.hpp"
#include "fit/mirroring.hpp"
#include "model/triangle.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {
namespace {

/// A capsule with the middle and the spread of the skin, along `axis` or else along the skin's longest way.
Shape shapeOfSkin(const fit::Triangles& triangles, std::optional<glm::vec3> axis) {
    Spread spread;
    for (const model::Triangle& triangle : triangles) spread.add(triangle);
    const glm::dmat3 covariance = spread.covariance();
    glm::dvec3 along = axis.value_or(glm::vec3(0.48F, 0.6F, 0.64F));
    for (int step = 0; step < 40 && !axis && std::isnormal(glm::length(covariance * along)); ++step)
        along = glm::normalize(covariance * along);
    const double lengthwise = glm::dot(along, covariance * along);
    const double radius = std::sqrt(std::max(spread.radius() * spread.radius() - lengthwise, 1e-4 * lengthwise));
    const double half = std::max(std::sqrt(3.0 * lengthwise) - radius, 0.15 * radius);
    return {spread.middle(), static_cast<float>(radius), along * half};
}

float reachFromAxis(const fit::Triangles& triangles, const glm::vec3& center, const glm::vec3& axis) {
    float reach = 0.0F;
    for (const model::Triangle& triangle : triangles)
        for (const glm::vec3& corner : triangle)
            reach = std::max(reach, glm::length(glm::cross(corner - center, axis)));
    return reach;
}

Shape moved(const Shape& shape, const glm::dmat4& by) {
    return shape.transformed(by * glm::dvec4(shape.center, 1.0), glm::dmat3(by));
}

/// Of two boxes, or of two round shapes.
Shape meanOf(const Shape& one, const Shape& other) {
    if (one.isBox()) {
        const ExactBox own = one.box();
        const ExactBox alike = renamedLike(other.box(), own.axes);
        const glm::dmat3 between = own.axes + alike.axes;
        return Shape::of(ExactBox{0.5 * (own.center + alike.center), 0.5 * (own.half + alike.half),
                                  frameAlong(between[0], between[1])});
    }
    const float sign = glm::dot(one.half, other.half) < 0.0F ? -1.0F : 1.0F;
    return {0.5F * (one.center + other.center), 0.5F * (one.radius + other.radius),
            0.5F * (one.half + sign * other.half)};
}

/// The capsule's half, no shorter than makes a capsule and as near to the axis as people place one: within 3 degrees.
glm::vec3 nearlyAlong(const Shape& shape, const glm::vec3& axis) {
    const float along = glm::dot(shape.half, axis);
    const glm::vec3 aside = (along < 0.0F ? -1.0F : 1.0F) * (shape.half - along * axis);
    const float length = std::max(std::abs(along), 0.12F * shape.radius);
    const float most = 0.05F * length;
    return length * axis + (glm::length(aside) > most ? most * glm::normalize(aside) : aside);
}

/// Moves the end that is nearer to `point`, the faces that the step leads out of, or a sphere as a whole.
void moveEnd(Shape& shape, const glm::vec3& point, const glm::vec3& step) {
    if (shape.isBox())
        return fit::moveFaces(shape, glm::max(-step * shape.frame, 0.0F), glm::max(step * shape.frame, 0.0F));
    if (!shape.isSphere()) shape.half += (glm::dot(point - shape.center, shape.half) < 0.0F ? -0.5F : 0.5F) * step;
    shape.center += shape.isSphere() ? step : 0.5F * step;
}

/// Makes a capsule reach further by a step, if that is about along it.
bool lengthen(Shape& shape, const glm::vec3& step) {
    if (shape.isBox()) return false;
    const glm::vec3 axis = glm::normalize(shape.half);
    const float along = glm::dot(glm::normalize(step), axis);
    if (!(std::abs(along) > 0.6F)) return false;
    shape.center += axis * (0.5F * glm::length(step) / along);
    shape.half += axis * (0.5F * glm::length(step) / std::abs(along));
    return true;
}

/// The sizes of one box, for the other's axes: the longest for its longest.
glm::vec3 sizesFor(const Shape& box, const Shape& other) {
    glm::vec3 sizes(0.0F);
    for (std::size_t rank = 0; rank < 3; ++rank)
        sizes[longestFirst(box.halfSizes)[rank]] = other.halfSizes[longestFirst(other.halfSizes)[rank]];
    return sizes;
}

/// The points on the cores of two shapes that are nearest, and how far apart they may be.
struct Approach {
    glm::dvec3 onOne;
    glm::dvec3 onOther;
    float reach;
};

/// They overlap a little, for the poses between those that were sampled.
Approach approachOf(const Shape& one, const Shape& other) {
    const float overlap = 0.05F * std::min(one.thickness(), other.thickness());
    if (!one.isBox() && !other.isBox()) {
        const auto [onOne, onOther] = nearestBetween(one.center - one.half, one.center + one.half,
                                                     other.center - other.half, other.center + other.half);
        return {onOne, onOther, one.radius + other.radius - overlap};
    }
    const Separation separation = separationOf(one.convex(), other.convex());
    const glm::dvec3 contact = contactOn(one.convex(), other.convex(), separation);
    const float reach = one.thickness() + other.thickness();
    const glm::dvec3 onOne = contact - separation.normal * double{one.thickness()};
    return {onOne, onOne + separation.normal * std::max(separation.gap + reach, 0.0), reach - overlap};
}

} // namespace

bool BoneRules::Rule::isNear(const glm::vec3& point) const {
    return glm::distance(point, glm::clamp(point, skin.low, skin.high)) < 0.5F * skin.radius();
}

BoneRules::BoneRules(const model::Model& model, const fit::Problem& problem,
                     std::span<const std::optional<model::Index>> nodes)
    : poses_(problem.poses) {
    const MainBones bones(model);
    if (bones.all().empty()) return;
    for (std::size_t shape = 0; shape < problem.start.size(); ++shape) {
        const std::size_t part = problem.start[shape].part;
        if (!nodes[part] || std::ranges::count(problem.start, part, &fit::PartShape::part) > 1) continue;
        Rule& rule = rules_.emplace_back(Rule{.shape = shape, .part = part, .node = *nodes[part]});
        for (const model::Triangle& triangle : problem.parts[part].triangles)
            for (const glm::vec3& corner : triangle) rule.skin.add(corner);
    }
    findPlane(bones);
    for (Rule& rule : rules_) {
        const MainBone* served = &bones.all()[bones.servedBy(rule.node)];
        const bool isInLimb = served->limb.has_value();
        if (served->joint != rule.node) rule.meets = ruleOf(served->joint);
        while (!rule.meets && served->parent) rule.meets = ruleOf((served = &bones.all()[*served->parent])->joint);
        if (isInLimb) placeInLimb(rule, bones);
        // Some creatures' hands float.
        const glm::vec3 joint = bones.skeleton()[rule.node].origin;
        if (rule.meets && !(rule.isNear(joint) && rules_[*rule.meets].isNear(joint))) rule.meets.reset();

        const fit::Triangles& skin = problem.parts[rule.part].triangles;
        rule.first = shapeOfSkin(skin, rule.axis);
        if (rule.axis) rule.mostRadius = reachFromAxis(skin, rule.first.center, *rule.axis);
        if (!rule.axis) rule.holds.push_back({rule.first.center, 0.9F});
        rule.isCentral = plane_ && !rule.axis && !bones.twinOf(rule.node) &&
                         std::abs(plane_->distanceTo(rule.first.center)) < 0.2F * rule.first.radius;
    }
    for (std::size_t index = 0; index < rules_.size(); ++index) pair(index, model, bones);
}

std::optional<std::size_t> BoneRules::ruleOf(model::Index node) const {
    const auto found = std::ranges::find(rules_, node, &Rule::node);
    return found != rules_.end() ? std::optional<std::size_t>(found - rules_.begin()) : std::nullopt;
}

/// Where the limbs leave the trunk tells the plane, whatever the hands and feet do in the rest pose.
void BoneRules::findPlane(const MainBones& bones) {
    const glm::vec3 left = glm::abs(bones.bearings().left);
    const model::Axis axis = left.x > 0.5F ? model::Axis::X : left.y > 0.5F ? model::Axis::Y : model::Axis::Z;
    for (const Limb& limb : bones.limbs()) {
        const std::optional<model::Index> twin = bones.twinOf(limb.joints.front());
        if (!twin) continue;
        const glm::vec3 other = bones.skeleton()[*twin].origin;
        if (!plane_) plane_ = {axis, 0.5F * glm::dot(limb.line.front() + other, left)};
        if (glm::distance(plane_->reflect(limb.line.front()), other) > 0.01F * bones.skeleton().whole().bounds.radius())
            return plane_.reset();
    }
}

void BoneRules::placeInLimb(Rule& rule, const MainBones& bones) const {
    const Limb& limb = bones.limbs()[bones.all()[bones.servedBy(rule.node)].limb.value()];
    const auto at = static_cast<std::size_t>(std::ranges::find(limb.joints, rule.node) - limb.joints.begin());
    if (at == limb.joints.size() || !rule.isNear(limb.line[at])) return;
    std::size_t next = at + 1;
    while (next < limb.joints.size() && !ruleOf(limb.joints[next])) ++next;
    for (std::size_t before = 0; before < at; ++before)
        if (const std::optional<std::size_t> upper = ruleOf(limb.joints[before])) rule.meets = upper;
    rule.holds.push_back({limb.line[at], 0.95F});
    if (next == limb.joints.size() || !rule.isNear(limb.line[next]) || limb.line[next] == limb.line[at]) return;
    rule.axis = glm::normalize(limb.line[next] - limb.line[at]);
    rule.holds.push_back({limb.line[next], 0.9F});
}

void BoneRules::pair(std::size_t index, const model::Model& model, const MainBones& bones) {
    Rule& rule = rules_[index];
    const std::optional<model::Index> node = bones.twinOf(rule.node);
    const std::optional<std::size_t> twin = node ? ruleOf(*node) : std::nullopt;
    if (!twin || *twin < index) return;
    rule.twin = twin;
    rule.mostRadius = rules_[*twin].mostRadius = std::max(rule.mostRadius, rules_[*twin].mostRadius);
    const auto mirrorsSkin = [&](const glm::dmat4& mirror) {
        return glm::distance(moved(rule.first, mirror).center, rules_[*twin].first.center) < 0.25F * rule.skin.radius();
    };
    glm::dmat4 across(1.0);
    if (plane_) {
        across[plane_->coordinate()] *= -1.0;
        across[3][plane_->coordinate()] = 2.0 * plane_->offset;
    }
    const glm::dmat4 mirror = limbMirror(model, model.nodes[rule.node].path, model.nodes[*node].path).value_or(across);
    if (glm::determinant(mirror) < 0.0 && mirrorsSkin(mirror)) rule.toTwin = mirror;
}

void BoneRules::start(std::span<fit::PartShape> shapes) const {
    for (const Rule& rule : rules_) shapes[rule.shape].shape = rule.first;
}

void BoneRules::constrain(std::span<Shape> shapes) const {
    for (const Rule& rule : rules_) {
        // Within a limb both hold their joint.
        if (!rule.meets || rules_[*rule.meets].axis) continue;
        const std::optional<Gap> gap = widestGap(rule, shapes);
        if (!gap) continue;
        // The trunk gives way more, since a head or a limb matters more to a hit.
        moveEnd(shapes[rule.shape], gap->own.nearest, 0.25F * gap->own.step);
        moveEnd(shapes[rules_[*rule.meets].shape], gap->other.nearest, 0.75F * gap->other.step);
    }
    for (const Rule& rule : rules_) {
        if (!rule.twin) continue;
        Shape& own = shapes[rule.shape];
        Shape& other = shapes[rules_[*rule.twin].shape];
        if (own.isBox() && !other.isBox())
            other = rule.toTwin ? moved(own, *rule.toTwin) : fit::asKind(other, ShapeKind::Box);
        if (other.isBox() && !own.isBox())
            own = rule.toTwin ? moved(other, glm::inverse(*rule.toTwin)) : fit::asKind(own, ShapeKind::Box);
        own.radius = other.radius = 0.5F * (own.radius + other.radius);
        if (rule.toTwin) {
            other = meanOf(other, moved(own, *rule.toTwin));
            const Shape image = moved(other, glm::inverse(*rule.toTwin));
            own = own.isBox() ? Shape::of(renamedLike(image.box(), own.frame)) : image;
        } else if (own.isBox()) {
            own.halfSizes = 0.5F * (own.halfSizes + sizesFor(own, other));
            other.halfSizes = sizesFor(other, own);
        } else if (!own.isSphere() && !other.isSphere()) {
            const float length = 0.5F * (glm::length(own.half) + glm::length(other.half));
            for (Shape* shape : {&own, &other}) shape->half = glm::normalize(shape->half) * length;
        }
    }
    for (const Rule& rule : rules_) {
        Shape& shape = shapes[rule.shape];
        if (shape.isBox()) {
            constrainBox(rule, shape);
            continue;
        }
        shape.radius = std::min(std::max(shape.radius, 0.4F * rule.first.radius), rule.mostRadius);
        for (int round = 0; round < 3; ++round) {
            for (const auto& [point, share] : rule.holds) {
                const glm::vec3 offset = shape.offsetTo(point);
                if (const float apart = glm::length(offset); apart > share * shape.radius)
                    moveEnd(shape, point, offset * (1.0F - share * shape.radius / apart));
            }
            if (rule.axis) shape.half = nearlyAlong(shape, *rule.axis);
            if (rule.isCentral) shape = fit::onPlane(shape, *plane_);
        }
    }
}

void BoneRules::constrainBox(const Rule& rule, Shape& box) const {
    box.halfSizes = glm::max(box.halfSizes, 0.2F * rule.first.radius);
    if (rule.axis) box = fit::alignedWith(box, *rule.axis);
    if (rule.isCentral) box = fit::onPlane(box, *plane_);
    for (const Hold& hold : rule.holds) fit::growToHold(box, hold.point, 0.0F, (1.0F - hold.share) * box.thickness());
}

void BoneRules::equalise(std::span<Shape> shapes) const {
    for (const Rule& rule : rules_) {
        if (!rule.twin) continue;
        Shape& own = shapes[rule.shape];
        Shape& other = shapes[rules_[*rule.twin].shape];
        if (own.isBox() && other.isBox()) {
            own.halfSizes = glm::max(own.halfSizes, sizesFor(own, other));
            other.halfSizes = sizesFor(other, own);
        }
        if (own.isBox() || other.isBox()) continue;
        own.radius = other.radius = std::max(own.radius, other.radius);
        const float length = std::max(glm::length(own.half), glm::length(other.half));
        if (length <= 0.0F) continue;
        own.half = length * glm::normalize(own.isSphere() ? rule.first.half : own.half);
        other.half = length * glm::normalize(other.isSphere() ? rules_[*rule.twin].first.half : other.half);
    }
}

std::optional<BoneRules::Gap> BoneRules::widestGap(const Rule& rule, std::span<const Shape> shapes) const {
    std::optional<Gap> widest;
    for (std::size_t pose = 0; rule.meets && pose <= poses_.size(); ++pose) {
        const Rule& other = rules_[*rule.meets];
        const SphereTransform ownMotion = pose < poses_.size() ? poses_[pose].motions[rule.part] : SphereTransform();
        const SphereTransform otherMotion = pose < poses_.size() ? poses_[pose].motions[other.part] : SphereTransform();
        const Shape two = otherMotion.apply(shapes[other.shape]);
        const auto [onOwn, onOther, reach] = approachOf(ownMotion.apply(shapes[rule.shape]), two);
        const float width = static_cast<float>(glm::distance(onOwn, onOther)) - reach;
        // A clip may hide a limb, or tear it off.
        if (width <= 0.0F || width > std::max(2.0F * glm::length(two.half + two.halfSizes), reach) ||
            std::min(ownMotion.scale, otherMotion.scale) < 0.1F || (widest && width / reach <= widest->share))
            continue;
        const auto atRest = [&](const SphereTransform& motion, const glm::dvec3& from, const glm::dvec3& to) {
            const glm::dmat4 back = safeInverse(motion.matrix);
            return Gap::Side{back * glm::dvec4(from, 1.0),
                             glm::vec3(glm::normalize(glm::dmat3(back) * (to - from))) * (width / motion.scale)};
        };
        widest = {width / reach, atRest(ownMotion, onOwn, onOther), atRest(otherMotion, onOther, onOwn)};
    }
    return widest;
}

void BoneRules::conclude(std::span<Shape> shapes) const {
    for (const Rule& rule : rules_)
        for (const Hold& hold : rule.holds) fit::growToHold(shapes[rule.shape], hold.point);
    for (const Rule& rule : rules_) {
        for (int round = 0; round < 8; ++round) {
            const std::optional<Gap> gap = widestGap(rule, shapes);
            if (!gap) break;
            Shape& own = shapes[rule.shape];
            Shape& other = shapes[rules_[*rule.meets].shape];
            // Where a clip stretches a bone, its capsule gets longer, and no thicker.
            if (rules_[*rule.meets].axis && lengthen(other, gap->other.step)) continue;
            if (gap->share > 0.3F) break;
            for (const auto& [shape, side] : {std::pair(&own, gap->own), {&other, gap->other}})
                if (shape->isBox())
                    moveEnd(*shape, side.nearest, 0.51F * side.step);
                else
                    shape->radius += 0.51F * glm::length(side.step);
        }
    }
    equalise(shapes);
}

} // namespace spherefit::authoring
