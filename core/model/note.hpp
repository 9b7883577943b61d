#pragma once

#include "spherefit/message.hpp"

namespace spherefit::model {

/// Something that the artist should know about a model that did load.
struct Note {
    enum class Kind {
        DroppedPointsAndLines,
        DroppedCollapsedTriangles,
        DroppedNonFiniteTriangles,
        DroppedEmptyMeshes,
        FarFromOrigin,
        MissingMaterials,
        MissingTexture,
        MissingJoints,
        UnweightedVertices,
        EmptyClip,
        MorphingClip,
        UnreadableTexture,
        UnmatchedJoints, ///< `name` is the clip file, and `detail` lists the joints.
        OtherProportions,
        ApproximateClip,
        UnbakedConstraints,
        DualQuaternionSkins,
        UnplayedDeformers,
        DroppedCurvedSurfaces,
        HiddenMeshes,
        TransparentMeshes,
        LowerDetailMeshes,
        CollisionMeshes,
        DroppedUnseenSkins,
        FurtherScenes,
        UnplayedFrames,
        UnreadRig,
        OtherBodies, ///< `detail` is the one that counts.
        SeveralBodies,
        UnknownLeftOut
    };
    static constexpr Kind lastKind = Kind::UnknownLeftOut;

    Kind kind = Kind::DroppedPointsAndLines;
    std::size_t count = 0;
    std::string name; ///< One, or a list from listOfNames.
    std::string detail;

    Message message() const;
};

} // namespace spherefit::model
