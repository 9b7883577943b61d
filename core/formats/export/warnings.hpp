// What an export does not hold as the spec has it.
#pragma once

#include <string>
#include <vector>

#include "spherefit/message.hpp"

namespace spherefit::formats {

struct ExportWarning {
    /// The gravest first.
    enum class Kind {
        // The shapes may miss the mesh.
        ModelNotAvailable, ///< The spec names no model whose meshes and joints to match. It has no `names`.
        LeftHandedModel,   ///< The import may mirror the model, and the export does not. It has no `names`.
        NodeNotInModel,    ///< The model no longer has the parts' nodes.

        // The engine's mesh is not the file's: see misreadings.cpp. Their `names` are of nodes.
        UnweightedVertices,
        OffsetInstancesInGodot,
        OffsetInstancesInThree,
        SeveralSkins,
        MovedSkins,
        DefaultMorphs,
        InheritedScale,
        ChildrenOfOffsets,

        // The engine may leave shapes behind.
        AmbiguousNode,    ///< The engine finds nodes by name, and those of the parts' nodes are empty or repeated.
        JointNotFollowed, ///< The parts move with joints, which the format cannot say.
        SeveralMeshes,    ///< Unreal gives collision to one mesh of a file. It has no `names`.
        MergedPart,       ///< The format expects one part for each mesh.

        // A hit may be another.
        SetsLeftOut, ///< Its `names` are of sets.
        TooThinForGodotPhysics,
        LooseRow, ///< A capsule is so thin that its row of spheres is more than 5% too wide.
        ZonesLeftOut,
        PropertiesLeftOut, ///< Those of the parts, their spheres or their zones.
        CapsulesAsRows,    ///< The format has no capsules, so each is a row of spheres.

        // Hits are as in the spec.
        PartNameLeftOut, ///< The format knows the parts by their meshes' names alone.
        NameChanged,     ///< The format does not allow `names`, of parts or spheres, or does not allow them twice.
        ShapeNamesLeftOut,
        ShapeColorsLeftOut,
        DisabledPartLeftOut
    };

    Kind kind = Kind::PropertiesLeftOut;
    std::vector<std::string> names; ///< Of parts, unless the kind says otherwise.

    Message message() const;

    bool operator==(const ExportWarning&) const = default;
};

/// These keep one warning of each kind, in the order of the kinds.
void warn(std::vector<ExportWarning>& warnings, ExportWarning::Kind kind);
void warn(std::vector<ExportWarning>& warnings, ExportWarning::Kind kind, std::string name);

} // namespace spherefit::formats
