#pragma once

#include <optional>
#include <vector>

#include "model/model.hpp"
#include "model/ray_caster.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Which of a model's meshes each part of a spec stands for. Parts that name the same node share its mesh.
struct Binding {
    std::vector<std::vector<model::Index>> meshesOfPart; ///< By the spec's part; empty when its node is gone.
    std::vector<std::optional<std::size_t>> partOfMesh;  ///< The first that is enabled, if the spec has any.
};

Binding bind(const Spec& spec, const model::Model& model);

/// The meshes that a bullet should hit: all but those of disabled parts and of attacks.
model::MeshFilter solidMeshes(const Spec& spec, const Binding& binding);

} // namespace spherefit::authoring
