#include "model/retarget/matching.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "model/names.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

using Keys = std::vector<std::string>;

Index movingNodeOf(std::span<const Node> nodes, Index node) {
    return nodes[node].kind == Node::Kind::GeometryOffset ? nodes[node].parent.value_or(node) : node;
}

/// Formats differ in the characters that a name may have, so "Arm.L" also comes as "Arm_L" and "ArmL".
Keys keysOf(std::span<const Node> nodes) {
    Keys keys;
    for (const Node& node : nodes) {
        std::string& key = keys.emplace_back(lowerAscii(std::string(withoutNamespace(node.name))));
        std::erase_if(key, [](char character) { return character == ' ' || character == '_' || character == '.'; });
    }
    return keys;
}

/// The beginnings that most keys share, such as "character1" or a namespace that lost its colon. The first is empty.
std::vector<std::string> sharedPrefixes(const Keys& keys) {
    constexpr std::size_t longestPrefix = 40;
    std::map<std::string, std::size_t> counts;
    for (const std::string& key : keys)
        for (std::size_t length = 1; length < std::min(key.size(), longestPrefix); ++length)
            if (key[length] < '0' || key[length] > '9') ++counts[key.substr(0, length)]; // A number is no name.
    const auto named = keys.size() - std::ranges::count(keys, "");
    std::vector<std::string> prefixes{""};
    for (const auto& [prefix, count] : counts)
        if (count >= 2 && 2 * count >= named) prefixes.push_back(prefix);
    return prefixes;
}

Keys withoutPrefix(Keys keys, const std::string& prefix) {
    for (std::string& key : keys)
        if (key.starts_with(prefix)) key.erase(0, prefix.size());
    return keys;
}

void dropPrefixesThatDiffer(Keys& own, Keys& theirs) {
    std::pair<std::string, std::string> best;
    std::ptrdiff_t mostShared = 0;
    const std::vector<std::string> ownPrefixes = sharedPrefixes(own);
    for (const std::string& theirPrefix : sharedPrefixes(theirs)) {
        const Keys shortened = withoutPrefix(theirs, theirPrefix);
        const std::set<std::string_view> known(shortened.begin(), shortened.end());
        for (const std::string& ownPrefix : ownPrefixes) {
            const auto isShared = [&](const std::string& key) { return !key.empty() && known.contains(key); };
            const std::ptrdiff_t shared = std::ranges::count_if(withoutPrefix(own, ownPrefix), isShared);
            if (shared > mostShared) best = {ownPrefix, theirPrefix};
            mostShared = std::max(mostShared, shared);
        }
    }
    own = withoutPrefix(std::move(own), best.first);
    theirs = withoutPrefix(std::move(theirs), best.second);
}

/// For each node a hash of its key; then of that and the key above it; and so on, until all have reached the root.
std::vector<std::vector<std::size_t>> lineagesOf(std::span<const Node> nodes, const Keys& keys) {
    std::vector<std::optional<Index>> above;
    std::vector<std::vector<std::size_t>> lineages(1);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::optional<Index> parent = nodes[node].parent;
        above.push_back(parent && keys[*parent].empty() ? above[*parent] : parent);
        lineages[0].push_back(std::hash<std::string>()(keys[node]));
    }
    while (true) {
        std::vector<std::size_t> longer;
        for (std::size_t node = 0; node < nodes.size(); ++node)
            longer.push_back(lineages[0][node] + 1'000'003 * (above[node] ? lineages.back()[*above[node]] : 1));
        if (longer == lineages.back()) return lineages;
        lineages.push_back(std::move(longer));
    }
}

std::vector<bool> movingNodes(const ClipFile& clipFile) {
    std::vector<bool> moves(clipFile.nodes.size());
    for (const Clip& clip : clipFile.clips)
        for (const Track& track : clip.tracks) moves[track.node] = true;
    for (Index node = 0; node < moves.size(); ++node)
        moves[node] = moves[node] || moves[movingNodeOf(clipFile.nodes, node)];
    return moves;
}

std::vector<std::string> pathsOf(const ClipFile& clipFile, const std::vector<bool>& wanted) {
    std::vector<std::string> paths;
    for (std::size_t node = 0; node < wanted.size(); ++node)
        if (wanted[node]) paths.push_back(clipFile.nodes[node].path);
    return paths;
}

} // namespace

