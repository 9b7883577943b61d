#include <map>
#include <set>
#include <string_view>

#include "spherefit/bounding_part_list.hpp"

namespace spherefit {
namespace {

/// The last name of a node path as the model file spells it: unescaped, and without its "#2".
std::string nameInFile(std::string_view path) {
    std::string name;
    bool inNumber = false;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (path[i] == '\\' && i + 1 < path.size()) {
            name += path[++i];
        } else if (path[i] == '/') {
            name.clear();
            inNumber = false;
        } else if (path[i] == '#') {
            inNumber = true;
        } else if (!inNumber) {
            name += path[i];
        }
    }
    return name;
}

} // namespace

BoneBinding bindBones(const Spec& spec, std::span<const std::string> boneNames) {
    std::multimap<std::string_view, std::size_t> bones;
    for (std::size_t bone = 0; bone < boneNames.size(); ++bone) bones.emplace(boneNames[bone], bone);
    std::map<std::string, std::set<std::string_view>> nodesOfName;
    for (const PartSpec& part : spec.parts) nodesOfName[nameInFile(part.node)].insert(part.node);

    BoneBinding binding;
    binding.boneOfPart.resize(spec.parts.size());
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!part.enabled || part.node.empty()) continue;
        const bool byPath = bones.contains(part.node);
        const std::string key = byPath ? part.node : nameInFile(part.node);
        const std::size_t matches = key.empty() ? 0 : bones.count(key);
        if (matches == 0)
            binding.unmatchedParts.push_back(index);
        else if (matches > 1 || (!byPath && nodesOfName[key].size() > 1))
            binding.ambiguousParts.push_back(index);
        else
            binding.boneOfPart[index] = bones.find(key)->second;
    }
    return binding;
}

} // namespace spherefit
