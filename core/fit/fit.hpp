// Auto-fit: the spheres that agree best with any soup of triangles. docs/fit-method.md explains the method.
#pragma once

#include <functional>
#include <optional>

#include "fit/score.hpp"
#include "model/mirror_plane.hpp"
#include "spherefit/message.hpp"

namespace spherefit::fit {

inline constexpr std::size_t mostSpheres = 1024;

enum class Mode {
    Match, ///< The highest agreement.
    Cover  ///< Every point of a part's triangles lies in one of its spheres; then the fewest phantom hits.
};

enum class Shapes {
    Spheres,
    Capsules, ///< Each may be a capsule or a sphere.
    Boxes,
    Mixed ///< Each may be of any kind.
};

inline bool allowsBoxes(Shapes shapes) {
    return shapes == Shapes::Boxes || shapes == Shapes::Mixed;
}

enum class Effort { Quick, Normal, Best };

struct Settings {
    std::size_t spheres = 32;        ///< The budget of shapes, locked ones included. With boxes, some may be left over.
    std::optional<double> agreement; ///< Use the fewest spheres that reach it, and at most `spheres`.
    Mode mode = Mode::Match;
    double generosity = 0.0;      ///< In match, from 0 to 1: a missed hit weighs from 1 to 16 phantom hits.
    std::optional<double> maxGap; ///< In match: how far a surface may stick out, as a share of the model's radius.
    Effort effort = Effort::Normal;
    std::uint64_t seed = 1;
    int threads = 0;                 ///< 0 uses all. The result does not depend on it.
    Shapes shapes = Shapes::Spheres; ///< A given shape keeps its kind, or gets one of these.

    bool operator==(const Settings&) const = default;
};

struct PartShape {
    Shape shape;
    std::size_t part = 0;
};

struct Problem {
    struct Part {
        Triangles triangles;                 ///< At least one.
        std::optional<std::size_t> opposite; ///< Its mirror image, which may be itself.
        std::size_t zone = 0;                ///< Any number; parts with the same are one zone.
    };

    std::vector<Part> parts;
    std::vector<PartShape> locked;
    std::vector<std::size_t> weakPoints; ///< Those of `locked` that the others should leave open to bullets.
    std::vector<PartShape> start;        ///< When given, these are improved in place, and the budget does not apply.
    bool startIsLoose = false;     ///< They may be traded for as many others, and the result does not keep their order.
    std::vector<PosedParts> poses; ///< When given, the fit is judged on these. Spheres and parts are in the rest pose.
    std::optional<model::MirrorPlane> mirror;
    BulletDirections bullets = BulletDirections::Any;
    /// Is handed the shapes of `start` after each step, to move them to where they may be. It needs there to be no
    /// mirror.
    std::function<void(std::span<Shape>)> constrain;
    /// Is handed them once at the end. It may only grow them, so that what they cover stays covered.
    std::function<void(std::span<Shape>)> conclude;
};

struct Result {
    std::vector<PartShape> spheres; ///< Without the locked ones. Those of `start` come first, in their order.
    Score score;                    ///< With the locked ones.
    /// In cover, those in which a part is left bare: its joint is scaled to nothing, or all its spheres are locked.
    std::vector<std::size_t> unprovedPoses;
};

using ShapesSoFar = std::function<std::vector<PartShape>()>;

/// Called on the fitting thread with the share that is done.
using Observer = std::function<void(float, const ShapesSoFar&)>;

class BudgetError : public Failure {
public:
    enum class Kind { AllLocked, FewerThanParts };

    BudgetError(Kind errorKind, std::size_t leastBudget);

    Kind kind;
    std::size_t needed;
};

/// Throws BudgetError and model::Stopped.
Result fitSpheres(const Problem& problem, const Settings& settings, const Observer& observer = {},
                  model::StopToken stop = {});

struct CurvePoint {
    std::size_t spheres = 0;
    double agreement = 0.0;
    std::vector<PartShape> shapes; ///< Without the locked ones.
};

/// Hands over a quick fit for each budget up to `settings.spheres`, each grown from the last. A budget may come again,
/// with a better one.
void agreementCurve(const Problem& problem, const Settings& settings, const std::function<void(CurvePoint)>& take,
                    model::StopToken stop = {});

} // namespace spherefit::fit
