#include "spherefit/bounding_part_list.hpp"

#include <utility>

#include "kernels/kernels.hpp"
#include "query/instance.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit {
namespace {

using detail::Instance;

template <typename BoneOfPart>
void placeParts(Instance& instance, const glm::mat4& world, BoneOfPart boneOfPart) {
    const detail::Shape& shape = *instance.shape;
    const auto toWorld = SphereTransform::by(world);
    for (std::size_t part = 0; part + 1 < shape.firstSphere.size(); ++part) {
        const std::size_t first = shape.firstSphere[part];
        const std::size_t end = shape.firstSphere[part + 1];
        if (const glm::mat4* bone = boneOfPart(part)) {
            const auto toModel = SphereTransform::by(*bone);
            for (std::size_t i = first; i < end; ++i)
                instance.spheres[i] = toWorld.apply(toModel.apply(shape.localSpheres[i]));
        } else {
            for (std::size_t i = first; i < end; ++i) instance.spheres[i] = toWorld.apply(shape.restSpheres[i]);
        }
    }
    shape.kernels->regroup(instance);
}

std::unique_ptr<Instance> instantiate(Spec spec) {
    auto instance = std::make_unique<Instance>();
    instance->shape = detail::makeShape(std::move(spec));
    instance->spheres.resize(instance->shape->slots.size());
    instance->groups.resize(detail::groupsFor(instance->spheres.size()));
    if (instance->groups.size() > detail::mostUngatedGroups)
        instance->gates.resize(detail::groupsFor(instance->groups.size()));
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
