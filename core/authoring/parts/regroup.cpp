#include "authoring/parts/regroup.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "authoring/motion/swivel.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/updating/lost_parts.hpp"
#include "authoring/updating/rebase.hpp"
#include "model/text.hpp"
#include "spherefit/sets.hpp"

namespace spherefit::authoring {
namespace {

/// Keeps the spheres' places in model space and their colours.
void adoptSpheres(PartSpec& into, const PartSpec& from) {
    if (hasUntouchedDefault(from)) return;
    for (SphereSpec sphere : from.spheres) {
        PartSpace(into).setFromModel(sphere, PartSpace(from).inModel(sphere));
        if (!sphere.color && from.color != into.color) sphere.color = from.color;
        into.spheres.push_back(std::move(sphere));
    }
}

/// A joint outlasts the meshes that hang from it, and a game always knows where it is.
const PartSpec& anchorAmong(std::span<const PartSpec> parts, const model::Model& model) {
    const auto isJoint = [&](const PartSpec& part) {
        const std::optional<model::Index> node = model.findNode(part.node);
        return node && model.nodes[*node].isJoint;
    };
    const PartSpec& first = parts.front();
    if (first.node.empty() || isJoint(first)) return first;
    const PartSpec* above = nullptr;
    for (const PartSpec& part : parts)
        if (isJoint(part) && first.node.starts_with(part.node + '/') &&
            (above == nullptr || part.node.size() > above->node.size()))
            above = &part;
    if (above != nullptr) return *above;
    auto found = std::ranges::find_if(parts, isJoint);
    if (found == parts.end())
        found =
            std::ranges::find_if(parts, [&](const PartSpec& part) { return model.findNode(part.node).has_value(); });
    return found != parts.end() ? *found : first;
}

std::set<std::string> keysMissingFrom(const PartSpec& merged, std::span<const PartSpec> members) {
    std::set<std::string> keys;
    for (const PartSpec& member : members)
        for (const auto kind : {&PartSpec::unknownKeys, &PartSpec::unknownDefaultSphereKeys})
            for (const auto& entry : member.*kind)
                if (std::ranges::count(merged.*kind, entry) == 0) keys.insert(entry.first);
    keys.erase(std::string(gearKeyName));
    return keys;
}

/// `merged` has its name and its node.
PartSpec mergedFrom(PartSpec merged, std::span<const PartSpec> members, std::span<const model::Index> meshes,
                    const model::Model& model) {
    merged.zone = members.front().zone;
    merged.set = members.front().set;
    merged.properties = members.front().properties;
    merged.sources.clear();
    merged.spheres.clear();
    for (const model::Index mesh : meshes) merged.sources.push_back(model.nodes[model.meshes[mesh].node].path);
    if (!meshes.empty()) merged.defaultSphere = mergedDefaultSphere(model, meshes, merged.boneTransform);
    for (const PartSpec& member : members) adoptSpheres(merged, member);
    if (const std::optional<Swivel> swivel = swivelOf(merged))
        setSwivel(merged, rebased(*swivel, members.front().boneTransform, merged.boneTransform));
    if (merged.spheres.empty()) merged.spheres.emplace_back();
    return merged;
}

/// Those on which a hit means the same in the game, in the order of their first members.
std::vector<std::vector<std::size_t>> groupsByMeaning(const Spec& spec, std::span<const std::size_t> parts) {
    std::map<std::tuple<std::string, std::string, decltype(Properties::values)>, std::size_t> groupOfMeaning;
    std::vector<std::vector<std::size_t>> groups;
    for (const std::size_t index : parts) {
        const PartSpec& part = spec.parts[index];
        const auto [entry, isNew] =
            groupOfMeaning.try_emplace({part.zone, part.set, part.properties.values}, groups.size());
        (isNew ? groups.emplace_back() : groups[entry->second]).push_back(index);
    }
    return groups;
}

/// `first` has the name of the first group, and the node of all. Each takes the place of its first member.
Unmerged mergeInto(const PartSpec& first, Spec& spec, const model::Model& model, std::span<const std::size_t> parts) {
    const Binding binding = bind(spec, model);
    Unmerged unmerged;
    std::vector<bool> isAbsorbed(spec.parts.size());
    for (const std::vector<std::size_t>& group : groupsByMeaning(spec, parts)) {
        std::vector<PartSpec> members;
        std::vector<model::Index> meshes;
        std::set<model::Index> taken;
        for (const std::size_t index : group) {
            members.push_back(spec.parts[index]);
            for (const model::Index mesh : binding.meshesOfPart[index])
                if (taken.insert(mesh).second) meshes.push_back(mesh);
        }
        PartSpec merged = first;
        if (group.front() != parts.front()) {
            merged = members.front();
            unmerged.keptApart.push_back(merged.name);
            if (meshes.empty()) continue;
            merged.node = first.node;
            merged.boneTransform = first.boneTransform;
            setSwivel(merged, std::nullopt);
        }
        for (const std::size_t index : std::span(group).subspan(1)) isAbsorbed[index] = true;
        unmerged.leftOut.merge(keysMissingFrom(merged, members));
        spec.parts[group.front()] = mergedFrom(std::move(merged), members, meshes, model);
    }
    std::vector<PartSpec> all = std::exchange(spec.parts, {});
    for (std::size_t index = 0; index < all.size(); ++index)
        if (!isAbsorbed[index]) spec.parts.push_back(std::move(all[index]));
    return unmerged;
}

} // namespace

std::vector<Message> Unmerged::messages() const {
    std::vector<Message> said;
    if (!keptApart.empty())
        said.push_back(Message::tr("These stay parts of their own, since their zones, sets or properties differ: %1.")
                           .arg(model::listOfNames(keptApart)));
    if (!leftOut.empty())
        said.push_back(
            Message::tr("The merged part has the swivel and other keys of the first part alone. Left out: %1.")
                .arg(model::listOfNames(std::vector(leftOut.begin(), leftOut.end()))));
    return said;
}

void reassign(Spec& spec, const model::Model& model, std::size_t orphan, std::size_t heir) {
    PartSpec part = spec.parts[orphan];
    const PartSpec& replaced = spec.parts[heir];
    const PartSpace space(replaced);
    const std::string lostNode = std::exchange(part.node, replaced.node);
    part.sources = replaced.sources;
    unmarkAsLost(part);
    moveToSpace(part, space, rebasingThatFits(part, space, model, bind(spec, model).meshesOfPart[heir]));
    if (hasUntouchedDefault(part) && !hasUntouchedDefault(replaced)) part.spheres.clear();
    adoptSpheres(part, replaced);
    part.properties.values.insert(replaced.properties.values.begin(), replaced.properties.values.end());
    if (part.zone.empty()) part.zone = replaced.zone;
    if (part.set.empty()) part.set = replaced.set;
    for (const auto& entry : replaced.unknownKeys)
        if (std::ranges::count(part.unknownKeys, entry.first, &UnknownKeys::value_type::first) == 0)
            part.unknownKeys.push_back(entry);
    spec.parts[heir] = std::move(part);
    for (PartSpec& carrier : spec.parts) {
        std::optional<Swivel> swivel = swivelOf(carrier);
        if (!swivel || std::ranges::count(swivel->riders, lostNode) == 0) continue;
        std::ranges::replace(swivel->riders, lostNode, spec.parts[heir].node);
        setSwivel(carrier, swivel);
    }
    spec.parts.erase(spec.parts.begin() + static_cast<std::ptrdiff_t>(orphan));
}

Unmerged mergeParts(Spec& spec, const model::Model& model, std::span<const std::size_t> parts) {
    std::vector<PartSpec> members;
    for (const std::size_t index : parts) members.push_back(spec.parts[index]);
    const PartSpec& anchor = anchorAmong(members, model);
    PartSpec merged = members.front();
    merged.node = anchor.node;
    merged.boneTransform = anchor.boneTransform;
    return mergeInto(merged, spec, model, parts);
}

Unmerged mergeIntoWhole(Spec& spec, const model::Model& model, std::string name) {
    std::vector<std::size_t> parts;
    std::vector<std::string> moving; // An attack or a block is nothing without its own motion.
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        const auto fights = [&](const SphereSpec& shape) { return setOf(spec, part, shape).role != SetRole::Hurt; };
        if (part.enabled && !part.node.empty() && std::ranges::any_of(part.spheres, fights))
            moving.push_back(part.name);
        else if (part.enabled)
            parts.push_back(index);
    }
    const auto hasNode = [&](std::size_t index) { return !spec.parts[index].node.empty(); };
    if (std::ranges::none_of(parts, hasNode) && groupsByMeaning(spec, parts).size() == parts.size()) return {};
    Unmerged unmerged = mergeInto({.name = std::move(name), .color = partColor(0)}, spec, model, parts);
    unmerged.keptApart.insert(unmerged.keptApart.end(), moving.begin(), moving.end());
    return unmerged;
}

