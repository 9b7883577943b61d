#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/files/spec_file.hpp"
#include "authoring/parts/regroup.hpp"
#include "authoring/place/auto_fit.hpp"
#include "cli/clips.hpp"
#include "cli/fit_options.hpp"
#include "cli/presets.hpp"
#include "cli/printing.hpp"
#include "cli/progress_bar.hpp"
#include "cli/stale_spec.hpp"
#include "model/text.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;
using model::toUtf8;

authoring::FitRecipe recipeToRepeat(const Spec& spec, const fs::path& file) {
    const std::optional<authoring::FitRecipe> last =
        authoring::readingFrom(file, [&] { return authoring::lastFitOf(spec); });
    if (!last) throw std::runtime_error(toUtf8(file) + ": it has no last fit to repeat; fit it without --again");
    return *last;
}

void takePartsAndClips(authoring::FitRecipe& recipe, const Input& input, const fs::path& file,
                       const FitOptions& options) {
    for (const std::string& name : options.parts)
        if (authoring::partsNamed(input.spec, name).empty())
            throw std::runtime_error(
                fmt::format(R"({}: there is no part "{}"; spherefit info lists them)", toUtf8(file), name));
    if (!options.parts.empty()) recipe.parts = options.parts;
    if (!options.clips.empty()) recipe.clips.emplace();
    for (const std::string& name : options.clips)
        for (const std::size_t clip : clipsNamed(input, name)) recipe.clips->push_back(input.clips().nameOf(clip));
}

void warnOfChanges(const authoring::PreparedFit& prepared, const Input& input, const fs::path& file) {
    if (prepared.lacksSymmetry)
        tell(toUtf8(input.modelFile) + ": the model is not symmetric, so it is fitted without a mirror");
    for (const auto& [kind, names] : {std::pair("clips", &prepared.missingClips), {"parts", &prepared.missingParts}})
        if (!names->empty())
            tell(fmt::format("{}: warning: it is fitted without these {}, which it lacks: {}", toUtf8(file), kind,
                             model::listOfNames(*names)));
    warnOfPartsMovedApart(input, prepared.request.moments);
}

authoring::Fitted fitInput(const Input& input, const fs::path& file, const authoring::FitRecipe& recipe) {
    try {
        const authoring::PreparedFit prepared = authoring::prepareFit(recipe, input.spec, input.model);
        warnOfChanges(prepared, input, file);
        ProgressBar bar(printable(toUtf8(file.filename())));
        authoring::Fitted fitted =
            authoring::autoFit(input.model, input.spec, prepared.request,
                               [&](float share, const fit::ShapesSoFar& /*spheres*/) { bar.show(share); });
        authoring::rememberFit(fitted.spec, recipe, recipe.leavesHandWorkOf(input.spec));
        return fitted;
    } catch (const fit::BudgetError& error) {
        const bool forParts = error.kind == fit::BudgetError::Kind::FewerThanParts;
        throw std::runtime_error(fmt::format("{}: {}; raise --spheres{}", toUtf8(file), error.what(),
                                             forParts ? ", or add --whole if the parts do not move" : ""));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", toUtf8(file), error.what()));
    }
}

/// Shapes that are about to be replaced do not take the parts' zones and properties along: those would keep them.
void mergeIntoWhole(Input& input, const fs::path& file, bool refines, SpecOutput& output) {
    bool hasZonedParts = false;
    for (PartSpec& part : input.spec.parts) {
        if (!part.enabled) continue;
        hasZonedParts |= !part.zone.empty();
        if (!refines) std::erase_if(part.spheres, std::not_fn(authoring::isKeptByFit));
    }
    const std::vector<PartSpec> unmerged = input.spec.parts;
    auto [keys, otherKeys] =
        authoring::mergeIntoWhole(input.spec, input.model, model::toValidUtf8(toUtf8(input.modelFile.stem())));
    if (input.spec.parts == unmerged) return;
    if (!otherKeys.empty()) {
        tell(fmt::format("{}: warning: these keys of the parts are left out: {}", toUtf8(file),
                         fmt::join(otherKeys, ", ")));
        output.wantBackup();
    }
    if (hasZonedParts) keys.insert("zone");
    if (keys.empty()) return;
    tell(fmt::format("{}: {}the properties that the parts did not share ({}) went to their spheres{}", toUtf8(file),
                     refines ? "" : "warning: ", fmt::join(keys, ", "),
                     refines ? "" : ", and only locked spheres and weak points are kept"));
    if (!refines) output.wantBackup();
}

