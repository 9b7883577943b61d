// A part that the game turns, such as a turret. Only the tools read it, so it lives among the part's unknown keys.
#pragma once

#include "model/model.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

struct Swivel {
    glm::vec3 pivot{0.0F};            ///< In the space of the part's node.
    glm::vec3 axis{0.0F, 1.0F, 0.0F}; ///< Likewise; of any length but 0.
    float from = -180.0F;             ///< In degrees from the rest pose, anticlockwise about the axis.
    float to = 180.0F;
    std::vector<std::string> riders; ///< The nodes of other parts that turn with it.

    bool operator==(const Swivel&) const = default;
};

std::optional<Swivel> swivelOf(const PartSpec& part);

/// A studio's own key of that name is kept as "swivel_v1".
void setSwivel(PartSpec& part, const std::optional<Swivel>& swivel);

/// A first guess: about the vertical through the part's origin, or through its middle if the origin lies elsewhere.
Swivel likelySwivel(const PartSpec& part, const model::Model& model);

/// The same line in model space, for a part whose bone goes from one matrix to another.
Swivel rebased(Swivel swivel, const glm::mat4& from, const glm::mat4& to);

struct SwivelFault {
    enum class Kind { Unreadable, NoNode, LostRider };

    Kind kind = Kind::Unreadable;
    std::size_t part = 0;
    std::string rider;
};

/// What keeps swivels from turning as they are written.
std::vector<SwivelFault> faultsOfSwivels(const Spec& spec, const model::Model& model);

} // namespace spherefit::authoring
