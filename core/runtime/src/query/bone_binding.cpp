#include <map>
#include <set>
#include <string_view>

#include "spherefit/bounding_part_list.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit {

BoneBinding bindBones(const Spec& spec, std::span<const std::string> boneNames) {
    std::multimap<std::string_view, std::size_t> bones;
    for (std::size_t bone = 0; bone < boneNames.size(); ++bone) bones.emplace(boneNames[bone], bone);
    std::map<std::string, std::set<std::string_view>> nodesOfName;
    for (const PartSpec& part : spec.parts) nodesOfName[nodeName(part.node)].insert(part.node);

    BoneBinding binding;
    binding.boneOfPart.resize(spec.parts.size());
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!part.enabled || part.node.empty()) continue;
        const bool byPath = bones.contains(part.node);
        const std::string key = byPath ? part.node : nodeName(part.node);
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
