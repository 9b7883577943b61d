#pragma once

#include "editor/view/camera.hpp"

class QSettings;

namespace spherefit::editor {

enum class Shading { Textured, Solid, Wire, XRay };
enum class Guides { All, Selected, None };

/// Whose navigation and shortcuts to follow. Maya's are Unity's and Unreal's too.
enum class Keymap { Blender, Maya };

enum class ChainSize { CrossSection, Thickness };

/// How the artist looks and works. None of it is in the spec.
struct Options {
    Shading shading = Shading::Textured;
    Guides guides = Guides::Selected;
    int opacity = 100; ///< Of the shapes, in percent of the usual.
    bool grid = true;
    bool skeleton = true;
    bool colorsByZone = true; ///< Where the spec has zones.
    bool fourViews = false;
    Keymap keymap = Keymap::Blender;
    bool trackpad = false;
    bool snap = false;
    bool ownAxes = true; ///< For the handles of one shape, in place of the model's.
    int chainCount = 4;
    ChainSize chainSize = ChainSize::CrossSection;

    // These follow the model, and are not remembered.
    bool errorOverlay = false;
    UpAxis up = UpAxis::Y;
    double snapStep = 0.1;

    void restore(const QSettings& settings);
    void store(QSettings& settings) const;
    bool operator==(const Options&) const = default;
};

} // namespace spherefit::editor
