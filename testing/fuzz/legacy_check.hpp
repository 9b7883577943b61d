// What must hold for any input of the legacy importers.
#pragma once

#include <utf8.h>

#include <cmath>
#include <cstdlib>

#include "formats/legacy/importers.hpp"

namespace spherefit::test {

inline void require(bool condition) {
    if (!condition) std::abort();
}

/// The text is refused with a printable cause, or gives parts that a spec may hold.
inline void checkImport(std::string_view text) {
    const Spec base{.parts = {{.name = "Hull", .node = "Hull"},
                              {.name = "Wheel", .node = "Hull/Wheel"},
                              {.name = "Wheel 2", .node = "Hull/Wheel#2"}}};
    try {
        const formats::Import imported = formats::importLegacy(text, base);
        require(imported.spec.parts.size() == base.parts.size());
        for (const formats::ImportWarning& warning : imported.warnings)
            require(utf8::is_valid(warning.message().english()));
        for (const PartSpec& part : imported.spec.parts) {
            require(utf8::is_valid(part.name));
            for (const SphereSpec& sphere : part.spheres) {
                for (int axis = 0; axis < 4; ++axis) require(std::isfinite(sphere.subdivision[axis]));
                require(sphere.subdivision.w > 0.0F);
            }
        }
    } catch (const formats::LegacyError& error) {
        require(utf8::is_valid(std::string_view(error.what())));
        require(error.line >= 0 && static_cast<std::size_t>(error.line) <= text.size() + 1);
    }
}

} // namespace spherefit::test
