#include "authoring/spec/rebase.hpp"

#include <algorithm>

#include "authoring/spec/binding.hpp"
#include "authoring/spec/new_spec.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {
namespace {

struct Frame {
    Sphere defaultSphere;
    glm::mat4 bone{1.0F};
};

/// What the model says of a part that has triangles.
Frame frameInModel(const PartSpec& part, const model::Model& model, std::span<const model::Index> meshes) {
    if (part.sources.empty() && !part.node.empty()) {
        const PartSpec fresh = newPart(model, meshes.front());
        return {fresh.defaultSphere, fresh.boneTransform};
    }
    const std::optional<model::Index> node = model.findNode(part.node);
    const glm::mat4 bone = node ? model.nodes[*node].rest : part.boneTransform;
    return {mergedDefaultSphere(model, meshes, bone), bone};
}

/// Rounding, as between two compilers or a spec typed with fewer digits, is no change.
bool differs(const PartSpec& part, const Frame& frame) {
    constexpr float tolerance = 1e-4F;
    const float size = transform(frame.defaultSphere, frame.bone).radius;
    const float scale = size / frame.defaultSphere.radius;
    for (int column = 0; column < 4; ++column)
        if (glm::distance(part.boneTransform[column], frame.bone[column]) > tolerance * (column == 3 ? size : scale))
            return true;
    return glm::distance(glm::vec4(part.defaultSphere.center, part.defaultSphere.radius),
                         glm::vec4(frame.defaultSphere.center, frame.defaultSphere.radius)) >
           tolerance * frame.defaultSphere.radius;
}

/// A part without a node or sources was written by hand for the model as a whole, in a frame of the author's choice.
bool followsModel(const PartSpec& part) {
    return !part.node.empty() || !part.sources.empty();
}

void takeFrame(PartSpec& part, const Frame& frame, Rebasing rebasing) {
    if (rebasing == Rebasing::KeepInPlace && !hasUntouchedDefault(part) && part.defaultSphere != frame.defaultSphere) {
        const PartSpace inNode(frame.defaultSphere, glm::mat4(1.0F));
        for (SphereSpec& sphere : part.spheres)
            sphere.subdivision = inNode.fromModel(resolve(part.defaultSphere, sphere.subdivision));
    }
    part.defaultSphere = frame.defaultSphere;
    part.boneTransform = frame.bone;
}

/// Keeps the spheres' places in model space and their colours.
void adoptSpheres(PartSpec& into, const PartSpec& from) {
    if (hasUntouchedDefault(from)) return;
    for (SphereSpec sphere : from.spheres) {
        sphere.subdivision = PartSpace(into).fromModel(PartSpace(from).toModel(sphere.subdivision));
        if (!sphere.color && from.color != into.color) sphere.color = from.color;
        into.spheres.push_back(std::move(sphere));
    }
}

} // namespace

Staleness findStaleness(const Spec& spec, const model::Model& model) {
    const Binding binding = bind(spec, model);
    Staleness staleness;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!followsModel(part)) continue;
        if (binding.meshesOfPart[index].empty())
            staleness.orphanedParts.push_back(index);
        else if (differs(part, frameInModel(part, model, binding.meshesOfPart[index])))
            staleness.changedParts.push_back(index);
    }
    for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh)
        if (!binding.partOfMesh[mesh] && !model.meshes[mesh].isMinor) staleness.newMeshes.push_back(mesh);
    return staleness;
}

Spec rebase(Spec spec, const model::Model& model, Rebasing rebasing) {
    const bool isWhole = spec.parts.size() == 1 && spec.parts[0].node.empty();
    for (const model::Index mesh : findStaleness(spec, model).newMeshes) {
        if (isWhole)
            spec.parts[0].sources.push_back(model.nodes[model.meshes[mesh].node].path);
        else
            spec.parts.push_back(newPart(model, mesh));
    }
    const Binding binding = bind(spec, model);
    for (const std::size_t index : findStaleness(spec, model).changedParts)
        takeFrame(spec.parts[index], frameInModel(spec.parts[index], model, binding.meshesOfPart[index]), rebasing);
    return spec;
}

void reassign(Spec& spec, std::size_t orphan, std::size_t heir) {
    PartSpec part = spec.parts[orphan];
    const PartSpec& replaced = spec.parts[heir];
    part.node = replaced.node;
    part.sources = replaced.sources;
    takeFrame(part, {replaced.defaultSphere, replaced.boneTransform}, Rebasing::KeepInPlace);
    if (hasUntouchedDefault(part) && !hasUntouchedDefault(replaced)) part.spheres.clear();
    adoptSpheres(part, replaced);
    part.properties.values.insert(replaced.properties.values.begin(), replaced.properties.values.end());
    spec.parts[heir] = std::move(part);
    spec.parts.erase(spec.parts.begin() + static_cast<std::ptrdiff_t>(orphan));
}

void mergeParts(Spec& spec, const model::Model& model, std::span<const std::size_t> parts) {
    const Binding binding = bind(spec, model);
    PartSpec merged = spec.parts[parts.front()];
    merged.sources.clear();
    merged.spheres.clear();
    std::vector<model::Index> meshes;
    for (const std::size_t index : parts) {
        const PartSpec& part = spec.parts[index];
        meshes.insert(meshes.end(), binding.meshesOfPart[index].begin(), binding.meshesOfPart[index].end());
        merged.properties.values.insert(part.properties.values.begin(), part.properties.values.end());
    }
    for (const model::Index mesh : meshes) merged.sources.push_back(model.nodes[model.meshes[mesh].node].path);
    if (!meshes.empty()) merged.defaultSphere = mergedDefaultSphere(model, meshes, merged.boneTransform);
    for (const std::size_t index : parts) adoptSpheres(merged, spec.parts[index]);
    if (merged.spheres.empty()) merged.spheres.emplace_back();
    spec.parts[parts.front()] = std::move(merged);

    std::vector<std::size_t> absorbed(parts.begin() + 1, parts.end());
    std::ranges::sort(absorbed, std::greater());
    for (const std::size_t index : absorbed) spec.parts.erase(spec.parts.begin() + static_cast<std::ptrdiff_t>(index));
}

void splitOff(Spec& spec, const model::Model& model, model::Index mesh) {
    const std::size_t index = bind(spec, model).partOfMesh[mesh].value();
    PartSpec added = newPart(model, mesh);
    std::vector<std::string>& sources = spec.parts[index].sources;
    if (added.node == spec.parts[index].node || sources == std::vector{added.node}) return;
    std::erase(sources, added.node);
    added.color = partColor(spec.parts.size());
    spec.parts.insert(spec.parts.begin() + static_cast<std::ptrdiff_t>(index) + 1, added);
    spec = rebase(std::move(spec), model, Rebasing::KeepInPlace);
}

void mergeIntoWhole(Spec& spec, const model::Model& model, std::string name) {
    std::vector<std::size_t> parts;
    for (std::size_t index = 0; index < spec.parts.size(); ++index)
        if (spec.parts[index].enabled) parts.push_back(index);
    if (parts.empty() || (parts.size() == 1 && spec.parts[parts[0]].node.empty())) return;
    parts.insert(parts.begin(), spec.parts.size());
    spec.parts.push_back({.name = std::move(name), .color = partColor(0)});
    mergeParts(spec, model, parts);
}

} // namespace spherefit::authoring
