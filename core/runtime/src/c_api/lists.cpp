// Lists in the C API: their life, and their parts, zones and sets.
#include "c_api/handles.hpp"
#include "spherefit/sets.hpp"

using namespace spherefit;
using c_api::fail;
using c_api::guarded;

namespace {

spherefit_status makeList(SpecResult spec, spherefit_list** list) {
    if (!spec) return fail(spec.error());
    BoneBinding partByPart;
    for (std::size_t part = 0; part < spec->parts.size(); ++part) partByPart.boneOfPart.emplace_back(part);
    *list = new spherefit_list{BoundingPartList(*std::move(spec)), std::move(partByPart)};
    return SPHEREFIT_OK;
}

spherefit_set aboutSet(const SetSpec& set, const BoundingPartList& list) {
    const Sets bit = list.findSet(set.name);
    return {set.name.c_str(), bit, 1U << static_cast<unsigned>(set.role), (list.liveSets() & bit) != 0 ? 1 : 0};
}

} // namespace

spherefit_status spherefit_list_load(const char* path, spherefit_list** list) {
    SPHEREFIT_REQUIRE_RESULT(list);
    SPHEREFIT_REQUIRE_GIVEN(path);
    return guarded([&] { return makeList(loadSpec(c_api::pathOf(path)), list); });
}

spherefit_status spherefit_list_parse(const char* text, size_t size, spherefit_list** list) {
    SPHEREFIT_REQUIRE_RESULT(list);
    SPHEREFIT_REQUIRE_ARRAY(text, size);
    return guarded([&] { return makeList(parseSpec({text, size}), list); });
}

spherefit_status spherefit_list_copy(const spherefit_list* original, spherefit_list** list) {
    SPHEREFIT_REQUIRE_RESULT(list);
    SPHEREFIT_REQUIRE_GIVEN(original);
    return guarded([&] {
        *list = new spherefit_list(*original);
        return SPHEREFIT_OK;
    });
}

void spherefit_list_free(spherefit_list* list) {
    delete list;
}

spherefit_status spherefit_list_part_count(const spherefit_list* list, uint32_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    *count = static_cast<std::uint32_t>(list->list.spec().parts.size());
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_part(const spherefit_list* list, uint32_t part, spherefit_part* about) {
    SPHEREFIT_REQUIRE_RESULT(about);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE(part < list->list.spec().parts.size(), "there is no such part");
    const PartSpec& spec = list->list.spec().parts[part];
    *about = {spec.name.c_str(), spec.node.c_str(), spec.zone.c_str(), static_cast<std::uint32_t>(spec.spheres.size()),
              list->list.isPartOn(part) ? 1 : 0};
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_find_part(const spherefit_list* list, const char* name, uint32_t* part) {
    SPHEREFIT_REQUIRE_GIVEN(part);
    *part = SPHEREFIT_NONE;
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(name);
    return c_api::giveIndex(list->list.findPart(name), "part", name, *part);
}

spherefit_status spherefit_list_switch_part(spherefit_list* list, uint32_t part, int32_t on) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE(part < list->list.spec().parts.size(), "there is no such part");
    SPHEREFIT_REQUIRE(on == 0 || list->list.spec().parts[part].enabled, "the spec disables that part");
    list->list.switchPart(part, on != 0);
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_zones(const spherefit_list* list, spherefit_zone* zones, size_t room, size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(zones, room);
    for (const ZoneSpec& zone : list->list.spec().zones)
        c_api::addEntry<spherefit_zone>({zone.name.c_str(), {zone.color.r, zone.color.g, zone.color.b, 255}},
                                        {zones, room}, *count);
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_sets(const spherefit_list* list, spherefit_set* sets, size_t room, size_t* count) {
    SPHEREFIT_REQUIRE_RESULT(count);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_ARRAY(sets, room);
    c_api::addEntry(aboutSet(setNamed(list->list.spec(), bodySet), list->list), {sets, room}, *count);
    for (const SetSpec& set : list->list.spec().sets)
        if (set.name != bodySet) c_api::addEntry(aboutSet(set, list->list), {sets, room}, *count);
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_find_set(const spherefit_list* list, const char* name, spherefit_set* set) {
    SPHEREFIT_REQUIRE_RESULT(set);
    SPHEREFIT_REQUIRE_GIVEN(list);
    SPHEREFIT_REQUIRE_GIVEN(name);
    if (list->list.findSet(name) == 0) return fail(SPHEREFIT_NOT_FOUND, {"there is no set \"", name, "\""});
    *set = aboutSet(setNamed(list->list.spec(), name), list->list);
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_set_of(const spherefit_list* list, uint32_t part, uint32_t shape, spherefit_set* set) {
    SPHEREFIT_REQUIRE_RESULT(set);
    SPHEREFIT_REFUSE(c_api::faultOfShape(list, part, shape));
    *set = aboutSet(*c_api::hitOn(*list, part, shape).set, list->list);
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_switch_sets(spherefit_list* list, uint64_t bits, int32_t on) {
    SPHEREFIT_REQUIRE_GIVEN(list);
    list->list.switchSets(bits, on != 0);
    return SPHEREFIT_OK;
}
