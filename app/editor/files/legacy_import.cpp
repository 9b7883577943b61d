#include "editor/files/legacy_import.hpp"

#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/regroup.hpp"
#include "editor/text/text.hpp"

namespace spherefit::editor {
namespace {

/// The formats know meshes, however the spec has merged or ordered them. Without a model the parts must do.
Spec partPerMesh(const Document& document) {
    Spec base = authoring::newSpec(document.asset()->model);
    if (base.parts.empty()) return document.spec();
    const std::vector<PartSpec>& parts = document.spec().parts;
    for (PartSpec& mesh : base.parts) {
        const auto own = std::ranges::find(parts, mesh.node, &PartSpec::node);
        if (own == parts.end()) continue;
        mesh.color = own->color;
        if (own->sources.empty()) mesh.name = own->name;
    }
    return base;
}

void importInto(Workbench& bench, const std::function<formats::Import(Spec)>& read) {
    Document& document = bench.document;
    document.finishTyping();
    const formats::Import imported = read(partPerMesh(document));
    const model::Model& model = document.asset()->model;
    std::vector<PartSpec> given;
    for (const std::size_t index : imported.givenParts) given.push_back(imported.spec.parts[index]);
    const auto change = [&](Draft& draft) {
        if (model.meshes.empty())
            draft.spec = imported.spec;
        else
            authoring::takeSpheres(draft.spec, model, given);
    };
    document.edit(Text::tr("Import"), change, Document::Mirroring::Off);
    bench.session.noteChangeByTool();
    QStringList lines;
    for (const formats::ImportWarning& warning : imported.warnings) lines << toQt(warning.message());
    bench.notices.dismiss(Notice::Topic::Edit);
    if (!lines.isEmpty()) bench.notices.post(Notice::Topic::Edit, Notice::listing(lines));
}

} // namespace

void importLegacyFile(Workbench& bench, const std::filesystem::path& file) {
    importInto(bench, [&](Spec base) { return formats::importLegacyFile(file, std::move(base)); });
}

void importLegacyText(Workbench& bench, const QString& text) {
    importInto(bench, [&](Spec base) { return formats::importLegacy(text.toStdString(), std::move(base)); });
}

} // namespace spherefit::editor