void splitOff(Spec& spec, const model::Model& model, model::Index mesh) {
    const std::size_t index = bind(spec, model).partOfMesh[mesh].value();
    PartSpec added = newPart(model, mesh);
    std::vector<std::string>& sources = spec.parts[index].sources;
    const auto isItsNode = [&](const std::string& path) { return model.findNode(path) == model.meshes[mesh].node; };
    if (isItsNode(spec.parts[index].node) || (sources.size() == 1 && isItsNode(sources[0]))) return;
    std::erase_if(sources, isItsNode);
    added.enabled = spec.parts[index].enabled;
    added.color = partColor(spec.parts.size());
    added.zone = spec.parts[index].zone;
    added.set = spec.parts[index].set;
    added.properties = spec.parts[index].properties;
    spec.parts.insert(spec.parts.begin() + static_cast<std::ptrdiff_t>(index) + 1, added);
    const std::vector<model::Index> left = bind(spec, model).meshesOfPart[index];
    if (PartSpec& part = spec.parts[index]; !left.empty() && !part.sources.empty())
        moveToSpace(part, {mergedDefaultSphere(model, left, part.boneTransform), part.boneTransform},
                    Rebasing::WithNode);
}

std::size_t splitOffTogether(Spec& spec, const model::Model& model, std::span<const model::Index> meshes) {
    const std::size_t host = bind(spec, model).partOfMesh[meshes.front()].value();
    const std::size_t before = spec.parts.size();
    // Each goes straight after the host, so the first goes last.
    for (auto mesh = meshes.rbegin(); mesh != meshes.rend(); ++mesh) splitOff(spec, model, *mesh);
    std::vector<std::size_t> added(spec.parts.size() - before);
    std::iota(added.begin(), added.end(), host + 1);
    if (added.size() > 1) mergeParts(spec, model, added);
    return added.empty() ? host : added.front();
}

