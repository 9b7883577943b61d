// From the units and axes of a clip file to those of a model.
#pragma once

#include "model/retarget/matching.hpp"

namespace spherefit::model {

/// A node of the model is placed at `space * theirs * scale(nodeScale)`, where `theirs` is its counterpart's transform
/// to the clip file's space.
struct Conversion {
    glm::dmat4 space{1.0};
    double nodeScale = 1.0;
    bool hasOtherProportions = false;
};

/// Goes by the lengths of the bones where they tell, since the unit that a file states is often wrong. Throws
/// ImportError if the joints have other axes, with which every rotation would be wrong.
Conversion findConversion(const Model& model, const ClipFile& clipFile, const Matching& matching);

} // namespace spherefit::model
