// Auto-fit, with all that the artist should know of it.
#pragma once

#include "authoring/place/fit_recipe.hpp"
#include "operations/work.hpp"

namespace spherefit::operations {

struct FitResult {
    authoring::Fitted fitted; ///< Its spec remembers the recipe.
    Notes notes;
    bool reachesAgreement = true;
};

/// Gives the spec the parts that the request fits, where those are others: a creature's main bones, or all but its
/// helpers.
void layOutParts(Spec& spec, const model::Model& model, const authoring::FitRequest& request);

/// The observer's shapes name the parts of `spec`, and the result may have others. `prepared` is of the recipe, the
/// spec and the model. Throws what authoring::autoFit throws.
FitResult fitShapes(const Spec& spec, const model::Model& model, const authoring::FitRecipe& recipe,
                    const authoring::PreparedFit& prepared, const fit::Observer& observer = {},
                    model::StopToken stop = {});

/// What keeps the shapes from following the clips at these moments.
Notes notesOnMotion(const Spec& spec, const model::Model& model, std::span<const model::Moment> moments);

} // namespace spherefit::operations
