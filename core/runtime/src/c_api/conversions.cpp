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

const char* faultOf(const spherefit_options* options) {
    const auto faultOfOne = [](const spherefit_options& one) -> const char* {
        if (one.flags >= 2 * SPHEREFIT_HAS_OTHER) return "a flag is unknown";
        if (one.once_per > SPHEREFIT_PER_TARGET) return "`once_per` is unknown";
        if ((one.flags & SPHEREFIT_HAS_TIME) == 0 && (one.time != 0.0 || one.duration != 0.0))
            return "a time or a duration needs SPHEREFIT_HAS_TIME";
        if ((one.flags & SPHEREFIT_HAS_TEAMS) == 0 && one.teams != 0) return "teams need SPHEREFIT_HAS_TEAMS";
        if ((one.flags & SPHEREFIT_HAS_SHOOTER) == 0 && one.shooter != 0)
            return "a shooter needs SPHEREFIT_HAS_SHOOTER";
        if ((one.flags & SPHEREFIT_HAS_ROLES) != 0 && one.roles >= 2 * SPHEREFIT_ATTACK) return "a role is unknown";
        return (one.flags & SPHEREFIT_HAS_OTHER) != 0 && one.other == nullptr ? "`other` is null" : nullptr;
    };
    if (options == nullptr) return nullptr;
    const char* fault = faultOfOne(*options);
    return fault == nullptr && (options->flags & SPHEREFIT_HAS_OTHER) != 0 ? faultOfOne(*options->other) : fault;
}

const char* faultOf(const OptionsOfEach& options, std::size_t count) {
    if (options.stride % alignof(spherefit_options) != 0 ||
        (options.stride > 0 && options.stride < offsetof(spherefit_options, reach)))
        return "the stride, in bytes, is not that of options";
    for (std::size_t index = 0; index < (options.stride > 0 ? count : 1); ++index)
        if (const char* fault = faultOf(options.at(index))) return fault;
    return nullptr;
}

const char* faultOfPart(const spherefit_list* list, std::uint32_t part) {
    if (list == nullptr) return "`other` is null";
    return part == SPHEREFIT_NONE || part < list->list.spec().parts.size() ? nullptr : "there is no such part";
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
    static_assert(hurtRole == SPHEREFIT_HURT && blockRole == SPHEREFIT_BLOCK && attackRole == SPHEREFIT_ATTACK);
    const auto sideOf = []<typename Side>(const spherefit_options& given, Side side) {
        if (given.filter != nullptr) side.filter = &given.filter->filter;
        if ((given.flags & SPHEREFIT_HAS_TIME) != 0) side.time.emplace(given.time, given.time + given.duration);
        if ((given.flags & SPHEREFIT_HAS_ROLES) != 0) side.roles = static_cast<Roles>(given.roles);
        if ((given.flags & SPHEREFIT_HAS_SETS) != 0) side.sets = given.sets;
        return side;
    };
    QueryOptions converted = sideOf(*options, QueryOptions{.oncePer = static_cast<OncePer>(options->once_per)});
    if ((options->flags & SPHEREFIT_HAS_TEAMS) != 0) converted.teams = options->teams;
    if ((options->flags & SPHEREFIT_HAS_SHOOTER) != 0) converted.shooter = options->shooter;
    if ((options->flags & SPHEREFIT_HAS_REACH) != 0) converted.reach = options->reach;
    if ((options->flags & SPHEREFIT_HAS_OTHER) != 0) converted.other = sideOf(*options->other, OtherSide());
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
