// Models on one skeleton. They share their hitboxes exactly, so that no skin is harder to hit than another.
#pragma once

#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// Their joints have the same names and rest pose.
bool haveSameSkeleton(const model::Model& one, const model::Model& other);

/// Whether the spec's shapes ride on joints, or on what hangs from them, and the other model has the same.
bool isSkinFor(const model::Model& skin, const Spec& spec, const model::Model& model);

struct OnSkin {
    Spec spec;
    std::vector<std::string> dropped; ///< Parts whose meshes the skin lacks, such as a sword.
    std::size_t firstNew = 0;         ///< From here on its parts are the skin's own, as a new spec has them.
};

/// The same shapes on the same joints, with the skin's meshes. The spec is up to date, and `isSkinFor` holds.
OnSkin putOnSkin(const Spec& spec, const model::Model& model, const model::Model& skin);

} // namespace spherefit::authoring
