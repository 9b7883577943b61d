#include "clips/bytes.hpp"

namespace spherefit {
namespace baked {
namespace {

void write(ByteWriter& out, const Joint& joint) {
    out.text(joint.path);
    out.joint(joint.parent);
    for (const float number : joint.rest) out.number(number);
    out.whole(joint.swivel ? joint.swivel->joints.size() : 0);
    if (!joint.swivel || joint.swivel->joints.empty()) return;
    for (const std::uint32_t turned : joint.swivel->joints) out.whole(turned);
    out.point(joint.swivel->pivot);
    out.point(joint.swivel->axis);
}

void write(ByteWriter& out, const Curve& curve) {
    const std::size_t width = widthOfTrait[static_cast<std::size_t>(curve.trait)];
    out.whole(curve.joint);
    out.whole(static_cast<std::uint64_t>(curve.trait));
    out.number(curve.step);
    out.whole(curve.steps.size());
    for (std::size_t at = 0; at < curve.steps.size(); ++at)
        out.signedWhole(std::int64_t{curve.steps[at]} - (at < width ? 0 : curve.steps[at - width]));
}

void write(ByteWriter& out, const Clip& clip) {
    out.text(clip.name);
    out.fixed(std::bit_cast<std::uint64_t>(clip.duration));
    out.whole(clip.times.size());
    for (const float time : clip.times) out.number(time);
    out.whole(clip.curves.size());
    for (const Curve& curve : clip.curves) write(out, curve);
}

} // namespace

void seal(std::string& bytes) {
    if (bytes.size() < headerSize) return;
    ByteWriter out;
    out.fixed(static_cast<std::uint32_t>(bytes.size()));
    out.fixed(hashOf(std::as_bytes(std::span(bytes)).subspan(headerSize)));
    bytes.replace(headerSize - out.bytes.size(), out.bytes.size(), out.bytes);
}

std::string encode(const File& file) {
    ByteWriter out{std::string(magic)};
    out.fixed(version);
    out.bytes.resize(headerSize);
    out.text(file.banner);
    out.text(file.specName);
    out.fixed(file.fingerprint);
    out.whole(file.joints.size());
    for (const Joint& joint : file.joints) write(out, joint);
    out.whole(file.jointOfPart.size());
    for (const std::uint32_t joint : file.jointOfPart) out.joint(joint);
    out.whole(file.clips.size());
    for (const Clip& clip : file.clips) write(out, clip);
    seal(out.bytes);
    return std::move(out.bytes);
}

} // namespace baked

std::uint64_t fingerprintOf(const Spec& spec) {
    baked::ByteWriter out;
    for (const PartSpec& part : spec.parts) {
        out.text(part.node);
        out.whole(part.enabled ? part.spheres.size() : 0);
        if (!part.enabled) continue;
        for (int column = 0; column < 4; ++column) out.point(glm::vec3(part.boneTransform[column]));
        out.point(part.defaultSphere.center);
        out.number(part.defaultSphere.radius);
        for (const SphereSpec& shape : part.spheres) {
            const glm::vec3 start(shape.subdivision);
            out.point(start);
            out.point(shape.box ? shape.box->halfSizes : shape.end.value_or(start));
            out.number(shape.box ? shape.box->rotation.w : shape.subdivision.w);
            if (shape.box) out.point({shape.box->rotation.x, shape.box->rotation.y, shape.box->rotation.z});
        }
    }
    return baked::hashOf(std::as_bytes(std::span(out.bytes)));
}

} // namespace spherefit