void takeSpheres(Spec& spec, const model::Model& model, std::span<const PartSpec> given) {
    const Binding binding = bind(spec, model);
    const Binding ofGiven = bind({.parts = {given.begin(), given.end()}}, model);
    std::map<std::size_t, std::vector<std::size_t>> givenOfPart;
    for (std::size_t index = 0; index < given.size(); ++index) {
        if (const std::optional<std::size_t> part = binding.partOfMesh[ofGiven.meshesOfPart[index].at(0)])
            givenOfPart[*part].push_back(index);
        else
            spec.parts.push_back(given[index]);
    }
    for (const auto& [index, sources] : givenOfPart) {
        PartSpec& part = spec.parts[index];
        if (const PartSpec& only = given[sources.front()]; part.sources.empty() && part.node == only.node) {
            PartSpec taken = only;
            moveToSpace(taken, PartSpace(part), Rebasing::WithNode);
            part.name = taken.name;
            part.color = taken.color;
            part.spheres = taken.spheres;
            continue;
        }
        const auto isGiven = [&](model::Index mesh) { return ofGiven.partOfMesh[mesh].has_value(); };
        if (hasUntouchedDefault(part) || std::ranges::all_of(binding.meshesOfPart[index], isGiven))
            part.spheres.clear();
        for (const std::size_t source : sources) {
            PartSpec from = given[source];
            // A mesh's whole default sphere was asked for here, and is not one that nobody has touched.
            if (hasUntouchedDefault(from)) from.spheres.front().name = from.name;
            adoptSpheres(part, from);
        }
    }
}

} // namespace spherefit::authoring
