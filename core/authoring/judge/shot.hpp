// One bullet, judged by the spheres as the game will and by the triangles as the player will.
#pragma once

#include <optional>

#include "authoring/parts/binding.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit::authoring {

enum class Outcome { Hit, WrongZone, Phantom, Missed, CleanMiss };
inline constexpr std::size_t outcomeCount = 5;

struct Verdict {
    std::optional<Hit> onSpheres;
    std::optional<model::SurfaceHit> onModel;

    std::optional<std::size_t> struckPart;
    bool isWrongZone = false; ///< As in the score, a weak point counts with its part.

    /// Sets those two by the spec that `onSpheres` leads into.
    void compareZones(const Spec& spec, const Binding& binding);

    Outcome outcome() const;
};

/// `spheres` and `bullet` are in model space.
Verdict judge(const Bullet& bullet, const BoundingPartList& spheres, const model::RayCaster& triangles,
              const model::MeshFilter& solid, const Binding& binding);

} // namespace spherefit::authoring
