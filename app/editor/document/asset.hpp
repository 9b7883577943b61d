#pragma once

#include <QImage>
#include <memory>
#include <mutex>

#include "authoring/motion/clips.hpp"
#include "model/mirror_plane.hpp"
#include "model/ray_caster.hpp"
#include "model/stop_token.hpp"

namespace spherefit::editor {

/// A model with all that the editor derives from it. It never changes, so background jobs can share it.
struct Asset {
    /// Slow for a large model: build it off the UI thread.
    explicit Asset(model::Model source, model::StopToken stop = {});

    /// The shape alone, in a pose.
    Asset(const authoring::Clips& clips, const model::Moment& moment);

    /// A pose builds it when first asked, since most poses are only drawn.
    const model::RayCaster& caster() const;

    const model::Model model;
    std::vector<QImage> textures;   ///< By the model's; null where one cannot be decoded.
    std::vector<model::Note> notes; ///< The model's, and one for each of those.
    std::vector<model::Bounds> meshBounds;
    model::Symmetry symmetry;

private:
    mutable std::once_flag casterBuilt_;
    mutable std::optional<model::RayCaster> caster_;
};

using AssetPtr = std::shared_ptr<const Asset>;

/// Stands in where there is no model.
AssetPtr emptyAsset();

} // namespace spherefit::editor
