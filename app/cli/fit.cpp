#include <fmt/format.h>

#include "authoring/place/auto_fit.hpp"
#include "authoring/spec/binding.hpp"
#include "authoring/spec/files.hpp"
#include "authoring/spec/moments.hpp"
#include "authoring/spec/rebase.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "model/text.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;
using model::toUtf8;

std::optional<model::MirrorPlane> mirrorOf(const Input& input, MirrorChoice choice) {
    if (choice == MirrorChoice::Off) return std::nullopt;
    const model::RayCaster caster(input.model);
    const model::MeshFilter solid = authoring::solidMeshes(input.spec, authoring::bind(input.spec, input.model));
    if (choice != MirrorChoice::Auto) {
        const model::Axis axis = choice == MirrorChoice::X   ? model::Axis::X
                                 : choice == MirrorChoice::Y ? model::Axis::Y
                                                             : model::Axis::Z;
        return model::symmetryAlong(axis, input.model, caster, solid).plane;
    }
    const model::Symmetry symmetry = model::findSymmetry(input.model, caster, solid);
    if (symmetry.holds()) return symmetry.plane;
    tell(toUtf8(input.modelFile) + ": the model is not symmetric, so it is fitted without a mirror");
    return std::nullopt;
}

std::vector<std::size_t> partsNamed(const Spec& spec, std::span<const std::string> names) {
    std::vector<std::size_t> parts;
    for (const std::string& name : names) {
        const std::size_t before = parts.size();
        for (std::size_t index = 0; index < spec.parts.size(); ++index)
            if (spec.parts[index].name == name || spec.parts[index].node == name) parts.push_back(index);
        if (parts.size() == before)
            throw std::runtime_error(fmt::format(R"(there is no part "{}"; spherefit info lists them)", name));
    }
    return parts;
}

std::vector<model::Moment> momentsOf(const Input& input, const FitOptions& options) {
    std::vector<std::size_t> clips;
    for (const std::string& name : options.clips) std::ranges::copy(clipsNamed(input, name), std::back_inserter(clips));
    if (clips.empty() && !options.restPose) clips = authoring::clipsToFit(input.spec, input.model);
    std::vector<model::Moment> moments = authoring::spreadMoments(input.model, clips);
    warnOfPartsMovedApart(input, moments);
    return moments;
}

authoring::Fitted fitInput(const Input& input, const fs::path& file, const std::vector<model::Moment>& moments,
                           const FitOptions& options) {
    try {
        authoring::FitRequest request{.settings = options.settings,
                                      .parts = partsNamed(input.spec, options.parts),
                                      .refine = options.refine,
                                      .mirror = mirrorOf(input, options.mirror),
                                      .moments = moments};
        if (request.settings.agreement && !options.budgetGiven) request.settings.spheres = 256;
        ProgressBar bar(printable(toUtf8(file.filename())));
        return *authoring::autoFit(input.model, input.spec, request,
                                   [&](float share, const fit::SpheresSoFar& /*spheres*/) {
                                       bar.show(share);
                                       return true;
                                   });
    } catch (const fit::BudgetError& error) {
        const bool forParts = error.kind == fit::BudgetError::Kind::FewerThanParts;
        throw std::runtime_error(fmt::format("{}: {}; raise --spheres{}", toUtf8(file), error.what(),
                                             forParts ? ", or add --whole if the parts do not move" : ""));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", toUtf8(file), error.what()));
    }
}

ExitStatus fitFile(const fs::path& file, const FitOptions& options) {
    const bool isSpec = authoring::isSpecFile(file);
    const fs::path target = !options.output.empty() ? options.output : isSpec ? file : authoring::specFileFor(file);
    Input input = openInput(file, options.whole);
    checkMayWrite(target, file, options.force);
    if (isSpec) {
        warnOfOrphans(input.spec, authoring::findStaleness(input.spec, input.model), file);
        input.spec = authoring::rebase(std::move(input.spec), input.model, authoring::Rebasing::KeepInPlace);
        if (options.whole)
            authoring::mergeIntoWhole(input.spec, input.model, model::toValidUtf8(toUtf8(input.modelFile.stem())));
    }
    input.spec.bullets = options.bullets.value_or(input.spec.bullets);

    const std::vector<model::Moment> moments = momentsOf(input, options);
    authoring::Fitted fitted = fitInput(input, file, moments, options);
    input.spec = std::move(fitted.spec);
    saveSpec(input, target);
    if (options.json) {
        Json json{{"file", toUtf8(target)}, {"spheres", fitted.spheres}};
        json.update(asJson(fitted.score));
        for (const model::Moment& moment : moments)
            json["poses"].push_back({{"clip", input.model.clips[moment.clip].name}, {"time", moment.time}});
        printJson(json);
    } else {
        const bool covers = options.settings.mode == fit::Mode::Cover;
        const std::string poses =
            fmt::format(" over {} sampled poses{}", moments.size(),
                        covers ? "; cover is proved for those and the rest pose, not between them" : "");
        fmt::print("{}: {} spheres, {}{}\n", printable(toUtf8(target)), fitted.spheres, asText(fitted.score),
                   moments.empty() ? "" : poses);
    }
    if (fitted.score.agreement >= options.settings.agreement.value_or(0.0)) return ExitStatus::Done;
    tell(fmt::format("{}: {} spheres do not reach agreement {}", toUtf8(file), fitted.spheres,
                     *options.settings.agreement));
    return ExitStatus::ThresholdNotMet;
}

} // namespace

ExitStatus fitSpheres(const FitOptions& options) {
    if (options.inputs.size() > 1 && !options.output.empty())
        throw std::runtime_error("-o takes one input; without it each spec goes beside its model");
    if (options.settings.mode == fit::Mode::Cover && (options.settings.generosity > 0.0 || options.settings.maxGap))
        throw std::runtime_error("--generosity and --max-gap are for --mode match; cover leaves no gap");
    return forEachInput(options.inputs, options.json, [&](const fs::path& file) { return fitFile(file, options); });
}

} // namespace spherefit::cli
