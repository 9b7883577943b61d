#include "spherefit/hit.hpp"

namespace spherefit {
namespace {

const Properties& holderOf(const Hit& hit, std::string_view key) {
    static const Properties none;
    if (hit.window != nullptr && hit.window->properties.values.contains(key)) return hit.window->properties;
    if (hit.sphere != nullptr && hit.sphere->properties.values.contains(key)) return hit.sphere->properties;
    if (hit.part != nullptr && hit.part->properties.values.contains(key)) return hit.part->properties;
    if (hit.set != nullptr && hit.set->properties.values.contains(key)) return hit.set->properties;
    return hit.zone != nullptr ? hit.zone->properties : none;
}

} // namespace

double Hit::number(std::string_view key, double fallback) const {
    return holderOf(*this, key).number(key, fallback);
}

bool Hit::flag(std::string_view key, bool fallback) const {
    return holderOf(*this, key).flag(key, fallback);
}

std::string_view Hit::text(std::string_view key, std::string_view fallback) const {
    return holderOf(*this, key).text(key, fallback);
}

} // namespace spherefit
