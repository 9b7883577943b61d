// Which of a file's meshes count: all but those in a spec's `without`.
#pragma once

#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

inline constexpr std::string_view withoutKeyName = "without";

std::vector<std::string> leftOutMeshesOf(const Spec& spec);
void setLeftOutMeshes(Spec& spec, const std::vector<std::string>& names);

struct MeshRule {
    enum class Kind {
        Given,    ///< It must match a mesh.
        OfPreset, ///< It passes over rigid meshes, which it finds as parts, and cannot mean every skin.
    };

    std::string meshes; ///< A name or a node's path, or else a pattern for names.
    bool counts = false;
    Kind kind = Kind::Given;

    std::vector<model::Index> sourcesIn(const model::Model& model) const;
};

/// Takes out of a whole model what the spec leaves out, as the rules change that, and gives the spec's new list. Of
/// several bodies in one place it keeps those that a rule asks for, and for a spec without parts else the first. What
/// the artist should know goes into the model's notes. Throws a Failure.
std::vector<std::string> leaveMeshesOut(model::Model& model, const Spec& spec, std::span<const MeshRule> rules);

} // namespace spherefit::authoring
