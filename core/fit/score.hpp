// Spheres judged by bullets: of all straight lines, those that hit the triangles against those that hit a sphere.
#pragma once

#include "fit/scoring/silhouettes.hpp"
#include "fit/scoring/unit_space.hpp"

namespace spherefit::fit {

struct Score {
    double agreement = 0.0; ///< Lines that hit both, of those that hit either.
    double phantom = 0.0;   ///< Lines that miss the triangles, of those that hit a sphere.
    double missed = 0.0;    ///< Lines that miss the spheres, of those that hit a triangle.
    glm::vec3 worstDirection{0.0F, 0.0F, 1.0F};

    bool operator==(const Score&) const = default;
};

/// Building one takes time with the triangles; a score then takes none for them. Safe from several threads.
class Scorer {
public:
    /// Throws model::Stopped.
    Scorer(Triangles triangles, BulletDirections bullets, Resolution resolution = {}, model::StopToken stop = {});

    /// The spheres are in the triangles' space.
    Score score(std::span<const Shape> spheres) const;

private:
    UnitSpace space_;
    Silhouettes silhouettes_;
};

/// For spheres in the silhouettes' own space.
Score scoreOf(const Silhouettes& silhouettes, const ShapesOnParts& onParts);

} // namespace spherefit::fit
