#include <fmt/format.h>

#include "authoring/anatomy/anatomy.hpp"
#include "authoring/files/spec_file.hpp"
#include "cli/clips.hpp"
#include "cli/fit_options.hpp"
#include "cli/presets.hpp"
#include "cli/printing.hpp"
#include "cli/progress_bar.hpp"
#include "model/text.hpp"
#include "operations/fit.hpp"
#include "operations/open.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;
using model::toUtf8;

/// A model stands for the spec beside it, so that its zones, properties and locks outlive the fit.
Work openForFit(const fs::path& file, const FitOptions& options) {
    if (authoring::isSpecFile(file) || options.again) {
        Work work = operations::open(file);
        if (work.isNew()) throw Failure(file, "--again needs its spec, and there is none beside it.");
        return work;
    }
    if (!options.output.empty()) return {file};
    Work work = openOwnSpec(file, authoring::specFileFor(file));
    const bool isWhole = std::ranges::any_of(work.spec.parts, [](const PartSpec& part) { return part.node.empty(); });
    return isWhole && !options.whole ? Work{file} : work;
}

authoring::FitRecipe recipeFor(const Work& work, const std::optional<authoring::Preset>& preset,
                               const FitOptions& options) {
    std::optional<authoring::FitRecipe> stored = preset ? preset->fit : std::nullopt;
    if (options.again) {
        stored = authoring::readingFrom(work.file(), [&] { return authoring::lastFitOf(work.spec); });
        if (!stored) throw Failure("It has no last fit to repeat. Fit it without --again.");
    }
    authoring::FitRecipe recipe =
        options.over(stored ? *stored : options.startFrom(authoring::usualRecipe(work.spec, *work.model), work.spec));
    if (options.layout == authoring::LayoutChoice::Skeleton && !authoring::isCreature(*work.model))
        throw Failure("The skeleton layout needs a head or limbs, and none were found.");
    for (const std::string& name : options.parts)
        if (authoring::partsNamed(work.spec, name).empty())
            throw Failure(fmt::format(R"(There is no part "{}"; spherefit info lists them.)", name));
    if (!options.parts.empty()) recipe.parts = options.parts;
    if (!options.clips.empty()) recipe.clips.emplace();
    const authoring::Clips clips = clipsOf(work);
    for (const std::string& name : options.clips)
        for (const std::size_t clip : clipsNamed(work, name)) recipe.clips->push_back(clips.nameOf(clip));
    return recipe;
}

operations::FitResult fitWork(const Work& work, const authoring::FitRecipe& recipe, const FitOptions& options) {
    const authoring::PreparedFit prepared = authoring::prepareFit(recipe, work.spec, *work.model);
    if (options.mirror == authoring::MirrorChoice::Auto && !prepared.request.mirror &&
        prepared.request.layout == authoring::LayoutChoice::Free)
        tell(toUtf8(work.modelFile) + ": The model is not symmetric, so it is fitted without a mirror.");
    ProgressBar bar(printable(toUtf8(work.file().filename())));
    try {
        return operations::fitShapes(work.spec, *work.model, recipe, prepared,
                                     [&](float share, const fit::ShapesSoFar& /*spheres*/) { bar.show(share); });
    } catch (const fit::BudgetError& error) {
        const bool forParts = error.kind == fit::BudgetError::Kind::FewerThanParts;
        throw Failure(Message::joined({error.cause, forParts ? "See --spheres and --whole." : "See --spheres."}));
    }
}

void printFit(const Work& work, const fs::path& target, const authoring::Fitted& fitted, bool asObject) {
    if (!asObject)
        return fmt::print("{}: {}, {}{}\n", printable(toUtf8(target)), countOf(fitted.spheres, work.spec),
                          asText(fitted.score),
                          fitted.moments.empty() ? "" : fmt::format(" over {} sampled poses", fitted.moments.size()));
    Json json{{"file", toUtf8(target)}, {"spheres", fitted.spheres}};
    json.update(asJson(fitted.score));
    const authoring::Clips clips = clipsOf(work);
    for (const model::Moment& moment : fitted.moments)
        json["poses"].push_back({{"clip", clips.nameOf(moment.clip)}, {"time", moment.time}});
    printJson(json);
}

ExitStatus fitFile(const fs::path& file, const std::optional<authoring::Preset>& preset, const FitOptions& options) {
    Work work = openForFit(file, options);
    loadAndTell(work, withPreset(options.loading, preset));
    if (options.inputs.size() == 1) offerClipFiles(work);
    const authoring::KnownFile target =
        claimOutput(work, options.again ? work.file() : file, options.output, options.force);
    if (!work.isNew()) bringUpToDate(work);
    if (options.whole) mergeIntoWhole(work);
    applyPreset(work, preset, options.zoning);
    work.spec.bullets = options.bullets.value_or(work.spec.bullets);

    const operations::FitResult result = fitWork(work, recipeFor(work, preset, options), options);
    tell(work.file(), result.notes);
    work.spec = result.fitted.spec;
    const ExitStatus status = saveAndTell(work, target);
    printFit(work, target.file, result.fitted, options.json);
    return std::max(status, result.reachesAgreement ? ExitStatus::Done : ExitStatus::ThresholdNotMet);
}

} // namespace

ExitStatus fitSpheres(const FitOptions& options) {
    if (options.inputs.size() > 1 && !options.output.empty())
        throw Failure("-o takes one input; without it each spec goes beside its model.");
    options.over({}); // Options that contradict each other are refused once, and not for each input.
    const Clashes clashes(options.inputs);
    Presets presets(options.preset);
    return forEachInput(options.inputs, options.json, [&](const fs::path& file) {
        clashes.refuse(file);
        return fitFile(file, presets.nearest(file), options);
    });
}

} // namespace spherefit::cli
