// The jumps that take a layout out of a local optimum: one sphere more, one fewer, or one on another joint.
#pragma once

#include "fit/search/new_shapes.hpp"

namespace spherefit::fit {

/// Adds one unit, of at most `room` spheres. Nothing when this try found no place.
std::optional<Site> insertSphere(Layout& layout, const Target& target, std::size_t room, Random& random);

/// Takes one or two spheres away, but never a group's last, nor any of the last `spared` units.
std::optional<Site> removeSphere(Layout& layout, const Target& target, std::size_t spared, Random& random);

/// Makes a box of a round shape, or a capsule of a box.
Site changeKind(Layout& layout, const Target& target, std::size_t index, Random& random);

/// Lets one sphere move with another part.
std::optional<Site> rebindSphere(Layout& layout, const Target& target, Random& random);

/// Up to `count` movable units of the site's group, nearest first.
std::vector<std::size_t> unitsAround(const Layout& layout, const Target& target, const Site& site, std::size_t count);

/// With a box made one with its twin, or with a later box, if the two are pieces of one board.
std::optional<Layout> withBoardJoined(Layout layout, std::size_t index, const Target& target);

} // namespace spherefit::fit
