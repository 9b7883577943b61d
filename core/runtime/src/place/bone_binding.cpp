#include <map>
#include <set>
#include <string_view>

#include "place/bone_names.hpp"
#include "place/float_matrices.hpp"
#include "spherefit/bones.hpp"
#include "spherefit/node_path.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit {
namespace {

struct BoneMatch {
    std::optional<std::size_t> bone;
    bool isAmbiguous = false;
};

/// The path of the node above; empty at the top.
std::string_view parentPath(std::string_view path) {
    std::size_t lastSlash = 0;
    for (std::size_t at = 0; at < path.size(); at += path[at] == '\\' ? 2 : 1)
        if (path[at] == '/') lastSlash = at;
    return path.substr(0, lastSlash);
}

/// The bones and the nodes whose names are alike in one spelling.
struct SameName {
    std::vector<std::size_t> bones;
    std::set<std::string_view> nodes;
};

class BoneMatcher {
public:
    BoneMatcher(const Spec& spec, std::span<const std::string> boneNames, const BindOptions& options) {
        for (std::size_t bone = 0; bone < boneNames.size(); ++bone) exact_[boneNames[bone]].bones.push_back(bone);
        for (const PartSpec& part : spec.parts) exact_[nodeName(part.node)].nodes.insert(part.node);
        if (!options.followAncestors && !options.matchRewrittenNames) return;

        for (const PartSpec& part : spec.parts)
            for (std::string_view path = part.node; !path.empty(); path = parentPath(path))
                if (!allNodes_[nodeName(path)].insert(path).second) break;
        if (options.matchRewrittenNames) respell(boneNames);
    }

    /// Of a part's own node.
    BoneMatch match(std::string_view path) const {
        if (const SameName* byPath = withBones(exact_, path)) return only(byPath->bones, 1);
        const std::string name = nodeName(path);
        if (name.empty()) return {};
        if (const SameName* byName = withBones(exact_, name)) return only(byName->bones, byName->nodes.size());
        for (std::size_t way = 0; way < respelled_.size(); ++way)
            if (const SameName* alike = withBones(respelled_[way], detail::spellings[way](name)))
                return only(alike->bones, alike->nodes.size());
        return {};
    }

    /// A node that is no part's must not take the bone of a namesake elsewhere in the model.
    BoneMatch matchAncestor(std::string_view path) const {
        const bool isByName = withBones(exact_, path) == nullptr;
        const BoneMatch found = match(path);
        return found.bone && isByName && allNodes_.at(nodeName(path)).size() > 1 ? BoneMatch{.isAmbiguous = true}
                                                                                 : found;
    }

private:
    using ByName = std::map<std::string, SameName, std::less<>>;

    static const SameName* withBones(const ByName& names, std::string_view name) {
        const auto found = names.find(name);
        return found != names.end() && !found->second.bones.empty() ? &found->second : nullptr;
    }

    static BoneMatch only(const std::vector<std::size_t>& bones, std::size_t nodes) {
        return bones.size() == 1 && nodes <= 1 ? BoneMatch{bones.front()} : BoneMatch{.isAmbiguous = true};
    }

    /// Each spelling pairs off only the bones and nodes that the stricter ones have left.
    void respell(std::span<const std::string> boneNames) {
        std::set<std::size_t> bonesLeft;
        std::set<std::string_view> nodesLeft;
        for (std::size_t bone = 0; bone < boneNames.size(); ++bone) bonesLeft.insert(bone);
        for (const auto& [name, paths] : allNodes_)
            for (const std::string_view path : paths) {
                const SameName* taken = withBones(exact_, withBones(exact_, path) != nullptr ? path : name);
                if (taken == nullptr)
                    nodesLeft.insert(path);
                else
                    for (const std::size_t bone : taken->bones) bonesLeft.erase(bone);
            }
        for (const detail::Spelling spelling : detail::spellings) {
            ByName& names = respelled_.emplace_back();
            for (const std::size_t bone : bonesLeft) names[spelling(boneNames[bone])].bones.push_back(bone);
            for (const std::string_view path : nodesLeft) names[spelling(nodeName(path))].nodes.insert(path);
            names.erase("");
            for (const auto& [name, alike] : names) {
                if (alike.bones.empty() || alike.nodes.empty()) continue;
                for (const std::size_t bone : alike.bones) bonesLeft.erase(bone);
                for (const std::string_view path : alike.nodes) nodesLeft.erase(path);
            }
        }
    }

    ByName exact_;                                               ///< With the nodes of the parts.
    std::map<std::string, std::set<std::string_view>> allNodes_; ///< By name: those, and the nodes above them.
    std::vector<ByName> respelled_;                              ///< One for each spelling.
};

/// Hangs the parts without a bone on those of their ancestors, where that can be done.
void followAncestors(const Spec& spec, const BoneMatcher& matcher, const FloatMatrices& restPose,
                     BoneBinding& binding) {
    std::map<std::string_view, const PartSpec*> partOfNode;
    for (const PartSpec& part : spec.parts) partOfNode.emplace(part.node, &part);

    std::erase_if(binding.unmatchedParts, [&](std::size_t index) {
        const PartSpec& part = spec.parts[index];
        bool hasPassedABone = false;
        for (std::string_view above = parentPath(part.node); !above.empty(); above = parentPath(above)) {
            const auto carrier = partOfNode.find(above);
            const bool isPart = carrier != partOfNode.end();
            const std::optional<std::size_t> bone = (isPart ? matcher.match(above) : matcher.matchAncestor(above)).bone;
            if (!bone) continue;
            const auto offsetFrom = [&](const glm::mat4& atRest) {
                return glm::mat4(safeInverse(glm::dmat4(atRest)) * glm::dmat4(part.boneTransform));
            };
            if (isPart) {
                binding.followers.push_back({index, offsetFrom(carrier->second->boneTransform)});
            } else if (*bone < restPose.count) {
                binding.followers.push_back({index, offsetFrom(detail::matrixAt(restPose, *bone))});
            } else if (part.jointOffset && part.jointOffset->joint == above) {
                binding.followers.push_back({index, part.jointOffset->matrix});
            } else {
                hasPassedABone = true;
                continue;
            }
            binding.boneOfPart[index] = bone;
            if (hasPassedABone) binding.looseParts.push_back(index);
            return true;
        }
        return false;
    });
}

} // namespace

BoneBinding bindBones(const Spec& spec, std::span<const std::string> boneNames, const BindOptions& options) {
    const BoneMatcher matcher(spec, boneNames, options);
    BoneBinding binding;
    binding.boneOfPart.resize(spec.parts.size());
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!part.enabled || part.node.empty()) continue;
        const BoneMatch match = matcher.match(part.node);
        binding.boneOfPart[index] = match.bone;
        if (!match.bone) (match.isAmbiguous ? binding.ambiguousParts : binding.unmatchedParts).push_back(index);
    }
    if (options.followAncestors) followAncestors(spec, matcher, options.restPose, binding);
    return binding;
}

} // namespace spherefit
