#include "formats/export/exporters.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/export/writers.hpp"

namespace spherefit::formats {
namespace {

std::string describe(ExportError::Kind kind, const std::string& name) {
    switch (kind) {
        case ExportError::Kind::BadScale: return "the scale must be a finite number above 0";
        case ExportError::Kind::OutOfRange:
            return fmt::format(R"(at this scale, part "{}" is too large or too small for a float)", name);
    }
    return {};
}

} // namespace

std::span<const Exporter> exporters() {
    static constexpr std::array table{
        Exporter{Format::Json, "json", ".hitboxes.json", false, writeJson},
        Exporter{Format::Cpp, "cpp", ".hitboxes.hpp", false, writeCpp},
        Exporter{Format::CSharp, "csharp", ".hitboxes.cs", false, writeCSharp},
        Exporter{Format::MeshInfo, "meshinfo", ".xml", true, writeMeshInfo},
        Exporter{Format::Godot3, "godot3", ".hitboxes.tscn", true, writeGodot3},
        Exporter{Format::Godot, "godot", ".hitboxes.tscn", true, writeGodot4},
        Exporter{Format::Unity, "unity", ".colliders.cs", true, writeUnity},
        Exporter{Format::Gltf, "gltf", ".hitboxes.gltf", true, writeGltf},
    };
    return table;
}

ExportError::ExportError(Kind errorKind, std::string partName)
    : std::runtime_error(describe(errorKind, partName)), kind(errorKind), name(std::move(partName)) {}

std::string ExportWarning::message() const {
    const auto ofPart = [this](std::string_view words) { return fmt::format(R"(part "{}" {})", name, words); };
    switch (kind) {
        case Kind::PropertiesLeftOut: return ofPart("has properties, which this format cannot hold");
        case Kind::DisabledPartLeftOut: return ofPart("is disabled, so its spheres are left out");
        case Kind::SphereNamesLeftOut: return ofPart("has named spheres, and this format cannot hold their names");
        case Kind::SphereColorsLeftOut:
            return ofPart("has coloured spheres, and this format cannot hold their colours");
        case Kind::PartNameLeftOut: return ofPart("goes by the name of its mesh in this format");
        case Kind::MergedPart: return ofPart("is merged, but this format expects one part for each mesh");
        case Kind::NameChanged: return fmt::format(R"(the name "{}" was changed to suit this format)", name);
        case Kind::AmbiguousNode:
            return ofPart("moves with a node whose name is empty or repeated, so the engine may not find it");
        case Kind::NodeNotInModel: return ofPart("moves with a node that the model no longer has");
        case Kind::JointNotFollowed: return ofPart("moves with a joint, which this format cannot say");
        case Kind::CapsulesAsRows: return ofPart("has capsules, which become rows of spheres in this format");
        case Kind::LooseRow:
            return ofPart("has a capsule so thin that the spheres which stand in for it are more than 5% too wide");
        case Kind::ModelNotAvailable: return "without the model, the parts could not be matched to meshes and joints";
    }
    return {};
}

} // namespace spherefit::formats
