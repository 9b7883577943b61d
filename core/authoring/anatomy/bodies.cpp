#include "authoring/anatomy/bodies.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "authoring/anatomy/anatomy.hpp"

namespace spherefit::authoring {

namespace {

/// Where a source's skin lies, joint by joint.
using BoundsByJoint = std::map<model::Index, model::Bounds>;

/// The share of the two skins' length, along their bones, in which both lie.
double likenessOf(const BoundsByJoint& one, BoundsByJoint other) {
    double shared = 0.0;
    for (const auto& [joint, own] : one) {
        model::Bounds& both = other[joint];
        const model::Bounds common{glm::max(own.low, both.low), glm::min(own.high, both.high)};
        if (glm::all(glm::lessThanEqual(common.low, common.high))) shared += common.radius();
        both.add(own.low);
        both.add(own.high);
    }
    double whole = 0.0;
    for (const auto& [joint, both] : other) whole += both.radius();
    return shared / whole;
}

} // namespace

std::vector<std::vector<model::Index>> bodiesInOnePlace(const model::Model& model) {
    const auto counts = [](const model::SourceMesh& source) { return source.isSkinned && !source.isLeftOut; };
    if (std::ranges::count_if(model.sources, counts) < 2) return {};
    const std::vector<Region> regions = regionsOfNodes(model);
    std::map<model::Index, BoundsByJoint> skins;
    std::map<model::Index, std::set<Region>> reached;
    std::set<Region> needed;
    for (const model::Batch& batch : model.batches) {
        const model::Mesh& mesh = model.meshes[batch.mesh];
        if (!counts(model.sources[batch.source]) || mesh.role != model::Mesh::Role::Seen) continue;
        if (const Region region = regions[mesh.node]; region != Region::Tail) {
            reached[batch.source].insert(region);
            needed.insert(region);
        }
        for (model::Index triangle = 0; triangle < batch.triangleCount && !mesh.isMinor; ++triangle)
            for (const glm::vec3& corner : model.corners(batch.firstTriangle + triangle))
                skins[batch.source][mesh.node].add(corner);
    }
    std::vector<std::vector<model::Index>> groups;
    for (const auto& [source, skin] : skins) {
        if (reached[source] != needed || needed.size() < 2) continue;
        const auto group = std::ranges::find_if(groups, [&, &own = skin](const std::vector<model::Index>& others) {
            return std::ranges::any_of(others,
                                       [&](model::Index other) { return likenessOf(own, skins.at(other)) > 0.5; });
        });
        (group != groups.end() ? *group : groups.emplace_back()).push_back(source);
    }
    std::erase_if(groups, [](const std::vector<model::Index>& group) { return group.size() < 2; });
    return groups;
}

} // namespace spherefit::authoring
