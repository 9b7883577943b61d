// What the names of nodes and clips say.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace spherefit::model {

/// Gives "Wheel", "Wheel 2", "Wheel 3".
class UniqueNames {
public:
    std::string next(const std::string& name);

private:
    std::map<std::string, int> uses_;
};

/// "Hips" of "mixamorig:Hips" or "Rig|Hips".
std::string_view withoutNamespace(std::string_view name);

/// Some exporters number every joint: "LeftHand_011".
std::string_view withoutSerial(std::string_view name);

/// "Hand.R" for "Hand.L"; nothing for a name without a side.
std::optional<std::string> oppositeName(std::string_view name);

} // namespace spherefit::model
