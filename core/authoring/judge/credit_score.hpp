// Whether hits count for what they strike: by part, and by zone.
#pragma once

#include "authoring/parts/binding.hpp"
#include "fit/score.hpp"

namespace spherefit::authoring {

/// In the credits of a spec. Meshes of no part have the label of one past the last.
inline fit::Label labelOfPart(std::size_t part) {
    return static_cast<fit::Label>(part + 1);
}

/// Hits on one part's or zone's triangles that reach another's shape first, as a share of all hits.
struct Mistake {
    std::size_t struck = 0;
    std::size_t credited = 0;
    double share = 0.0;
};

struct Mistakes {
    double share = 0.0;             ///< Of the bullets that hit both the model and a shape.
    std::vector<Mistake> commonest; ///< A few, commonest first.
};

/// Parts that stand for the same meshes are not told apart.
Mistakes wrongParts(const fit::Credits& credits, const Binding& binding);

/// Zones count as in `zoneIndexOf`.
struct ZoneScore {
    struct Zone {
        std::size_t index = 0;
        double agreement = 0.0;
        std::optional<std::size_t> confusedWith; ///< Most often, either way round.
        double confusion = 0.0;                  ///< With that one, of the bullets for which either names this zone.
    };

    double agreement = 0.0;  ///< The mean of the zones'.
    std::vector<Zone> zones; ///< Those that a bullet can strike or count for.
    Mistakes wrong;

    const Zone* find(std::size_t index) const;
};

/// Nothing for a spec without zones.
std::optional<ZoneScore> zoneScoreOf(const fit::Credits& credits, const Spec& spec);

} // namespace spherefit::authoring
