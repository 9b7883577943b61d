// Which mesh Unreal gives a part's shapes to. It goes by the name that the modelling tool has for the mesh's object.
#pragma once

#include "formats/export/resolved_spec.hpp"

namespace spherefit::formats {

/// For each part. As in Blender, a node without a name goes by its geometry's, and a second "Wheel" is "Wheel.001".
std::vector<std::string> renderMeshNames(const ResolvedSpec& spec, const model::Model* model);

} // namespace spherefit::formats
