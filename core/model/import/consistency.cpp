#include "model/import/consistency.hpp"

#include <algorithm>

#include "model/finite.hpp"

namespace spherefit::model {
namespace {

using std::ranges::all_of;

bool areSound(const std::vector<Node>& nodes) {
    for (std::size_t node = 0; node < nodes.size(); ++node)
        if (nodes[node].parent ? *nodes[node].parent >= node : nodes[node].kind != Node::Kind::Plain) return false;
    return true;
}

bool isSoundUnit(const std::optional<double>& metres) {
    return !metres || (std::isnormal(*metres) && *metres > 0.0);
}

bool hasSoundShape(const Model& model) {
    const std::size_t count = model.positions.size();
    const auto isInside = [&](const glm::uvec3& corners) {
        return std::max({corners.x, corners.y, corners.z}) < count;
    };
    return model.normals.size() == count && model.uvs.size() == count && model.colors.size() == count &&
           !model.triangles.empty() && all_of(model.triangles, isInside) && all_of(model.positions, isFinite) &&
           !model.bounds.empty() && std::isnormal(model.bounds.radius());
}

/// Whether the runs follow one another without a gap, from the first triangle to the last.
bool tileTriangles(const auto& runs, const Model& model) {
    std::uint64_t next = 0;
    for (const auto& run : runs) {
        if (run.firstTriangle != next || run.triangleCount == 0) return false;
        next += run.triangleCount;
    }
    return next == model.triangles.size();
}

bool hasSoundMeshes(const Model& model) {
    const auto isSound = [&](const Mesh& mesh) {
        const Sphere& sphere = mesh.defaultSphere;
        return mesh.node < model.nodes.size() && isFinite(sphere.center) && std::isfinite(sphere.radius) &&
               sphere.radius > 0.0F;
    };
    const auto areFinite = [](const std::vector<glm::vec3>& points) { return all_of(points, isFinite); };
    return all_of(model.meshes, isSound) && model.spherePoints.size() == model.meshes.size() &&
           all_of(model.spherePoints, areFinite) && tileTriangles(model.meshes, model) &&
           std::ranges::is_sorted(model.meshes, {}, &Mesh::node);
}

bool hasSoundLooks(const Model& model) {
    const auto isSoundBatch = [&](const Batch& batch) {
        return batch.mesh < model.meshes.size() && batch.material < model.materials.size() &&
               batch.source < model.sources.size();
    };
    const auto isSoundMaterial = [&](const Material& material) {
        return !material.texture || *material.texture < model.textures.size();
    };
    const auto hasWholeRows = [](const Texture& image) {
        return image.rgba.empty() || (image.width > 0 && image.rgba.size() % (4 * std::uint64_t{image.width}) == 0);
    };
    const auto isOfANode = [&](const SourceMesh& source) { return source.node < model.nodes.size(); };
    return all_of(model.sources, isOfANode) && all_of(model.batches, isSoundBatch) &&
           tileTriangles(model.batches, model) && all_of(model.materials, isSoundMaterial) &&
           all_of(model.textures, hasWholeRows);
}

bool hasSoundSkin(const Model& model) {
    const Skin& skin = model.skin;
    if (model.clips.empty() && skin.bones.empty())
        return skin.bindPositions.empty() && skin.firstInfluence.empty() && skin.influences.empty();
    return skin.bindPositions.size() == model.positions.size() &&
           skin.firstInfluence.size() == model.positions.size() + 1 && std::ranges::is_sorted(skin.firstInfluence) &&
           skin.firstInfluence.back() == skin.influences.size() &&
           all_of(skin.bones,
                  [&](const Bone& bone) {
                      return std::max(bone.node, bone.skinnedNode.value_or(0)) < model.nodes.size();
                  }) &&
           all_of(skin.influences, [&](const Influence& influence) { return influence.bone < skin.bones.size(); });
}

template <typename Value>
bool isCurve(const std::vector<Key<Value>>& keys) {
    return !keys.empty() && all_of(keys, [](const Key<Value>& key) { return std::isfinite(key.time); }) &&
           std::ranges::is_sorted(keys, {}, &Key<Value>::time);
}

bool areSound(const std::vector<Clip>& clips, std::size_t nodeCount) {
    const auto isSoundTrack = [&](const Track& track) {
        return track.node < nodeCount && isCurve(track.positions) && isCurve(track.rotations) && isCurve(track.scales);
    };
    const auto isSoundShowing = [&](const Showing& showing) {
        return showing.node < nodeCount && isCurve(showing.keys);
    };
    return all_of(clips, [&](const Clip& clip) {
        return std::isfinite(clip.duration) && clip.duration >= 0.0 && all_of(clip.tracks, isSoundTrack) &&
               all_of(clip.showings, isSoundShowing);
    });
}

} // namespace

bool isConsistent(const Model& model) {
    const auto isOfANode = [&](const PathEntry& entry) { return entry.node < model.nodes.size(); };
    return areSound(model.nodes) && all_of(model.pathIndex, isOfANode) && hasSoundShape(model) &&
           hasSoundMeshes(model) && hasSoundLooks(model) && hasSoundSkin(model) &&
           areSound(model.clips, model.nodes.size()) && isSoundUnit(model.metresPerUnit) &&
           glm::transpose(model.toYUp) * model.toYUp == glm::mat3(1.0F);
}

bool isConsistent(const ClipFile& clipFile) {
    return areSound(clipFile.nodes) && areSound(clipFile.clips, clipFile.nodes.size()) &&
           isSoundUnit(clipFile.metresPerUnit);
}

} // namespace spherefit::model
