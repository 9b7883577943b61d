// What a fit seeks, and what follows from that for the search. No other file asks for the mode.
#pragma once

#include <memory>

#include "fit/fit.hpp"

namespace spherefit::fit {

/// How much the value gains by an area that the spheres win, on the model and beside it.
struct ArcWeights {
    float onModel = 0.0F;
    float offModel = 0.0F;
};

/// One addend of the value that the search maximises.
class Term {
public:
    virtual ~Term() = default;

    /// `stride` leaves views out, for speed.
    virtual double valueOf(const Silhouettes& silhouettes, const ShapesOnParts& spheres, std::size_t stride) const = 0;

    /// Near a layout of this value. A term without a gradient only judges moves.
    virtual ArcWeights arcWeights(double /*value*/) const { return {}; }
};

/// When a sphere gets its part.
enum class Ownership {
    ByGroup,   ///< It was made for that part's triangles.
    Searched,  ///< The search chooses, since the part moves it.
    Afterwards ///< Nothing depends on it, so it goes to the part that it lies in.
};

/// A step moves a sphere by about its radius times the softness, which falls from `first` to `last`.
struct Cooling {
    int steps = 0;
    float first = 0.0F;
    float last = 0.0F;
};

/// How to search well for one objective.
struct Tactics {
    Cooling afterMove;
    Cooling settling;
    float trades = 0.0F;        ///< For 16 spheres.
    std::size_t viewStride = 1; ///< Ranks two layouts as well as all views do.
    std::size_t surfacePoints = 0;
    float momentum = 0.0F;
    float growthMomentum = 0.0F;
    float growthRate = 0.0F;
    /// Spheres start around their triangles, merge into one that holds both, and shrink to what they must hold.
    /// Otherwise they start on bare surface and keep their volume.
    bool encloses = false;
    bool makesCapsules = false;
    bool restoresDepth = false; ///< Nothing tells the depth along bullets that all fly one way.
};

class Objective {
public:
    Objective(const Problem& problem, const Settings& settings);

    double valueOf(const Silhouettes& silhouettes, const ShapesOnParts& spheres, std::size_t stride) const;
    ArcWeights arcWeights(double value) const;

    /// Whether every point of a group's triangles must lie within `slack` of one of the group's spheres.
    bool holdsSurface() const { return slack_.has_value(); }
    float slack() const { return slack_.value_or(0.0F); }

    /// Whether that goes for each pose too, and not for the rest pose alone.
    bool holdsEveryPose() const { return holdsEveryPose_; }

    Ownership ownership() const { return ownership_; }
    const Tactics& tactics() const { return tactics_; }

private:
    std::vector<std::unique_ptr<const Term>> terms_;
    std::optional<float> slack_;
    bool holdsEveryPose_ = false;
    Ownership ownership_ = Ownership::Afterwards;
    Tactics tactics_;
};

} // namespace spherefit::fit
