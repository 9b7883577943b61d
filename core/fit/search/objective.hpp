// What a fit seeks, and what follows from that for the search. Only it and its Credit ask for the mode.
#pragma once

#include <memory>

#include "fit/search/credit.hpp"
#include "fit/search/layout.hpp"

namespace spherefit::fit {

/// How much the value gains by an area that the spheres win, on the model and beside it.
struct ArcWeights {
    float onModel = 0.0F;
    float offModel = 0.0F;
    float perValue = 1.0F; ///< The weight that stands for a gain of 1 over an area as large as the model's.
};

/// How well the outline of the shapes fits the model's, from 0 to 1.
class OutlineTerm {
public:
    virtual ~OutlineTerm() = default;

    /// `stride` leaves views out, for speed.
    virtual double valueOf(const Silhouettes& silhouettes, const ShapesOnParts& spheres, std::size_t stride) const = 0;

    /// Near a layout of this value.
    virtual ArcWeights arcWeights(double value) const = 0;
};

/// When a sphere gets its part.
enum class Ownership {
    ByGroup, ///< It was made for that part's triangles.
    Searched ///< The search chooses.
};

/// A step moves a sphere by about its radius times the softness, which falls from `first` to `last`.
struct Cooling {
    int steps = 0;
    float first = 0.0F;
    float last = 0.0F;
    int stepsPerBorder = 1; ///< Borders cost more than arcs, and matter less.
};

/// A move costs in proportion to all shapes, since any may hide any other. So that a fit does too, the effort on each
/// move falls from 1 where there are very many, each of which matters little.
inline float effortFor(std::size_t shapes) {
    constexpr float mostAtFullEffort = 192.0F;
    return mostAtFullEffort / std::max(static_cast<float>(shapes), mostAtFullEffort);
}

/// How to search well for one objective.
struct Tactics {
    Cooling afterMove;
    Cooling settling;
    float trades = 0.0F;        ///< For 16 spheres.
    bool learnsGaps = false;    ///< Long and flat shapes slip between the points, so gaps are sought during the search.
    double heat = 0.04;         ///< Of the annealing, as a share of what one shape is worth.
    std::size_t viewStride = 1; ///< Ranks two layouts as well as all views do.
    std::size_t mapStride = 1;
    std::size_t surfacePoints = 0;
    float momentum = 0.0F;
    float growthMomentum = 0.0F;
    float growthRate = 0.0F;
    /// Spheres start around their triangles, merge into one that holds both, and shrink to what they must hold.
    /// Otherwise they start on bare surface and keep their volume.
    bool encloses = false;
    bool makesCapsules = false;
    float boxShare = 0.0F;      ///< Of new shapes.
    bool restoresDepth = false; ///< Nothing tells the depth along bullets that all fly one way.
};

class Objective {
public:
    Objective(const Problem& problem, const Settings& settings);

    /// The value that the search maximises is the mean of these two, by their weights.
    const OutlineTerm& outline() const { return *outline_; }
    const Credit& credit() const { return credit_; }

    /// Whether every point of a group's triangles must lie within `slack` of one of the group's spheres.
    bool holdsSurface() const { return slack_.has_value(); }
    float slack() const { return slack_.value_or(0.0F); }

    /// Whether that goes for each pose too, and not for the rest pose alone.
    bool holdsEveryPose() const { return holdsEveryPose_; }

    Ownership ownership() const { return ownership_; }
    const Tactics& tactics() const { return tactics_; }

    /// Goes on with other kinds than the settings ask for.
    void seek(Shapes shapes);

private:
    std::unique_ptr<const OutlineTerm> outline_;
    Credit credit_;
    std::optional<float> slack_;
    bool holdsEveryPose_ = false;
    Ownership ownership_ = Ownership::Searched;
    Tactics forSpheres_;
    Tactics tactics_;
};

} // namespace spherefit::fit
