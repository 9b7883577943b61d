#include "authoring/anatomy/limbs.hpp"

#include <algorithm>
#include <numbers>

#include "authoring/anatomy/joint_names.hpp"
#include "spherefit/capsule_geometry.hpp"

namespace spherefit::authoring {
namespace {

using model::Index;

/// No creature has more. It keeps the search for pairs quick.
constexpr std::size_t mostLimbPieces = 512;

double distanceToSegment(const glm::dvec3& point, const glm::vec3& start, const glm::vec3& end) {
    return glm::distance(point, nearestOnSegment(start, end, point));
}

bool isNamedAsEnd(const model::Model& model, Index joint) {
    const std::optional<JointName> name = readJointName(model.nodes[joint].name);
    return name == JointName::Hand || name == JointName::Foot;
}

/// To the skin that is furthest from its top, which passes twist and helper joints by.
Limb limbFrom(Index top, Region region, const model::Model& model, const Skeleton& bones) {
    const auto reachOf = [&](Index node) {
        return bones[node].own.area > 0.0 ? glm::distance(bones[node].own.middle(), bones[top].origin) : -1.0F;
    };
    Index last = top;
    for (Index node = top; node < bones[top].end; ++node)
        if (reachOf(node) > reachOf(last)) last = node;
    Limb limb{.region = region, .skin = bones[top].all};
    for (std::optional<Index> node = last; node && *node >= top; node = model.nodes[*node].parent)
        if (bones.isJoint(*node) && !model.nodes[*node].path.empty()) limb.joints.push_back(*node);
    std::ranges::reverse(limb.joints);
    const auto isFinger = [&](Index joint) { return readJointName(model.nodes[joint].name) == JointName::Finger; };
    limb.joints.erase(std::find_if(limb.joints.begin() + 1, limb.joints.end(), isFinger), limb.joints.end());
    const glm::vec3 tip = 2.0F * bones[limb.joints.back()].all.middle() - bones[limb.joints.back()].origin;
    // A last joint that only marks the tip is not worth a shape.
    if (const Index marker = limb.joints.back();
        limb.joints.size() > 1 && !isNamedAsEnd(model, marker) && bones[marker].all.area < 0.02 * limb.skin.area)
        limb.joints.pop_back();
    for (const Index joint : limb.joints) limb.line.push_back(bones[joint].origin);
    limb.line.push_back(tip);
    return limb;
}

/// One joint that carries several legs, as a spider's may.
bool isFork(Index top, const model::Model& model, const Skeleton& bones) {
    const auto isBranch = [&](Index child) {
        return bones[child].chain >= 2 && bones[child].all.area > 0.15 * bones[top].all.area &&
               glm::distance(bones[child].origin, bones[top].origin) < 0.4F * bones[child].all.bounds.radius();
    };
    return !isNamedAsEnd(model, top) && std::ranges::count_if(bones[top].children, isBranch) >= 2;
}

std::vector<Limb> piecesOf(const model::Model& model, const Skeleton& bones, std::span<const Region> regions) {
    std::vector<Limb> pieces;
    for (Index node = 0; node < bones.size() && pieces.size() < mostLimbPieces;) {
        const Region region = regions[node];
        const bool startsOne = region != Region::Body && region != Region::Head && bones[node].all.area > 0.0 &&
                               bones.isJoint(node) && !model.nodes[node].path.empty() &&
                               (region == Region::Tail || !isFork(node, model, bones));
        if (startsOne) pieces.push_back(limbFrom(node, region, model, bones));
        node = startsOne ? bones[node].end : node + 1;
    }
    return pieces;
}

/// Joins each piece to the one at whose tip it starts.
void joinPieces(std::vector<Limb>& pieces, const Skeleton& bones) {
    for (std::size_t index = 0; index < pieces.size();) {
        Limb& upper = pieces[index];
        const auto gapTo = [&](const Limb& lower) {
            const bool mayFollow = &lower != &upper && lower.region == upper.region;
            return mayFollow ? glm::distance(upper.line.back(), lower.line.front()) : std::numeric_limits<float>::max();
        };
        const auto lower = std::ranges::min_element(pieces, {}, gapTo);
        const bool isBeyond = glm::distance(lower->line.front(), upper.line.front()) > 2.0F * gapTo(*lower);
        if (!isBeyond || gapTo(*lower) > 0.8F * bones[upper.joints.back()].all.bounds.radius()) {
            ++index;
            continue;
        }
        upper.line.pop_back();
        upper.line.insert(upper.line.end(), lower->line.begin(), lower->line.end());
        upper.joints.insert(upper.joints.end(), lower->joints.begin(), lower->joints.end());
        upper.skin.add(lower->skin);
        index -= &*lower < &upper ? 1 : 0;
        pieces.erase(lower);
    }
}

bool liesAlong(const Limb& piece, const Limb& limb) {
    if (piece.joints.size() > 2 || limb.region != piece.region || limb.skin.area < 2.0 * piece.skin.area) return false;
    const double reach = 0.2 * limb.lengths().back();
    for (std::size_t at = 0; at < limb.joints.size(); ++at)
        if (distanceToSegment(piece.skin.middle(), limb.line[at], limb.line[at + 1]) < reach) return true;
    return false;
}

/// A short first joint at an angle to the rest only holds the limb.
void dropAnchors(Limb& limb) {
    while (limb.region != Region::Tail && limb.joints.size() > 3) {
        const glm::vec3 first = limb.line[1] - limb.line[0];
        const glm::vec3 second = limb.line[2] - limb.line[1];
        const bool isInLine = glm::dot(first, second) > 0.94F * glm::length(first) * glm::length(second);
        if (isInLine || glm::length(first) > 0.14 * limb.lengths().back()) return;
        limb.joints.erase(limb.joints.begin());
        limb.line.erase(limb.line.begin());
    }
}

/// A wrist just before the joint that has the hand's skin, or the first of a double knee. A shape on it would stay
/// behind when the next one turns. A joint that is further off, or in the same place, only twists.
bool onlyLeadsOn(const Limb& limb, std::size_t at, std::span<const double> lengths, const Skeleton& bones) {
    if (at + 1 >= limb.joints.size()) return false;
    const Skeleton::Bone& bone = bones[limb.joints[at]];
    const double share = (lengths[at + 1] - lengths[at]) / lengths.back();
    return bone.children.size() == 1 && bone.own.area < 0.3 * bones[limb.joints[at + 1]].own.area && share > 0.005 &&
           share < 0.12;
}

double thicknessOf(const Limb& limb) {
    return limb.skin.area / (std::numbers::pi * limb.lengths().back());
}

void cutAtBends(const Limb& limb, std::span<const double> lengths, std::vector<std::size_t>& cuts) {
    const double least = std::max(0.13 * lengths.back(), 0.7 * thicknessOf(limb));
    for (std::size_t piece = 0; piece < cuts.size();) {
        const std::size_t from = cuts[piece];
        const std::size_t to = piece + 1 < cuts.size() ? cuts[piece + 1] : limb.joints.size();
        std::size_t bend = from;
        double most = 0.17 * (lengths[to] - lengths[from]);
        for (std::size_t at = from + 1; at < to; ++at) {
            const double aside = distanceToSegment(limb.line[at], limb.line[from], limb.line[to]);
            if (aside <= most || std::min(lengths[at] - lengths[from], lengths[to] - lengths[at]) < least) continue;
            most = aside;
            bend = at;
        }
        if (bend == from)
            ++piece;
        else
            cuts.insert(cuts.begin() + static_cast<std::ptrdiff_t>(piece) + 1, bend);
    }
}

/// Into pieces about twice as long as they are thick.
std::vector<std::size_t> evenCuts(const Limb& limb, std::span<const double> lengths, std::size_t most) {
    const double pieces =
        std::clamp(std::round(lengths.back() / (2.0 * thicknessOf(limb))), 1.0, static_cast<double>(most));
    std::vector<std::size_t> cuts{0};
    while (static_cast<double>(cuts.size()) < pieces && cuts.back() + 1 < limb.joints.size())
        cuts.push_back(nearestPlace(lengths, lengths.back() * static_cast<double>(cuts.size()) / pieces,
                                    cuts.back() + 1, limb.joints.size()));
    return cuts;
}

} // namespace

std::vector<double> Limb::lengths() const {
    std::vector<double> sums{0.0};
    for (std::size_t at = 1; at < line.size(); ++at)
        sums.push_back(sums.back() + glm::distance(line[at - 1], line[at]));
    return sums;
}

std::vector<Limb> limbsOf(const model::Model& model, const Skeleton& bones, std::span<const Region> regions) {
    std::vector<Limb> pieces = piecesOf(model, bones, regions);
    joinPieces(pieces, bones);
    std::vector<Limb> limbs;
    for (const Limb& piece : pieces)
        if (std::ranges::none_of(pieces, [&](const Limb& other) { return liesAlong(piece, other); }))
            dropAnchors(limbs.emplace_back(piece));
    return limbs;
}

LimbCuts cutsOf(const Limb& limb, const model::Model& model, const Skeleton& bones) {
    const std::vector<double> lengths = limb.lengths();
    const std::size_t count = limb.joints.size();
    if (limb.region == Region::Tail)
        return {.all = evenCuts(limb, lengths, limb.skin.area > 0.4 * bones.whole().area ? 16 : 4)};
    const auto firstNamed = [&](std::size_t first, std::size_t last, JointName one, JointName other) {
        for (std::size_t at = first; at < last; ++at)
            if (const auto name = readJointName(model.nodes[limb.joints[at]].name); name == one || name == other)
                return at;
        return std::size_t{0};
    };
    LimbCuts cuts{.end = firstNamed(1, count, JointName::Hand, JointName::Foot), .all = {0}};
    if (cuts.end == 0 && count > 2) cuts.end = nearestPlace(lengths, 0.75 * lengths.back(), 2, count);
    // A person's limbs have three pieces, whatever the pose.
    const bool isOfPerson = cuts.end > 0 && lengths[cuts.end] > 0.6 * lengths.back() && cuts.end <= 2;
    const std::size_t last = cuts.end > 0 ? cuts.end : count;
    cuts.lower = firstNamed(1, last, JointName::Elbow, JointName::Knee);
    if (cuts.lower == 0 && last > 1) cuts.lower = nearestPlace(lengths, 0.5 * lengths[last], 1, last);
    if (cuts.lower > 0 && cuts.lower + 1 < last && onlyLeadsOn(limb, cuts.lower, lengths, bones)) ++cuts.lower;
    if (cuts.end > 0 && onlyLeadsOn(limb, cuts.end, lengths, bones)) ++cuts.end;
    for (const std::size_t cut : {cuts.lower, cuts.end})
        if (cut > 0) cuts.all.push_back(cut);
    if (!isOfPerson) cutAtBends(limb, lengths, cuts.all);
    return cuts;
}

std::size_t nearestPlace(std::span<const double> values, double wanted, std::size_t first, std::size_t last) {
    std::size_t best = first;
    for (std::size_t at = first; at < last; ++at)
        if (std::abs(values[at] - wanted) <= std::abs(values[best] - wanted)) best = at;
    return best;
}

} // namespace spherefit::authoring
