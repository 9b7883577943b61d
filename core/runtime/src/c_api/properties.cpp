// Properties in the C API. One is there if its answer does not depend on the fallback.
#include "c_api/handles.hpp"
#include "place/instance.hpp"
#include "spherefit/sets.hpp"
#include "spherefit/zones.hpp"

using namespace spherefit;

namespace {

spherefit_status noProperty(const char* type, const char* key) {
    return c_api::fail(SPHEREFIT_NOT_FOUND, {"the shape has no ", type, " \"", key, "\""});
}

spherefit_status giveNumber(const Hit& hit, const char* key, double& value) {
    if (hit.number(key, 0.0) != hit.number(key, 1.0)) return noProperty("number", key);
    value = hit.number(key);
    return SPHEREFIT_OK;
}

} // namespace

const char* c_api::faultOfShape(const spherefit_list* list, std::uint32_t part, std::uint32_t shape) {
    if (list == nullptr) return "`list` is null";
    const std::vector<PartSpec>& parts = list->list.spec().parts;
    return part < parts.size() && shape < parts[part].spheres.size() ? nullptr : "there is no such shape";
}

Hit c_api::hitOn(const spherefit_list& list, std::uint32_t part, std::uint32_t shape) {
    const Spec& spec = list.list.spec();
    Hit hit{&spec.parts[part], &spec.parts[part].spheres[shape], part, shape};
    hit.zone = findZone(spec, zoneNameOf(*hit.part, *hit.sphere));
    hit.set = &setOf(spec, *hit.part, *hit.sphere);
    if (hit.part->enabled) hit.window = detail::Range(list.list).windowOf(hit, 0.0);
    return hit;
}

spherefit_status spherefit_list_number(const spherefit_list* list, uint32_t part, uint32_t shape, const char* key,
                                       double* value) {
    SPHEREFIT_REQUIRE_GIVEN(value);
    SPHEREFIT_REQUIRE_GIVEN(key);
    SPHEREFIT_REFUSE(c_api::faultOfShape(list, part, shape));
    return giveNumber(c_api::hitOn(*list, part, shape), key, *value);
}

spherefit_status spherefit_strike_number(const spherefit_list* attacker, const spherefit_strike* strike,
                                         const char* key, double* value) {
    SPHEREFIT_REQUIRE_GIVEN(value);
    SPHEREFIT_REQUIRE_GIVEN(key);
    SPHEREFIT_REQUIRE_GIVEN(strike);
    SPHEREFIT_REFUSE(c_api::faultOfShape(attacker, strike->hit.other_part, strike->hit.other_shape));
    Hit weapon = c_api::hitOn(*attacker, strike->hit.other_part, strike->hit.other_shape);
    const std::vector<WindowSpec>& windows = attacker->list.spec().windows;
    weapon.window = strike->window < windows.size() ? &windows[strike->window] : nullptr;
    return giveNumber(weapon, key, *value);
}

spherefit_status spherefit_list_flag(const spherefit_list* list, uint32_t part, uint32_t shape, const char* key,
                                     int32_t* value) {
    SPHEREFIT_REQUIRE_GIVEN(value);
    SPHEREFIT_REQUIRE_GIVEN(key);
    SPHEREFIT_REFUSE(c_api::faultOfShape(list, part, shape));
    const Hit hit = c_api::hitOn(*list, part, shape);
    if (hit.flag(key, false) != hit.flag(key, true)) return noProperty("flag", key);
    *value = hit.flag(key) ? 1 : 0;
    return SPHEREFIT_OK;
}

spherefit_status spherefit_list_text(const spherefit_list* list, uint32_t part, uint32_t shape, const char* key,
                                     const char** value) {
    SPHEREFIT_REQUIRE_GIVEN(value);
    SPHEREFIT_REQUIRE_GIVEN(key);
    SPHEREFIT_REFUSE(c_api::faultOfShape(list, part, shape));
    const std::string_view text = c_api::hitOn(*list, part, shape).text(key); // Of a std::string, so a zero follows it.
    if (text.data() == nullptr) return noProperty("text", key);
    *value = text.data();
    return SPHEREFIT_OK;
}
