#include <fmt/format.h>

#include "authoring/files/spec_file.hpp"
#include "authoring/motion/moments.hpp"
#include "authoring/motion/pose.hpp"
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

} // namespace

ExitStatus shoot(const ShootOptions& options) {
    Spec spec = authoring::readSpec(options.spec);
    if (options.clip) {
        const Work work = openInput(options.spec);
        spec = authoring::Pose(clipsOf(work).posedAt(momentOf(work, *options.clip, options.time))).applyTo(spec);
    }
    const BoundingPartList target(std::move(spec));
    const std::optional<Hit> hit = target.closestHit(Bullet{options.from, options.to, options.radius});
    if (options.json)
        printJson(hitAsJson(hit));
    else
        fmt::print("{}\n", printable(hitAsText(hit)));
    return ExitStatus::Done;
}

} // namespace spherefit::cli
