// Which joints are too small for a part of their own.
#include <algorithm>
#include <numeric>

#include "model/import/reader/scene.hpp"
#include "model/names.hpp"
#include "model/triangle.hpp"

namespace spherefit::model {
namespace {

/// Of the skinned area. A finger has less, a hand with its fingers more.
constexpr double leastJointShare = 0.01;

std::optional<Index> parentJoint(const Model& model, Index node) {
    std::optional<Index> parent = model.nodes[node].parent;
    while (parent && !model.nodes[*parent].isJoint) parent = model.nodes[*parent].parent;
    return parent;
}

/// For each joint, the only one that has its name with the other side in it.
std::vector<std::optional<Index>> twinsOf(const Model& model) {
    std::multimap<std::string_view, Index> byName;
    std::multimap<std::string_view, Index> byStem;
    for (Index node = 0; node < model.nodes.size(); ++node) {
        if (!model.nodes[node].isJoint) continue;
        byName.emplace(model.nodes[node].name, node);
        byStem.emplace(withoutSerial(model.nodes[node].name), node);
    }
    std::vector<std::optional<Index>> twins(model.nodes.size());
    for (const auto* names : {&byStem, &byName})
        for (const auto& [name, node] : *names)
            if (const std::optional<std::string> opposite = oppositeName(name);
                opposite && names->count(*opposite) == 1)
                twins[node] = names->find(*opposite)->second;
    return twins;
}

} // namespace

Folding foldSmallJoints(std::vector<OwnedTriangle>& triangles, const Model& model) {
    const auto count = static_cast<Index>(model.nodes.size());
    std::vector<bool> hasOwn(count);
    std::vector<bool> isRigid(count);
    for (const OwnedTriangle& triangle : triangles) (triangle.skinned ? hasOwn : isRigid)[triangle.node] = true;
    std::vector<double> carried(count, 0.0);
    for (const OwnedTriangle& triangle : triangles) {
        if (!triangle.skinned) continue;
        const glm::uvec3 i = triangle.corners;
        carried[triangle.node] += area({model.positions[i.x], model.positions[i.y], model.positions[i.z]});
    }
    const double least = leastJointShare * std::accumulate(carried.begin(), carried.end(), 0.0);

    Folding folding{std::vector<Index>(count), std::vector<bool>(count)};
    std::vector<Index>& owner = folding.owner;
    std::iota(owner.begin(), owner.end(), 0);
    for (Index node = count; node-- > 0;) {
        const std::optional<Index> parent = carried[node] > 0.0 ? parentJoint(model, node) : std::nullopt;
        if (!parent || carried[node] >= least || isRigid[node]) continue;
        carried[*parent] += carried[node];
        owner[node] = *parent;
    }

    const std::vector<std::optional<Index>> twins = twinsOf(model);
    std::vector<Index> partInNewSpec = owner;
    for (Index node = 0; node < count; ++node) {
        const std::optional<Index> twin = twins[node];
        folding.mirrorsAPart[node] = owner[node] != node && twin && owner[*twin] == *twin && carried[*twin] > 0.0;
        partInNewSpec[node] = folding.mirrorsAPart[node] ? node : partInNewSpec[owner[node]];
    }
    for (Index& node : owner) node = owner[node];

    for (OwnedTriangle& triangle : triangles) {
        if (!hasOwn[owner[triangle.node]])
            triangle.node = owner[triangle.node];
        else if (!hasOwn[partInNewSpec[triangle.node]])
            triangle.node = partInNewSpec[triangle.node];
    }
    return folding;
}

} // namespace spherefit::model
