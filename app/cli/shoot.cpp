#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/moments.hpp"
#include "authoring/motion/pose.hpp"
#include "authoring/motion/windows.hpp"
#include "cli/clips.hpp"
#include "cli/commands.hpp"
#include "cli/printing.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit::cli {
namespace {

Json hitAsJson(const std::optional<Hit>& hit) {
    if (!hit) return {{"hit", false}};
    return {{"hit", true},
            {"part", hit->part->name},
            {"sphere", hit->sphere->name},
            {"zone", hit->zone != nullptr ? Json(hit->zone->name) : Json()},
            {"set", hit->set->name},
            {"partIndex", hit->partIndex},
            {"sphereIndex", hit->sphereIndex},
            {"distance", toJsonNumber(hit->distance)},
            {"point", toJsonList({glm::value_ptr(hit->point), 3})},
            {"normal", toJsonList({glm::value_ptr(hit->normal), 3})}};
}

std::string hitAsText(const std::optional<Hit>& hit) {
    if (!hit) return "Miss";
    const std::string sphere = nameOfShape(*hit->part, hit->sphereIndex);
    const std::string zone = hit->zone != nullptr ? " in the zone " + hit->zone->name : "";
    return fmt::format("Hit {} / {}{} after {:g}, at {:g},{:g},{:g}", hit->part->name, sphere, zone, hit->distance,
                       hit->point.x, hit->point.y, hit->point.z);
}

/// A swivel is no clip in the file: the game turns it, and so does this.
bool turnSwivel(BoundingPartList& target, const std::string& name, double time) {
    const std::optional<std::size_t> part = target.findPart(name);
    const std::optional<authoring::Swivel> swivel =
        part ? authoring::swivelOf(target.spec().parts[*part]) : std::nullopt;
    const std::optional<std::size_t> joint = swivel ? target.findJoint(target.spec().parts[*part].node) : std::nullopt;
    if (!joint) return false;
    const authoring::Clips::Turning turning{.from = swivel->from, .to = swivel->to};
    const JointTurn turn{*joint, static_cast<float>(turning.degreesAt(time))};
    return target.play(glm::mat4(1.0F), std::span<const Playing>(), {.turns = {&turn, 1}});
}

BoundingPartList bakedTarget(const ShootOptions& options) {
    BoundingPartList target(authoring::readSpec(options.spec));
    if (const std::optional<SpecError> fault = target.loadClips(options.baked))
        throw Failure(fault->file, causeOf(*fault));
    if (!options.clip) return target;
    if (const std::optional<std::size_t> clip = target.findClip(*options.clip)) {
        tellIfPastTheEnd(options.baked, *options.clip, target.clips()[*clip].duration, options.time);
        target.play(glm::mat4(1.0F), {*clip, std::clamp(options.time, 0.0, target.clips()[*clip].duration)});
    } else if (!turnSwivel(target, *options.clip, options.time)) {
        std::vector<std::string> known;
        for (const BakedClip& other : target.clips()) known.push_back(other.name);
        refuseClip(options.baked, *options.clip, known);
    }
    return target;
}

BoundingPartList posedTarget(const ShootOptions& options) {
    const Spec spec = authoring::readSpec(options.spec);
    if (!options.clip) return BoundingPartList(spec);
    const Work work = openInput(options.spec);
    tell(options.spec, operations::warnings(authoring::notesOnWindows(spec, *work.model)));
    const authoring::Clips clips = clipsOf(work);
    const model::Moment moment = momentOf(work, *options.clip, options.time);
    BoundingPartList target(authoring::Pose(clips.posedAt(moment)).applyTo(spec));
    target.applyWindows(
        ClipSpan{clips.nameOf(moment.clip), std::clamp(moment.time, 0.0, clips.durationOf(moment.clip))});
    return target;
}

} // namespace

ExitStatus shoot(const ShootOptions& options) {
    const BoundingPartList target = options.baked.empty() ? posedTarget(options) : bakedTarget(options);
    const std::optional<Hit> hit = target.closestHit(Bullet{options.from, options.to, options.radius});
    if (options.json)
        printJson(hitAsJson(hit));
    else
        fmt::print("{}\n", printable(hitAsText(hit)));
    return ExitStatus::Done;
}

} // namespace spherefit::cli
