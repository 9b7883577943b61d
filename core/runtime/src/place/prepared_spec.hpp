// A spec laid out for the hit tests. All its instances share it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "place/groups.hpp"
#include "spherefit/hit.hpp"
#include "spherefit/query_options.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::detail {

struct Kernels;

/// Where in the spec a shape stands.
struct Entry {
    const PartSpec* part = nullptr;
    const SphereSpec* sphere = nullptr;
    const ZoneSpec* zone = nullptr;
    const SetSpec* set = nullptr;
    Sets setBit = 1;
    std::uint32_t partIndex = 0;
    std::uint32_t indexInPart = 0;

    Hit hitAt(float distance) const {
        return {.part = part,
                .sphere = sphere,
                .partIndex = partIndex,
                .sphereIndex = indexInPart,
                .zone = zone,
                .distance = distance,
                .set = set};
    }
    ShapeHit shapeHitAt(float distance) const { return {partIndex, indexInPart, distance}; }
};

/// How a pose's groups form a tree. Level 0 holds the shapes, each in a slot, with neighbours of the rest pose side by
/// side. Node i of a higher level is a gate: a sphere around group i of the level below.
struct Hierarchy {
    /// Testing this many nodes outright is quicker than testing gates first.
    static constexpr std::size_t mostTopNodes = 32;
    static constexpr std::size_t mostLevels = 11;

    std::uint32_t top = 0; ///< The highest level.
    std::uint32_t topNodes = 0;
    std::uint32_t topNodesButAttacks = 0; ///< Without gates the attacks come last, so that bullets can skip them.
    std::uint32_t firstEnd =
        0; ///< With capsules or boxes, level 0 holds their starts, and the groups from here their ends.
    std::array<std::uint32_t, mostLevels + 1> firstGroup{}; ///< Of each level, and then the number of all groups.

    bool hasCapsules() const { return firstEnd > 0; }
};

struct LocalBox {
    ExactBox inNode;
    std::size_t index = 0;
    int longAxis = 0; ///< Along which the capsule around it lies, in every pose.
};

struct PreparedWindow {
    const WindowSpec* spec = nullptr;
    Sets setBit = 0;
};

/// A shape's index is that of `Collider::spheres()` on the whole list.
struct PreparedSpec {
    Hierarchy hierarchy;
    const Kernels* kernels = nullptr;
    ShapeKind richestKind = ShapeKind::Sphere;
    Sets usedSets = 0;                      ///< Those that have shapes.
    std::array<Sets, 8> setsOfRoles{};      ///< By Roles.
    std::vector<Entry> entries;             ///< By index.
    std::vector<std::uint32_t> indexOfSlot; ///< Filled up to whole groups with 0.
    std::vector<std::uint32_t> slotOfIndex;
    std::vector<std::int32_t> partOfSlot;
    std::vector<std::size_t> firstSphere; ///< One a part, and one more for the end.
    std::vector<Sphere> localSpheres;     ///< Of the enabled parts, each in its node's space.
    std::vector<Sphere> restSpheres;      ///< The same in model space, in the rest pose.
    std::vector<Capsule> localCapsules;   ///< In place of those two if any is a capsule or a box.
    std::vector<Capsule> restCapsules;
    std::vector<LocalBox> boxes;            ///< By rising index.
    std::vector<std::uint8_t> boxesOfGroup; ///< A bit for each slot. Empty without boxes.
    std::vector<PreparedWindow> windows;    ///< Sorted by clip.
    std::size_t mostOpenWindows = 0;
    std::uint64_t fingerprint = 0;
    Spec spec;

    Sets attackSets() const { return setsOfRoles[attackRole]; }
    std::size_t indexOf(const Hit& hit) const { return firstSphere[hit.partIndex] + hit.sphereIndex; }
    bool hasBoxes() const { return !boxes.empty(); }
    bool isBox(std::size_t slot) const {
        return hasBoxes() && (boxesOfGroup[slot / groupSize] >> slot % groupSize & 1) != 0;
    }
};

std::shared_ptr<const PreparedSpec> prepare(Spec spec);

} // namespace spherefit::detail
