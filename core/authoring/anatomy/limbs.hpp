// A creature's arms, legs, wings and tails, each as a line of joints.
#pragma once

#include "authoring/anatomy/anatomy.hpp"
#include "authoring/anatomy/skeleton.hpp"

namespace spherefit::authoring {

struct Limb {
    Region region = Region::Arms;
    /// From the trunk outwards. One need not hang from the one before it: some rigs hang the feet from the root.
    std::vector<model::Index> joints;
    std::vector<glm::vec3> line; ///< Where each joint is, and then the tip.
    Skeleton::Skin skin;

    /// Along the line, from its start to each of its points.
    std::vector<double> lengths() const;
};

/// Collarbones, and helper joints beside a limb, are in none.
std::vector<Limb> limbsOf(const model::Model& model, const Skeleton& bones, std::span<const Region> regions);

/// Places in `limb.joints` where a hitbox should start: the shoulder, the elbow and the wrist, say.
struct LimbCuts {
    std::size_t lower = 0; ///< 0 where it has none.
    std::size_t end = 0;
    std::vector<std::size_t> all; ///< Sorted. With 0, and with any joint at which a long piece is sharply bent.
};

LimbCuts cutsOf(const Limb& limb, const model::Model& model, const Skeleton& bones);

/// The place from `first` to before `last` whose value is nearest to `wanted`; of equal ones, the last.
std::size_t nearestPlace(std::span<const double> values, double wanted, std::size_t first, std::size_t last);

} // namespace spherefit::authoring
