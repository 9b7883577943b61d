#include "authoring/updating/lost_parts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "authoring/keys/tool_keys.hpp"
#include "authoring/motion/swivel.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/reuse/counterparts.hpp"
#include "authoring/reuse/point_tree.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::authoring {
namespace {

constexpr ToolKey meshIsGoneKey{"meshIsGone", [](const Json& json) { return json == true; }};

/// From the paths that the model lacks to those that it has.
using NewPaths = std::map<std::string, std::string>;

std::set<std::string> pathsIn(const Spec& spec) {
    std::set<std::string> paths;
    for (const PartSpec& part : spec.parts) {
        paths.insert(part.node);
        paths.insert(part.sources.begin(), part.sources.end());
        if (const std::optional<Swivel> swivel = swivelOf(part))
            paths.insert(swivel->riders.begin(), swivel->riders.end());
    }
    paths.erase("");
    return paths;
}

/// The old model's nodes, as far as the paths tell of them. Only those at which a path ends have one.
std::vector<model::Node> nodesAlong(const std::set<std::string>& paths) {
    std::vector<model::Node> nodes;
    std::map<std::tuple<std::optional<model::Index>, std::string, int>, model::Index> children;
    for (const std::string& path : paths) {
        std::optional<model::Index> node;
        for (const PathStep& step : stepsOf(path)) {
            const auto [child, isNew] = children.try_emplace({node, step.name, step.occurrence}, nodes.size());
            if (isNew) nodes.push_back({.name = step.name, .parent = node});
            node = child->second;
        }
        if (node) nodes[*node].path = path;
    }
    return nodes;
}

void matchByName(NewPaths& newPaths, std::vector<bool>& isTaken, const std::set<std::string>& paths,
                 const model::Model& model) {
    const std::vector<model::Node> old = nodesAlong(paths);
    const std::vector<std::optional<Counterpart>> counterparts = counterpartsByName(old, model.nodes);
    for (std::size_t node = 0; node < old.size(); ++node) {
        const std::optional<Counterpart>& other = counterparts[node];
        if (!other || isTaken[other->node] || model.nodes[other->node].path.empty()) continue;
        if (old[node].path.empty() || model.findNode(old[node].path)) continue;
        newPaths[old[node].path] = model.nodes[other->node].path;
        isTaken[other->node] = true;
    }
}

void matchByPlace(NewPaths& newPaths, std::vector<bool>& isTaken, const Spec& spec, const model::Model& model) {
    const auto sphereOf = [&](std::size_t mesh) {
        return transform(model.meshes[mesh].defaultSphere, model.nodes[model.meshes[mesh].node].rest);
    };
    std::vector<PointTree::Entry> free;
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh)
        if (!isTaken[model.meshes[mesh].node]) free.push_back({sphereOf(mesh).center, mesh});
    const PointTree tree(std::move(free));
    for (const PartSpec& part : spec.parts) {
        if (part.node.empty() || !part.sources.empty() || newPaths.contains(part.node) || model.findNode(part.node))
            continue;
        const Sphere own = PartSpace(part).defaultSphereInModel();
        std::vector<std::size_t> alike = tree.nearest(own.center, 8);
        std::erase_if(alike, [&](std::size_t mesh) {
            const Sphere other = sphereOf(mesh);
            return isTaken[model.meshes[mesh].node] ||
                   glm::distance(own.center, other.center) + std::abs(own.radius - other.radius) > 0.01F * own.radius;
        });
        if (alike.size() != 1) continue; // Of two in one place, such as a mesh and its LOD, the artist must choose.
        const model::Index node = model.meshes[alike[0]].node;
        newPaths[part.node] = model.nodes[node].path;
        isTaken[node] = true;
    }
}

} // namespace

std::vector<std::size_t> bindRenamedNodes(Spec& spec, const model::Model& model) {
    const std::set<std::string> paths = pathsIn(spec);
    std::vector<bool> isTaken(model.nodes.size());
    bool lacksAny = false;
    for (const std::string& path : paths) {
        const std::optional<model::Index> node = model.findNode(path);
        if (node) isTaken[*node] = true;
        lacksAny |= !node;
    }
    if (!lacksAny) return {};
    NewPaths newPaths;
    matchByName(newPaths, isTaken, paths, model);
    matchByPlace(newPaths, isTaken, spec, model);

    const auto rename = [&](std::string& path) {
        if (const auto found = newPaths.find(path); found != newPaths.end()) path = found->second;
    };
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        PartSpec part = spec.parts[index];
        rename(part.node);
        std::ranges::for_each(part.sources, rename);
        if (std::optional<Swivel> swivel = swivelOf(part)) {
            std::ranges::for_each(swivel->riders, rename);
            if (swivel != swivelOf(part)) setSwivel(part, swivel);
        }
        if (part != spec.parts[index]) changed.push_back(index);
        spec.parts[index] = std::move(part);
    }
    return changed;
}

LostParts findLostParts(const Spec& spec, const model::Model& model) {
    const Binding binding = bind(spec, model);
    LostParts lost;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        // One on a node that has no mesh may be meant so: a socket, say.
        const std::optional<model::Index> node = model.findNode(part.node);
        const bool isGone = binding.meshesOfPart[index].empty() &&
                            (!part.sources.empty() || (node ? model.nodes[*node].isEmptied : !part.node.empty()));
        const bool isMarked = meshIsGoneKey.read(part.unknownKeys).has_value();
        if (isGone && !isMarked && part.enabled) lost.gone.push_back(index);
        if (!isGone && isMarked) lost.returned.push_back(index);
    }
    return lost;
}

void markAsLost(PartSpec& part) {
    part.enabled = false;
    meshIsGoneKey.write(part.unknownKeys, std::make_optional(Json(true)));
}

void unmarkAsLost(PartSpec& part) {
    if (meshIsGoneKey.read(part.unknownKeys)) part.enabled = true;
    meshIsGoneKey.write(part.unknownKeys, std::nullopt);
}

} // namespace spherefit::authoring
