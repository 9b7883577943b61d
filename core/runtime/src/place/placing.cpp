#include "place/placing.hpp"

#include "place/float_matrices.hpp"
#include "spherefit/part_space.hpp"

#include <utility>

namespace spherefit {
namespace {

using detail::Instance;

/// `boneOfPart` is asked in the order of the parts, and gives a pointer that holds until it is asked again.
template <typename Form, typename BoneOfPart>
[[gnu::flatten]] void placeForms(std::span<Form> placed, std::span<const Form> local, std::span<const Form> atRest,
                                 std::span<const std::size_t> firstOfPart, const glm::mat4& world,
                                 BoneOfPart& boneOfPart) {
    const auto toWorld = SphereTransform::by(world);
    for (std::size_t part = 0; part + 1 < firstOfPart.size(); ++part) {
        const std::size_t first = firstOfPart[part];
        const std::size_t end = firstOfPart[part + 1];
        if (first == end) continue;
        if (const glm::mat4* bone = boneOfPart(part)) {
            const auto toModel = SphereTransform::by(*bone);
            for (std::size_t i = first; i < end; ++i) placed[i] = toWorld.apply(toModel.apply(local[i]));
        } else {
            for (std::size_t i = first; i < end; ++i) placed[i] = toWorld.apply(atRest[i]);
        }
    }
}

template <typename GivenBone>
void placeParts(Instance& instance, const glm::mat4& world, GivenBone givenBone) {
    const detail::PreparedSpec& prepared = *instance.prepared;
    std::size_t nextBox = 0;
    const auto boneOfPart = [&](std::size_t part) {
        const glm::mat4* given = givenBone(part);
        const glm::mat4& bone = given != nullptr ? *given : prepared.spec.parts[part].boneTransform;
        instance.boneAxes[part][0] = bone[0];
        instance.boneAxes[part][1] = bone[1];
        if (prepared.hasBoxes()) placeBoxes(instance, part, glm::dmat4(world) * glm::dmat4(bone), nextBox);
        return given;
    };
    instance.world = glm::mat3(world);
    if (instance.capsules.empty())
        placeForms<Sphere>(instance.spheres, prepared.localSpheres, prepared.restSpheres, prepared.firstSphere, world,
                           boneOfPart);
    else
        placeForms<Capsule>(instance.capsules, prepared.localCapsules, prepared.restCapsules, prepared.firstSphere,
                            world, boneOfPart);
    renewPresent(instance);
}

/// The game's own bones hide nothing, and open no window.
void forgetClips(Instance& instance) {
    if (std::exchange(instance.playedCount, 0) > 0) openWindows(instance, {});
    for (std::size_t part = 0; instance.partsOff > 0 && part < instance.isOff.size(); ++part)
        instance.switchPart(part, detail::offByClip, false);
}

template <typename BoneAt>
void placeBound(Instance& instance, const glm::mat4& world, const BoneAt& boneAt, std::size_t boneCount,
                const BoneBinding& binding) {
    forgetClips(instance);
    auto follower = binding.followers.begin();
    glm::mat4 matrix(1.0F);
    placeParts(instance, world, [&](std::size_t part) -> const glm::mat4* {
        if (part >= binding.boneOfPart.size()) return nullptr;
        const std::size_t bone = binding.boneOfPart[part].value_or(boneCount);
        if (bone >= boneCount) return nullptr;
        matrix = boneAt(bone);
        while (follower != binding.followers.end() && follower->part < part) ++follower;
        if (follower != binding.followers.end() && follower->part == part) matrix *= follower->offset;
        return &matrix;
    });
}

} // namespace

void detail::placeByIndex(Instance& instance, const glm::mat4& world, std::span<const glm::mat4> bones,
                          std::span<const std::uint32_t> boneOfPart) {
    placeParts(instance, world,
               [&](std::size_t part) { return boneOfPart[part] < bones.size() ? &bones[boneOfPart[part]] : nullptr; });
}

void BoundingPartList::place(const glm::mat4& world, std::span<const glm::mat4> partBones) {
    forgetClips(*owned_);
    placeParts(*owned_, world, [&](std::size_t part) { return part < partBones.size() ? &partBones[part] : nullptr; });
}

void BoundingPartList::place(const glm::mat4& world, std::span<const glm::mat4> bones, const BoneBinding& binding) {
    placeBound(
        *owned_, world, [&](std::size_t bone) { return bones[bone]; }, bones.size(), binding);
}

void BoundingPartList::placeFromFloats(const glm::mat4& world, const FloatMatrices& bones, const BoneBinding& binding) {
    placeBound(
        *owned_, world, [&](std::size_t bone) { return detail::matrixAt(bones, bone); }, bones.count, binding);
}

} // namespace spherefit
