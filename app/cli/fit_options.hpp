// The fit command, with its grammar.
#pragma once

#include "authoring/place/fit_recipe.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "operations/open.hpp"

namespace spherefit::cli {

struct FitOptions {
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output;
    bool again = false;
    std::string preset;

    // These go before what a preset or the last fit says.
    std::optional<std::size_t> spheres;
    std::optional<double> agreement;
    std::optional<fit::Shapes> shapes;
    std::optional<authoring::LayoutChoice> layout;
    std::optional<authoring::ModeChoice> mode;
    std::optional<double> generosity;
    std::optional<double> maxGap;
    std::optional<fit::Effort> effort;
    std::optional<std::uint64_t> seed;
    std::optional<authoring::MirrorChoice> mirror;
    std::vector<std::string> parts;
    std::vector<std::string> clips;
    bool restPose = false;
    bool refine = false;

    int threads = 0;
    operations::LoadOptions loading;
    std::optional<BulletDirections> bullets;
    std::optional<authoring::Zoning> zoning;
    bool whole = false;
    bool force = false;
    bool json = false;

    /// Of Auto-fit's usual recipe, what the options leave.
    authoring::FitRecipe startFrom(authoring::FitRecipe usual, const Spec& spec) const;
    bool asksForFreeLayout() const;
    /// With all but the parts and the clips, which depend on the model.
    authoring::FitRecipe over(authoring::FitRecipe recipe) const;
};

void addOptions(CLI::App& command, FitOptions& options);
ExitStatus fitSpheres(const FitOptions& options);

} // namespace spherefit::cli
