// Fitting a spec's parts, with their names, colours and locks.
#pragma once

#include "authoring/place/place_names.hpp"
#include "fit/fit.hpp"
#include "model/pose.hpp"

namespace spherefit::authoring {

struct FitRequest {
    fit::Settings settings;
    std::vector<std::size_t> parts; ///< By the spec's; empty for all. Disabled parts are always left alone.
    bool refine = false;            ///< Improve the spheres that are there, instead of replacing them.
    std::optional<model::MirrorPlane> mirror;
    std::vector<model::Moment> moments; ///< The poses to fit; without any, the rest pose.
    PlaceWords words;
};

class NothingToFit : public std::runtime_error {
public:
    enum class Kind { NoTriangles, NoSpheresToRefine };

    explicit NothingToFit(Kind errorKind);

    Kind kind;
};

struct Fitted {
    Spec spec;
    fit::Score score;        ///< Of the fitted parts together.
    std::size_t spheres = 0; ///< In them.
};

/// The observer's spheres name the spec's parts. Nothing when cancelled. Throws NothingToFit and fit::BudgetError.
std::optional<Fitted> autoFit(const model::Model& model, Spec spec, const FitRequest& request,
                              const fit::Observer& observer = {});

std::vector<fit::CurvePoint> agreementCurve(const model::Model& model, const Spec& spec, const FitRequest& request,
                                            const fit::Observer& observer = {});

} // namespace spherefit::authoring
