#include "model/note.hpp"

namespace spherefit::model {

Message Note::message() const {
    switch (kind) {
        case Kind::DroppedPointsAndLines: return Message::tr("Points and lines left out: %1.").arg(count);
        case Kind::DroppedCollapsedTriangles: return Message::tr("Triangles without an area left out: %1.").arg(count);
        case Kind::DroppedNonFiniteTriangles:
            return Message::tr("Triangles with invalid corners left out: %1.").arg(count);
        case Kind::DroppedEmptyMeshes: return Message::tr("Meshes without faces left out: %1.").arg(count);
        case Kind::FarFromOrigin:
            return Message::tr("The model is so far from the origin that it loses detail. Move it closer.");
        case Kind::MissingMaterials: return Message::tr("The material file %1 was not found.").arg(name);
        case Kind::MissingTexture: return Message::tr("The texture %1 was not found.").arg(name);
        case Kind::MissingJoints: return Message::tr("Joints that the skin names but the file lacks: %1.").arg(count);
        case Kind::UnweightedVertices: return Message::tr("Skinned vertices that no joint moves: %1.").arg(count);
        case Kind::EmptyClip: return Message::tr("The clip %1 moves nothing.").arg(name);
        case Kind::MorphingClip: return Message::tr("The clip %1 has morph targets, which are not played.").arg(name);
        case Kind::UnreadableTexture: return Message::tr("The texture %1 cannot be decoded. Save it as PNG.").arg(name);
        case Kind::UnmatchedJoints:
            return Message::tr("Joints that are in only one of the model and %1: %2.").arg(name, detail);
        case Kind::OtherProportions:
            return Message::tr("%1 was made for other proportions. The model keeps its own bone lengths.").arg(name);
        case Kind::ApproximateClip:
            return Message::tr(
                       "The clip %1 is played only roughly. Bake the animation into one layer, on this skeleton.")
                .arg(name);
        case Kind::UnbakedConstraints:
            return Message::tr("Constraints are not played. Bake the animation of: %1.").arg(name);
        case Kind::DualQuaternionSkins:
            return Message::tr(
                       "Dual quaternion skinning is played as linear, so bent joints look thinner. Export with linear "
                       "skinning: %1.")
                .arg(name);
        case Kind::UnplayedDeformers:
            return Message::
                tr("Vertex caches and second skins are not played. Bake the animation to the joints of one skin: %1.")
                    .arg(name);
        case Kind::DroppedCurvedSurfaces:
            return Message::tr("NURBS and patches are left out. Convert them to polygons: %1.").arg(name);
        case Kind::HiddenMeshes: return Message::tr("Hidden meshes, which start disabled: %1.").arg(name);
        case Kind::TransparentMeshes:
            return Message::tr("Wholly transparent meshes, which start disabled: %1.").arg(name);
        case Kind::LowerDetailMeshes: return Message::tr("LODs beyond the first, which start disabled: %1.").arg(name);
        case Kind::CollisionMeshes: return Message::tr("Collision proxies, which start disabled: %1.").arg(name);
        case Kind::DroppedUnseenSkins:
            return Message::
                tr("Hidden meshes, LODs and collision proxies that share joints with what is seen are left out: %1.")
                    .arg(name);
        case Kind::FurtherScenes: return Message::tr("Only the default scene is read. Scenes left out: %1.").arg(count);
        case Kind::UnplayedFrames:
            return Message::tr("Its %1 frames of vertex animation are not played. Only the first is read.").arg(count);
        case Kind::UnreadRig:
            return Message::tr("Its rig and animation are not read in this format. Export it as glTF or FBX.");
        case Kind::OtherBodies:
            return Message::tr("Several bodies lie in one place. %1 counts, and these are left out: %2.")
                .arg(detail, name);
        case Kind::SeveralBodies:
            return Message::tr("Several bodies lie in one place, and all count. Leave out all but one: %1.").arg(name);
        case Kind::UnknownLeftOut:
            return Message::tr("The spec leaves out meshes that the model does not have: %1.").arg(name);
    }
    return {};
}

} // namespace spherefit::model
