// Fitting a spec's parts, with their names, colours and locks.
#pragma once

#include "authoring/parts/zoning.hpp"
#include "authoring/place/place_names.hpp"
#include "fit/fit.hpp"
#include "model/pose.hpp"
#include "spherefit/message.hpp"

namespace spherefit::authoring {

enum class LayoutChoice {
    Free,
    Skeleton ///< One shape for each part, by the rules of bone_rules.hpp. The budget does not apply.
};

struct FitRequest {
    fit::Settings settings;
    std::vector<std::size_t> parts; ///< By the spec's; empty for all. Disabled parts are always left alone.
    bool refine = false;            ///< Improve the spheres that are there, instead of replacing them.
    std::optional<model::MirrorPlane> mirror;
    std::vector<model::Moment> moments; ///< The poses to fit; without any, the rest pose.
    PlaceWords words;
    bool startsFromShapes = false; ///< Without `refine`: those that are there are the search's start, and its budget.
    LayoutChoice layout = LayoutChoice::Free;
    Message::Language language; ///< For the names of bones.
};

class NothingToFit : public Failure {
public:
    enum class Kind { NoTriangles, NoSpheresToRefine };

    explicit NothingToFit(Kind errorKind);

    Kind kind;
};

struct Fitted {
    Spec spec;
    std::vector<std::size_t> parts;            ///< Those that were fitted.
    fit::Score score;                          ///< Of them together.
    std::size_t spheres = 0;                   ///< In them.
    std::size_t weakPoints = 0;                ///< Of those, the ones that were kept without being locked.
    std::vector<model::Moment> moments;        ///< Those of the request, less the unproved ones.
    std::vector<model::Moment> unproved;       ///< Cover does not hold there: see fit::Result.
    std::vector<std::size_t> bareGear;         ///< Parts for which the budget had no shape left.
    std::vector<std::size_t> gearPastGapLimit; ///< Those for which it had too few to keep the limit.
};

/// The observer's spheres name the spec's parts. Throws NothingToFit, fit::BudgetError and model::Stopped.
Fitted autoFit(const model::Model& model, Spec spec, const FitRequest& request, const fit::Observer& observer = {},
               model::StopToken stop = {});

struct BudgetPoint {
    std::size_t spheres = 0;
    double agreement = 0.0; ///< As the fit judges it, over its poses.
    double atRest = 0.0;
    std::vector<fit::PartShape> shapes; ///< They name the spec's parts.
};

using CurveWatch = std::function<void(const std::vector<BudgetPoint>&)>;
inline constexpr fit::Resolution curveResolution{64, 128};

/// An estimate of what the fit gives for each budget up to the request's. `watch` is shown it as it grows.
std::vector<BudgetPoint> agreementCurve(const model::Model& model, const Spec& spec, const FitRequest& request,
                                        const CurveWatch& watch = {}, model::StopToken stop = {});

} // namespace spherefit::authoring
