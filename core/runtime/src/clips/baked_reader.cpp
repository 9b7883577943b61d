#include <algorithm>

#include "clips/bytes.hpp"
#include "clips/rig.hpp"

namespace spherefit::baked {
namespace {

/// `above` is the joint before it with its ancestors, of which its parent must be one.
Joint readJoint(ByteReader& in, std::size_t index, std::size_t count, std::vector<std::uint32_t>& above) {
    Joint joint{.path = in.text(), .parent = in.joint(index)};
    while (!above.empty() && above.back() != joint.parent) above.pop_back();
    in.expect(joint.parent == noJoint || !above.empty());
    above.push_back(static_cast<std::uint32_t>(index));
    for (float& number : joint.rest) number = in.number();
    if (const std::size_t turned = in.count(1); turned > 0) {
        Swivel& swivel = joint.swivel.emplace();
        while (swivel.joints.size() < turned) swivel.joints.push_back(in.below(count));
        swivel.pivot = in.point();
        swivel.axis = in.point();
    }
    return joint;
}

Curve readCurve(ByteReader& in, std::size_t joints, std::size_t frames) {
    Curve curve{in.below(joints), static_cast<Trait>(in.below(widthOfTrait.size())), in.number()};
    const std::size_t width = widthOfTrait[static_cast<std::size_t>(curve.trait)];
    curve.steps.resize(in.count(1));
    in.expect(curve.steps.size() == width || curve.steps.size() == width * frames);
    for (std::size_t at = 0; at < curve.steps.size(); ++at) {
        const std::int64_t value = in.signedWhole() + (at < width ? 0 : curve.steps[at - width]);
        curve.steps[at] = static_cast<std::int32_t>(value);
        in.expect(curve.steps[at] == value && std::isfinite(static_cast<float>(value) * curve.step));
    }
    return curve;
}

Clip readClip(ByteReader& in, std::size_t joints) {
    Clip clip{in.text(), std::bit_cast<double>(in.fixed<std::uint64_t>())};
    in.expect(clip.duration >= 0.0 && clip.duration <= std::numeric_limits<float>::max());
    clip.times.resize(in.count(sizeof(float)));
    for (float& time : clip.times) time = in.number();
    in.expect(!clip.times.empty() && clip.times[0] == 0.0F &&
              std::ranges::adjacent_find(clip.times, std::greater_equal()) == clip.times.end());
    const auto keyOf = [](const Curve& curve) { return std::pair(curve.joint, curve.trait); };
    for (std::size_t left = in.count(8); left > 0 && in.isSound(); --left) {
        Curve curve = readCurve(in, joints, clip.times.size());
        // Each comes once, so that loading takes no longer than the frames are large.
        in.expect(clip.curves.empty() || keyOf(clip.curves.back()) < keyOf(curve));
        clip.curves.push_back(std::move(curve));
    }
    return clip;
}

File readContents(ByteReader& in) {
    File file{in.text(), in.text(), in.fixed<std::uint64_t>()};
    std::vector<std::uint32_t> above;
    for (const std::size_t count = in.count(sizeof(Joint::rest)); file.joints.size() < count && in.isSound();)
        file.joints.push_back(readJoint(in, file.joints.size(), count, above));
    file.jointOfPart.resize(in.count(1));
    for (std::uint32_t& joint : file.jointOfPart) joint = in.joint(file.joints.size());
    for (std::size_t left = in.count(15); left > 0 && in.isSound(); --left)
        file.clips.push_back(readClip(in, file.joints.size()));
    in.expect(in.isAtEnd());
    return file;
}

} // namespace

bool File::isRigid() const {
    const auto keepsItRigid = [](const Curve& curve) {
        return curve.trait != Trait::Scale && curve.trait != Trait::Shown;
    };
    return std::ranges::all_of(joints, [](const Joint& joint) { return joint.rest.back() == 1.0F; }) &&
           std::ranges::all_of(clips, [&](const Clip& clip) { return std::ranges::all_of(clip.curves, keepsItRigid); });
}

bool File::fitsInMemory() const {
    using detail::Rig;
    std::uint64_t frames = 1;
    for (const Clip& clip : clips) frames += clip.times.size();
    const std::uint64_t lanes = detail::groupsFor(joints.size()) * (isRigid() ? Rig::rigidChannels : Rig::allChannels);
    return frames * (lanes + 1) * sizeof(detail::Lanes) <= mostMebibytesInMemory << 20;
}

std::variant<File, SpecError> decode(std::span<const std::byte> bytes) {
    using Fault = SpecError::Kind;
    if (bytes.empty()) return SpecError{.kind = Fault::Empty};
    if (bytes.size() > mostMebibytes << 20)
        return SpecError{.kind = Fault::TooLarge, .detail = std::to_string(mostMebibytes)};
    const auto startsWith = [&](std::size_t length) {
        length = std::min(length, bytes.size());
        return std::ranges::equal(bytes.first(length), std::as_bytes(std::span(magic)).first(length));
    };
    // The magic ends as a line does, which shows a file that was taken for text.
    if (!startsWith(magic.size()))
        return SpecError{.kind = startsWith(magic.size() - 2) ? Fault::Damaged : Fault::NotClips};
    if (bytes.size() < headerSize) return SpecError{.kind = Fault::CutShort};

    ByteReader in(bytes.subspan(magic.size()));
    const auto fileVersion = in.fixed<std::uint32_t>();
    if (fileVersion > version) return SpecError{.kind = Fault::NewerClips, .detail = std::to_string(fileVersion)};
    const auto size = in.fixed<std::uint32_t>();
    if (bytes.size() < size) return SpecError{.kind = Fault::CutShort};
    in.expect(fileVersion == version && size == bytes.size());
    in.expect(in.fixed<std::uint64_t>() == hashOf(bytes.subspan(headerSize)));
    File file = readContents(in);
    if (!in.isSound()) return SpecError{.kind = Fault::Damaged};
    if (!file.fitsInMemory())
        return SpecError{.kind = Fault::TooMuchMotion, .detail = std::to_string(mostMebibytesInMemory)};
    return file;
}

} // namespace spherefit::baked
