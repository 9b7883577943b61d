// What a query sees, and when.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spherefit/geometry.hpp"

namespace spherefit {

template <typename T>
concept QueryShape = std::same_as<T, Ray> || std::same_as<T, Bullet> || std::same_as<T, Sphere> ||
    std::same_as<T, Capsule> || std::same_as<T, OrientedBox>;

/// Which shapes a query sees: those that pass all four lists, of which an empty one passes everything. It goes by name,
/// so one filter serves every spec. The zone of a shape without one is "".
struct Filter {
    std::vector<std::string> onlyParts;
    std::vector<std::string> onlyZones;
    std::vector<std::string> skipParts;
    std::vector<std::string> skipZones;
};

/// Of what `allHits` gives only the closest hit. The shapes without a zone count as one zone, and a list is one target.
enum class OncePer { Shape, Part, Zone, Target };

/// A moment or a span of the times that were given to `BoundingPartList::record`. One that is not finite, or that ends
/// before it starts, hits nothing.
struct Period {
    constexpr Period(double moment) : start(moment), end(moment) {}
    constexpr Period(double from, double to) : start(from), end(to) {}

    double start;
    double end;
};

/// A bit for each team.
using Teams = std::uint32_t;
inline constexpr Teams allTeams = 0xFFFFFFFF;

/// A bit for each set of a spec: see `BoundingPartList::findSet`.
using Sets = std::uint64_t;

/// A bit for each SetRole. Unlike Sets, they mean the same in every spec.
using Roles = std::uint8_t;
inline constexpr Roles hurtRole = 1;
inline constexpr Roles blockRole = 2;
inline constexpr Roles attackRole = 4;

/// What is seen of the list or the part that is the query, or of the second of a pair. The members are as in
/// QueryOptions, so without a time it is in its present pose.
struct OtherSide {
    const Filter* filter = nullptr;
    std::optional<Period> time;
    Roles roles = hurtRole | blockRole;
    std::optional<Sets> sets;
};

struct QueryOptions {
    const Filter* filter = nullptr;
    OncePer oncePer = OncePer::Shape;

    /// Tests the recorded poses instead of the present one. Between two of them a part moves as a rigid body does, on a
    /// screw, and counts if it is on in the later one. Before the first and after the last it stands still, and a list
    /// that has recorded none stands in its present pose.
    ///
    /// Over a span the targets move while a bullet flies its way, or while another shape waits. Each hit is
    /// then a first touch, and the closest is the earliest. A ray takes no time, and is cast at the start.
    std::optional<Period> time;

    /// For a BroadPhase: it sees the targets that are in one of these teams, but not the one with the index `shooter`.
    Teams teams = allTeams;
    std::size_t shooter = static_cast<std::size_t>(-1);

    /// It sees the live sets that have one of these roles; or, with `sets`, the live ones among those.
    Roles roles = hurtRole | blockRole;
    std::optional<Sets> sets;

    /// Of an overlap: what lies up to this far away counts too, with a positive `distance`. It may be infinite.
    float reach = 0.0F;

    /// Of a ray or a bullet: each hit also gets its `exitPoint`, `exitDistance` and `thickness`.
    bool findsExits = false;

    /// Without it the other side has the same time. Two periods pass together, from their starts to their ends.
    std::optional<OtherSide> other;
};

} // namespace spherefit
