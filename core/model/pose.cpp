#include "model/pose.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <numeric>

#include "model/finite.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::model {
namespace {

template <typename Value, typename Blend>
Value valueAt(const std::vector<Key<Value>>& keys, float time, Blend blend) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key<Value>::time);
    if (next == keys.begin()) return keys.front().value;
    const Key<Value>& last = *(next - 1);
    return next == keys.end() ? last.value
                              : blend(last.value, next->value, (time - last.time) / (next->time - last.time));
}

/// Draws each hidden skin together into a vertex that is seen, and gives the bounds of what is left.
void hideAndMeasure(Model& posed, const Model& model) {
    std::optional<glm::vec3> seen;
    std::vector<Index> ofHiddenSkins;
    for (const Batch& batch : model.batches) {
        const SourceMesh& source = model.sources[batch.source];
        const bool isHidden = hasVanished(posed.nodes[source.node].rest);
        for (const glm::uvec3& triangle : std::span(posed.triangles).subspan(batch.firstTriangle, batch.triangleCount))
            for (const Index vertex : {triangle.x, triangle.y, triangle.z}) {
                if (!isHidden) posed.bounds.add(seen.emplace(posed.positions[vertex]));
                if (isHidden && source.isSkinned) ofHiddenSkins.push_back(vertex);
            }
    }
    for (const Index vertex : ofHiddenSkins) posed.positions[vertex] = seen.value_or(glm::vec3(0.0F));
    if (seen) return;
    for (const glm::uvec3& triangle : posed.triangles)
        for (int corner = 0; corner < 3; ++corner) posed.bounds.add(posed.positions[triangle[corner]]);
}

} // namespace

Skin rigidSkinOf(const Model& model) {
    Skin skin{.bindPositions = model.positions,
              .firstInfluence = std::vector<Index>(model.positions.size() + 1),
              .influences = std::vector<Influence>(model.positions.size())};
    std::iota(skin.firstInfluence.begin(), skin.firstInfluence.end(), 0);
    for (const Mesh& mesh : model.meshes) {
        for (const glm::uvec3& triangle : model.trianglesOf(mesh))
            for (int corner = 0; corner < 3; ++corner)
                skin.influences[triangle[corner]].bone = static_cast<Index>(skin.bones.size());
        skin.bones.push_back({mesh.node, safeInverse(model.nodes[mesh.node].rest)});
    }
    return skin;
}

TrackSample sampleAt(const Track& track, float time) {
    const auto straight = [](const glm::vec3& a, const glm::vec3& b, float share) { return glm::mix(a, b, share); };
    const auto round = [](const glm::quat& a, const glm::quat& b, float share) {
        return glm::normalize(glm::slerp(a, b, share));
    };
    return {valueAt(track.positions, time, straight), valueAt(track.rotations, time, round),
            valueAt(track.scales, time, straight)};
}

glm::dmat4 localAt(const Track& track, float time) {
    const TrackSample sample = sampleAt(track, time);
    glm::mat4 local = glm::scale(glm::mat4_cast(glm::quat(sample.rotation)), glm::vec3(sample.scale));
    local[3] = glm::vec4(sample.position, 1.0F);
    return local;
}

std::vector<bool> hiddenNodesAt(const Model& model, const Moment& moment) {
    std::vector<bool> hidden(model.nodes.size());
    for (const Clip& clip : model.clips)
        for (const Showing& showing : clip.showings) hidden[showing.node] = model.nodes[showing.node].isSwitchedOff;
    for (const Showing& showing : model.clips[moment.clip].showings)
        hidden[showing.node] = valueAt(showing.keys, static_cast<float>(moment.time),
                                       [](float last, float, float) { return last; }) == 0.0F;
    for (std::size_t index = 0; index < hidden.size(); ++index)
        if (const Node& node = model.nodes[index]; node.parent && node.inheritsVisibility && hidden[*node.parent])
            hidden[index] = true;
    return hidden;
}

std::vector<glm::mat4> nodeTransformsAt(const Model& model, const Moment& moment) {
    std::vector<glm::dmat4> exact;
    for (const Node& node : model.nodes) exact.emplace_back(node.local);
    for (const Track& track : model.clips[moment.clip].tracks)
        exact[track.node] = localAt(track, static_cast<float>(moment.time));
    std::vector<glm::mat4> transforms;
    for (std::size_t node = 0; node < exact.size(); ++node) {
        if (const std::optional<Index> parent = model.nodes[node].parent) exact[node] = exact[*parent] * exact[node];
        const glm::mat4 transform = exact[node];
        transforms.push_back(isFinite(glm::vec3(transform * glm::vec4(1.0F))) ? transform : model.nodes[node].rest);
    }
    const std::vector<bool> hidden = hiddenNodesAt(model, moment);
    for (std::size_t node = 0; node < hidden.size(); ++node)
        if (hidden[node] && !model.nodes[node].isJoint)
            transforms[node] = glm::scale(transforms[node], glm::vec3(0.0F));
    return transforms;
}

Model posedAt(const Model& model, const Moment& moment) {
    return posedBy(model, nodeTransformsAt(model, moment));
}

Model posedBy(const Model& model, std::span<const glm::mat4> transforms) {
    Model posed{.nodes = model.nodes,
                .meshes = model.meshes,
                .triangles = model.triangles,
                .zIsUp = model.zIsUp,
                .metresPerUnit = model.metresPerUnit,
                .pathIndex = model.pathIndex};
    for (std::size_t node = 0; node < transforms.size(); ++node) posed.nodes[node].rest = transforms[node];

    const Skin rigid = model.skin.bones.empty() ? rigidSkinOf(model) : Skin();
    const Skin& skin = model.skin.bones.empty() ? rigid : model.skin;
    std::vector<glm::mat4> toModel;
    std::vector<glm::mat3> sinceRest;
    for (const Bone& bone : skin.bones) {
        toModel.push_back(transforms[bone.node] * bone.inverseBind);
        sinceRest.emplace_back(glm::dmat4(transforms[bone.node]) * safeInverse(model.nodes[bone.node].rest));
    }
    posed.positions.reserve(model.positions.size());
    posed.normals.reserve(model.positions.size());
    for (std::size_t vertex = 0; vertex < model.positions.size(); ++vertex) {
        glm::vec3 position(0.0F);
        glm::vec3 normal(0.0F);
        for (Index index = skin.firstInfluence[vertex]; index < skin.firstInfluence[vertex + 1]; ++index) {
            const auto [bone, weight] = skin.influences[index];
            position += weight * glm::vec3(toModel[bone] * glm::vec4(skin.bindPositions[vertex], 1.0F));
            normal += weight * (sinceRest[bone] * model.normals[vertex]);
        }
        normal = glm::normalize(normal);
        posed.positions.push_back(isFinite(position) ? position : model.positions[vertex]);
        posed.normals.push_back(isFinite(normal) ? normal : glm::vec3(0.0F));
    }
    hideAndMeasure(posed, model);
    // A clip can shrink everything to a point, and bounds must have a size.
    if (!std::isnormal(posed.bounds.radius())) posed.bounds.add(Sphere{posed.bounds.center(), model.bounds.radius()});
    return posed;
}

} // namespace spherefit::model
