#include "formats/export/resolved_spec.hpp"

#include "formats/export/literals.hpp"
#include "model/finite.hpp"
#include "model/text.hpp"
#include "spherefit/sets.hpp"
#include "spherefit/zones.hpp"

namespace spherefit::formats {
namespace {

glm::dmat4 rigidFrameOf(const glm::mat4& bone) {
    glm::dmat4 frame(1.0);
    const glm::dvec3 across = glm::cross(glm::dvec3(bone[0]), glm::dvec3(bone[1]));
    if (glm::length(across) > 0.0) {
        const glm::dvec3 x = glm::normalize(glm::dvec3(bone[0]));
        const glm::dvec3 z = glm::normalize(across);
        frame = glm::dmat3(x, glm::cross(z, x), z);
    }
    frame[3] = glm::dvec4(glm::dvec3(bone[3]), 1.0);
    return frame;
}

void placeShape(const SphereSpec& stored, const ResolvedPart& part, const GameSpace& space, ResolvedShape& shape) {
    shape.subdivision = {space.ofPercentages(stored.subdivision), stored.subdivision.w};
    shape.subdivisionEnd = shape.subdivision;
    shape.kind = kindOf(stored);
    switch (shape.kind) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule:
            shape.subdivisionEnd = space.ofPercentages(stored.end.value());
            if (shape.subdivisionEnd == glm::vec3(shape.subdivision)) shape.kind = ShapeKind::Sphere;
            break;
        case ShapeKind::Box: shape.box = {stored.box->halfSizes, space.ofRotation(stored.box->rotation)};
    }
    const SphereSpec converted{.subdivision = shape.subdivision, .end = shape.subdivisionEnd};
    shape.inNode = shape.kind == ShapeKind::Box
                       ? ExactShape::of(part.space.boxInNode({.subdivision = shape.subdivision, .box = shape.box}))
                       : ExactShape::of(part.space.capsuleInNode(converted));

    const SphereTransform toModel = SphereTransform::by(part.space.bone);
    shape.inModel = shape.inNode.transformed(toModel);
    shape.inRigidFrame = shape.inNode.stretched(
        glm::transpose(glm::dmat3(part.rigidFrame)) * glm::dmat3(part.space.bone), toModel.scale);
}

bool fitsFloats(const ResolvedPart& part) {
    const auto [center, radius] = part.space.defaultSphere;
    return std::isnormal(radius) && model::isFinite(center) && model::isFinite(glm::vec3(part.space.bone[3])) &&
           std::ranges::all_of(part.shapes, &ExactShape::fitsFloats, &ResolvedShape::inModel);
}

std::size_t indexOf(const SetSpec& set, std::span<const SetSpec> sets) {
    return std::ranges::find(sets, set.name, &SetSpec::name) - sets.begin();
}

ResolvedPart resolvePart(const Spec& spec, const PartSpec& stored, std::span<const SetSpec> sets,
                         const GameSpace& space) {
    const Sphere defaultSphere{space.inNode(stored.defaultSphere.center), stored.defaultSphere.radius * space.scale};
    const glm::mat4 bone = space.ofNode(stored.boneTransform);
    ResolvedPart part{.name = stored.name,
                      .color = stored.color,
                      .node = stored.node,
                      .sources = stored.sources,
                      .zone = stored.zone,
                      .enabled = stored.enabled,
                      .properties = stored.properties,
                      .space = {defaultSphere, bone},
                      .rigidFrame = rigidFrameOf(bone)};
    if (!stored.enabled) return part;
    for (const SphereSpec& shape : stored.spheres) {
        part.shapes.push_back({.name = shape.name,
                               .color = shape.color.value_or(stored.color),
                               .zone = zoneNameOf(stored, shape),
                               .properties = shape.properties,
                               .hitProperties = propertiesOf(spec, stored, shape),
                               .set = indexOf(setOf(spec, stored, shape), sets)});
        placeShape(shape, part, space, part.shapes.back());
    }
    return part;
}

} // namespace

bool ResolvedSpec::has(ShapeKind kind) const {
    return std::ranges::any_of(parts, [&](const ResolvedPart& part) {
        return std::ranges::count(part.shapes, kind, &ResolvedShape::kind) > 0;
    });
}

bool ResolvedSpec::hasSets() const {
    return sets.size() > 1 || !windows.empty() || sets[0].role != SetRole::Hurt || !sets[0].isOnAtFirst();
}

bool ResolvedSpec::hasNodeTransforms() const {
    return modelExtension != ".obj" && modelExtension != ".stl" && modelExtension != ".ply";
}

ResolvedSpec resolveSpec(const Spec& spec, const GameSpace& space, std::vector<ExportWarning>& warnings) {
    const std::string modelName = model::toUtf8(model::toPath(model::toValidUtf8(spec.model)).stem());
    ResolvedSpec resolved{identifierFor(modelName.empty() ? "Model" : modelName), modelExtension(spec), spec.zones};
    resolved.sets = {setNamed(spec, bodySet)};
    for (const SetSpec& set : spec.sets)
        if (set.name != bodySet) resolved.sets.push_back(set);
    for (const WindowSpec& window : spec.windows)
        resolved.windows.push_back({window, indexOf(setNamed(spec, window.set), resolved.sets)});
    for (const PartSpec& part : spec.parts) {
        if (!part.enabled) warn(warnings, ExportWarning::Kind::DisabledPartLeftOut, part.name);
        resolved.parts.push_back(resolvePart(spec, part, resolved.sets, space));
        if (!fitsFloats(resolved.parts.back())) refuseAsOutOfRange(part.name);
    }
    return resolved;
}

void leaveOutSets(ResolvedSpec& spec, std::vector<ExportWarning>& warnings) {
    if (!spec.hasSets()) return;
    for (const SetSpec& set : spec.sets) warn(warnings, ExportWarning::Kind::SetsLeftOut, set.name);
    for (ResolvedPart& part : spec.parts)
        std::erase_if(part.shapes, [&](const ResolvedShape& shape) {
            return spec.sets[shape.set].role == SetRole::Attack || !spec.sets[shape.set].isOnAtFirst();
        });
}

} // namespace spherefit::formats
