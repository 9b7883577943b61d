#include "authoring/judge/swing_verdict.hpp"

#include "authoring/motion/windows.hpp"
#include "authoring/parts/set_roles.hpp"

namespace spherefit::authoring {
namespace {

/// The mesh of a weapon, or of a body the triangles that lie within its attack shapes.
std::vector<glm::uvec3> weaponOf(const Spec& spec, const model::Model& model, const SetSpec& set) {
    const Binding binding = bind(spec, model);
    std::vector<glm::uvec3> triangles;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        PartSpec blade = part;
        std::erase_if(blade.spheres, [&](const SphereSpec& shape) { return &setOf(spec, part, shape) != &set; });
        if (!part.enabled || blade.spheres.empty()) continue;
        const bool isWhole = blade.spheres.size() == part.spheres.size();
        const BoundingPartList within(Spec{.parts = {std::move(blade)}});
        const auto isWithin = [&](model::Index vertex) {
            return within.anyHit(Sphere{model.positions[vertex], 0.02F * model.bounds.radius()});
        };
        for (const model::Index mesh : binding.meshesOfPart[index])
            for (const glm::uvec3& corners : model.trianglesOf(model.meshes[mesh]))
                if (isWhole || (isWithin(corners.x) && isWithin(corners.y) && isWithin(corners.z)))
                    triangles.push_back(corners);
    }
    return triangles;
}

model::Model posedTarget(const Fighter& target, double time) {
    if (target.clip) return Clips(*target.model, target.spec).posedAt({*target.clip, time});
    std::vector<glm::mat4> atRest;
    for (const model::Node& node : target.model->nodes) atRest.push_back(node.rest);
    return posedBy(*target.model, atRest);
}

/// The meshes of the parts that have a shape to be struck at that time, and of those that have none at all.
model::MeshFilter strikable(const Fighter& target, const Binding& binding, double time) {
    Spec spec = target.spec;
    if (const Clips clips(*target.model, spec); target.clip && time <= clips.durationOf(*target.clip))
        spec = withWindowsAt(std::move(spec), clips.nameOf(*target.clip), time);
    for (PartSpec& part : spec.parts) {
        const auto isLive = [&](const SphereSpec& shape) { return stopsBullets(spec, part, shape); };
        part.enabled = part.enabled && (part.spheres.empty() ? isLive({}) : std::ranges::any_of(part.spheres, isLive));
    }
    return solidMeshes(spec, binding);
}

/// By the weapon's edges, and by the ways of its corners since the step before.
std::optional<model::SurfaceHit> touchOf(std::span<const glm::uvec3> weapon, std::span<const glm::vec3> before,
                                         std::span<const glm::vec3> now, const model::Model& target,
                                         const model::MeshFilter& accepts) {
    model::Bounds around;
    for (const glm::uvec3& corners : weapon)
        for (const model::Index vertex : {corners.x, corners.y, corners.z}) {
            around.add(before[vertex]);
            around.add(now[vertex]);
        }
    if (glm::any(glm::greaterThan(around.low, target.bounds.high)) ||
        glm::any(glm::greaterThan(target.bounds.low, around.high)))
        return std::nullopt;
    const model::RayCaster caster(target);
    model::Cast cast{.accepts = accepts};
    for (const glm::uvec3& corners : weapon)
        for (int corner = 0; corner < 3; ++corner)
            for (const glm::vec3& from : {before[corners[corner]], now[corners[(corner + 1) % 3]]}) {
                const glm::dvec3 way = now[corners[corner]] - from;
                cast.origin = from;
                cast.length = glm::length(way);
                cast.direction = way / cast.length;
                if (const auto hit = cast.length > 0.0 ? caster.firstHit(cast) : std::nullopt) return hit;
            }
    return std::nullopt;
}

std::optional<SwingVerdict::MeshTouch> firstMeshTouch(const Fighter& attacker, const Fighter& target,
                                                      const WindowSpec& window, model::StopToken stop) {
    const Clips clips(*attacker.model, attacker.spec);
    const std::vector<glm::uvec3> weapon =
        weaponOf(attacker.spec, *attacker.model, setNamed(attacker.spec, window.set));
    const Binding binding = bind(target.spec, *target.model);
    const glm::mat4 toTarget = glm::inverse(target.world) * attacker.world;
    const int steps = std::clamp(static_cast<int>(240.0 * (window.to - window.from)), 1, 240);
    std::vector<glm::vec3> before;
    for (int step = 0; step <= steps && !weapon.empty(); ++step) {
        stop.check();
        const double time = std::lerp(window.from, window.to, static_cast<double>(step) / steps);
        std::vector<glm::vec3> now = clips.posedAt({attacker.clip.value(), time}).positions;
        for (glm::vec3& position : now) position = toTarget * glm::vec4(position, 1.0F);
        if (const auto hit = touchOf(weapon, step == 0 ? now : before, now, posedTarget(target, time),
                                     strikable(target, binding, time)))
            return SwingVerdict::MeshTouch{time, target.world * glm::vec4(hit->point, 1.0F)};
        before = std::move(now);
    }
    return std::nullopt;
}

} // namespace

Outcome SwingVerdict::outcome() const {
    if (onShapes) return onMeshes ? Outcome::Hit : Outcome::Phantom;
    return onMeshes ? Outcome::Missed : Outcome::CleanMiss;
}

SwingVerdict judgeSwing(const Fighter& attacker, const Fighter& target, double rate, model::StopToken stop) {
    SwingVerdict verdict{playSwing(attacker, target, rate)};
    Fighter standing = target;
    const bool dodges = std::erase_if(standing.spec.windows, [](const WindowSpec& window) { return !window.on; }) > 0;
    verdict.isDodged = !verdict.onShapes && dodges && playSwing(attacker, standing, rate);

    const Clips clips(*attacker.model, attacker.spec);
    const std::string& clip = clips.nameOf(attacker.clip.value());
    std::vector<WindowSpec> windows = attacker.spec.windows;
    for (const SetSpec& set : attacker.spec.sets)
        if (set.isOnAtFirst()) windows.push_back({clip, set.name, 0.0, clips.durationOf(attacker.clip.value())});
    for (const WindowSpec& window : windows) {
        if (!window.on || !isOfClip(window, clip) || setNamed(attacker.spec, window.set).role != SetRole::Attack)
            continue;
        const auto touch = firstMeshTouch(attacker, target, window, stop);
        if (touch && (!verdict.onMeshes || touch->time < verdict.onMeshes->time)) verdict.onMeshes = touch;
    }
    return verdict;
}

SweptVolume sweptBy(const WindowSpec& window, const Spec& spec, const Clips& clips, std::size_t clip) {
    const glm::vec3 ground = clips.model().zIsUp ? glm::vec3(1.0F, 1.0F, 0.0F) : glm::vec3(1.0F, 0.0F, 1.0F);
    constexpr int steps = 32;
    SweptVolume volume;
    for (int step = 0; step <= steps; ++step) {
        const double time = std::lerp(window.from, window.to, static_cast<double>(step) / steps);
        for (const Shape& shape : volume.shapes.emplace_back(shapesOfSet(spec, clips, {clip, time}, window.set)))
            for (const auto& [center, radius] : shape.hullSpheres()) {
                const double reach = glm::length(center * ground) + radius;
                if (reach <= volume.reach) continue;
                volume.reach = reach;
                volume.furthest = center + radius * glm::vec3(unitOr(center * ground, glm::dvec3(0.0)));
            }
    }
    return volume;
}

} // namespace spherefit::authoring
