#include "authoring/reuse/part_pairing.hpp"

#include <algorithm>
#include <map>

#include "authoring/anatomy/bearings.hpp"
#include "authoring/anatomy/spread.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/reuse/point_tree.hpp"
#include "authoring/updating/staleness.hpp"

namespace spherefit::authoring {
namespace {

using HeirKind = PartPairing::Heir::Kind;

struct TwoModels {
    const model::Model& from;
    const model::Model& to;
    std::span<const std::optional<Counterpart>> counterparts;

    std::optional<Counterpart> counterpartOf(std::string_view path) const {
        const std::optional<model::Index> node = path.empty() ? std::nullopt : from.findNode(path);
        return node ? counterparts[*node] : std::nullopt;
    }
};

std::optional<model::Index> meshOn(const model::Model& model, model::Index node) {
    const auto mesh = std::ranges::lower_bound(model.meshes, node, {}, &model::Mesh::node);
    if (mesh == model.meshes.end() || mesh->node != node) return std::nullopt;
    return static_cast<model::Index>(mesh - model.meshes.begin());
}

/// Nothing if the new model has none of its meshes.
std::optional<std::pair<PartSpec, HeirKind>> onOtherModel(PartSpec part, bool isWhole, const TwoModels& models) {
    const model::Model& to = models.to;
    const std::optional<Counterpart> own = models.counterpartOf(part.node);
    const std::optional<model::Index> mesh = own ? meshOn(to, own->node) : std::nullopt;
    const HeirKind kind = own && !own->isByName ? HeirKind::ByPlace : HeirKind::ByName;
    if (isWhole || (part.node.empty() && part.sources.empty())) return std::pair(std::move(part), kind);

    std::vector<std::string> sources;
    for (const std::string& source : part.sources)
        if (const std::optional<Counterpart> other = models.counterpartOf(source); other && meshOn(to, other->node))
            sources.push_back(to.nodes[other->node].path);
    if (sources.empty() && !mesh) return std::nullopt;

    // A sword that has become an axe is not called one, unless the artist has named it so.
    const std::optional<model::Index> node = models.from.findNode(part.node);
    const std::optional<model::Index> oldMesh = node ? meshOn(models.from, *node) : std::nullopt;
    if (kind == HeirKind::ByPlace && mesh && oldMesh && !to.nodes[own->node].isJoint &&
        part.name == models.from.meshes[*oldMesh].name)
        part.name = to.meshes[*mesh].name;
    if (!part.node.empty())
        part.node = own && !to.nodes[own->node].path.empty() ? to.nodes[own->node].path : sources.at(0);
    part.sources = std::move(sources);
    return std::pair(std::move(part), kind);
}

bool isMergedOnModel(const PartSpec& part) {
    return part.node.empty() && !part.sources.empty();
}

/// The first part for the whole model stands for all that no other names.
void fillWholePart(Spec& spec, const TwoModels& models) {
    const auto whole = std::ranges::find_if(spec.parts, isMergedOnModel);
    if (whole == spec.parts.end()) return;
    whole->sources.clear();
    std::vector<std::string> sources;
    const Binding binding = bind(spec, models.to);
    for (const model::Index mesh : binding.meshesOfPart[whole - spec.parts.begin()])
        if (models.to.meshes[mesh].role == model::Mesh::Role::Seen)
            sources.push_back(models.to.nodes[models.to.meshes[mesh].node].path);
    whole->sources = std::move(sources);
}

/// In the model's radii from its middle: leftward, upward and forward.
std::vector<glm::dvec3> placesOfParts(const Spec& spec, const model::Model& model) {
    const Spread whole(model);
    const glm::dmat3 frame = bearingsOf(model).frame();
    std::vector<glm::dvec3> places;
    for (const PartSpec& part : spec.parts)
        places.push_back((glm::dvec3(PartSpace(part).defaultSphereInModel().center) - whole.middle()) * frame /
                         whole.radius());
    return places;
}

/// The parts that may take in stray shapes: enabled ones if there are any, and of those the old ones.
PointTree hostsAmong(const PartPairing& pairing, std::span<const glm::dvec3> places) {
    std::map<std::pair<bool, bool>, std::vector<PointTree::Entry>> byRank;
    for (std::size_t part = 0; part < places.size(); ++part)
        byRank[{!pairing.spec.parts[part].enabled, part >= pairing.firstNew}].push_back({places[part], part});
    return PointTree(byRank.begin()->second);
}

/// That of the nearest node above whose counterpart is in an enabled part.
std::optional<std::size_t> partAbove(const PartSpec& lost, const Spec& spec, const Binding& binding,
                                     const TwoModels& models) {
    for (auto node = models.from.findNode(lost.node); node; node = models.from.nodes[*node].parent) {
        const std::optional<Counterpart>& other = models.counterparts[*node];
        const std::optional<model::Index> mesh = other ? meshOn(models.to, other->node) : std::nullopt;
        const std::optional<std::size_t> part = mesh ? binding.partOfMesh[*mesh] : std::nullopt;
        if (part && spec.parts[*part].enabled) return part;
    }
    return std::nullopt;
}

} // namespace

PartPairing pairParts(const Spec& source, const model::Model& from, const model::Model& to,
                      std::span<const std::optional<Counterpart>> counterparts) {
    const TwoModels models{from, to, counterparts};
    PartPairing pairing{.spec = source};
    Spec& spec = pairing.spec;
    spec.parts.clear();
    const auto whole = std::ranges::find_if(source.parts, isMergedOnModel);
    for (const PartSpec& part : source.parts) {
        const auto moved = onOtherModel(part, whole != source.parts.end() && &part == &*whole, models);
        pairing.heirs.push_back({spec.parts.size(), moved ? moved->second : HeirKind::Nearest});
        if (moved) spec.parts.emplace_back(moved->first).spheres.clear();
    }
    fillWholePart(spec, models);

    pairing.firstNew = spec.parts.size();
    addParts(spec, to, findStaleness(spec, to).newMeshes);
    const Binding binding = bind(spec, to);
    for (std::size_t index = 0; index < pairing.firstNew; ++index) {
        PartSpec& part = spec.parts[index];
        const std::vector<model::Index>& meshes = binding.meshesOfPart[index];
        if (meshes.empty()) continue;
        const PartSpace space = spaceInModel(part, to, meshes);
        part.defaultSphere = space.defaultSphere;
        part.boneTransform = space.bone;
    }

    const std::vector<glm::dvec3> oldPlaces = placesOfParts(source, from);
    const PointTree hosts = hostsAmong(pairing, placesOfParts(spec, to));
    for (std::size_t old = 0; old < source.parts.size(); ++old)
        if (pairing.heirs[old].kind == HeirKind::Nearest)
            pairing.heirs[old].part =
                partAbove(source.parts[old], spec, binding, models).value_or(hosts.nearest(oldPlaces[old], 1).at(0));
    return pairing;
}

} // namespace spherefit::authoring
