// Fitting a body as if its gear were off, and each item to its own mesh.
#pragma once

#include "authoring/place/auto_fit.hpp"

namespace spherefit::authoring {

/// `asked` are the parts to fit, of which some are gear. Throws what autoFit throws.
Fitted fitWithGear(const model::Model& model, Spec spec, const FitRequest& request, std::span<const std::size_t> asked,
                   const fit::Observer& observer, model::StopToken stop);

/// The same for agreementCurve. Some of `asked` are the body.
std::vector<BudgetPoint> curveWithGear(const model::Model& model, const Spec& spec, const FitRequest& request,
                                       std::span<const std::size_t> asked, const CurveWatch& watch,
                                       model::StopToken stop);

} // namespace spherefit::authoring
