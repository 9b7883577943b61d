#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/gtc/type_ptr.hpp>

#include "authoring/motion/windows.hpp"
#include "authoring/parts/binding.hpp"
#include "cli/clips.hpp"
#include "cli/commands.hpp"
#include "cli/printing.hpp"
#include "model/text.hpp"
#include "spherefit/part_space.hpp"
#include "spherefit/sets.hpp"

namespace spherefit::cli {
namespace {

std::vector<std::size_t> trianglesOfParts(const Work& work) {
    std::vector<std::size_t> counts;
    for (const std::vector<model::Index>& meshes : authoring::bind(work.spec, *work.model).meshesOfPart) {
        std::size_t& count = counts.emplace_back(0);
        for (const model::Index mesh : meshes) count += work.model->meshes[mesh].triangleCount;
    }
    return counts;
}

Json inputAsJson(const Work& work, const model::Bounds& bounds, const operations::Notes& onLoading) {
    const std::vector<std::size_t> triangles = trianglesOfParts(work);
    Json parts = Json::array();
    for (const PartSpec& part : work.spec.parts)
        parts.push_back({{"name", part.name},
                         {"node", part.node},
                         {"triangles", triangles[parts.size()]},
                         {"defaultSphere",
                          {{"center", toJsonList({glm::value_ptr(part.defaultSphere.center), 3})},
                           {"radius", toJsonNumber(part.defaultSphere.radius)}}},
                         {"boneTransform", toJsonList({glm::value_ptr(part.boneTransform), 16})},
                         {"enabled", part.enabled},
                         {"spheres", part.spheres.size()}});
    Json clips = Json::array();
    const authoring::Clips all = clipsOf(work);
    for (const std::size_t clip : all.played()) clips.push_back(all.nameOf(clip));
    Json meshes = Json::array();
    for (const model::SourceMesh& mesh : work.model->sources)
        meshes.push_back({{"name", mesh.name}, {"skinned", mesh.isSkinned}, {"leftOut", mesh.isLeftOut}});
    Json sets = Json::array();
    for (const SetSpec& set : work.spec.sets)
        sets.push_back({{"name", set.name}, {"role", nameOf(set.role)}, {"on", set.isOnAtFirst()}});
    Json windows = Json::array();
    for (const WindowSpec& window : work.spec.windows)
        windows.push_back(
            {{"clip", window.clip}, {"set", window.set}, {"from", window.from}, {"to", window.to}, {"on", window.on}});
    Json zones = Json::array();
    for (const ZoneSpec& zone : work.spec.zones) zones.push_back(zone.name);
    Json notes = Json::array();
    for (const model::Note& note : work.model->notes) notes.push_back(note.message().english());
    for (const operations::Note& note : onLoading)
        if (note.level == operations::Note::Level::Warning) notes.push_back(note.text.english());
    return {
        {"triangles", work.model->triangles.size()},
        {"bounds",
         {{"min", toJsonList({glm::value_ptr(bounds.low), 3})}, {"max", toJsonList({glm::value_ptr(bounds.high), 3})}}},
        {"parts", parts},
        {"meshes", meshes},
        {"clips", clips},
        {"zones", zones},
        {"sets", sets},
        {"windows", windows},
        {"metresPerUnit", work.model->metresPerUnit ? Json(*work.model->metresPerUnit) : Json()},
        {"up", work.model->zIsUp ? "z" : "y"},
        {"notes", notes}};
}

void printTable(const Work& work, const model::Bounds& bounds) {
    const glm::vec3 size = bounds.high - bounds.low;
    const std::optional<double>& metres = work.model->metresPerUnit;
    fmt::print("{}: {} triangles, {:.4g} x {:.4g} x {:.4g}\n", printable(model::toUtf8(work.modelFile)),
               work.model->triangles.size(), size.x, size.y, size.z);
    fmt::print("From {:.4g},{:.4g},{:.4g} to {:.4g},{:.4g},{:.4g}; {} is up; {}\n\n", bounds.low.x, bounds.low.y,
               bounds.low.z, bounds.high.x, bounds.high.y, bounds.high.z, work.model->zIsUp ? 'Z' : 'Y',
               metres ? fmt::format("a unit is {:g} m", *metres) : "the file states no unit");
    std::size_t width = 4;
    for (const PartSpec& part : work.spec.parts) width = std::max(width, printable(part.name).size());
    fmt::print("{:<{}}  {:>9}  {:>7}  {:>14}  {}\n", "Part", width, "Triangles", "Spheres", "Default radius", "Node");
    const std::vector<std::size_t> triangles = trianglesOfParts(work);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const PartSpec& part = work.spec.parts[i];
        fmt::print("{:<{}}  {:>9}  {:>7}  {:>14.4g}  {}\n", printable(part.name), width, triangles[i],
                   part.enabled ? std::to_string(part.spheres.size()) : "off",
                   PartSpace(part).defaultSphereInModel().radius, printable(part.node));
    }
    std::vector<std::string> others;
    for (const model::SourceMesh& mesh : work.model->sources)
        if (mesh.isSkinned || mesh.isLeftOut)
            others.push_back(printable(mesh.name) + (mesh.isLeftOut ? " (left out)" : ""));
    if (!others.empty()) fmt::print("\nMeshes that are no part:\n  {}\n", fmt::join(others, "\n  "));
    const authoring::Clips clips = clipsOf(work);
    if (!clips.played().empty()) fmt::print("\nClips:\n");
    for (const std::size_t clip : clips.played())
        fmt::print("  {} ({})\n", printable(clips.nameOf(clip)),
                   clips.turningOf(clip) != nullptr ? "swivel" : fmt::format("{:.3g} s", clips.durationOf(clip)));
    if (!work.spec.zones.empty()) fmt::print("\nZones:\n");
    for (const ZoneSpec& zone : work.spec.zones) {
        std::vector<std::string> parts;
        for (const PartSpec& part : work.spec.parts)
            if (part.zone == zone.name) parts.push_back(printable(part.name));
        fmt::print("  {}: {}\n", printable(zone.name), fmt::join(parts, ", "));
    }
    if (!work.spec.sets.empty()) fmt::print("\nSets:\n");
    for (const SetSpec& set : work.spec.sets)
        fmt::print("  {}: {}, {} at first\n", printable(set.name), nameOf(set.role), set.isOnAtFirst() ? "on" : "off");
    if (!work.spec.windows.empty()) fmt::print("\nWindows:\n");
    for (const WindowSpec& window : work.spec.windows)
        fmt::print("  {}: {} {} from {:g} to {:g} s\n", printable(window.clip), printable(window.set),
                   window.on ? "on" : "off", window.from, window.to);
}

} // namespace

ExitStatus info(const InfoOptions& options) {
    Work work = specOrModel(options.input);
    operations::Notes notes = loadAndTell(work, {options.clipsFrom});
    const operations::Notes onWindows = operations::warnings(authoring::notesOnWindows(work.spec, *work.model));
    tell(work.file(), onWindows);
    notes += onWindows;
    offerClipFiles(work);
    const model::Bounds bounds =
        options.clip ? clipsOf(work).posedAt(momentOf(work, *options.clip, options.time)).bounds : work.model->bounds;
    if (options.json)
        printJson(inputAsJson(work, bounds, notes));
    else
        printTable(work, bounds);
    return ExitStatus::Done;
}

} // namespace spherefit::cli