void remarkOnFit(const authoring::Fitted& fitted, const Input& input, const fs::path& file) {
    if (fitted.weakPoints > 0)
        tell(fmt::format("{}: weak points, which have a zone or properties of their own, were kept: {}", toUtf8(file),
                         fitted.weakPoints));
    if (!fitted.unproved.empty())
        tell(fmt::format(
            R"({}: warning: cover does not hold in {} sampled poses, the first in "{}" at {:.2f} s: a joint is scaled to nothing there, or a part's spheres are all locked)",
            toUtf8(file), fitted.unproved.size(), input.clips().nameOf(fitted.unproved[0].clip),
            fitted.unproved[0].time));
}

/// A model's last fit is in the spec beside it.
fs::path specToRepeat(const fs::path& file) {
    if (authoring::isSpecFile(file)) return file;
    fs::path beside = authoring::specFileFor(file);
    std::error_code ignored;
    if (!fs::exists(beside, ignored) ||
        !fs::equivalent(authoring::modelFileOf(authoring::readSpec(beside), beside), file, ignored))
        throw std::runtime_error(toUtf8(file) + ": --again needs its spec, and there is none beside it");
    return beside;
}

ExitStatus fitFile(const fs::path& given, const FitOptions& options) {
    refuseClash(given, options.inputs);
    const fs::path file = options.again ? specToRepeat(given) : given;
    const std::optional<authoring::Preset> preset = presetNamed(options.preset, file);
    SpecOutput output(file, options.output);
    const fs::path& target = output.file();
    Input input = openInput(file, options.whole, options.clipsFrom);
    output.check(input, options.force);
    authoring::FitRecipe recipe = options.over(options.again           ? recipeToRepeat(input.spec, file)
                                               : preset && preset->fit ? *preset->fit
                                                                       : authoring::FitRecipe());
    if (authoring::isSpecFile(file)) {
        bringUpToDate(input, file, output);
        if (options.whole) mergeIntoWhole(input, file, recipe.refine, output);
        warnOfSwivels(input, file);
    }
    applyPreset(input, preset, options.zoning);
    input.spec.bullets = options.bullets.value_or(input.spec.bullets);

    takePartsAndClips(recipe, input, file, options);
    authoring::Fitted fitted = fitInput(input, file, recipe);
    const std::vector<model::Moment>& moments = fitted.moments;
    remarkOnFit(fitted, input, file);
    input.spec = std::move(fitted.spec);
    output.write(input);

    if (options.json) {
        Json json{{"file", toUtf8(target)}, {"spheres", fitted.spheres}};
        json.update(asJson(fitted.score));
        const authoring::Clips clips = input.clips();
        for (const model::Moment& moment : moments)
            json["poses"].push_back({{"clip", clips.nameOf(moment.clip)}, {"time", moment.time}});
        printJson(json);
    } else {
        const bool covers = recipe.settings.mode == fit::Mode::Cover;
        const std::string poses =
            fmt::format(" over {} sampled poses{}", moments.size(),
                        covers ? "; cover is proved for those and the rest pose, not between them" : "");
        fmt::print("{}: {}, {}{}\n", printable(toUtf8(target)), countOf(fitted.spheres, input.spec),
                   asText(fitted.score), moments.empty() ? "" : poses);
    }
    if (fitted.score.agreement >= recipe.settings.agreement.value_or(0.0)) return ExitStatus::Done;
    tell(fmt::format("{}: {} spheres do not reach agreement {}", toUtf8(file), fitted.spheres,
                     *recipe.settings.agreement));
    return ExitStatus::ThresholdNotMet;
}

} // namespace

ExitStatus fitSpheres(const FitOptions& options) {
    if (options.inputs.size() > 1 && !options.output.empty())
        throw std::runtime_error("-o takes one input; without it each spec goes beside its model");
    options.over({}); // Options that contradict each other are refused once, and not for each input.
    return forEachInput(options.inputs, options.json, [&](const fs::path& file) { return fitFile(file, options); });
}

} // namespace spherefit::cli
