// The files of the folder `scripts`, as text.
#pragma once

#include <string_view>

namespace spherefit::formats::scripts {

extern const std::string_view godotHitboxes;
extern const std::string_view godotFollowModel;
extern const std::string_view godotCarry;
extern const std::string_view godotStrikes;
extern const std::string_view godot3;
extern const std::string_view godot4;
extern const std::string_view unityColliders;
extern const std::string_view unityHitbox;
extern const std::string_view unityHitboxes;
extern const std::string_view unrealPhysicsAsset;
extern const std::string_view webGeometry;
extern const std::string_view webHitboxes;
extern const std::string_view xnaBoxes;
extern const std::string_view xnaClasses;
extern const std::string_view xnaImport;
extern const std::string_view xnaRound;
extern const std::string_view xnaSets;
extern const std::string_view xnaSpheres;

} // namespace spherefit::formats::scripts
