// testing/engines holds these rules against the engines themselves.
#include "formats/export/misreadings.hpp"

#include <set>

namespace spherefit::formats {
namespace {

/// By more than the 0.99998 that rigs are full of.
bool scalesDiffer(const glm::vec3& a, const glm::vec3& b) {
    return glm::any(glm::greaterThan(glm::abs(a - b), 0.01F * glm::abs(a)));
}

/// What a node has from its ancestors.
struct Heritage {
    bool isUnderOffset = false;
    bool isCompensated = false;         ///< At rest it does not take on all of their scale.
    bool isCompensatedUnevenly = false; ///< At rest or in a clip.
};

std::vector<Heritage> heritagesIn(const model::Model& model) {
    std::vector<bool> stretchesInClips(model.nodes.size());
    for (const model::Clip& clip : model.clips)
        for (const model::Track& track : clip.tracks)
            for (const auto& key : track.scales)
                if (scalesDiffer(key.value, glm::vec3(key.value.x))) stretchesInClips[track.node] = true;
    std::vector<Heritage> heritages(model.nodes.size());
    for (std::size_t index = 0; index < heritages.size(); ++index) {
        const std::optional<model::Index> above = model.nodes[index].parent;
        if (!above) continue;
        const model::Node& parent = model.nodes[*above];
        Heritage& heritage = heritages[index] = heritages[*above];
        heritage.isUnderOffset |= parent.kind == model::Node::Kind::GeometryOffset;
        if (parent.kind != model::Node::Kind::ScaleCompensation) continue;
        const glm::vec3 scale(parent.local[0].x, parent.local[1].y, parent.local[2].z);
        heritage.isCompensated |= scalesDiffer(scale, glm::vec3(1.0F));
        heritage.isCompensatedUnevenly |= scalesDiffer(scale, glm::vec3(scale.x)) || stretchesInClips[*above];
    }
    return heritages;
}

/// Of a node that has triangles, or a skin of them.
std::optional<ExportWarning::Kind> warningOf(Misreading fault, bool isFbx, const model::Node& node,
                                             const Heritage& heritage) {
    using Kind = ExportWarning::Kind;
    const model::Oddities& odd = node.oddities;
    const auto when = [](bool applies, Kind kind) { return applies ? std::optional(kind) : std::nullopt; };
    switch (fault) {
        case Misreading::UnweightedVertices: return when(odd.hasUnweightedVertices, Kind::UnweightedVertices);
        case Misreading::OffsetInstances: return when(odd.isOffsetInstance, Kind::OffsetInstancesInGodot);
        case Misreading::UnlikeOffsetInstances: return when(odd.isOffsetUnlikeATwin, Kind::OffsetInstancesInThree);
        case Misreading::MovedSkins: return when(odd.wasMovedAfterBinding, Kind::MovedSkins);
        case Misreading::DefaultMorphs: return when(odd.hasDefaultMorph, Kind::DefaultMorphs);
        case Misreading::DefaultFbxMorphs: return when(isFbx && odd.hasDefaultMorph, Kind::DefaultMorphs);
        case Misreading::SeveralSkins: return when(odd.isSkinnedUnlikeATwin, Kind::SeveralSkins);
        case Misreading::UnevenScaleCompensation:
            return when(node.isJoint && heritage.isCompensatedUnevenly, Kind::InheritedScale);
        case Misreading::ScaleCompensation: return when(heritage.isCompensated, Kind::InheritedScale);
        case Misreading::ChildrenOfOffsets: return when(heritage.isUnderOffset, Kind::ChildrenOfOffsets);
    }
    return std::nullopt;
}

} // namespace

void warnOfMisreadings(std::initializer_list<Misreading> faults, const ResolvedSpec& spec, const model::Model* model,
                       std::vector<ExportWarning>& warnings) {
    if (model == nullptr) return;
    std::set<std::string_view> disabled;
    for (const ResolvedPart& part : spec.parts)
        if (!part.enabled) disabled.insert(part.node);
    std::set<model::Index> nodes;
    for (const model::Mesh& mesh : model->meshes) nodes.insert(mesh.node);
    for (const model::Bone& bone : model->skin.bones)
        if (bone.skinnedNode) nodes.insert(*bone.skinnedNode);
    const bool isFbx = spec.modelExtension == ".fbx";
    const std::vector<Heritage> heritages = heritagesIn(*model);
    for (const model::Index index : nodes) {
        const model::Node& node = model->nodes[index];
        if (disabled.contains(node.path)) continue;
        for (const Misreading fault : faults)
            if (const auto kind = warningOf(fault, isFbx, node, heritages[index]))
                warn(warnings, *kind, node.name.empty() ? node.path : node.name);
    }
}

} // namespace spherefit::formats
