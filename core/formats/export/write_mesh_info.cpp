// MeshInfo XML. It holds percentages alone, which a game resolves against each mesh's own default sphere.
#include <fmt/format.h>
#include <utf8.h>

#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "formats/export/banner.hpp"
#include "formats/export/part_warnings.hpp"
#include "formats/export/sphere_rows.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

using Warning = ExportWarning::Kind;

struct MeshPart {
    std::string name;
    std::string node;
    Color color;
    PartSpace space;
    std::vector<glm::vec4> spheres;
};

MeshPart meshPartOf(const ResolvedPart& part, std::vector<ExportWarning>& warnings) {
    return {part.name, part.node, part.color, part.space, asSubdivisionSpheres(part, warnings)};
}

/// Moves the part's spheres to a mesh, where they keep their place in the rest pose.
void addSpheres(const MeshPart& part, MeshPart& mesh) {
    for (glm::vec4 sphere : part.spheres) {
        if (part.node != mesh.node)
            sphere = mesh.space.fromModel(part.space.toModel(sphere));
        else if (part.space.defaultSphere != mesh.space.defaultSphere)
            sphere = mesh.space.fromNode(part.space.toNode(sphere));
        mesh.spheres.push_back(sphere);
    }
}

/// Without a model, the parts must do for its meshes.
std::vector<MeshPart> partsAsMeshes(const ResolvedSpec& spec, std::vector<ExportWarning>& warnings) {
    std::vector<MeshPart> meshes;
    for (const ResolvedPart& part : spec.parts) {
        if (!part.node.empty() && part.name != nodeName(part.node)) warn(warnings, Warning::PartNameLeftOut, part.name);
        meshes.push_back(meshPartOf(part, warnings));
    }
    return meshes;
}

/// One part for each mesh in the model's order, which tells repeated names apart; then those without a mesh.
std::vector<MeshPart> spreadOverMeshes(const ResolvedSpec& spec, const model::Model& model, const GameSpace& space,
                                       std::vector<ExportWarning>& warnings) {
    std::vector<MeshPart> meshes;
    std::map<std::string_view, std::size_t> meshOfPath;
    for (const model::Mesh& mesh : model.meshes) {
        const model::Node& node = model.nodes[mesh.node];
        if (mesh.isMinor && std::ranges::count(spec.parts, node.path, &ResolvedPart::node) == 0) continue;
        if (!node.formerPath.empty()) meshOfPath.emplace(node.formerPath, meshes.size());
        meshOfPath.emplace(node.path, meshes.size());
        meshes.push_back(
            {.name = mesh.name,
             .node = node.path,
             .space = {{space.inNode(mesh.defaultSphere.center), mesh.defaultSphere.radius}, space.ofNode(node.rest)}});
    }
    const auto hostOf = [&](const ResolvedPart& part) -> std::optional<std::size_t> {
        if (meshOfPath.contains(part.node)) return meshOfPath[part.node];
        for (const std::string& source : part.sources)
            if (meshOfPath.contains(source)) return meshOfPath[source];
        return part.node.empty() && !meshOfPath.empty() ? std::optional<std::size_t>(0) : std::nullopt;
    };
    for (const ResolvedPart& part : spec.parts) {
        const std::optional<std::size_t> host = hostOf(part);
        if (!host) {
            meshes.push_back(meshPartOf(part, warnings));
            continue;
        }
        MeshPart& mesh = meshes[*host];
        if (part.name != mesh.name && part.name != nodeName(mesh.node))
            warn(warnings, Warning::PartNameLeftOut, part.name);
        mesh.color = part.color;
        addSpheres(meshPartOf(part, warnings), mesh);
    }
    return meshes;
}

/// XML has no spelling for most control characters.
std::string idOf(const MeshPart& mesh, std::vector<ExportWarning>& warnings) {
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

void addMeshPart(pugi::xml_node root, const MeshPart& mesh, std::vector<ExportWarning>& warnings) {
    pugi::xml_node element = root.append_child("MeshPart");
    set(element, "id", idOf(mesh, warnings));
    set(element, "color.bounds.r", +mesh.color.r);
    set(element, "color.bounds.g", +mesh.color.g);
    set(element, "color.bounds.b", +mesh.color.b);
    pugi::xml_node list = element.append_child("BoundingParts");
    for (const glm::vec4& sphere : mesh.spheres) {
        const pugi::xml_node item = list.append_child("BoundingPart");
        set(item, "x", sphere.x);
        set(item, "y", sphere.y);
        set(item, "z", sphere.z);
        set(item, "w", sphere.w);
    }
}

Export writeMeshInfo(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    Export result;
    const GameSpace space = gameSpaceFor({.turning = Turning::Vertices}, stored, options, model, result);
    const GameSpace turned{1.0F, space.turn, space.turning};
    ResolvedSpec spec = resolveSpec(stored, turned, result.warnings);
    leaveOutSets(spec, result.warnings);
    warnOfLacking({Feature::Properties, Feature::Zones, Feature::ShapeNames, Feature::ShapeColors, Feature::Merging,
                   Feature::Capsules},
                  spec, result.warnings);
    warnOfAmbiguousNodes(spec, result.warnings);
    warnOfJoints(spec, model, result.warnings);
    requireModel(stored, model, result.warnings);

    pugi::xml_document document;
    const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    set(declaration, "version", "1.0");
    set(declaration, "encoding", "utf-8");
    document.append_child(pugi::node_comment).set_value(fmt::format(" {} ", bannerFor(options.specName)).c_str());
    const pugi::xml_node root = document.append_child("MeshInfo");
    set(root, "scaleModifier", space.scale);
    set(root, "generator", "SphereFit");
    for (const MeshPart& mesh : model != nullptr ? spreadOverMeshes(spec, *model, turned, result.warnings)
                                                 : partsAsMeshes(spec, result.warnings))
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
