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

/// The boxes of one part, which start at `next`.
void placeBoxes(Instance& instance, std::size_t part, const glm::dmat4& toWorld, std::size_t& next) {
    const detail::PreparedSpec& prepared = *instance.prepared;
    for (; next < prepared.boxes.size() && prepared.boxes[next].index < prepared.firstSphere[part + 1]; ++next) {
        const std::size_t slot = prepared.slotOfIndex[prepared.boxes[next].index];
        instance.present.boxes[slot / detail::groupSize].set(slot % detail::groupSize,
                                                             transform(prepared.boxes[next].inNode, toWorld));
    }
}

ExactBox placedBox(const Instance& instance, const detail::LocalBox& box) {
    const std::size_t slot = instance.prepared->slotOfIndex[box.index];
    return instance.present.boxes[slot / detail::groupSize].at(slot % detail::groupSize);
}

void renewPresent(Instance& instance) {
    for (std::size_t i = 0; i < instance.capsules.size(); ++i) instance.spheres[i] = sphereAround(instance.capsules[i]);
    for (const detail::LocalBox& box : instance.prepared->boxes)
        if (const ExactBox placed = placedBox(instance, box); detail::isReal(instance.spheres[box.index]))
            instance.spheres[box.index] = {glm::vec3(placed.center),
                                           static_cast<float>(glm::length(placed.half) * (1.0 + detail::slack))};
    instance.prepared->kernels->regroup(instance, detail::Switches::Obeyed, instance.present);
}

template <typename GivenBone>
void placeParts(Instance& instance, const glm::mat4& world, GivenBone givenBone) {
    const detail::PreparedSpec& prepared = *instance.prepared;
    std::size_t nextBox = 0;
    const auto boneOfPart = [&](std::size_t part) {
        const glm::mat4* given = givenBone(part);
        const glm::mat4& bone = given != nullptr ? *given : prepared.spec.parts[part].boneTransform;
        instance.boneAxes[part] = glm::mat2x3(bone);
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
    for (const detail::LocalBox& box : prepared.boxes)
        instance.capsules[box.index] = capsuleAround(placedBox(instance, box), box.longAxis);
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
    instance->present.boxes.resize(prepared.boxesOfGroup.size());
    instance->boneAxes.resize(prepared.spec.parts.size());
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
    detail::Snapshot blank = owned_->present;
    blank.headings.resize(owned_->isOff.size());
    blank.isOff = owned_->isOff;
    owned_->history = detail::History(count, blank);
}

bool BoundingPartList::record(double time) {
    Instance& instance = *owned_;
    detail::Snapshot* kept = instance.history.admit(time);
    if (kept == nullptr) return false;
    kept->boxes = instance.present.boxes;
    kept->hasPartsOff = instance.partsOff > 0;
    if (kept->hasPartsOff) {
        kept->isOff = instance.isOff;
        instance.prepared->kernels->regroup(instance, detail::Switches::Ignored, *kept);
    } else {
        kept->groups = instance.present.groups;
        kept->bounds = instance.present.bounds;
        kept->suitsKernels = instance.present.suitsKernels;
    }
    const glm::dmat3 world(instance.world);
    for (std::size_t part = 0; part < kept->headings.size(); ++part) {
        if (instance.prepared->firstSphere[part] == instance.prepared->firstSphere[part + 1]) continue;
        const glm::mat2x3& axes = instance.boneAxes[part];
        const glm::dmat3 frame = frameAlong(world * glm::dvec3(axes[0]), world * glm::dvec3(axes[1]));
        kept->headings[part] = {glm::vec3(frame[0]), glm::vec3(frame[1])};
    }
    instance.history.settle(*instance.prepared);
    return true;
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
