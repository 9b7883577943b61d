#pragma once

#include <memory>
#include <unordered_map>

#include "model/model.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

/// Where the nodes of a model are at one moment, and so where a spec's parts are. A copy is cheap.
class Pose {
public:
    /// The rest pose.
    Pose() = default;
    /// That of `model::posedAt`.
    explicit Pose(const model::Model& posed);

    Pose(const model::Model& model, std::span<const glm::mat4> nodeTransforms);

    /// A part whose node is gone stays where it is.
    PartSpace spaceOf(const PartSpec& part) const;

    /// With this pose for its rest pose. A part that is hidden in it is disabled.
    Spec applyTo(Spec spec) const;

private:
    std::shared_ptr<const std::unordered_map<std::string, glm::mat4>> bones_; ///< By the node's path.
};

} // namespace spherefit::authoring