std::vector<std::optional<Index>> namesakes(std::span<const Node> ownNodes, std::span<const Node> theirNodes,
                                            const std::vector<bool>& moves) {
    Keys own = keysOf(ownNodes);
    Keys theirs = keysOf(theirNodes);
    dropPrefixesThatDiffer(own, theirs);
    const std::vector<std::vector<std::size_t>> ownLineages = lineagesOf(ownNodes, own);
    const std::vector<std::vector<std::size_t>> theirLineages = lineagesOf(theirNodes, theirs);
    std::vector<std::optional<Index>> found(own.size());
    std::vector<bool> isTaken(theirs.size());

    // The likest pairs come first, so that of two rigs in one file each gets its own joints.
    const auto pairUp = [&](bool ofJoints, bool byFullName, std::size_t depth) {
        const std::vector<std::size_t>& ownLineage = ownLineages[std::min(depth, ownLineages.size() - 1)];
        const std::vector<std::size_t>& theirLineage = theirLineages[std::min(depth, theirLineages.size() - 1)];
        std::multimap<std::pair<std::size_t, std::string_view>, Index> free;
        for (const bool movesAlike : {true, false})
            for (Index node = 0; node < theirs.size(); ++node)
                if (!isTaken[node] && !theirs[node].empty() && (moves[node] == ofJoints) == movesAlike)
                    free.insert({{theirLineage[node], byFullName ? theirNodes[node].name : theirs[node]}, node});
        for (Index node = 0; node < own.size(); ++node) {
            if (found[node] || ownNodes[node].isJoint != ofJoints) continue;
            const std::pair<std::size_t, std::string_view> sought(ownLineage[node],
                                                                  byFullName ? ownNodes[node].name : own[node]);
            const auto first = free.lower_bound(sought);
            if (first == free.end() || first->first != sought) continue;
            found[node] = first->second;
            isTaken[first->second] = true;
            free.erase(first);
        }
    };
    for (const bool ofJoints : {true, false})
        for (const bool byFullName : {true, false})
            for (std::size_t depth = std::max(ownLineages.size(), theirLineages.size()); depth-- > 0;)
                pairUp(ofJoints, byFullName, depth);
    return found;
}

Matching matchNodes(const Model& model, const ClipFile& clipFile) {
    const std::vector<bool> moves = movingNodes(clipFile);
    const std::vector<std::optional<Index>> counterpart = namesakes(model.nodes, clipFile.nodes, moves);
    const std::ptrdiff_t joints = std::ranges::count_if(model.nodes, &Node::isJoint);

    Matching matching;
    std::vector<bool> isTaken(clipFile.nodes.size());
    std::size_t movingPairs = 0;
    for (Index node = 0; node < model.nodes.size(); ++node) {
        const Node& own = model.nodes[node];
        const std::optional<Index> theirs = counterpart[node];
        if (!theirs && own.isJoint) matching.unmatched.push_back(own.name.empty() ? own.path : own.name);
        // Exporters put different transforms on what holds a skeleton, so joints are not placed by it.
        if (!theirs || (joints > 0 && !own.isJoint && !moves[*theirs])) continue;
        matching.pairs.push_back({movingNodeOf(model.nodes, node), movingNodeOf(clipFile.nodes, *theirs)});
        matching.isJoint.push_back(own.isJoint);
        isTaken[*theirs] = true;
        if (moves[*theirs]) ++movingPairs;
    }
    // A root above the matched nodes is no stranger: its motion goes into their tracks.
    if (movingPairs > 0)
        for (auto above = clipFile.nodes[matching.pairs[0].theirs].parent; above; above = clipFile.nodes[*above].parent)
            isTaken[*above] = true;
    std::vector<std::string> strangers;
    for (Index node = 0; node < moves.size(); ++node)
        if (moves[node] && !isTaken[node] && !clipFile.nodes[node].name.empty())
            strangers.push_back(clipFile.nodes[node].name);

    // A clip may move only a hand, and a rig may have many more controls than joints; but not both.
    const std::ptrdiff_t matchedJoints = std::ranges::count(matching.isJoint, true);
    const bool fitsTheModel = joints == 0 || 2 * matchedJoints >= joints;
    if (movingPairs == 0 || (!fitsTheModel && movingPairs <= strangers.size()))
        throw ImportError(ImportError::Kind::OtherSkeleton, clipFile.file,
                          listOfNames(strangers.empty() ? pathsOf(clipFile, moves) : strangers));
    matching.unmatched.insert(matching.unmatched.end(), strangers.begin(), strangers.end());
    return matching;
}

std::vector<std::optional<std::size_t>> pairsAbove(std::span<const NodePair> pairs, const Model& model) {
    std::vector<std::optional<std::size_t>> nearest(model.nodes.size());
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) nearest[pairs[pair].own] = pair;
    for (std::size_t node = 0; node < nearest.size(); ++node)
        if (const std::optional<Index> parent = model.nodes[node].parent; parent && !nearest[node])
            nearest[node] = nearest[*parent];
    std::vector<std::optional<std::size_t>> above;
    for (const NodePair& pair : pairs) {
        const std::optional<Index> parent = model.nodes[pair.own].parent;
        above.push_back(parent ? nearest[*parent] : std::nullopt);
    }
    return above;
}

} // namespace spherefit::model
