// The shapes that a move tries: on bare surface, as the halves of one, or in place of two.
#pragma once

#include "fit/random.hpp"
#include "fit/search/target.hpp"

namespace spherefit::fit {

/// Where a layout was changed.
struct Site {
    Shape shape;
    std::size_t group = 0;
};

float distanceBetweenAxes(const Shape& a, const Shape& b);

/// The coarse surface points that lie deeper in the unit's shape than in any other. A box needs more, to find its
/// faces.
std::vector<glm::vec3> pointsOf(const Layout& layout, const Target& target, const Unit& unit, bool isForBox = false);

/// In place of the unit's shape.
Shape boxFor(const Layout& layout, const Target& target, const Unit& unit, Random& random);

/// Around the surface near a new sphere that no other shape holds.
Shape boxAtBareSpot(const Layout& layout, const Target& target, const Site& site, Random& random);

/// Leaves the unit as a box around some of its surface, and gives one around the rest.
std::optional<Shape> splitIntoBoxes(const Layout& layout, const Target& target, Unit& unit, Random& random);

/// Leaves the unit as one half and gives the other: end to end, or side by side where its points spread.
Shape split(Unit& unit, std::span<const glm::vec3> points, Random& random);

/// A small sphere on one of the outermost points of the unit's shape, so that the shape can shrink.
Shape sphereOnOutlier(const Unit& unit, std::span<const glm::vec3> points, Random& random);

/// Draws a new sphere out along the surface around it.
void stretchAlongSurface(Shape& sphere, const Target& target, std::size_t group, Random& random);

/// A small sphere on a stretch of surface that lies far from every other.
Shape fillBareSpot(const Layout& layout, const Target& target, Random& random);

/// A sphere on a part whose bullets often count for another, or for none.
PartShape claimNeglectedPart(const Layout& layout, const Target& target, Random& random);

Shape merged(const Shape& a, const Shape& b, const Target& target, std::size_t group, Random& random);

} // namespace spherefit::fit
