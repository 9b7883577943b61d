#include "editor/text/model_messages.hpp"

#include "editor/text/text.hpp"

namespace spherefit::editor {

QString causeOf(const model::ImportError& error) {
    using Kind = model::ImportError::Kind;
    const QString detail = toQt(error.detail);
    switch (error.kind) {
        case Kind::NotFound: return Text::tr("The file does not exist.");
        case Kind::Unreadable: return Text::tr("The file cannot be read: %1").arg(detail);
        case Kind::Empty: return Text::tr("The file is empty.");
        case Kind::UnknownFormat:
            return Text::tr("SphereFit does not read this format. Export it as glTF, FBX or OBJ.");
        case Kind::Malformed: return Text::tr("The model is damaged or incomplete: %1").arg(detail);
        case Kind::NeedsExtension:
            return Text::tr("The model needs the glTF extension %1. Export it without that.").arg(detail);
        case Kind::NoTriangles: return Text::tr("The model has no triangles.");
        case Kind::CutShort: return Text::tr("The file is cut short. Export or copy it again.");
        case Kind::MissingSideFile: return Text::tr("The model needs the file %1, which is not beside it.").arg(detail);
        case Kind::NoArea:
            return Text::tr(
                "Every triangle is collapsed or has invalid corners. Look for a scale of 0, or move the model to the "
                "origin.");
        case Kind::TooLarge: return Text::tr("The file is larger than the limit of %1 MiB.").arg(detail);
        case Kind::TooManyTriangles:
            return Text::tr("The model has more than %1 triangles. Export a simpler one.").arg(detail);
        case Kind::TooManyParts:
            return Text::tr("The model has more than %1 parts. Join some of its meshes.").arg(detail);
        case Kind::TooDeep: return Text::tr("The model’s nodes are nested more than %1 levels deep.").arg(detail);
        case Kind::OutOfMemory:
            return Text::tr("Reading it takes more than %1 MiB of memory. It is damaged or too large.").arg(detail);
        case Kind::TimedOut:
            return Text::tr("Reading it takes more than %1 s. It is damaged or too large.").arg(detail);
        case Kind::Crashed:
            return Text::tr("The importer crashed on it. It is probably damaged or half written: export it again.");
        case Kind::NoHelper: return Text::tr("The program that reads models cannot be started: %1").arg(detail);
        case Kind::OldFbx:
            return Text::
                tr("FBX %1 is too old. Export it as FBX 2011 or later, or convert it with Autodesk’s FBX Converter.")
                    .arg(detail);
        case Kind::Unsupported:
            return Text::tr("SphereFit cannot read this file (%1). Export it as glTF or FBX.").arg(detail);
        case Kind::OnlyAnimation:
            return Text::tr(
                "The file holds only animation. Open its character and drop this file on it, or use --clips-from.");
        case Kind::NoClips: return Text::tr("The file has no clips that move a joint or a node.");
        case Kind::OtherSkeleton:
            return Text::tr("Its clips are for another skeleton. The model does not have: %1.").arg(detail);
        case Kind::OtherJointAxes:
            return Text::tr(
                       "Its clips are for another skeleton, whose joints have the same names but other axes (%1). "
                       "Export both from one rig.")
                .arg(detail);
        case Kind::Cancelled: return Text::tr("Loading was cancelled.");
    }
    return {};
}

QString describe(const model::ImportError& error) {
    return toQt(error.file) + '\n' + causeOf(error);
}

QString describe(const model::Note& note) {
    using Kind = model::Note::Kind;
    switch (note.kind) {
        case Kind::DroppedPointsAndLines: return Text::tr("Points and lines left out: %1.").arg(note.count);
        case Kind::DroppedCollapsedTriangles:
            return Text::tr("Triangles without an area left out: %1.").arg(note.count);
        case Kind::DroppedNonFiniteTriangles:
            return Text::tr("Triangles with invalid corners left out: %1.").arg(note.count);
        case Kind::DroppedEmptyMeshes: return Text::tr("Meshes without faces left out: %1.").arg(note.count);
        case Kind::FarFromOrigin:
            return Text::tr("The model is so far from the origin that it loses detail. Move it closer.");
        case Kind::MissingMaterials: return Text::tr("The material file %1 was not found.").arg(toQt(note.name));
        case Kind::MissingTexture: return Text::tr("The texture %1 was not found.").arg(toQt(note.name));
        case Kind::MissingJoints: return Text::tr("Joints that the skin names but the file lacks: %1.").arg(note.count);
        case Kind::UnweightedVertices: return Text::tr("Skinned vertices that no joint moves: %1.").arg(note.count);
        case Kind::EmptyClip: return Text::tr("The clip %1 moves nothing.").arg(toQt(note.name));
        case Kind::MorphingClip:
            return Text::tr("The clip %1 has morph targets, which are not played.").arg(toQt(note.name));
        case Kind::UnreadableTexture:
            return Text::tr("The texture %1 cannot be decoded. Save it as PNG.").arg(toQt(note.name));
        case Kind::MissingClipFile: return Text::tr("The clip file %1 was not found.").arg(toQt(note.name));
        case Kind::UnusableClipFile:
            return Text::tr("The clip file %1 cannot be used.").arg(toQt(note.name)) +
                   (note.detail.empty() ? QString() : ' ' + toQt(note.detail));
        case Kind::UnmatchedJoints:
            return Text::tr("Joints that are in only one of the model and %1: %2.")
                .arg(toQt(note.name), toQt(note.detail));
        case Kind::OtherProportions:
            return Text::tr("%1 was made for other proportions. The model keeps its own bone lengths.")
                .arg(toQt(note.name));
        case Kind::ApproximateClip:
            return Text::tr("The clip %1 is played only roughly. Bake the animation into one layer, on this skeleton.")
                .arg(toQt(note.name));
        case Kind::UnbakedConstraints:
            return Text::tr("Constraints are not played. Bake the animation of: %1.").arg(toQt(note.name));
        case Kind::DualQuaternionSkins:
            return Text::tr(
                       "Dual quaternion skinning is played as linear, so bent joints look thinner. Export with linear "
                       "skinning: %1.")
                .arg(toQt(note.name));
        case Kind::UnplayedDeformers:
            return Text::
                tr("Vertex caches and second skins are not played. Bake the animation to the joints of one skin: %1.")
                    .arg(toQt(note.name));
        case Kind::DroppedCurvedSurfaces:
            return Text::tr("NURBS and patches are left out. Convert them to polygons: %1.").arg(toQt(note.name));
        case Kind::HiddenMeshes: return Text::tr("Hidden meshes, which start disabled: %1.").arg(toQt(note.name));
        case Kind::LowerDetailMeshes:
            return Text::tr("LODs beyond the first, which start disabled: %1.").arg(toQt(note.name));
        case Kind::CollisionMeshes:
            return Text::tr("Collision proxies, which start disabled: %1.").arg(toQt(note.name));
        case Kind::DroppedUnseenSkins:
            return Text::
                tr("Hidden meshes, LODs and collision proxies that share joints with what is seen are left out: %1.")
                    .arg(toQt(note.name));
        case Kind::FurtherScenes:
            return Text::tr("Only the default scene is read. Scenes left out: %1.").arg(note.count);
        case Kind::UnplayedFrames:
            return Text::tr("Its %1 frames of vertex animation are not played. Only the first is read.")
                .arg(note.count);
        case Kind::UnreadRig:
            return Text::tr("Its rig and animation are not read in this format. Export it as glTF or FBX.");
    }
    return {};
}

} // namespace spherefit::editor
