#pragma once

#include <optional>
#include <span>
#include <vector>

#include "authoring/motion/pose.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::editor {

/// Of a part or a sphere, kept in its `tag`. It lasts through every edit, and is never 0.
using Id = std::uint64_t;

/// In the order of selecting.
using Selection = std::vector<Id>;

/// A shape as it stands in model space, in the present pose.
struct PlacedShape {
    Id id = 0;
    std::size_t part = 0;
    std::size_t index = 0;
    Shape shape;
};

/// All that one undo step holds, and the pose in which it is being edited.
struct Draft {
    Spec spec;
    Selection selection;
    Id nextId = 1;
    authoring::Pose pose;

    PartSpace spaceOf(std::size_t part) const { return pose.spaceOf(spec.parts[part]); }

    /// Gives an id to all that lack one, lists the zones that are named, and deselects what is gone.
    void settle();

    bool isSelected(Id id) const;
    std::optional<std::size_t> findPart(Id id) const;
    std::optional<PlacedShape> findSphere(Id id) const;
    SphereSpec& at(const PlacedShape& sphere) { return spec.parts[sphere.part].spheres[sphere.index]; }
    const SphereSpec& at(const PlacedShape& sphere) const { return spec.parts[sphere.part].spheres[sphere.index]; }

    /// In spec order, as are the following.
    std::vector<PlacedShape> spheres() const;
    std::vector<PlacedShape> selectedSpheres() const;

    /// The selected spheres, and all those of the selected parts.
    std::vector<PlacedShape> affectedSpheres() const;

    /// The selected parts, and those that hold a selected sphere.
    std::vector<std::size_t> affectedParts() const;

    /// In the order of selecting.
    std::vector<std::size_t> selectedParts() const;

    /// Puts a sphere somewhere else in model space. The percentages that this does not change keep their digits.
    void place(const PlacedShape& sphere, const Shape& inModel);

    /// The first sphere that a part is given replaces its untouched default. Repeated names are numbered.
    Id add(std::size_t part, SphereSpec sphere);
    Id add(std::size_t part, SphereSpec sphere, const Shape& inModel);
    void remove(std::span<const Id> sphereIds);
};

/// The middle of the box around the centres.
glm::dvec3 middleOf(std::span<const PlacedShape> spheres);
/// Those of a lone shape, or else the model's.
glm::dmat3 axesOf(std::span<const PlacedShape> spheres);

Color colorOf(const Spec& spec, const PlacedShape& sphere);

} // namespace spherefit::editor
