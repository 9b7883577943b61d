// Where a move puts a box: around surface points, and square to the surface among them.
#pragma once

#include "fit/random.hpp"
#include "fit/search/target.hpp"

namespace spherefit::fit {

/// Finds boxes for the surface in and around some shapes of a group.
class BoxFinder {
public:
    BoxFinder(const Target& target, std::size_t group, std::span<const Shape> around, Random& random);

    /// In the directions that make it smallest. There is at least one point.
    Shape boxAround(std::span<const glm::vec3> points) const;

    /// For two or more points: around those on either side of a plane, which is the best of a few.
    std::optional<std::array<Shape, 2>> boxesAround(std::vector<glm::vec3> points, Random& random) const;

private:
    std::vector<glm::mat3> frames_;
    bool encloses_;
};

/// The box with each axis that is so near one of the model's made exactly that.
Shape squared(Shape box, float degrees);

} // namespace spherefit::fit
