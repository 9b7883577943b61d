#include "cli/stale_spec.hpp"

#include <fmt/format.h>

#include "cli/printing.hpp"
#include "model/text.hpp"

namespace spherefit::cli {
namespace {

using authoring::Rebasing;

std::string_view flagFor(Rebasing rebasing) {
    switch (rebasing) {
        case Rebasing::WithNode: return "--keep node";
        case Rebasing::InModel: return "--keep model";
        case Rebasing::Scaled: break;
    }
    return "--scale";
}

std::string whatWasDone(const authoring::Rebased& rebased, std::optional<Rebasing> forced) {
    const auto parts = [](std::size_t count) { return fmt::format("{} part{}", count, count == 1 ? "" : "s"); };
    if (forced == Rebasing::Scaled) return "the spheres kept their percentages";
    if (rebased.movedWithNode + rebased.keptInModel == 0) return "the spheres stayed in place";
    std::string text;
    if (rebased.keptInModel > 0)
        text = fmt::format("the spheres of {} stayed in model space, as after an applied transform",
                           parts(rebased.keptInModel));
    if (rebased.movedWithNode > 0)
        text += fmt::format("{} of {} moved with their nodes", text.empty() ? "the spheres" : ", and those",
                            parts(rebased.movedWithNode));
    return text;
}

} // namespace

void warnOfLostNodes(const Spec& spec, const authoring::Staleness& staleness, const std::filesystem::path& specFile) {
    for (const std::size_t index : staleness.orphanedParts)
        tell(fmt::format(
            R"({}: the model no longer has the mesh of part "{}"; its spheres are kept, and the editor can re-assign them)",
            model::toUtf8(specFile), spec.parts[index].name));
    for (const std::size_t index : staleness.adriftParts)
        tell(fmt::format(R"({}: the model no longer has the node "{}", with which part "{}" moved)",
                         model::toUtf8(specFile), spec.parts[index].node, spec.parts[index].name));
}

authoring::Staleness bringUpToDate(Input& input, const std::filesystem::path& specFile, SpecOutput& output,
                                   std::optional<Rebasing> forced) {
    std::optional<authoring::Rebased> rebased = authoring::followModel(input.spec, input.model, forced);
    authoring::Staleness staleness = rebased ? rebased->staleness : authoring::findStaleness(input.spec, input.model);
    warnOfLostNodes(input.spec, staleness, specFile);
    if (!rebased) return staleness;

    const std::string name = model::toUtf8(specFile);
    for (const std::size_t index : staleness.adriftParts)
        tell(fmt::format(R"({}: part "{}" now moves with "{}")", name, rebased->spec.parts[index].name,
                         rebased->spec.parts[index].node));
    tell(fmt::format("{}: the model has changed; {}: agreement {:.1f}%", name, whatWasDone(*rebased, forced),
                     100.0 * rebased->agreement));
    if (rebased->isPoor) tell(name + ": warning: the spheres fit the changed model badly; look at them, or fit again");
    if (rebased->deservesBackup()) {
        output.wantBackup();
        for (const auto& [rebasing, spec, agreement] : rebased->alternatives)
            tell(
                fmt::format("{}: update {} on the old spec gives {:.1f}%", name, flagFor(rebasing), 100.0 * agreement));
    }
    input.spec = std::move(rebased->spec);
    return staleness;
}

} // namespace spherefit::cli
