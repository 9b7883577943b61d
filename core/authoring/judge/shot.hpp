// One bullet, judged by the spheres as the game will and by the triangles as the player will.
#pragma once

#include <optional>

#include "model/ray_caster.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit::authoring {

enum class Outcome { Hit, Phantom, Missed, CleanMiss };

struct Verdict {
    std::optional<Hit> onSpheres;
    std::optional<model::SurfaceHit> onModel;

    Outcome outcome() const;
};

/// `spheres` and `bullet` are in model space.
Verdict judge(const Bullet& bullet, const BoundingPartList& spheres, const model::RayCaster& triangles,
              const model::MeshFilter& solid);

} // namespace spherefit::authoring
