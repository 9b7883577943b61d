#include "spherefit/bounding_part_list.hpp"

#include <utility>

#include "kernels/kernels.hpp"
#include "place/placing.hpp"
#include "spherefit/sets.hpp"

namespace spherefit {
namespace {

using detail::Instance;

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
    instance->isHidden.resize(prepared.entries.size());
    instance->radiiWhileHidden.resize(prepared.entries.size());
    instance->switchedSets = setsOnAtFirst(prepared.spec);
    instance->present.sets = {.live = instance->switchedSets, .otherwise = instance->switchedSets};
    instance->present.sets.room.resize(prepared.mostOpenWindows);
    instance->formerWindows.resize(prepared.mostOpenWindows);
    instance->struck.room.resize(prepared.attackSets() != 0 ? detail::StruckTargets::most : 0);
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

void BoundingPartList::switchPart(std::size_t index, bool on) {
    if (index >= owned_->isOff.size() || ((owned_->isOff[index] & detail::offByGame) == 0) == on) return;
    owned_->switchPart(index, detail::offByGame, !on);
    obeySwitches(*owned_);
}

bool BoundingPartList::isPartOn(std::size_t index) const {
    return index < owned_->isOff.size() && spec().parts[index].enabled && owned_->isOff[index] == 0;
}

void BoundingPartList::keepPoses(std::size_t count) {
    detail::Snapshot blank = owned_->present;
    blank.headings.resize(detail::groupsFor(owned_->spheres.size()));
    blank.turns = blank.headings;
    blank.isOff = owned_->isOff;
    owned_->history = detail::History(count, blank);
}

bool BoundingPartList::record(double time) {
    Instance& instance = *owned_;
    detail::Snapshot* kept = instance.history.admit(time);
    if (kept == nullptr) return false;
    kept->boxes = instance.present.boxes;
    kept->hasPartsOff = instance.partsOff > 0;
    if (kept->hasPartsOff) kept->isOff = instance.isOff;
    kept->sets = instance.present.sets;
    if (instance.hidesShapes) {
        instance.prepared->kernels->regroup(instance, detail::Switches::Ignored, *kept);
    } else {
        kept->groups = instance.present.groups;
        kept->bounds = instance.present.bounds;
        kept->suitsKernels = instance.present.suitsKernels;
    }
    instance.history.settle(instance);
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
