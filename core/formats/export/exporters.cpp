#include "formats/export/exporters.hpp"

#include <algorithm>
#include <array>

#include "model/text.hpp"

namespace spherefit::formats {
namespace {

Message assumptionOf(Conversion::Reason reason) {
    using Reason = Conversion::Reason;
    switch (reason) {
        case Reason::NoEngine: return Message::tr("Assumed: your game keeps the model's units and axes.");
        case Reason::KeptByImport: return Message::tr("Assumed: the engine's import keeps the model's units and axes.");
        case Reason::MetresAndYUp: return Message::tr("Assumed: the engine's import converts FBX to metres and Y up.");
    }
    return {};
}

} // namespace

// Each is defined in the file of its format.
Exporter jsonExporter();
Exporter cppExporter();
Exporter csharpExporter();
Exporter meshInfoExporter();
Exporter godot3Exporter();
Exporter godot4Exporter();
Exporter unityExporter();
Exporter unrealExporter();
Exporter gltfExporter();
Exporter glbExporter();
Exporter jsExporter();
Exporter clipsExporter();

std::span<const Exporter> exporters() {
    static const std::array table{jsonExporter(),   cppExporter(),    csharpExporter(), meshInfoExporter(),
                                  godot3Exporter(), godot4Exporter(), unityExporter(),  unrealExporter(),
                                  gltfExporter(),   glbExporter(),    jsExporter(),     clipsExporter()};
    return table;
}

const Exporter* findExporter(std::string_view name) {
    const auto found = std::ranges::find(exporters(), name, &Exporter::name);
    return found != exporters().end() ? &*found : nullptr;
}

const Exporter& exporterFor(const Exporter& asked, const std::filesystem::path& file) {
    const Exporter* other = findExporter(asked.otherForm);
    return other != nullptr && model::extensionOf(file) == model::extensionOf(other->suffix) ? *other : asked;
}

int layerOf(const ExportOptions& options, LayerRange range) {
    const int layer = options.layer.value_or(defaultLayer);
    if (layer < range.first || layer > range.last)
        throw ExportError(
            Message::tr("In this engine the layer must be from %1 to %2, since hitboxes take three in a row.")
                .arg(range.first)
                .arg(range.last));
    return layer;
}

std::filesystem::path exportFileName(const Exporter& exporter, const std::filesystem::path& specFile) {
    return model::withoutSpecSuffix(specFile.filename()) += exporter.suffix;
}

Message describe(const Conversion& assumed, const ExportOptions& options) {
    if (options.scale && options.rotation) return Message::tr("The scale and the rotation are your own.");
    if (options.scale) return Message::tr("The scale is your own. %1").arg(assumptionOf(assumed.reason));
    if (options.rotation) return Message::tr("The rotation is your own. %1").arg(assumptionOf(assumed.reason));
    return assumptionOf(assumed.reason);
}

} // namespace spherefit::formats
