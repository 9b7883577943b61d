// MeshInfo XML. It holds percentages alone, which a game resolves against each mesh's own default sphere.
#include <fmt/format.h>
#include <utf8.h>

#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "formats/export/banner.hpp"
#include "formats/export/capsule_rows.hpp"
#include "formats/export/export_parts.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

using Warning = ExportWarning::Kind;

void replaceCapsulesByRows(PartSpec& part) {
    std::vector<SphereSpec> spheres;
    for (ListedSphere& listed : listAsSpheres(part)) spheres.push_back(std::move(listed.sphere));
    part.spheres = std::move(spheres);
}

/// Moves the part's spheres to a mesh, where they keep their place in the rest pose.
void addSpheres(const PartSpec& part, PartSpec& mesh) {
    const bool sameNode = part.node == mesh.node;
    for (SphereSpec sphere : part.spheres) {
        if (!sameNode)
            sphere.subdivision = PartSpace(mesh).fromModel(PartSpace(part).toModel(sphere.subdivision));
        else if (part.defaultSphere != mesh.defaultSphere)
            sphere.subdivision = PartSpace(mesh).fromNode(PartSpace(part).toNode(sphere.subdivision));
        mesh.spheres.push_back(std::move(sphere));
    }
}

/// One part for each mesh in the model's order, which tells repeated names apart; then those without a mesh.
std::vector<PartSpec> spreadOverMeshes(const Spec& spec, const model::Model& model, const GameSpace& space,
                                       std::vector<ExportWarning>& warnings) {
    std::vector<PartSpec> meshes;
    std::map<std::string_view, std::size_t> meshOfPath;
    for (const model::Mesh& mesh : model.meshes) {
        const model::Node& node = model.nodes[mesh.node];
        if (mesh.isMinor && std::ranges::count(spec.parts, node.path, &PartSpec::node) == 0) continue;
        if (!node.formerPath.empty()) meshOfPath.emplace(node.formerPath, meshes.size());
        meshOfPath.emplace(node.path, meshes.size());
        meshes.push_back({.name = mesh.name,
                          .node = node.path,
                          .boneTransform = space.ofNode(node.rest),
                          .defaultSphere = {space.inNode(mesh.defaultSphere.center), mesh.defaultSphere.radius}});
    }
    const auto hostOf = [&](const PartSpec& part) -> std::optional<std::size_t> {
        if (meshOfPath.contains(part.node)) return meshOfPath[part.node];
        for (const std::string& source : part.sources)
            if (meshOfPath.contains(source)) return meshOfPath[source];
        return part.node.empty() && !meshOfPath.empty() ? std::optional<std::size_t>(0) : std::nullopt;
    };
    for (const PartSpec& part : spec.parts) {
        const std::optional<std::size_t> host = hostOf(part);
        if (!host) {
            meshes.push_back(part);
            continue;
        }
        PartSpec& mesh = meshes[*host];
        if (part.name != mesh.name && part.name != nodeName(mesh.node))
            warn(warnings, Warning::PartNameLeftOut, part.name);
        mesh.color = part.color;
        addSpheres(part, mesh);
    }
    return meshes;
}

/// XML has no spelling for most control characters.
std::string idOf(const PartSpec& mesh, std::vector<ExportWarning>& warnings) {
    const std::string name = mesh.node.empty() ? mesh.name : nodeName(mesh.node);
    std::u32string codes = utf8::utf8to32(utf8::replace_invalid(name));
    for (char32_t& code : codes)
        if ((code < ' ' && code != '\t' && code != '\n' && code != '\r') || code == 0xFFFE || code == 0xFFFF)
            code = U'\uFFFD';
    std::string id = utf8::utf32to8(codes);
    if (id != name) warn(warnings, Warning::NameChanged, name);
    return id;
}

void set(pugi::xml_node element, const char* attribute, const auto& value) {
    element.append_attribute(attribute) = fmt::to_string(value).c_str();
}

void addMeshPart(pugi::xml_node root, const PartSpec& mesh, std::vector<ExportWarning>& warnings) {
    pugi::xml_node element = root.append_child("MeshPart");
    set(element, "id", idOf(mesh, warnings));
    set(element, "color.bounds.r", +mesh.color.r);
    set(element, "color.bounds.g", +mesh.color.g);
    set(element, "color.bounds.b", +mesh.color.b);
    pugi::xml_node list = element.append_child("BoundingParts");
    for (const SphereSpec& sphere : mesh.spheres) {
        const pugi::xml_node item = list.append_child("BoundingPart");
        set(item, "x", sphere.subdivision.x);
        set(item, "y", sphere.subdivision.y);
        set(item, "z", sphere.subdivision.z);
        set(item, "w", sphere.subdivision.w);
    }
}

Export writeMeshInfo(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    Export result;
    const GameSpace space = gameSpaceFor({.turning = Turning::Vertices}, spec, options, model, result);
    const GameSpace turned{1.0F, space.turn, space.turning};
    Spec unscaled = prepare(spec, turned, result.warnings);
    warnOfLacking({Feature::Properties, Feature::Zones, Feature::SphereNames, Feature::SphereColors, Feature::Merging,
                   Feature::Capsules},
                  unscaled, result.warnings);
    warnOfLooseRows(unscaled, result.warnings);
    for (PartSpec& part : unscaled.parts) replaceCapsulesByRows(part);
    warnOfAmbiguousNodes(unscaled, result.warnings);
    warnOfJoints(unscaled, model, result.warnings);
    requireModel(spec, model, result.warnings);
    if (model == nullptr) {
        for (const PartSpec& part : unscaled.parts)
            if (!part.node.empty() && part.name != nodeName(part.node))
                warn(result.warnings, Warning::PartNameLeftOut, part.name);
    }

    pugi::xml_document document;
    const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    set(declaration, "version", "1.0");
    set(declaration, "encoding", "utf-8");
    document.append_child(pugi::node_comment).set_value(fmt::format(" {} ", bannerFor(options.specName)).c_str());
    const pugi::xml_node root = document.append_child("MeshInfo");
    set(root, "scaleModifier", space.scale);
    set(root, "generator", "SphereFit");
    for (const PartSpec& mesh :
         model != nullptr ? spreadOverMeshes(unscaled, *model, turned, result.warnings) : unscaled.parts)
        addMeshPart(root, mesh, result.warnings);
    std::ostringstream text;
    document.save(text, "  ", pugi::format_default, pugi::encoding_utf8);
    result.text = std::move(text).str();
    return result;
}

} // namespace

Exporter meshInfoExporter() {
    return {.name = "meshinfo", .suffix = ".xml", .title = Message::tr("MeshInfo XML"), .write = writeMeshInfo};
}

} // namespace spherefit::formats
