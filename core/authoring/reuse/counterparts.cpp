#include "authoring/reuse/counterparts.hpp"

#include <algorithm>
#include <map>

#include "authoring/anatomy/anatomy.hpp"
#include "authoring/anatomy/bearings.hpp"
#include "authoring/anatomy/spread.hpp"
#include "authoring/reuse/point_tree.hpp"
#include "model/names.hpp"
#include "model/retarget/matching.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {
namespace {

using model::Index;
using Counterparts = std::vector<std::optional<Counterpart>>;

/// Without what exporters add: "Hull" of "Hull_LOD1", "Hull.001" and "Hull_07".
std::string bareName(const model::Node& node) {
    std::string name = model::lowerAscii(std::string(model::withoutSerial(model::withoutNamespace(node.name))));
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    for (const std::string_view ending : {"_lod", "."})
        if (stem.ends_with(ending)) return stem.substr(0, stem.size() - ending.size());
    return name;
}

/// What can be said of a node without its name, its size or, mostly, its pose.
struct NodePlace {
    bool hasMesh = false;
    bool isMinor = false;
    bool isJoint = false;
    Region region = Region::Body;
    glm::dvec3 middle{0.0};  ///< Leftward, upward and forward, in the model's radii.
    double share = 0.0;      ///< Of the model's surface; a joint's with the joints below it.
    std::uint64_t build = 0; ///< The same for joints below which the same tree of joints hangs.
    Index end = 0;           ///< Those below it are the nodes that follow it, up to here.
    std::optional<Index> jointAbove;
};

std::vector<NodePlace> placesOf(const model::Model& model) {
    const Spread whole(model);
    const glm::dmat3 frame = bearingsOf(model).frame();
    const std::vector<Region> regions = regionsOfNodes(model);
    std::vector<NodePlace> places(model.nodes.size());
    for (const model::Mesh& mesh : model.meshes) {
        const Spread own(model, mesh);
        places[mesh.node] = {.hasMesh = true,
                             .isMinor = mesh.isMinor,
                             .middle = (own.middle() - whole.middle()) * frame / whole.radius(),
                             .share = own.area() / whole.area()};
    }
    for (Index node = 0; node < places.size(); ++node) {
        places[node].isJoint = model.nodes[node].isJoint;
        places[node].region = regions[node];
        if (const std::optional<Index> parent = model.nodes[node].parent)
            places[node].jointAbove = places[*parent].isJoint ? parent : places[*parent].jointAbove;
    }
    for (auto node = static_cast<Index>(places.size()); node-- > 0;) {
        NodePlace& place = places[node];
        place.end = std::max(place.end, node + 1);
        if (const std::optional<Index> parent = model.nodes[node].parent)
            places[*parent].end = std::max(places[*parent].end, place.end);
        if (!place.isJoint || !place.jointAbove) continue;
        const std::uint64_t stirred = (place.build + 1) * 0x9e3779b97f4a7c15;
        places[*place.jointAbove].build += stirred ^ (stirred >> 29U);
        places[*place.jointAbove].share += place.share;
    }
    return places;
}

double unlikenessOf(const NodePlace& a, const NodePlace& b) {
    const bool areOnOtherSides =
        a.middle.x * b.middle.x < 0.0 && std::min(std::abs(a.middle.x), std::abs(b.middle.x)) > 0.1;
    return glm::distance(a.middle, b.middle) + 0.5 * std::abs(std::log(a.share / b.share)) +
           (areOnOtherSides ? 3.0 : 0.0) + (a.region != b.region ? 1.0 : 0.0) +
           (a.isJoint && a.build != b.build ? 0.7 : 0.0) + (a.isMinor != b.isMinor ? 0.7 : 0.0);
}

using Candidate = std::tuple<bool, double, Index, Index>;

/// The pairs of free nodes that are alike enough, joints first and then the most alike. Among very many, a node is
/// compared only with its neighbours.
std::vector<Candidate> candidatesOf(std::span<const NodePlace> own, std::span<const NodePlace> theirs,
                                    const Counterparts& found, const std::vector<bool>& isTaken, bool areBothRigs,
                                    double mostUnlike) {
    std::vector<PointTree::Entry> free;
    for (Index b = 0; b < theirs.size(); ++b)
        if (theirs[b].hasMesh && !isTaken[b]) free.push_back({theirs[b].middle, b});
    const std::size_t compared = free.size() <= 256 ? 256 : 16;
    const PointTree tree(std::move(free));
    std::vector<Candidate> candidates;
    for (Index a = 0; a < own.size(); ++a) {
        if (!own[a].hasMesh || found[a]) continue;
        for (const std::size_t b : tree.nearest(own[a].middle, compared)) {
            const double unlikeness = unlikenessOf(own[a], theirs[b]);
            if (unlikeness < mostUnlike && (!areBothRigs || own[a].isJoint == theirs[b].isJoint))
                candidates.emplace_back(!own[a].isJoint, unlikeness, a, static_cast<Index>(b));
        }
    }
    std::sort(candidates.begin(), candidates.end());
    return candidates;
}

/// The most alike first, so long as what is above a joint in one skeleton is not below it in the other.
void matchByPlaces(Counterparts& found, const model::Model& from, const model::Model& to) {
    const std::vector<NodePlace> own = placesOf(from);
    const std::vector<NodePlace> theirs = placesOf(to);
    std::vector<bool> isTaken(theirs.size());
    std::vector<model::NodePair> joints;
    for (Index node = 0; node < own.size(); ++node) {
        if (!found[node]) continue;
        isTaken[found[node]->node] = true;
        if (own[node].isJoint && theirs[found[node]->node].isJoint) joints.push_back({node, found[node]->node});
    }

    const auto ownJoints = std::ranges::count_if(own, &NodePlace::isJoint);
    const auto theirJoints = std::ranges::count_if(theirs, &NodePlace::isJoint);
    const bool areBothRigs = ownJoints > 0 && theirJoints > 0;
    // Where nearly all names agree, one that does not is likely to be something else.
    const auto named =
        std::ranges::count_if(from.meshes, [&](const model::Mesh& mesh) { return found[mesh.node].has_value(); });
    const bool isSameRig = areBothRigs ? 4 * std::ssize(joints) > 3 * std::min(ownJoints, theirJoints)
                                       : 2 * named > std::ssize(from.meshes);
    for (const Candidate& candidate : candidatesOf(own, theirs, found, isTaken, areBothRigs, isSameRig ? 0.6 : 3.0)) {
        const Index a = std::get<2>(candidate);
        const Index b = std::get<3>(candidate);
        if (found[a] || isTaken[b]) continue;
        const auto isAbove = [](const std::vector<NodePlace>& places, Index upper, Index lower) {
            return upper < lower && lower < places[upper].end;
        };
        const auto contradicts = [&](const model::NodePair& pair) {
            return (isAbove(own, pair.own, a) && isAbove(theirs, b, pair.theirs)) ||
                   (isAbove(own, a, pair.own) && isAbove(theirs, pair.theirs, b));
        };
        if (areBothRigs && std::ranges::any_of(joints, contradicts)) continue;
        found[a] = {b, false};
        isTaken[b] = true;
        if (own[a].isJoint) joints.push_back({a, b});
    }
}

} // namespace

