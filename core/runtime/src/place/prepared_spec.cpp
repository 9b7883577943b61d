#include "place/prepared_spec.hpp"

#include "kernels/kernels.hpp"
#include "place/spatial_order.hpp"
#include "spherefit/baked_file.hpp"
#include "spherefit/part_space.hpp"
#include "spherefit/sets.hpp"
#include "spherefit/zones.hpp"

#include <map>

namespace spherefit::detail {
namespace {

void addSpheres(PreparedSpec& prepared, std::uint32_t partIndex) {
    const PartSpec& part = prepared.spec.parts[partIndex];
    const auto toModel = SphereTransform::by(part.boneTransform);
    for (std::uint32_t index = 0; index < part.spheres.size(); ++index) {
        const SphereSpec& sphere = part.spheres[index];
        const Capsule shapeInNode = PartSpace(part).capsuleInNode(sphere);
        const Sphere local = sphereAround(shapeInNode);
        if (sphere.box) {
            const ExactBox box = PartSpace(part).boxInNode(sphere);
            prepared.boxes.push_back({box, prepared.entries.size(), longestFirst(box.half)[0]});
        }
        prepared.localSpheres.push_back(local);
        prepared.restSpheres.push_back(toModel.apply(local));
        prepared.localCapsules.push_back(shapeInNode);
        prepared.restCapsules.push_back(toModel.apply(shapeInNode));
        const SetSpec& set = setOf(prepared.spec, part, sphere);
        const Sets bit = std::max(bitOfSet(prepared.spec, set.name), Sets{1});
        prepared.entries.push_back(
            {&part, &sphere, findZone(prepared.spec, zoneNameOf(part, sphere)), &set, bit, partIndex, index});
        prepared.usedSets |= bit;
        for (std::size_t roles = 0; roles < prepared.setsOfRoles.size(); ++roles)
            if ((roles >> static_cast<unsigned>(set.role) & 1) != 0) prepared.setsOfRoles[roles] |= bit;
    }
}

void addWindows(PreparedSpec& prepared) {
    std::map<std::string_view, std::vector<PreparedWindow>> ofClips;
    for (const WindowSpec& window : prepared.spec.windows)
        ofClips[window.clip].push_back({&window, bitOfSet(prepared.spec, window.set)});
    std::size_t mostOfAClip = 0;
    for (const auto& [clip, windows] : ofClips) {
        prepared.windows.insert(prepared.windows.end(), windows.begin(), windows.end());
        mostOfAClip = std::max(mostOfAClip, windows.size());
    }
    // Two laps of each window in a few clips at once.
    prepared.mostOpenWindows = std::min({2 * prepared.windows.size(), 4 * mostOfAClip + 4, std::size_t{128}});
}

void assignSlots(PreparedSpec& prepared) {
    prepared.indexOfSlot = tightOrder(prepared.restSpheres);
    Hierarchy& tree = prepared.hierarchy;
    const auto stopsBullets = [&](std::uint32_t index) {
        return (prepared.entries[index].setBit & prepared.attackSets()) == 0;
    };
    tree.topNodesButAttacks = tree.topNodes;
    std::vector<std::uint32_t>& order = prepared.indexOfSlot;
    if (tree.top == 0)
        tree.topNodesButAttacks =
            static_cast<std::uint32_t>(std::stable_partition(order.begin(), order.end(), stopsBullets) - order.begin());
    prepared.slotOfIndex.resize(prepared.indexOfSlot.size());
    for (std::uint32_t slot = 0; slot < prepared.indexOfSlot.size(); ++slot)
        prepared.slotOfIndex[prepared.indexOfSlot[slot]] = slot;
    prepared.indexOfSlot.resize(groupsFor(prepared.indexOfSlot.size()) * groupSize);
    for (const std::uint32_t index : prepared.indexOfSlot)
        prepared.partOfSlot.push_back(static_cast<std::int32_t>(prepared.entries[index].partIndex));
    if (prepared.hasBoxes()) prepared.boxesOfGroup.resize(prepared.indexOfSlot.size() / groupSize);
    for (const LocalBox& box : prepared.boxes) {
        const std::size_t slot = prepared.slotOfIndex[box.index];
        prepared.boxesOfGroup[slot / groupSize] |= static_cast<std::uint8_t>(1U << slot % groupSize);
    }
}

Hierarchy hierarchyOf(std::size_t shapes, bool hasCapsules) {
    const auto groupsOf = [](std::size_t nodes) { return static_cast<std::uint32_t>(groupsFor(nodes)); };
    Hierarchy tree{.topNodes = static_cast<std::uint32_t>(shapes), .firstEnd = hasCapsules ? groupsOf(shapes) : 0};
    tree.firstGroup[1] = tree.firstEnd + groupsOf(shapes);
    while (tree.topNodes > Hierarchy::mostTopNodes) {
        tree.topNodes = groupsOf(tree.topNodes);
        ++tree.top;
        tree.firstGroup[tree.top + 1] = tree.firstGroup[tree.top] + groupsOf(tree.topNodes);
    }
    return tree;
}

} // namespace

std::shared_ptr<const PreparedSpec> prepare(Spec spec) {
    auto prepared = std::make_shared<PreparedSpec>();
    prepared->spec = std::move(spec);
    prepared->kernels = &chosenKernels();
    prepared->firstSphere.push_back(0);
    for (std::uint32_t part = 0; part < prepared->spec.parts.size(); ++part) {
        if (prepared->spec.parts[part].enabled) addSpheres(*prepared, part);
        prepared->firstSphere.push_back(prepared->entries.size());
    }
    if (!prepared->hasBoxes() && std::ranges::all_of(prepared->localCapsules, isSphere))
        prepared->localCapsules = prepared->restCapsules = std::vector<Capsule>();
    prepared->hierarchy = hierarchyOf(prepared->entries.size(), !prepared->localCapsules.empty());
    if (!prepared->localCapsules.empty())
        prepared->richestKind = prepared->hasBoxes() ? ShapeKind::Box : ShapeKind::Capsule;
    assignSlots(*prepared);
    addWindows(*prepared);
    prepared->fingerprint = fingerprintOf(prepared->spec);
    return prepared;
}

} // namespace spherefit::detail
