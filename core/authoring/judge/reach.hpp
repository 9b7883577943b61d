#pragma once

#include "authoring/motion/clips.hpp"
#include "model/stop_token.hpp"

namespace spherefit::authoring {

struct ShapeIndex {
    std::size_t part = 0;
    std::size_t shape = 0;

    bool operator==(const ShapeIndex&) const = default;
};

/// The shapes that no bullet meets first, at rest or in a few poses of the clips: others hide them from every side that
/// the spec's bullets come from. A part's untouched default sphere is never named. Gear comes off, so it neither hides
/// nor is hidden.
std::vector<ShapeIndex> unreachableShapes(Spec spec, const model::Model& model, model::StopToken stop = {});

} // namespace spherefit::authoring