Counterparts counterpartsByName(std::span<const model::Node> from, std::span<const model::Node> to) {
    Counterparts found(from.size());
    std::vector<bool> isJoint;
    for (const model::Node& node : to) isJoint.push_back(node.isJoint);
    std::vector<bool> isTaken(to.size());
    for (Index node = 0; const std::optional<Index> namesake : model::namesakes(from, to, isJoint)) {
        if (namesake) found[node] = {*namesake};
        if (namesake) isTaken[*namesake] = true;
        ++node;
    }

    std::map<std::string, std::array<std::vector<Index>, 2>> byBareName;
    for (Index node = 0; node < from.size(); ++node)
        if (!found[node]) byBareName[bareName(from[node])][0].push_back(node);
    for (Index node = 0; node < to.size(); ++node)
        if (!isTaken[node]) byBareName[bareName(to[node])][1].push_back(node);
    for (const auto& [name, nodes] : byBareName)
        if (!name.empty() && nodes[0].size() == 1 && nodes[1].size() == 1) found[nodes[0][0]] = {nodes[1][0]};
    return found;
}

Counterparts counterpartsOf(const model::Model& from, const model::Model& to) {
    Counterparts found = counterpartsByName(from.nodes, to.nodes);
    matchByPlaces(found, from, to);
    return found;
}

} // namespace spherefit::authoring
