#pragma once

#include "editor/workbench.hpp"
#include "render/scene.hpp"

namespace spherefit::ui {

/// Describes the workbench to the renderer.
class SceneBuilder {
public:
    explicit SceneBuilder(const editor::Workbench& bench) : bench_(bench) {}

    render::Scene build(const editor::View& view);

private:
    struct Shared {
        editor::AssetPtr asset;
        std::shared_ptr<const render::Geometry> geometry;
    };

    render::Mesh meshOf(const editor::AssetPtr& asset, Shared& shared) const;
    void addMeshes(render::Scene& scene);
    void addSpheres(render::Scene& scene) const;
    void addSwings(render::Scene& scene) const;
    void addOpponent(render::Scene& scene);
    void addGuides(render::Scene& scene, const editor::View& view) const;

    const editor::Workbench& bench_;
    Shared target_;
    Shared rival_;
    Shared opponent_;
    editor::AssetPtr deformed_;
    std::shared_ptr<const render::Deformation> deformation_;
    editor::AssetPtr posedOpponent_;
    std::shared_ptr<const render::Deformation> opponentsDeformation_;
};

} // namespace spherefit::ui
