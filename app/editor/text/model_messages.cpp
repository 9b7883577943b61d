#include "editor/text/model_messages.hpp"

#include "editor/text/text.hpp"

namespace spherefit::editor {
namespace {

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
        case Kind::Cancelled: return Text::tr("Loading was cancelled.");
    }
    return {};
}

} // namespace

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
    }
    return {};
}

} // namespace spherefit::editor
