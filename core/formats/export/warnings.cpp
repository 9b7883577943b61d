#include "formats/export/warnings.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace spherefit::formats {
namespace {

ExportWarning& warningOfKind(std::vector<ExportWarning>& warnings, ExportWarning::Kind kind) {
    const auto place = std::ranges::lower_bound(warnings, kind, {}, &ExportWarning::kind);
    return place != warnings.end() && place->kind == kind ? *place : *warnings.insert(place, {kind});
}

} // namespace

Message ExportWarning::message() const {
    const std::string list = model::listOfNames(names);
    switch (kind) {
        case Kind::ModelNotAvailable:
            return Message::tr("Without the model, the export cannot be matched to its meshes and joints.");
        case Kind::LeftHandedModel:
            return Message::tr(
                "The model's axes are left-handed: its import may mirror it, and the export is not mirrored.");
        case Kind::NodeNotInModel: return Message::tr("The model no longer has the nodes of these parts: %1").arg(list);
        case Kind::UnweightedVertices:
            return Message::tr("The engine misplaces vertices that no joint moves; weight all vertices of: %1")
                .arg(list);
        case Kind::OffsetInstancesInGodot:
            return Message::tr(
                       "Godot drops the geometric transform of an instanced mesh; import with Allow Geometry Helper "
                       "Nodes for: %1")
                .arg(list);
        case Kind::OffsetInstancesInThree:
            return Message::tr(
                       "three.js gives all instances of a mesh one geometric transform; make unique meshes of: %1")
                .arg(list);
        case Kind::SeveralSkins:
            return Message::tr("Godot 3 bends all instances of a mesh by one skin; make unique meshes of: %1")
                .arg(list);
        case Kind::MovedSkins:
            return Message::tr(
                       "three.js misplaces a skinned mesh that was moved after binding; bind again where it rests: %1")
                .arg(list);
        case Kind::DefaultMorphs:
            return Message::tr(
                       "The engine starts blend shapes at 0, and the shapes are for the file's weights; set those in "
                       "the game for: %1")
                .arg(list);
        case Kind::InheritedScale:
            return Message::
                tr("The import may inherit scale otherwise than the file says; apply the scale of the nodes above: %1")
                    .arg(list);
        case Kind::ChildrenOfOffsets:
            return Message::tr(
                       "Blender passes a geometric transform on to children; reset the pivots of the nodes above: %1")
                .arg(list);
        case Kind::AmbiguousNode:
            return Message::tr("The engine may not find these parts, whose nodes have empty or repeated names: %1")
                .arg(list);
        case Kind::JointNotFollowed:
            return Message::tr("This format cannot say that these parts move with joints: %1").arg(list);
        case Kind::SeveralMeshes:
            return Message::tr(
                "The shapes are for several meshes, and Unreal takes collision for only one mesh of an FBX file.");
        case Kind::MergedPart:
            return Message::tr("This format expects one part for each mesh, but these are merged: %1").arg(list);
        case Kind::SetsLeftOut:
            return Message::tr(
                       "This format cannot switch sets, so it has only the shapes that a bullet hits at first: %1")
                .arg(list);
        case Kind::TooThinForGodotPhysics:
            return Message::tr(
                       "Godot Physics misjudges rays at shapes with a radius under 3.2 mm. Thicken them, or use Jolt "
                       "in Godot 4: %1")
                .arg(list);
        case Kind::LooseRow:
            return Message::tr("The spheres that stand in for very thin capsules are more than 5% too wide: %1")
                .arg(list);
        case Kind::ZonesLeftOut: return Message::tr("This format cannot hold zones: %1").arg(list);
        case Kind::PropertiesLeftOut: return Message::tr("This format cannot hold properties: %1").arg(list);
        case Kind::CapsulesAsRows: return Message::tr("Capsules become rows of spheres in this format: %1").arg(list);
        case Kind::PartNameLeftOut:
            return Message::tr("These parts go by the names of their meshes in this format: %1").arg(list);
        case Kind::NameChanged: return Message::tr("Names changed to suit this format: %1").arg(list);
        case Kind::ShapeNamesLeftOut: return Message::tr("This format cannot hold the names of shapes: %1").arg(list);
        case Kind::ShapeColorsLeftOut:
            return Message::tr("This format cannot hold the colours of shapes: %1").arg(list);
        case Kind::DisabledPartLeftOut: return Message::tr("Disabled parts are left out: %1").arg(list);
    }
    return {};
}

void warn(std::vector<ExportWarning>& warnings, ExportWarning::Kind kind) {
    warningOfKind(warnings, kind);
}

void warn(std::vector<ExportWarning>& warnings, ExportWarning::Kind kind, std::string name) {
    warningOfKind(warnings, kind).names.push_back(std::move(name));
}

} // namespace spherefit::formats
