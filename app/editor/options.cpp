#include "editor/options.hpp"

#include <QSettings>

namespace spherefit::editor {
namespace {

/// Calls `visit` with the key, the member and the highest value of each remembered option.
template <typename AnyOptions, typename Visit>
void forEachRemembered(AnyOptions& options, const Visit& visit) {
    visit("options/shading", options.shading, Shading::XRay);
    visit("options/guides", options.guides, Guides::None);
    visit("options/opacity", options.opacity, 200);
    visit("options/grid", options.grid, true);
    visit("options/skeleton", options.skeleton, true);
    visit("options/colorsByZone", options.colorsByZone, true);
    visit("options/fourViews", options.fourViews, true);
    visit("options/keymap", options.keymap, Keymap::Maya);
    visit("options/trackpad", options.trackpad, true);
    visit("options/snap", options.snap, true);
    visit("options/ownAxes", options.ownAxes, true);
    visit("options/chainCount", options.chainCount, 64);
    visit("options/chainSize", options.chainSize, ChainSize::Thickness);
}

} // namespace

void Options::restore(const QSettings& settings) {
    forEachRemembered(*this, [&]<typename Value>(const char* key, Value& value, Value highest) {
        const int stored = settings.value(key, -1).toInt();
        if (stored >= 0 && stored <= static_cast<int>(highest)) value = static_cast<Value>(stored);
    });
    chainCount = std::max(chainCount, 2);
}

void Options::store(QSettings& settings) const {
    forEachRemembered(*this,
                      [&](const char* key, auto value, auto) { settings.setValue(key, static_cast<int>(value)); });
}

} // namespace spherefit::editor
