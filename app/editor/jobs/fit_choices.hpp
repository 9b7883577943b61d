// What the Fit panel shows, and the recipe that a spec keeps of it.
#pragma once

#include "authoring/place/fit_recipe.hpp"
#include "editor/document/document.hpp"

namespace spherefit::editor {

enum class FitPoses { AllClips, ThisClip, RestPose, TickedClips };

/// They start balanced.
struct FitChoices {
    authoring::LayoutChoice layout = authoring::LayoutChoice::Free;
    bool isOfCreature = false; ///< So that there is a layout to choose.
    fit::Shapes shapes = fit::Shapes::Spheres;
    fit::Mode mode = fit::Mode::Match;
    double generosity = authoring::FitRecipe::balancedGenerosity;
    bool limitsGap = true;
    double maxGap = authoring::FitRecipe::balancedGap;
    std::size_t spheres = 32;
    bool seeksAgreement = false;
    double agreement = 0.75;
    bool symmetric = true;
    bool selectedOnly = false;
    FitPoses poses = FitPoses::AllClips;
    std::vector<std::string> tickedClips;
    fit::Effort effort = fit::Effort::Normal;

    /// Also turns the gap limit on or off, as that layout starts.
    void setLayout(authoring::LayoutChoice chosen);
    /// The usual layout and shapes, and with other shapes their usual budget.
    void suit(const Spec& spec, const model::Model& model);
    /// What the recipe does not say stays.
    void take(const authoring::FitRecipe& recipe);
    /// For any model: of all parts, and with whichever mirror it has.
    authoring::FitRecipe recipe() const;
    authoring::FitRecipe recipeFor(const Document& document) const;
    /// With the count of spheres, even if an agreement is sought.
    authoring::FitRequest requestFor(const Document& document) const;

    bool operator==(const FitChoices&) const = default;
};

/// In the user's language.
authoring::PlaceWords placeWords();

} // namespace spherefit::editor
