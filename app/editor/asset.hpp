#pragma once

#include <QImage>
#include <memory>

#include "model/mirror_plane.hpp"
#include "model/ray_caster.hpp"

namespace spherefit::editor {

/// A model with all that the editor derives from it. It never changes, so background jobs can share it.
struct Asset {
    /// Slow for a large model: build it off the UI thread.
    explicit Asset(model::Model source);

    const model::Model model;
    const model::RayCaster caster;
    std::vector<QImage> textures; ///< By the model's; null where one cannot be decoded.
    std::vector<model::Bounds> meshBounds;
    model::Symmetry symmetry;
};

using AssetPtr = std::shared_ptr<const Asset>;

/// Stands in where there is no model.
AssetPtr emptyAsset();

} // namespace spherefit::editor
