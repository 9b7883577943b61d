#include "spherefit/bounding_part_list.hpp"

#include <utility>

#include "kernels/kernels.hpp"
#include "query/instance.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit {
namespace {

using detail::Instance;

template <typename Form, typename BoneOfPart>
void placeForms(std::span<Form> placed, std::span<const Form> local, std::span<const Form> atRest,
                std::span<const std::size_t> firstOfPart, const glm::mat4& world, BoneOfPart boneOfPart) {
    const auto toWorld = SphereTransform::by(world);
    for (std::size_t part = 0; part + 1 < firstOfPart.size(); ++part) {
        const std::size_t first = firstOfPart[part];
        const std::size_t end = firstOfPart[part + 1];
        if (const glm::mat4* bone = boneOfPart(part)) {
            const auto toModel = SphereTransform::by(*bone);
            for (std::size_t i = first; i < end; ++i) placed[i] = toWorld.apply(toModel.apply(local[i]));
        } else {
            for (std::size_t i = first; i < end; ++i) placed[i] = toWorld.apply(atRest[i]);
        }
    }
}

void encloseCapsules(Instance& instance) {
    const std::span<const detail::Slot> slots = instance.shape->slots;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        const Capsule& capsule = instance.capsules[slots[slot].indexInList];
        const Sphere around = instance.spheres[slots[slot].indexInList] = sphereAround(capsule);
        // The middle was rounded, so the axis through it lies a little beside the true one.
        const float rounding =
            std::numeric_limits<float>::epsilon() * glm::dot(glm::abs(around.center), glm::vec3(1.0F));
        instance.axes[slot / detail::groupSize].set(slot % detail::groupSize,
                                                    {0.5F * (capsule.end - capsule.start), capsule.radius + rounding});
    }
}

template <typename BoneOfPart>
void placeParts(Instance& instance, const glm::mat4& world, BoneOfPart boneOfPart) {
    const detail::Shape& shape = *instance.shape;
    if (instance.capsules.empty()) {
        placeForms<Sphere>(instance.spheres, shape.localSpheres, shape.restSpheres, shape.firstSphere, world,
                           boneOfPart);
    } else {
        placeForms<Capsule>(instance.capsules, shape.localCapsules, shape.restCapsules, shape.firstSphere, world,
                            boneOfPart);
        encloseCapsules(instance);
    }
    shape.kernels->regroup(instance);
    instance.suitsShortCuts = instance.suitsKernels && instance.capsules.empty();
}

std::unique_ptr<Instance> instantiate(Spec spec) {
    auto instance = std::make_unique<Instance>();
    instance->shape = detail::makeShape(std::move(spec));
    instance->spheres.resize(instance->shape->slots.size());
    instance->groups.resize(detail::groupsFor(instance->spheres.size()));
    if (instance->groups.size() > detail::mostUngatedGroups)
        instance->gates.resize(detail::groupsFor(instance->groups.size()));
    instance->capsules.resize(instance->shape->localCapsules.size());
    instance->axes.resize(detail::groupsFor(instance->capsules.size()));
    return instance;
}

} // namespace

const PartSpec& BoundingPart::spec() const {
    return instance_->shape->spec.parts[firstPart_];
}

BoundingPartList::BoundingPartList(std::unique_ptr<Instance> instance)
    : Collider(instance.get(), 0, instance->shape->spec.parts.size()), owned_(std::move(instance)) {}

BoundingPartList::BoundingPartList(Spec spec) : BoundingPartList(instantiate(std::move(spec))) {
    place(glm::mat4(1.0F));
}

BoundingPartList::BoundingPartList(const BoundingPartList& other)
    : BoundingPartList(std::make_unique<Instance>(*other.owned_)) {}

BoundingPartList::BoundingPartList(BoundingPartList&& other) noexcept = default;

BoundingPartList& BoundingPartList::operator=(BoundingPartList other) noexcept {
    Collider::operator=(other);
    owned_ = std::move(other.owned_);
    return *this;
}

BoundingPartList::~BoundingPartList() = default;

void BoundingPartList::place(const glm::mat4& world, std::span<const glm::mat4> partBones) {
    placeParts(*owned_, world, [&](std::size_t part) { return part < partBones.size() ? &partBones[part] : nullptr; });
}

void BoundingPartList::place(const glm::mat4& world, std::span<const glm::mat4> bones, const BoneBinding& binding) {
    placeParts(*owned_, world, [&](std::size_t part) -> const glm::mat4* {
        if (part >= binding.boneOfPart.size()) return nullptr;
        const std::size_t bone = binding.boneOfPart[part].value_or(bones.size());
        return bone < bones.size() ? &bones[bone] : nullptr;
    });
}

const Spec& BoundingPartList::spec() const {
    return owned_->shape->spec;
}

BoundingPart BoundingPartList::part(std::size_t index) const {
    return {owned_.get(), index};
}

} // namespace spherefit
