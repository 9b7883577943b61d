// Loading baked clips into a list, and finding things in them.
#include "clips/rig.hpp"

#include <algorithm>

#include "place/instance.hpp"
#include "spherefit/file_text.hpp"
#include "spherefit/node_path.hpp"
#include "spherefit/sets.hpp"

namespace spherefit {
namespace {

using detail::groupSize;
using detail::Rig;

void addCurve(Rig& rig, Rig::Motion& motion, const baked::Curve& curve) {
    constexpr std::array<std::size_t, 4> firstChannel{0, 4, 7, 10};
    const auto trait = static_cast<std::size_t>(curve.trait);
    const std::size_t width = baked::widthOfTrait[trait];
    if (curve.trait == baked::Trait::Travel) motion.travel.resize(motion.times.size(), glm::vec3(0.0F));
    for (std::size_t frame = 0; frame < motion.times.size(); ++frame)
        for (std::size_t at = 0; at < width; ++at) {
            const float value = static_cast<float>(curve.steps[(frame * width + at) % curve.steps.size()]) * curve.step;
            if (curve.trait == baked::Trait::Travel)
                motion.travel[frame][static_cast<int>(at)] = value;
            else
                rig.frames[(motion.firstFrame + frame) * rig.frameSize() + curve.joint / groupSize * rig.channels +
                           firstChannel[trait] + at][curve.joint % groupSize] = value;
        }
}

/// All of them, as yet in the rest pose.
void addFrames(Rig& rig, std::size_t count) {
    const std::size_t groups = detail::groupsFor(rig.joints.size());
    const baked::Joint filler;
    rig.rest.resize(groups * Rig::allChannels);
    for (std::size_t joint = 0; joint < groups * groupSize; ++joint)
        for (std::size_t channel = 0; channel < Rig::allChannels; ++channel)
            rig.rest[joint / groupSize * Rig::allChannels + channel][joint % groupSize] =
                (joint < rig.joints.size() ? rig.joints[joint] : filler).rest[channel];
    rig.frames.resize(count * rig.frameSize());
    for (std::size_t at = 0; at < rig.frames.size(); ++at)
        rig.frames[at] = rig.rest[at / rig.channels % groups * Rig::allChannels + at % rig.channels];
}

Rig rigOf(baked::File file) {
    Rig rig{.channels = file.isRigid() ? Rig::rigidChannels : Rig::allChannels};
    rig.joints = std::move(file.joints);
    for (const baked::Joint& joint : rig.joints) {
        rig.matrixOfParent.push_back(joint.parent + 1);
        rig.endOfJoint.push_back(static_cast<std::uint32_t>(rig.matrixOfParent.size()));
    }
    for (std::size_t joint = rig.joints.size(); joint-- > 0;)
        if (const std::uint32_t parent = rig.joints[joint].parent; parent != baked::noJoint)
            rig.endOfJoint[parent] = std::max(rig.endOfJoint[parent], rig.endOfJoint[joint]);
    for (const std::uint32_t joint : file.jointOfPart)
        rig.matrixOfPart.push_back(joint == baked::noJoint ? joint : joint + 1);

    std::size_t frames = 1;
    for (baked::Clip& clip : file.clips) {
        rig.clips.push_back({std::move(clip.name), clip.duration});
        rig.motions.push_back({.times = std::move(clip.times), .firstFrame = frames});
        frames += rig.motions.back().times.size();
    }
    addFrames(rig, frames);
    for (std::size_t clip = 0; clip < file.clips.size(); ++clip)
        for (const baked::Curve& curve : file.clips[clip].curves) addCurve(rig, rig.motions[clip], curve);
    return rig;
}

template <typename Item, typename Matches>
std::optional<std::size_t> onlyMatchIn(std::span<const Item> items, Matches matches) {
    if (std::ranges::count_if(items, matches) != 1) return std::nullopt;
    return static_cast<std::size_t>(std::ranges::find_if(items, matches) - items.begin());
}

} // namespace

std::optional<SpecError> BoundingPartList::parseClips(std::span<const std::byte> bytes) {
    std::variant<baked::File, SpecError> decoded = baked::decode(bytes);
    auto* file = std::get_if<baked::File>(&decoded);
    if (file == nullptr) return std::get<SpecError>(decoded);
    if (file->fingerprint != owned_->prepared->fingerprint || file->jointOfPart.size() != spec().parts.size())
        return SpecError{.kind = SpecError::Kind::OtherSpec, .detail = file->specName};
    const std::size_t joints = file->joints.size();
    detail::PosedJoints posed{std::vector(joints + 1, glm::mat4(1.0F)),
                              std::vector<float>(detail::groupsFor(joints) * groupSize)};
    owned_->rig = std::make_shared<const Rig>(rigOf(std::move(*file)));
    owned_->joints = std::move(posed);
    owned_->playedCount = 0;
    return std::nullopt;
}

std::optional<SpecError> BoundingPartList::loadClips(const std::filesystem::path& file) {
    const FileContents contents = readFile(file, baked::mostMebibytes << 20);
    std::optional<SpecError> fault =
        contents ? parseClips(std::as_bytes(std::span(contents.bytes))) : contents.fault(baked::mostMebibytes);
    if (fault) fault->file = file;
    return fault;
}

std::span<const BakedClip> BoundingPartList::clips() const {
    return owned_->rig ? owned_->rig->clips : std::span<const BakedClip>();
}

std::optional<std::size_t> BoundingPartList::findClip(std::string_view name) const {
    if (const auto exact = onlyMatchIn(clips(), [&](const BakedClip& clip) { return clip.name == name; })) return exact;
    return onlyMatchIn(clips(), [&](const BakedClip& clip) { return shortNameOfClip(clip.name) == name; });
}

std::optional<std::size_t> BoundingPartList::findJoint(std::string_view name) const {
    if (!owned_->rig || name.empty()) return std::nullopt;
    const std::span<const baked::Joint> joints = owned_->rig->joints;
    if (const auto byPath = onlyMatchIn(joints, [&](const baked::Joint& joint) { return joint.path == name; }))
        return byPath;
    if (const auto byName = onlyMatchIn(joints, [&](const baked::Joint& one) { return nodeName(one.path) == name; }))
        return byName;
    const std::optional<std::size_t> part = findPart(name);
    if (!part || owned_->rig->matrixOfPart[*part] == baked::noJoint) return std::nullopt;
    return owned_->rig->matrixOfPart[*part] - 1;
}

} // namespace spherefit
