#include "authoring/judge/strike.hpp"

#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/windows.hpp"
#include "authoring/parts/set_roles.hpp"
#include "cli/clips.hpp"
#include "cli/commands.hpp"
#include "cli/printing.hpp"
#include "model/text.hpp"

namespace spherefit::cli {
namespace {

Json landingAsJson(const std::optional<authoring::Landing>& landing, const Spec& target) {
    if (!landing) return {{"hit", false}};
    Json properties = Json::object();
    for (const auto& [key, value] : landing->attack.values)
        properties[key] = std::visit(
            []<typename Value>(const Value& own) {
                if constexpr (std::is_same_v<Value, std::monostate>)
                    return Json();
                else
                    return Json(own);
            },
            value);
    const PartSpec& part = target.parts[landing->part];
    return {{"hit", true},
            {"blocked", landing->isBlocked},
            {"time", toJsonNumber(static_cast<float>(landing->time))},
            {"part", part.name},
            {"sphere", part.spheres[landing->shape].name},
            {"zone", landing->zone.empty() ? Json() : Json(landing->zone)},
            {"set", landing->set},
            {"partIndex", landing->part},
            {"sphereIndex", landing->shape},
            {"point", toJsonList({glm::value_ptr(landing->point), 3})},
            {"properties", properties}};
}

std::string landingAsText(const std::optional<authoring::Landing>& landing, const Spec& target) {
    if (!landing) return "Miss";
    const PartSpec& part = target.parts[landing->part];
    return fmt::format("{} {} / {}{} at {:.3f} s", landing->isBlocked ? "Blocked by" : "Hit", part.name,
                       nameOfShape(part, landing->shape), landing->zone.empty() ? "" : " in the zone " + landing->zone,
                       landing->time);
}

/// As the game has it: the spec as it is in its file.
authoring::Fighter fighterOf(const std::filesystem::path& file, const std::optional<std::string>& clip, Work& work) {
    if (!authoring::isSpecFile(file)) throw Failure(file, "strike takes a spec, not a model.");
    authoring::Fighter fighter{authoring::readSpec(file)};
    if (!clip) return fighter;
    work = openInput(file);
    fighter.model = work.model.get();
    fighter.clip = momentOf(work, *clip, 0.0).clip;
    return fighter;
}

} // namespace

ExitStatus strike(const StrikeOptions& options) {
    Work own;
    Work theirs;
    const authoring::Fighter attacker = fighterOf(options.spec, options.clip, own);
    authoring::Fighter target = fighterOf(options.target, options.targetClip, theirs);
    tell(options.spec, operations::warnings(authoring::notesOnWindows(attacker.spec, *attacker.model)));
    if (options.target != options.spec)
        tell(options.target,
             operations::warnings(target.model != nullptr ? authoring::notesOnWindows(target.spec, *target.model)
                                                          : authoring::notesOnSets(target.spec)));
    target.world = authoring::standingAt(options.at, options.turn, *attacker.model);
    if (const std::string clip = clipsOf(own).nameOf(attacker.clip.value()); !authoring::attacksIn(attacker.spec, clip))
        tell(fmt::format(R"({}: no attack has a window in the clip "{}")", model::toUtf8(options.spec), clip));
    const std::optional<authoring::Landing> landing = playSwing(attacker, target, options.rate);
    if (options.json)
        printJson(landingAsJson(landing, target.spec));
    else
        fmt::print("{}\n", printable(landingAsText(landing, target.spec)));
    return ExitStatus::Done;
}

} // namespace spherefit::cli
