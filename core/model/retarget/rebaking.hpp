// A clip's tracks for another tree of nodes. Each matched node is put where its counterpart is, so it does not matter
// how either file spreads a transform over pivots, helpers and roots.
#pragma once

#include "model/retarget/conversion.hpp"

namespace spherefit::model {

struct RebakedClip {
    std::vector<Track> tracks;
    bool lostShear = false; ///< Which a track cannot hold.
};

RebakedClip rebake(const Clip& clip, const Model& model, const ClipFile& clipFile, std::span<const NodePair> pairs,
                   const Conversion& conversion);

} // namespace spherefit::model
