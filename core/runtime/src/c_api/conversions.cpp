#include "c_api/conversions.hpp"

#include <algorithm>

namespace spherefit::c_api {

const char* faultOf(std::span<const spherefit_query> queries) {
    for (const spherefit_query& query : queries) {
        if (query.kind == SPHEREFIT_BOX) return "a box is a spherefit_shape, not a spherefit_query";
        if (query.kind > SPHEREFIT_CAPSULE) return "the kind of a query is unknown";
        if (query.kind == SPHEREFIT_RAY && query.radius != 0.0F) return "a ray has no radius: use a bullet";
    }
    return nullptr;
}

const char* faultOf(const spherefit_options* options, std::size_t count) {
    for (const spherefit_options& one : std::span(options, options != nullptr ? count : 0)) {
        if (one.flags > (SPHEREFIT_HAS_TIME | SPHEREFIT_HAS_TEAMS | SPHEREFIT_HAS_SHOOTER)) return "a flag is unknown";
        if (one.once_per > SPHEREFIT_PER_TARGET) return "`once_per` is unknown";
        if ((one.flags & SPHEREFIT_HAS_TIME) == 0 && (one.time != 0.0 || one.duration != 0.0))
            return "a time or a duration needs SPHEREFIT_HAS_TIME";
        if ((one.flags & SPHEREFIT_HAS_TEAMS) == 0 && one.teams != 0) return "teams need SPHEREFIT_HAS_TEAMS";
        if ((one.flags & SPHEREFIT_HAS_SHOOTER) == 0 && one.shooter != 0)
            return "a shooter needs SPHEREFIT_HAS_SHOOTER";
    }
    return nullptr;
}

const char* faultOf(std::span<const spherefit_shape> shapes) {
    for (const spherefit_shape& shape : shapes) {
        if (shape.kind < SPHEREFIT_SPHERE || shape.kind > SPHEREFIT_BOX)
            return "the shape is no sphere, capsule or box";
        if (shape.kind == SPHEREFIT_BOX && std::ranges::count(shape.rotation, 0.0F) == 4)
            return "the rotation of a box is all zeros";
        if (shape.kind == SPHEREFIT_BOX && shape.radius != 0.0F) return "a box has no radius";
    }
    return nullptr;
}

spherefit_shape toC(const Geometry& geometry) {
    if (const auto* box = std::get_if<OrientedBox>(&geometry))
        return {SPHEREFIT_BOX,
                toC(box->center),
                toC(box->halfSizes),
                0.0F,
                {box->rotation.x, box->rotation.y, box->rotation.z, box->rotation.w}};
    const auto* sphere = std::get_if<Sphere>(&geometry);
    const auto [start, end, radius] =
        sphere != nullptr ? Capsule{sphere->center, sphere->center, sphere->radius} : std::get<Capsule>(geometry);
    return {sphere != nullptr ? SPHEREFIT_SPHERE : SPHEREFIT_CAPSULE,
            toC(start),
            toC(end),
            radius,
            {0.0F, 0.0F, 0.0F, 1.0F}};
}

QueryOptions fromC(const spherefit_options* options) {
    static_assert(static_cast<int>(OncePer::Part) == SPHEREFIT_PER_PART &&
                  static_cast<int>(OncePer::Zone) == SPHEREFIT_PER_ZONE &&
                  static_cast<int>(OncePer::Target) == SPHEREFIT_PER_TARGET);
    if (options == nullptr) return {};
    QueryOptions converted{.oncePer = static_cast<OncePer>(options->once_per)};
    if (options->filter != nullptr) converted.filter = &options->filter->filter;
    if ((options->flags & SPHEREFIT_HAS_TIME) != 0)
        converted.time.emplace(options->time, options->time + options->duration);
    if ((options->flags & SPHEREFIT_HAS_TEAMS) != 0) converted.teams = options->teams;
    if ((options->flags & SPHEREFIT_HAS_SHOOTER) != 0) converted.shooter = options->shooter;
    return converted;
}

spherefit_hit miss() {
    return {"", "", "", SPHEREFIT_NONE, SPHEREFIT_NONE, SPHEREFIT_NONE, SPHEREFIT_NONE, SPHEREFIT_NONE, SPHEREFIT_NONE};
}

spherefit_hit toC(const Hit& hit, std::size_t target, const BoundingPartList* other) {
    spherefit_hit converted = miss();
    converted.part_name = hit.part->name.c_str();
    converted.shape_name = hit.sphere->name.c_str();
    if (hit.zone != nullptr) converted.zone_name = hit.zone->name.c_str();
    converted.target = static_cast<std::uint32_t>(target);
    converted.part = static_cast<std::uint32_t>(hit.partIndex);
    converted.shape = static_cast<std::uint32_t>(hit.sphereIndex);
    if (other != nullptr) {
        converted.other_part = static_cast<std::uint32_t>(hit.otherPart - other->spec().parts.data());
        converted.other_shape = static_cast<std::uint32_t>(hit.otherSphere - hit.otherPart->spheres.data());
    }
    converted.distance = hit.distance;
    converted.fraction = hit.fraction;
    converted.point = toC(hit.point);
    converted.normal = toC(hit.normal);
    return converted;
}

spherefit_hit toC(const TargetHit& hit) {
    return toC(hit.hit, hit.target);
}

} // namespace spherefit::c_api
