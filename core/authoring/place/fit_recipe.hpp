// The settings of a fit as a spec or a preset keeps them, apart from any one model.
#pragma once

#include "authoring/place/auto_fit.hpp"

namespace spherefit::authoring {

class JsonField;

enum class MirrorChoice { Off, Auto, X, Y, Z };

/// What users choose as the mode. Balanced is match with generosity, a gap limit and symmetry, and is stored as that.
enum class ModeChoice { Match, Cover, Balanced };

// In the order of their enums. A spec and the command line use the same.
inline constexpr std::array<std::string_view, 4> shapeWords{"spheres", "capsules", "boxes", "mixed"};
inline constexpr std::array<std::string_view, 3> modeWords{"match", "cover", "balanced"};
inline constexpr std::array<std::string_view, 2> layoutWords{"free", "skeleton"};
inline constexpr std::array<std::string_view, 3> effortWords{"quick", "normal", "best"};
inline constexpr std::array<std::string_view, 5> mirrorWords{"off", "auto", "x", "y", "z"};

struct FitRecipe {
    /// The most that the search for an agreement uses, unless it is told otherwise.
    static constexpr std::size_t mostForAgreement = 256;
    /// Pure agreement leaves wing tips and barrels bare.
    static constexpr double balancedGenerosity = 0.25;
    static constexpr double balancedGap = 0.03;

    fit::Settings settings; ///< Its threads are not kept.
    MirrorChoice mirror = MirrorChoice::Off;
    std::optional<std::vector<std::string>> clips; ///< Nothing for all; none for the rest pose alone.
    std::vector<std::string> parts;                ///< Their names or nodes; none for all.
    bool refine = false;
    LayoutChoice layout = LayoutChoice::Free;

    /// Balanced has no gap limit in the skeleton layout, whose few shapes would have to swell for it.
    void setMode(ModeChoice mode);
    /// Whether shapes that someone made outlive it.
    bool leavesHandWorkOf(const Spec& spec) const;
    bool operator==(const FitRecipe&) const = default;
};

/// The kinds that would not raise its version.
fit::Shapes shapesLike(const Spec& spec);

/// What Auto-fit starts with: balanced, and the skeleton layout for a creature.
FitRecipe usualRecipe(const Spec& spec, const model::Model& model);

/// Throws SpecReadError.
FitRecipe recipeFrom(const JsonField& field);
std::string toJsonText(const FitRecipe& recipe);

/// Throws SpecReadError, without a file.
std::optional<FitRecipe> lastFitOf(const Spec& spec);
void rememberFit(Spec& spec, const FitRecipe& recipe, bool isHandMade);
/// Whether its last fit had the skeleton layout. Its parts are then the artist's choice of bones.
bool hasSkeletonLayout(const Spec& spec);
/// Whether a new fit would replace shapes that someone has placed, changed or named.
bool hasHandMadeShapes(const Spec& spec);
/// After a change that no hand had a part in, as when the spec follows its model. The parts keep their places.
void carryFitOver(Spec& spec, const Spec& before);

/// By its name or its node's path; failing that, by its node's name.
std::vector<std::size_t> partsNamed(const Spec& spec, std::string_view name);

struct PreparedFit {
    FitRequest request;
    std::vector<std::string> missingClips;
    std::vector<std::string> missingParts;
};

/// If all of its clips are missing, the fit is over those that there are. Throws NothingToFit if all its parts are.
PreparedFit prepareFit(const FitRecipe& recipe, const Spec& spec, const model::Model& model);

} // namespace spherefit::authoring
