#include "formats/export/part_warnings.hpp"

#include <map>
#include <set>

#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

std::optional<ExportWarning::Kind> lossOf(Feature feature, const ResolvedPart& part) {
    using Kind = ExportWarning::Kind;
    const auto anyShape = [&](auto test) { return std::ranges::any_of(part.shapes, test); };
    const auto hasProperties = [](const ResolvedShape& shape) { return !shape.hitProperties.values.empty(); };
    const auto hasZone = [](const ResolvedShape& shape) { return !shape.zone.empty(); };
    const auto hasName = [](const ResolvedShape& shape) { return !shape.name.empty(); };
    const auto hasColor = [&](const ResolvedShape& shape) { return shape.color != part.color; };
    const auto isCapsule = [](const ResolvedShape& shape) { return shape.kind == ShapeKind::Capsule; };
    const auto when = [](bool used, Kind kind) { return used ? std::optional(kind) : std::nullopt; };
    switch (feature) {
        case Feature::Properties: return when(anyShape(hasProperties), Kind::PropertiesLeftOut);
        case Feature::Zones: return when(anyShape(hasZone), Kind::ZonesLeftOut);
        case Feature::ShapeNames: return when(anyShape(hasName), Kind::ShapeNamesLeftOut);
        case Feature::ShapeColors: return when(anyShape(hasColor), Kind::ShapeColorsLeftOut);
        case Feature::Merging: return when(!part.sources.empty() || part.node.empty(), Kind::MergedPart);
        case Feature::Capsules: return when(anyShape(isCapsule), Kind::CapsulesAsRows);
    }
    return std::nullopt;
}

} // namespace

std::vector<const model::Node*> nodesOfParts(const ResolvedSpec& spec, const model::Model* model,
                                             std::vector<ExportWarning>& warnings) {
    if (model == nullptr) return std::vector<const model::Node*>(spec.parts.size());
    std::vector<const model::Node*> nodes;
    for (const ResolvedPart& part : spec.parts) {
        const std::optional<model::Index> node = model->findNode(part.node);
        nodes.push_back(node ? &model->nodes[*node] : nullptr);
        if (!node && !part.node.empty() && !part.shapes.empty())
            warn(warnings, ExportWarning::Kind::NodeNotInModel, part.name);
    }
    return nodes;
}

void warnOfJoints(const ResolvedSpec& spec, const model::Model* model, std::vector<ExportWarning>& warnings) {
    const std::vector<const model::Node*> nodes = nodesOfParts(spec, model, warnings);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (nodes[index] != nullptr && nodes[index]->isJoint && !spec.parts[index].shapes.empty())
            warn(warnings, ExportWarning::Kind::JointNotFollowed, spec.parts[index].name);
}

void warnOfAmbiguousNodes(const ResolvedSpec& spec, std::vector<ExportWarning>& warnings) {
    std::map<std::string, std::set<std::string_view>> pathsOfName;
    for (const ResolvedPart& part : spec.parts) pathsOfName[nodeName(part.node)].insert(part.node);
    for (const ResolvedPart& part : spec.parts) {
        const std::string name = nodeName(part.node);
        if (!part.node.empty() && !part.shapes.empty() && (name.empty() || pathsOfName[name].size() > 1))
            warn(warnings, ExportWarning::Kind::AmbiguousNode, part.name);
    }
}

void warnOfLacking(std::initializer_list<Feature> features, const ResolvedSpec& spec,
                   std::vector<ExportWarning>& warnings) {
    for (const ResolvedPart& part : spec.parts)
        for (const Feature feature : features)
            if (const auto kind = lossOf(feature, part); kind && part.enabled) warn(warnings, *kind, part.name);
}

} // namespace spherefit::formats
