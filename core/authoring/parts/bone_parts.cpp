#include "authoring/parts/bone_parts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "authoring/anatomy/main_bones.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/updating/rebase.hpp"
#include "model/names.hpp"

namespace spherefit::authoring {
namespace {

bool holdsHandWork(const PartSpec& part) {
    return !part.properties.values.empty() || !part.unknownKeys.empty() || !part.unknownDefaultSphereKeys.empty() ||
           hasZoneByHand(part) || !part.set.empty() || std::ranges::any_of(part.spheres, isKeptByFit);
}

std::string capitalised(std::string name) {
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

class Folder {
public:
    enum class Reach { AllJoints, Helpers };

    Folder(const Spec& spec, const model::Model& model, Reach reach)
        : spec_(spec),
          model_(model),
          bones_(model),
          binding_(bind(spec, model)),
          hosts_(bones_.all().size()),
          meshes_(bones_.all().size()),
          isTaken_(spec.parts.size()) {
        if (bones_.all().empty()) return;
        for (PartSpec& part : newSpec(model).parts) plainParts_.emplace(part.node, std::move(part));
        for (std::size_t index = 0; index < spec.parts.size(); ++index)
            if (reach == Reach::AllJoints || isHelper(spec.parts[index])) take(index);
        if (reach == Reach::Helpers) takeHostsOfHelpers();
        for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh)
            if (const std::optional<std::size_t> owner = binding_.partOfMesh[mesh]; owner && isTaken_[*owner])
                meshes_[bones_.servedBy(model.meshes[mesh].node)].push_back(mesh);
    }

    std::vector<PartSpec> parts(const Message::Language& language) const {
        std::vector<PartSpec> parts;
        model::UniqueNames names;
        for (std::size_t bone = 0; bone < meshes_.size(); ++bone) {
            if (meshes_[bone].empty()) continue;
            PartSpec& part = parts.emplace_back(partOf(bone));
            const auto plain = plainParts_.find(part.node);
            const bool isKnown = plain != plainParts_.end();
            const bool isNamedAsJoint = part.name == model_.nodes[bones_.all()[bone].joint].name;
            if (!hosts_[bone] || isNamedAsJoint || (isKnown && part.name == plain->second.name))
                part.name = names.next(capitalised(bones_.nameOf(bones_.all()[bone]).in(language)));
            if (!hosts_[bone] || (isKnown && part.color == plain->second.color)) part.color = partColor(bone);
        }
        for (std::size_t index = 0; index < spec_.parts.size(); ++index)
            if (!isTaken_[index]) parts.push_back(spec_.parts[index]);
        return parts;
    }

    /// Each bone's part takes the place of the first that goes into it.
    std::vector<PartSpec> partsInTheirOrder() const {
        std::vector<PartSpec> parts;
        std::set<std::size_t> done;
        for (std::size_t index = 0; index < spec_.parts.size(); ++index) {
            const PartSpec& old = spec_.parts[index];
            if (!isTaken_[index]) {
                parts.push_back(old);
            } else if (const std::size_t bone = boneOf(old); done.insert(bone).second) {
                PartSpec& part = parts.emplace_back(partOf(bone));
                if (hosts_[bone]) continue;
                part.name = model::withoutNamespace(model_.nodes[bones_.all()[bone].joint].name);
                part.color = old.color;
            }
        }
        return parts;
    }

private:
    std::size_t boneOf(const PartSpec& part) const { return bones_.servedBy(model_.findNode(part.node).value()); }

    /// A joint that someone has split off, or given a shape, is meant to have its part.
    bool isHelper(const PartSpec& part) const {
        if (!plainParts_.contains(part.node) || !hasUntouchedDefault(part)) return false;
        const model::Index node = model_.findNode(part.node).value();
        return model_.nodes[node].isJoint && bones_.isHelper(node);
    }

    void takeHostsOfHelpers() {
        std::set<std::optional<model::Index>> helped;
        for (std::size_t index = 0; index < isTaken_.size(); ++index)
            if (isTaken_[index]) helped.insert(bones_.all()[boneOf(spec_.parts[index])].joint);
        for (std::size_t index = 0; index < isTaken_.size(); ++index)
            if (helped.contains(model_.findNode(spec_.parts[index].node))) take(index);
    }

    void take(std::size_t index) {
        const PartSpec& part = spec_.parts[index];
        const std::optional<model::Index> node = model_.findNode(part.node);
        const std::vector<model::Index>& meshes = binding_.meshesOfPart[index];
        const auto plain = plainParts_.find(part.node);
        const bool isOrWasGear = isGear(part) || (plain != plainParts_.end() && isGear(plain->second));
        if (!node || !part.enabled || isOrWasGear || meshes.empty() || binding_.partOfMesh[meshes[0]] != index) return;
        const std::size_t bone = bones_.servedBy(*node);
        const bool isRezoned = !part.zone.empty() && part.zone != zoneOf(bones_.regionOf(*node));
        if (bones_.all()[bone].joint == node && !hosts_[bone])
            hosts_[bone] = index;
        else if (holdsHandWork(part) || isRezoned)
            return;
        isTaken_[index] = true;
    }

    PartSpec partOf(std::size_t bone) const {
        const model::Index joint = bones_.all()[bone].joint;
        const std::vector<model::Index>& meshes = meshes_[bone];
        if (hosts_[bone] && binding_.meshesOfPart[*hosts_[bone]] == meshes) return spec_.parts[*hosts_[bone]];
        const model::Node& node = model_.nodes[joint];
        const PartSpace space(mergedDefaultSphere(model_, meshes, node.rest), node.rest);
        PartSpec part{.node = node.path,
                      .zone = spec_.zones.empty() ? "" : zoneOf(bones_.regionOf(joint)),
                      .boneTransform = space.bone,
                      .defaultSphere = space.defaultSphere,
                      .spheres = {SphereSpec()}};
        if (hosts_[bone]) moveToSpace(part = spec_.parts[*hosts_[bone]], space, Rebasing::WithNode);
        part.sources.clear();
        for (const model::Index mesh : meshes) part.sources.push_back(model_.nodes[model_.meshes[mesh].node].path);
        return part;
    }

    const Spec& spec_;
    const model::Model& model_;
    MainBones bones_;
    Binding binding_;
    std::map<std::string, PartSpec> plainParts_;    ///< Those of a new spec, by their nodes.
    std::vector<std::optional<std::size_t>> hosts_; ///< For each main bone, the part on its joint.
    std::vector<std::vector<model::Index>> meshes_; ///< For each main bone.
    std::vector<bool> isTaken_;                     ///< For each part: it is a host, or folds into one.
};

} // namespace

void foldHelperJoints(Spec& spec, const model::Model& model) {
    spec.parts = Folder(spec, model, Folder::Reach::Helpers).partsInTheirOrder();
}

void foldIntoMainBones(Spec& spec, const model::Model& model, const Message::Language& language) {
    const bool byParts = isZonedByParts(spec);
    for (PartSpec& part : spec.parts)
        if (byParts && !hasZoneByHand(part)) part.zone.clear();
    spec.parts = Folder(spec, model, Folder::Reach::AllJoints).parts(language);
    if (byParts || spec.zones.empty()) makeZones(spec, model, byParts ? Zoning::Parts : Zoning::Skeleton);
    declareNamedZones(spec);
}

} // namespace spherefit::authoring
