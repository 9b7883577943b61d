// Where an engine's import makes another mesh of a file than the file means, so that no shape is right for both.
#pragma once

#include "formats/export/resolved_spec.hpp"

namespace spherefit::formats {

enum class Misreading {
    UnweightedVertices,      ///< They stay at the skeleton's origin, or go to the first joint.
    OffsetInstances,         ///< A geometric transform is baked into the mesh only if one node has that.
    UnlikeOffsetInstances,   ///< That of the first node is baked into it.
    MovedSkins,              ///< A skin is bound where its node rests, whatever the clusters say.
    DefaultMorphs,           ///< Blend shapes start at 0.
    DefaultFbxMorphs,        ///< Only those of an FBX file do.
    SeveralSkins,            ///< All instances of a mesh are bent by one skin.
    UnevenScaleCompensation, ///< Shapes that follow the engine's nodes stay on a rigid mesh, but not on a skin.
    ScaleCompensation,       ///< All scale is inherited plainly.
    ChildrenOfOffsets        ///< They inherit a geometric transform.
};

/// Names the nodes that an engine with these faults will misread, except those of disabled parts. The model may be
/// null.
void warnOfMisreadings(std::initializer_list<Misreading> faults, const ResolvedSpec& spec, const model::Model* model,
                       std::vector<ExportWarning>& warnings);

} // namespace spherefit::formats
