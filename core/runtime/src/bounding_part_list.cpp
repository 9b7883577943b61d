#include "spherefit/bounding_part_list.hpp"

#include <glm/common.hpp>
#include <limits>
#include <utility>

#include "instance.hpp"
#include "placement.hpp"

namespace spherefit {
namespace {

using detail::Instance;
using detail::Placement;

bool isReal(const Sphere& sphere) {
    return sphere.radius >= 0.0F && std::isfinite(sphere.center.x + sphere.center.y + sphere.center.z + sphere.radius);
}

/// Skips spheres that a broken matrix made NaN, so that they cannot hide the others.
Sphere enclose(std::span<const Sphere> spheres) {
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (const Sphere& sphere : spheres) {
        if (!isReal(sphere)) continue;
        low = glm::min(low, sphere.center - sphere.radius);
        high = glm::max(high, sphere.center + sphere.radius);
    }
    if (low.x > high.x) return {glm::vec3(0.0F), -1.0F};

    const glm::vec3 center = 0.5F * low + 0.5F * high;
    double reach = 0.0;
    for (const Sphere& sphere : spheres)
        if (isReal(sphere))
            reach = std::max(reach, glm::distance(glm::dvec3(center), glm::dvec3(sphere.center)) + sphere.radius);
    constexpr double roundingAllowance = 1.0 + 1e-6;
    return {center, static_cast<float>(reach * roundingAllowance)};
}

template <typename BoneOfPart>
void placeParts(Instance& instance, const glm::mat4& world, BoneOfPart boneOfPart) {
    const detail::Shape& shape = *instance.shape;
    const Placement toWorld(world);
    for (std::size_t part = 0; part < shape.spec.parts.size(); ++part) {
        const glm::mat4* given = boneOfPart(part);
        const Placement toModel(given != nullptr ? *given : shape.spec.parts[part].boneTransform);
        const std::size_t first = shape.firstSphere[part];
        const std::size_t end = shape.firstSphere[part + 1];
        for (std::size_t i = first; i < end; ++i)
            instance.spheres[i] = toWorld.apply(toModel.apply(shape.localSpheres[i]));
        instance.partProximity[part] = enclose(std::span(instance.spheres).subspan(first, end - first));
    }
    instance.proximity = enclose(instance.spheres);
}

std::unique_ptr<Instance> instantiate(Spec spec) {
    auto shape = std::make_shared<detail::Shape>();
    shape->spec = std::move(spec);
    shape->firstSphere.push_back(0);
    for (const PartSpec& part : shape->spec.parts) {
        if (part.enabled)
            for (const SphereSpec& sphere : part.spheres)
                shape->localSpheres.push_back(resolve(part.defaultSphere, sphere.subdivision));
        shape->firstSphere.push_back(shape->localSpheres.size());
    }
    auto instance = std::make_unique<Instance>();
    instance->spheres.resize(shape->localSpheres.size());
    instance->partProximity.resize(shape->spec.parts.size());
    instance->shape = std::move(shape);
    return instance;
}

} // namespace

const PartSpec& BoundingPart::spec() const {
    return instance_->shape->spec.parts[firstPart_];
}

BoundingPartList::BoundingPartList(std::unique_ptr<Instance> instance)
    : Collider(instance.get(), 0, instance->partProximity.size()), owned_(std::move(instance)) {}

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
