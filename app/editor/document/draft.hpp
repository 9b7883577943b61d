#pragma once

#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "authoring/spec/pose.hpp"

namespace spherefit::editor {

/// Of a part or a sphere, kept in its `tag`. It lasts through every edit, and is never 0.
using Id = std::uint64_t;

/// In the order of selecting.
using Selection = std::vector<Id>;

/// A sphere as it stands in model space, in the present pose.
struct PlacedSphere {
    Id id = 0;
    std::size_t part = 0;
    std::size_t index = 0;
    Sphere sphere;
};

/// All that one undo step holds, and the pose in which it is being edited.
struct Draft {
    Spec spec;
    Selection selection;
    Id nextId = 1;
    authoring::Pose pose;

    PartSpace spaceOf(std::size_t part) const { return pose.spaceOf(spec.parts[part]); }

    /// Gives an id to all that lack one, and deselects what is gone.
    void settle();

    bool isSelected(Id id) const;
    std::optional<std::size_t> findPart(Id id) const;
    std::optional<PlacedSphere> findSphere(Id id) const;
    SphereSpec& at(const PlacedSphere& sphere) { return spec.parts[sphere.part].spheres[sphere.index]; }
    const SphereSpec& at(const PlacedSphere& sphere) const { return spec.parts[sphere.part].spheres[sphere.index]; }

    /// In spec order, as are the following.
    std::vector<PlacedSphere> spheres() const;
    std::vector<PlacedSphere> selectedSpheres() const;

    /// The selected spheres, and all those of the selected parts.
    std::vector<PlacedSphere> affectedSpheres() const;

    /// The selected parts, and those that hold a selected sphere.
    std::vector<std::size_t> affectedParts() const;

    /// In the order of selecting.
    std::vector<std::size_t> selectedParts() const;

    /// Puts a sphere somewhere else in model space. The percentages that this does not change keep their digits.
    void place(const PlacedSphere& sphere, const Sphere& inModel);

    /// The first sphere that a part is given replaces its untouched default. Repeated names are numbered.
    Id add(std::size_t part, SphereSpec sphere);
    Id add(std::size_t part, SphereSpec sphere, const Sphere& inModel);
    void remove(std::span<const Id> sphereIds);
};

/// The middle of the box around the centres.
glm::dvec3 middleOf(std::span<const PlacedSphere> spheres);

Color colorOf(const Spec& spec, const PlacedSphere& sphere);

} // namespace spherefit::editor
