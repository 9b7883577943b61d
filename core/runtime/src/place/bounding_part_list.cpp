#include "spherefit/bounding_part_list.hpp"

#include <utility>

#include "kernels/kernels.hpp"
#include "place/float_matrices.hpp"
#include "place/instance.hpp"
#include "spherefit/part_space.hpp"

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

float& radiusOf(Instance& instance, std::size_t index) {
    return instance.capsules.empty() ? instance.spheres[index].radius : instance.capsules[index].radius;
}

void applySwitch(Instance& instance, std::size_t part) {
    for (std::size_t i = instance.prepared->firstSphere[part]; i < instance.prepared->firstSphere[part + 1]; ++i) {
        if (instance.isOff[part])
            instance.radiiWhileOff[i] = std::exchange(radiusOf(instance, i), -1.0F);
        else
            radiusOf(instance, i) = instance.radiiWhileOff[i];
    }
}

void renewPresent(Instance& instance) {
    for (std::size_t i = 0; i < instance.capsules.size(); ++i) instance.spheres[i] = sphereAround(instance.capsules[i]);
    instance.prepared->kernels->regroup(instance);
}

template <typename BoneOfPart>
void placeParts(Instance& instance, const glm::mat4& world, BoneOfPart boneOfPart) {
    const detail::PreparedSpec& prepared = *instance.prepared;
    if (instance.capsules.empty())
        placeForms<Sphere>(instance.spheres, prepared.localSpheres, prepared.restSpheres, prepared.firstSphere, world,
                           boneOfPart);
    else
        placeForms<Capsule>(instance.capsules, prepared.localCapsules, prepared.restCapsules, prepared.firstSphere,
                            world, boneOfPart);
    if (instance.partsOff > 0)
        for (std::size_t part = 0; part < instance.isOff.size(); ++part)
            if (instance.isOff[part]) applySwitch(instance, part);
    renewPresent(instance);
}

template <typename BoneAt>
void placeBound(Instance& instance, const glm::mat4& world, const BoneAt& boneAt, std::size_t boneCount,
                const BoneBinding& binding) {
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

std::unique_ptr<Instance> instantiate(Spec spec) {
    auto instance = std::make_unique<Instance>();
    instance->prepared = detail::prepare(std::move(spec));
    const detail::PreparedSpec& prepared = *instance->prepared;
    instance->present.groups.resize(prepared.hierarchy.firstGroup[prepared.hierarchy.top + 1]);
    instance->spheres.resize(prepared.entries.size());
    instance->capsules.resize(prepared.localCapsules.size());
    instance->isOff.resize(prepared.spec.parts.size());
    instance->radiiWhileOff.resize(prepared.entries.size());
    return instance;
}

} // namespace

const PartSpec& BoundingPart::spec() const {
    return instance_->prepared->spec.parts[firstPart_];
}

BoundingPartList::BoundingPartList(std::unique_ptr<Instance> instance)
    : Collider(instance.get(), 0, instance->prepared->spec.parts.size()), owned_(std::move(instance)) {}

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
    placeBound(
        *owned_, world, [&](std::size_t bone) { return bones[bone]; }, bones.size(), binding);
}

void BoundingPartList::placeFromFloats(const glm::mat4& world, const FloatMatrices& bones, const BoneBinding& binding) {
    placeBound(
        *owned_, world, [&](std::size_t bone) { return detail::matrixAt(bones, bone); }, bones.count, binding);
}

void BoundingPartList::switchPart(std::size_t index, bool on) {
    if (index >= owned_->isOff.size() || owned_->isOff[index] != on) return;
    owned_->isOff[index] = !on;
    owned_->partsOff = on ? owned_->partsOff - 1 : owned_->partsOff + 1;
    applySwitch(*owned_, index);
    renewPresent(*owned_);
}

bool BoundingPartList::isPartOn(std::size_t index) const {
    return index < owned_->isOff.size() && spec().parts[index].enabled && !owned_->isOff[index];
}

void BoundingPartList::keepPoses(std::size_t count) {
    owned_->history = detail::History(count, owned_->present);
}

bool BoundingPartList::record(double time) {
    return owned_->history.record(time, owned_->present);
}

const Spec& BoundingPartList::spec() const {
    return owned_->prepared->spec;
}

BoundingPart BoundingPartList::part(std::size_t index) const {
    return {owned_.get(), index};
}

std::optional<std::size_t> BoundingPartList::findPart(std::string_view name) const {
    const std::vector<PartSpec>& parts = spec().parts;
    const auto found = std::ranges::find(parts, name, &PartSpec::name);
    return found != parts.end() ? std::optional(static_cast<std::size_t>(found - parts.begin())) : std::nullopt;
}

} // namespace spherefit
