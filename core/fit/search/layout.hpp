// The spheres during a search.
#pragma once

#include <vector>

#include "fit/scoring/label_maps.hpp"

namespace spherefit::fit {

enum class Tie { Free, OnPlane, Pair, Locked };

/// One sphere, or a pair of mirror images that move as one.
struct Unit {
    Shape shape;
    std::size_t group = 0;
    Tie tie = Tie::Free;
    std::size_t part = 0;              ///< That it moves with, in match.
    bool stretches = false;            ///< It is a capsule, or may become one.
    std::optional<float> squareWithin; ///< A box is kept square where it is within so many degrees of that.
    float leastRadius = 1e-4F;
    float exposure = 0.3F; ///< The mean strength of the force on its arcs.

    std::size_t twinPart = 0;
    Label ownLabel = 0; ///< Of a locked one.

    std::size_t count() const { return tie == Tie::Pair ? 2 : 1; }
};

struct Layout {
    std::vector<Unit> units;
    double value = 0.0;              ///< From 0 to 1: all that the objective asks.
    double agreement = 0.0;          ///< As the settings weigh it.
    std::vector<LabelAreas> credits; ///< Empty where credit does not matter.

    std::size_t count() const {
        std::size_t total = 0;
        for (const Unit& unit : units) total += unit.count();
        return total;
    }
};

/// Where there may be boxes, a shape that adds next to nothing is not needed.
inline bool isWorthMore(const Layout& one, const Layout& other) {
    const double worthOfShape = 4e-4 * std::min(1.0, 16.0 / static_cast<double>(other.count()));
    return one.value - other.value >=
           worthOfShape * (static_cast<double>(one.count()) - static_cast<double>(other.count()));
}

} // namespace spherefit::fit
