// One swing, judged by the shapes as the game will and by the meshes as the player will.
#pragma once

#include "authoring/judge/shot.hpp"
#include "authoring/judge/strike.hpp"
#include "model/stop_token.hpp"

namespace spherefit::authoring {

struct SwingVerdict {
    struct MeshTouch {
        double time = 0.0;
        glm::vec3 point{0.0F};
    };

    std::optional<Landing> onShapes;
    std::optional<MeshTouch> onMeshes; ///< While the attack is live, on a part that can be struck then.
    bool isDodged = false;             ///< It would land, but for a window that turns a set of the target off.

    Outcome outcome() const;
};

/// Both have their models. Throws model::Stopped.
SwingVerdict judgeSwing(const Fighter& attacker, const Fighter& target, double rate, model::StopToken stop = {});

/// Where an attack's shapes go during one window.
struct SweptVolume {
    std::vector<std::vector<Shape>> shapes; ///< At even steps.
    double reach = 0.0;                     ///< How far it gets from the vertical through the model's origin.
    glm::vec3 furthest{0.0F};               ///< Where that is.
};

SweptVolume sweptBy(const WindowSpec& window, const Spec& spec, const Clips& clips, std::size_t clip);

} // namespace spherefit::authoring
