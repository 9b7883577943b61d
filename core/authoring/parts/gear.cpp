#include "authoring/parts/gear.hpp"

#include <algorithm>

#include "authoring/anatomy/anatomy.hpp"
#include "authoring/anatomy/joint_names.hpp"
#include "authoring/anatomy/spread.hpp"
#include "authoring/keys/tool_keys.hpp"
#include "authoring/parts/set_roles.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {
namespace {

constexpr ToolKey gearKey{gearKeyName, [](const Json& json) { return json.is_boolean(); }};

/// Games hide an item by scaling it to nothing, so its size at rest does not tell.
std::vector<bool> nodesScaledByClips(const model::Model& model, const Skeleton& bones) {
    std::vector<bool> scaled(model.nodes.size());
    for (const model::Clip& clip : model.clips)
        for (const model::Track& track : clip.tracks)
            for (const model::Key<glm::vec3>& key : track.scales)
                if (glm::length(key.value) > 4.0F * radiusScale(model.nodes[track.node].local) &&
                    bones[track.node].all.area < 0.5 * bones.whole().area)
                    scaled[track.node] = true;
    for (std::size_t node = 0; node < scaled.size(); ++node)
        if (const std::optional<model::Index> parent = model.nodes[node].parent; parent && scaled[*parent])
            scaled[node] = true;
    return scaled;
}

} // namespace

bool isGear(const PartSpec& part) {
    return gearKey.read(part.unknownKeys) == Json(true);
}

void setGear(PartSpec& part, bool gear) {
    gearKey.write(part.unknownKeys, gear ? std::make_optional(Json(true)) : std::nullopt);
}

Spec withoutGear(Spec spec) {
    for (PartSpec& part : spec.parts) part.enabled = part.enabled && !isFittedApart(spec, part);
    return spec;
}

std::vector<bool> likelyGear(const model::Model& model) {
    std::vector<bool> gear(model.meshes.size());
    if (std::ranges::none_of(model.nodes, &model::Node::isJoint)) return gear;
    const Skeleton bones(model);
    if (bones.isRigid() || !isCreature(model)) return gear;
    const std::vector<bool> scaled = nodesScaledByClips(model, bones);
    for (std::size_t index = 0; index < gear.size(); ++index) {
        const model::Mesh& mesh = model.meshes[index];
        const std::optional<model::Index> joint = bones.jointAt(mesh.node);
        if (!joint || joint == mesh.node || mesh.isMinor) continue;
        const bool isTheHead =
            bones[*joint].all.area <= 0.0 && readJointName(model.nodes[*joint].name) == JointName::Head;
        const bool isAsSmallAsAnEye = Spread(model, mesh).area() < 0.004 * bones.whole().area && !scaled[mesh.node];
        gear[index] = !isTheHead && !isAsSmallAsAnEye;
    }
    return gear;
}

bool isHeld(const model::Model& model, const Skeleton& bones, model::Index mesh) {
    std::optional<model::Index> holder = model.meshes[mesh].node;
    const glm::mat4& rest = model.nodes[*holder].rest;
    if (nodesScaledByClips(model, bones)[*holder]) return true;
    while (holder && bones[*holder].all.area <= 0.0) holder = model.nodes[*holder].parent;
    if (!holder) return false;
    const Sphere item = transform(model.meshes[mesh].defaultSphere, rest);
    const model::Bounds& arm = bones[*holder].all.bounds;
    const std::optional<JointName> name = readJointName(model.nodes[*holder].name);
    const bool isBeside = glm::clamp(item.center, arm.low, arm.high) != item.center;
    return item.radius > 1.3F * arm.radius() || (isBeside && name != JointName::Arm && name != JointName::Shoulder);
}

} // namespace spherefit::authoring
