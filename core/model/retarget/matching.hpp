// Which node of a clip file stands for which node of a model.
#pragma once

#include "model/clip_file.hpp"

namespace spherefit::model {

/// For each own node, theirs of the same name, whatever the namespace, a shared prefix, case and punctuation. Several
/// are told apart by their full name, then by how many of the names above them agree, and then by whether they move as
/// a joint does.
std::vector<std::optional<Index>> namesakes(std::span<const Node> ownNodes, std::span<const Node> theirNodes,
                                            const std::vector<bool>& moves);

struct NodePair {
    Index own = 0;    ///< In the model.
    Index theirs = 0; ///< In the clip file.
};

struct Matching {
    /// Of the nodes that clips move, which for one with a geometry offset is its helper. In the model's order.
    std::vector<NodePair> pairs;
    std::vector<bool> isJoint;          ///< For each pair.
    std::vector<std::string> unmatched; ///< The model's joints and the file's moving nodes that have no counterpart.
};

/// Throws ImportError if too few match.
Matching matchNodes(const Model& model, const ClipFile& clipFile);

/// For each pair, the nearest one above it in the model.
std::vector<std::optional<std::size_t>> pairsAbove(std::span<const NodePair> pairs, const Model& model);

} // namespace spherefit::model
