// The files of the folder `scripts`, as text.
#pragma once

#include <string_view>

namespace spherefit::formats::scripts {

extern const std::string_view followModel;
extern const std::string_view hitboxes;
extern const std::string_view unityColliders;
extern const std::string_view unityHitbox;
extern const std::string_view xnaBoxes;
extern const std::string_view xnaClasses;
extern const std::string_view xnaRound;
extern const std::string_view xnaSpheres;

} // namespace spherefit::formats::scripts
