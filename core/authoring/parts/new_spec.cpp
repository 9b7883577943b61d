#include "authoring/parts/new_spec.hpp"

#include <algorithm>
#include <array>

#include "authoring/parts/gear.hpp"
#include "model/default_sphere.hpp"
#include "model/names.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

Color partColor(std::size_t index) {
    constexpr std::array<Color, 10> palette{{{0x4d, 0xa3, 0xff},
                                             {0xff, 0x70, 0x5e},
                                             {0x7d, 0xd9, 0x57},
                                             {0xff, 0xc2, 0x47},
                                             {0xb9, 0x8c, 0xff},
                                             {0x3f, 0xd6, 0xc8},
                                             {0xff, 0x85, 0xc2},
                                             {0xd4, 0xe0, 0x5c},
                                             {0x85, 0x94, 0xff},
                                             {0xe0, 0xa0, 0x70}}};
    return palette[index % palette.size()];
}

std::vector<PartSpec> newParts(const model::Model& model, std::span<const model::Index> meshes) {
    std::vector<std::string_view> joints;
    std::vector<std::size_t> partsBefore{0};
    for (const model::Mesh& mesh : model.meshes) {
        if (model.nodes[mesh.node].isJoint) joints.emplace_back(mesh.name);
        partsBefore.push_back(partsBefore.back() + (mesh.isPartOfNewSpec() ? 1 : 0));
    }
    const std::size_t prefix = model::sharedPrefixOf(joints).size();
    const std::vector<bool> gear = likelyGear(model);
    std::vector<PartSpec> parts;
    for (const model::Index index : meshes) {
        const model::Mesh& mesh = model.meshes[index];
        const model::Node& node = model.nodes[mesh.node];
        parts.push_back({.name = mesh.name.substr(node.isJoint ? prefix : 0),
                         .color = partColor(partsBefore[index]),
                         .node = node.path,
                         .enabled = mesh.role == model::Mesh::Role::Seen,
                         .boneTransform = node.rest,
                         .defaultSphere = mesh.defaultSphere,
                         .spheres = {SphereSpec()}});
        setGear(parts.back(), gear[index]);
    }
    return parts;
}

Spec newSpec(const model::Model& model) {
    std::vector<model::Index> meshes;
    for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh)
        if (model.meshes[mesh].isPartOfNewSpec()) meshes.push_back(mesh);
    return {.parts = newParts(model, meshes)};
}

Spec newWholeSpec(const model::Model& model, std::string name) {
    Spec spec{.parts = {{.name = std::move(name), .color = partColor(0), .spheres = {SphereSpec()}}}};
    std::vector<model::Index> seen;
    std::vector<model::Index> unseen;
    for (model::Index index = 0; index < model.meshes.size(); ++index) {
        const model::Mesh& mesh = model.meshes[index];
        if (mesh.role == model::Mesh::Role::Seen) {
            seen.push_back(index);
            spec.parts[0].sources.push_back(model.nodes[mesh.node].path);
        } else if (mesh.isPartOfNewSpec()) {
            unseen.push_back(index);
        }
    }
    std::ranges::move(newParts(model, unseen), std::back_inserter(spec.parts));
    spec.parts[0].defaultSphere = mergedDefaultSphere(model, seen, spec.parts[0].boneTransform);
    return spec;
}

Sphere mergedDefaultSphere(const model::Model& model, std::span<const model::Index> meshes, const glm::mat4& bone) {
    std::vector<bool> used(model.positions.size(), false);
    for (const model::Index mesh : meshes)
        for (const glm::uvec3& triangle : model.trianglesOf(model.meshes[mesh]))
            used[triangle.x] = used[triangle.y] = used[triangle.z] = true;
    const glm::dmat4 toNode = safeInverse(bone);
    std::vector<glm::vec3> points;
    for (std::size_t vertex = 0; vertex < used.size(); ++vertex)
        if (used[vertex]) points.emplace_back(toNode * glm::dvec4(model.positions[vertex], 1.0));
    const Sphere ball = model::defaultSphere(points);
    return ball.radius > 0.0F ? ball : PartSpec().defaultSphere;
}

bool isDefaultSphere(const SphereSpec& shape) {
    return shape == SphereSpec{.tag = shape.tag, .set = shape.set};
}

bool hasUntouchedDefault(const PartSpec& part) {
    return std::ranges::all_of(part.spheres, isDefaultSphere) &&
           std::ranges::count(part.spheres, "", &SphereSpec::set) == 1;
}

} // namespace spherefit::authoring
