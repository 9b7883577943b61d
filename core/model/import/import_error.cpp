#include "model/import/import_error.hpp"

namespace spherefit::model {
namespace {

Message causeOf(ImportError::Kind kind, const std::string& detail) {
    using Kind = ImportError::Kind;
    switch (kind) {
        case Kind::NotFound: return Message::tr("The file does not exist.");
        case Kind::Unreadable: return Message::tr("The file cannot be read: %1").arg(detail);
        case Kind::Empty: return Message::tr("The file is empty.");
        case Kind::UnknownFormat:
            return Message::tr("SphereFit does not read this format. Export it as glTF, FBX or OBJ.");
        case Kind::Malformed: return Message::tr("The model is damaged or incomplete: %1").arg(detail);
        case Kind::NeedsExtension:
            return Message::tr("The model needs the glTF extension %1. Export it without that.").arg(detail);
        case Kind::NoTriangles: return Message::tr("The model has no triangles.");
        case Kind::CutShort: return Message::tr("The file is cut short. Export or copy it again.");
        case Kind::MissingSideFile:
            return Message::tr("The model needs the file %1, which is not beside it.").arg(detail);
        case Kind::LfsPointer:
            if (detail.empty())
                return Message::tr("The file is only a Git LFS pointer. Run “git lfs pull” to fetch it.");
            return Message::tr(
                       "The model needs the file %1, which is only a Git LFS pointer. Run “git lfs pull” to fetch it.")
                .arg(detail);
        case Kind::NoArea:
            return Message::tr(
                "Every triangle is collapsed or has invalid corners. Look for a scale of 0, or move the model to the "
                "origin.");
        case Kind::TooLarge: return Message::tr("The file is larger than the limit of %1 MiB.").arg(detail);
        case Kind::TooManyTriangles:
            return Message::tr("The model has more than %1 triangles. Export a simpler one.").arg(detail);
        case Kind::TooManyParts:
            return Message::tr("The model has more than %1 parts. Join some of its meshes.").arg(detail);
        case Kind::TooDeep: return Message::tr("The model’s nodes are nested more than %1 levels deep.").arg(detail);
        case Kind::OutOfMemory:
            return Message::tr("Reading it takes more than %1 MiB of memory. It is damaged or too large.").arg(detail);
        case Kind::TimedOut:
            return Message::tr("Reading it takes more than %1 s. It is damaged or too large.").arg(detail);
        case Kind::Crashed:
            return Message::tr("The importer crashed on it. It is probably damaged or half written: export it again.");
        case Kind::NoHelper: return Message::tr("The program that reads models cannot be started: %1").arg(detail);
        case Kind::OldFbx:
            return Message::
                tr("FBX %1 is too old. Export it as FBX 2011 or later, or convert it with Autodesk’s FBX Converter.")
                    .arg(detail);
        case Kind::Unsupported:
            return Message::tr("SphereFit cannot read this file (%1). Export it as glTF or FBX.").arg(detail);
        case Kind::OnlyAnimation:
            return Message::tr(
                "The file holds only animation. Open its character and drop this file on it, or use --clips-from.");
        case Kind::NoClips: return Message::tr("The file has no clips that move a joint or a node.");
        case Kind::OtherSkeleton:
            return Message::tr("Its clips are for another skeleton. The model does not have: %1.").arg(detail);
        case Kind::OtherJointAxes:
            return Message::tr(
                       "Its clips are for another skeleton, whose joints have the same names but other axes (%1). "
                       "Export both from one rig.")
                .arg(detail);
        case Kind::Cancelled: return Message::tr("Loading was cancelled.");
    }
    return {};
}

} // namespace

ImportError::ImportError(Kind errorKind, std::filesystem::path modelFile, std::string errorDetail)
    : Failure(std::move(modelFile), causeOf(errorKind, errorDetail)), kind(errorKind), detail(std::move(errorDetail)) {}

} // namespace spherefit::model
