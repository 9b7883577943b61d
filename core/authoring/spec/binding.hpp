#pragma once

#include <optional>
#include <vector>

#include "model/model.hpp"
#include "model/ray_caster.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Which of a model's parts each part of a spec stands for.
struct Binding {
    std::vector<std::vector<model::Index>> meshesOfPart; ///< By the spec's part; empty when its node is gone.
    std::vector<std::optional<std::size_t>> partOfMesh;  ///< By the model's part; nothing when the spec lacks it.
};

Binding bind(const Spec& spec, const model::Model& model);

/// The meshes that a bullet should hit: all but those of disabled parts.
model::MeshFilter solidMeshes(const Spec& spec, const Binding& binding);

} // namespace spherefit::authoring
