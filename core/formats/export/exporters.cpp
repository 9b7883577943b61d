#include "formats/export/exporters.hpp"

#include <algorithm>
#include <array>

#include "formats/export/writers.hpp"
#include "model/text.hpp"

namespace spherefit::formats {
namespace {

Message causeOf(ExportError::Kind kind, const std::string& name) {
    using Kind = ExportError::Kind;
    switch (kind) {
        case Kind::BadScale: return Message::tr("The scale must be above 0.");
        case Kind::BadRotation: return Message::tr("The rotation must be three finite numbers.");
        case Kind::OutOfRange:
            return Message::tr("At this scale the numbers of %1 are too large or too small.").arg(name);
    }
    return {};
}

Message assumptionOf(Conversion::Reason reason) {
    using Reason = Conversion::Reason;
    switch (reason) {
        case Reason::NoEngine: return Message::tr("Assumed: your game keeps the model's units and axes.");
        case Reason::KeptByImport: return Message::tr("Assumed: the engine's import keeps the model's units and axes.");
        case Reason::MetresAndYUp: return Message::tr("Assumed: the engine's import converts FBX to metres and Y up.");
        case Reason::UnreadFbx:
            return Message::tr("Without the model its unit and axes are not known. Check the scale and the rotation.");
    }
    return {};
}

} // namespace

std::span<const Exporter> exporters() {
    static constexpr std::array table{
        Exporter{Format::Json, "json", ".hitboxes.json", false, writeJson},
        Exporter{Format::Cpp, "cpp", ".hitboxes.hpp", false, writeCpp},
        Exporter{Format::CSharp, "csharp", ".hitboxes.cs", true, writeCSharp},
        Exporter{Format::MeshInfo, "meshinfo", ".xml", true, writeMeshInfo},
        Exporter{Format::Godot3, "godot3", ".hitboxes.tscn", true, writeGodot3},
        Exporter{Format::Godot, "godot", ".hitboxes.tscn", true, writeGodot4},
        Exporter{Format::Unity, "unity", ".colliders.cs", true, writeUnity},
        Exporter{Format::Gltf, "gltf", ".hitboxes.gltf", true, writeGltf},
        Exporter{Format::Glb, "glb", ".hitboxes.glb", true, writeGlb},
        Exporter{Format::Js, "js", ".hitboxes.js", true, writeJs},
    };
    return table;
}

const Exporter& exporterOf(Format format) {
    return *std::ranges::find(exporters(), format, &Exporter::format);
}

const Exporter* findExporter(std::string_view name) {
    const auto found = std::ranges::find(exporters(), name, &Exporter::name);
    return found != exporters().end() ? &*found : nullptr;
}

const Exporter& exporterFor(const Exporter& asked, const std::filesystem::path& file) {
    const std::string extension = model::extensionOf(file);
    if (asked.format == Format::Gltf && extension == ".glb") return exporterOf(Format::Glb);
    if (asked.format == Format::Glb && extension == ".gltf") return exporterOf(Format::Gltf);
    return asked;
}

std::filesystem::path exportFileName(const Exporter& exporter, const std::filesystem::path& specFile) {
    return model::withoutSpecSuffix(specFile.filename()) += exporter.suffix;
}

Message titleOf(Format format) {
    switch (format) {
        case Format::Json: return Message::tr("JSON, in model space");
        case Format::Cpp: return Message::tr("C++ header");
        case Format::CSharp: return Message::tr("C# for XNA, MonoGame and FNA");
        case Format::MeshInfo: return Message::tr("MeshInfo XML");
        case Format::Godot3: return Message::tr("Godot %1 scene").arg(3);
        case Format::Godot: return Message::tr("Godot %1 scene").arg(4);
        case Format::Unity: return Message::tr("Unity editor script");
        case Format::Gltf: return Message::tr("glTF spheres, also for Unreal");
        case Format::Glb: return Message::tr("GLB spheres, also for Unreal");
        case Format::Js: return Message::tr("JavaScript module, also for three.js");
    }
    return {};
}

Message describe(const Conversion& assumed, const ExportOptions& options) {
    if (options.scale && options.rotation) return Message::tr("The scale and the rotation are your own.");
    if (options.scale) return Message::tr("The scale is your own. %1").arg(assumptionOf(assumed.reason));
    if (options.rotation) return Message::tr("The rotation is your own. %1").arg(assumptionOf(assumed.reason));
    return assumptionOf(assumed.reason);
}

bool takesUnrealNames(Format format) {
    return format == Format::Gltf || format == Format::Glb;
}

bool takesTriggers(Format format) {
    return format == Format::Unity;
}

ExportError::ExportError(Kind errorKind, std::string partName)
    : Failure(causeOf(errorKind, partName)), kind(errorKind), name(std::move(partName)) {}

} // namespace spherefit::formats
