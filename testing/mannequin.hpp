// A rigged figure of boxes, in variants.
#pragma once

#include "testing/support.hpp"

namespace spherefit::test {

/// It faces +Z with its arms out. The left forearm is 0.08 thick, and runs along X at a height of 1.45 from 0.45.
struct Mannequin {
    std::string prefix;
    bool hasNumberedJoints = false; ///< "j7" in place of "LeftForeArm".
    bool hasTurnedJoints = false;   ///< Their axes are others.
    bool hasTail = false;
    bool hasTwists = false; ///< The skin of each limb's upper bone is on two twist joints below it, and none on itself.
    bool hasHands = false;  ///< Each "Hand" hangs from a "Wrist" without skin.
    float girth = 1.0F;     ///< Of all skin, from front to back.
    float forearm = 0.3F;
    float units = 1.0F;
    bool hasCape = false;    ///< A second skinned mesh, "Cape", on the spine and 0.4 behind it.
    bool hasOgre = false;    ///< A second body, "Ogre", twice as deep.
    bool hasClothes = false; ///< The same without a head, "Suit".

    /// As NAME.gltf with NAME.bin.
    fs::path write(const ScratchFolder& folder, const std::string& name) const;
};

} // namespace spherefit::test
