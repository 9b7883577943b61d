#include "model/import_error.hpp"

#include "model/text.hpp"

namespace spherefit::model {
namespace {

std::string cause(ImportError::Kind kind, const std::string& detail) {
    using Kind = ImportError::Kind;
    switch (kind) {
        case Kind::NotFound: return "the file does not exist";
        case Kind::Unreadable: return "the file cannot be read: " + detail;
        case Kind::Empty: return "the file is empty";
        case Kind::UnknownFormat: return "not a model in a format that SphereFit reads; export it as glTF, FBX or OBJ";
        case Kind::Malformed: return "the model is damaged or incomplete: " + detail;
        case Kind::NeedsExtension: return "the model needs the glTF extension " + detail + "; export it without that";
        case Kind::NoTriangles: return "the model has no triangles";
        case Kind::Cancelled: return "loading was cancelled";
    }
    return {};
}

} // namespace

ImportError::ImportError(Kind errorKind, std::filesystem::path modelFile, std::string errorDetail)
    : std::runtime_error(toUtf8(modelFile) + ": " + cause(errorKind, errorDetail)),
      kind(errorKind),
      file(std::move(modelFile)),
      detail(std::move(errorDetail)) {}

} // namespace spherefit::model
