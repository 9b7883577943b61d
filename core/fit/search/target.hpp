// A problem prepared for the search, in the unit ball.
#pragma once

#include "fit/fit.hpp"
#include "fit/mirroring.hpp"
#include "fit/search/arcs.hpp"
#include "fit/search/layout.hpp"
#include "fit/search/lopsidedness.hpp"
#include "fit/search/objective.hpp"
#include "fit/search/part_finder.hpp"
#include "fit/search/surface_points.hpp"

namespace spherefit::fit {

/// Triangles that only the group's own spheres may cover: a part in cover, the whole model in match.
struct Group {
    std::span<const model::Triangle> triangles;
    SurfacePoints points;
    std::optional<std::size_t> opposite;
    std::vector<Facet> facets; ///< Where there may be boxes.
};

class Target {
public:
    static constexpr float furthest = 4.0F; ///< No sphere or point goes further from the middle, along any axis.

    /// The problem outlives it.
    Target(const Problem& problem, const Settings& settings, model::StopToken stopToken);
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target() = default;

    /// Calls `visit(sphere, group)` for the unit's one or two spheres.
    template <typename Visit>
    void expand(const Unit& unit, Visit visit) const {
        visit(unit.shape, unit.group);
        if (unit.tie == Tie::Pair) visit(reflect(unit.shape), *groups[unit.group].opposite);
    }
    Shape reflect(const Shape& shape) const { return reflected(shape, *mirror); }
    void putOnPlane(Shape& shape) const { shape = onPlane(shape, *mirror); }

    /// After one face of a box has moved out, so does its mirror image.
    void keepSymmetric(Unit& unit) const;

    Unit lockedUnit(std::size_t index) const;

    /// By the problem's own rules, if it has any.
    void constrain(Layout& layout) const { apply(problem_.constrain, layout); }
    bool isConstrained() const { return static_cast<bool>(problem_.constrain); }
    void conclude(Layout& layout) const { apply(problem_.conclude, layout); }

    ShapesOnParts shapesOf(const Layout& layout) const;
    void addShapesOf(const Unit& unit, ShapesOnParts& onParts) const;

    std::size_t partOf(const Unit& unit, bool isTwin) const;
    Label labelOf(const Unit& unit, bool isTwin) const;

    /// The part whose motion the views apply to the sphere; without poses they know only one.
    std::size_t carrierOf(const Unit& unit, bool isTwin) const {
        return silhouettes.parts() > 1 ? partOf(unit, isTwin) : 0;
    }

    /// Whether it matters which part a shape is given.
    bool choosesParts() const { return objective.ownership() == Ownership::Searched && problem_.parts.size() > 1; }

    /// Its twin gets the opposite part, or else the one that it lies in.
    void givePart(Unit& unit, std::size_t part) const;

    /// Where the search chooses parts, gives a new unit one that has a fair claim on it.
    void drawPart(Unit& unit, Random& random) const;

    /// The group's spheres, each widened by the slack.
    std::vector<Shape> reachesOf(const Layout& layout, std::size_t group) const;

    enum class Views { Enough, All };

    /// Sets the layout's value, and what that is made of.
    void appraise(Layout& layout, Views views = Views::Enough) const;

    /// Spreads so many times the objective's points over the groups, in place of those they have.
    void resample(std::size_t density);

    std::size_t groupOf(std::size_t part) const { return objective.ownership() == Ownership::ByGroup ? part : 0; }

    /// One of the problem's parts in one of its poses.
    struct PosedPart {
        Triangles triangles;
        SphereTransform motion;

        /// Games hide a part by scaling it to nothing, and its spheres with it.
        bool isScaledAway() const { return motion.scale < 1e-3F; }
    };
    std::size_t poseCount() const { return problem_.poses.size(); }
    PosedPart posed(std::size_t pose, std::size_t part) const;

    model::StopToken stop;
    Objective objective;
    Triangles triangles;
    UnitSpace space;
    Silhouettes silhouettes;
    std::optional<LabelMaps> maps; ///< Where credit matters.
    std::vector<ViewBatch> batches;
    std::optional<model::MirrorPlane> mirror;
    std::vector<Group> groups;
    PartFinder partFinder;
    std::optional<Lopsidedness> lopsidedness; ///< With a mirror.

private:
    /// The problem's triangles and poses in the unit space.
    struct Scaled;

    Target(const Problem& problem, const Settings& settings, Scaled scaled, model::StopToken stopToken);
    LabelMaps drawLabels(std::span<const PosedParts> poses) const;
    void apply(const std::function<void(std::span<Shape>)>& rule, Layout& layout) const;
    Triangles sweptBy(std::size_t part) const;

    const Problem& problem_;
    std::vector<std::size_t> firstTriangles_; ///< By part.
    std::vector<Triangles> swept_;
};

} // namespace spherefit::fit
