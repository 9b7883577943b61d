#include "model/import/import_error.hpp"

#include "model/text.hpp"

namespace spherefit::model {
namespace {

std::string causeInWords(ImportError::Kind kind, const std::string& detail) {
    using Kind = ImportError::Kind;
    switch (kind) {
        case Kind::NotFound: return "the file does not exist";
        case Kind::Unreadable: return "the file cannot be read: " + detail;
        case Kind::Empty: return "the file is empty";
        case Kind::UnknownFormat: return "not a model in a format that SphereFit reads; export it as glTF, FBX or OBJ";
        case Kind::Malformed: return "the model is damaged or incomplete: " + detail;
        case Kind::NeedsExtension: return "the model needs the glTF extension " + detail + "; export it without that";
        case Kind::NoTriangles: return "the model has no triangles";
        case Kind::CutShort: return "the file is cut short; export or copy it again";
        case Kind::MissingSideFile: return "the model needs the file " + detail + ", which is not beside it";
        case Kind::NoArea:
            return "every triangle is collapsed or has NaN corners; look for a scale of 0, or move the model to the "
                   "origin";
        case Kind::TooLarge: return "the file is larger than the limit of " + detail + " MiB";
        case Kind::TooManyTriangles: return "the model has more than " + detail + " triangles; export a simpler one";
        case Kind::TooManyParts: return "the model has more than " + detail + " parts; join some of its meshes";
        case Kind::TooDeep: return "the model's nodes are nested more than " + detail + " levels deep";
        case Kind::OutOfMemory:
            return "reading it takes more than " + detail + " MiB of memory; it is damaged or too large";
        case Kind::TimedOut: return "reading it takes more than " + detail + " s; it is damaged or too large";
        case Kind::Crashed:
            return "the importer crashed on it; it is probably damaged or half written, so export it again";
        case Kind::NoHelper: return "the program that reads models cannot be started: " + detail;
        case Kind::OldFbx:
            return "FBX " + detail +
                   " is too old; export it as FBX 2011 or later, or convert it with Autodesk's FBX Converter";
        case Kind::Unsupported: return "SphereFit cannot read this file (" + detail + "); export it as glTF or FBX";
        case Kind::OnlyAnimation:
            return "the file holds only animation; add it to its character with --clips-from, or drop it on the open "
                   "character in the editor";
        case Kind::NoClips: return "the file has no clips that move a joint or a node";
        case Kind::OtherSkeleton: return "its clips are for another skeleton; the model does not have " + detail;
        case Kind::OtherJointAxes:
            return "its clips are for another skeleton, whose joints have the same names but other axes (" + detail +
                   "); export both from one rig";
        case Kind::Cancelled: return "loading was cancelled";
    }
    return {};
}

} // namespace

ImportError::ImportError(Kind errorKind, std::filesystem::path modelFile, std::string errorDetail)
    : std::runtime_error(toUtf8(modelFile) + ": " + causeInWords(errorKind, errorDetail)),
      kind(errorKind),
      file(std::move(modelFile)),
      detail(std::move(errorDetail)) {}

std::string ImportError::cause() const {
    return causeInWords(kind, detail);
}

} // namespace spherefit::model
