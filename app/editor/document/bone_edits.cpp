#include "editor/document/bone_edits.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "authoring/anatomy/bone_lines.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/mirror.hpp"
#include "editor/text/text.hpp"
#include "spherefit/capsule_geometry.hpp"

namespace spherefit::editor {

namespace {

Shape snappedToJoints(Shape shape, std::span<const PartJoint> joints) {
    const auto jointNear = [&](const glm::vec3& point) {
        return std::ranges::min(joints, {}, [&](const PartJoint& joint) { return glm::distance(joint.place, point); })
            .place;
    };
    switch (shape.kind()) {
        case ShapeKind::Sphere: shape.center = jointNear(shape.center); break;
        case ShapeKind::Capsule: {
            const auto [start, end, radius] = shape.capsule();
            Capsule snapped{jointNear(start), jointNear(end), radius};
            if (isSphere(snapped) && glm::distance(start, snapped.start) < glm::distance(end, snapped.end))
                snapped.end = end;
            else if (isSphere(snapped))
                snapped.start = start;
            shape = Shape::of(snapped);
        }
    }
    return shape;
}

Shape alignedTo(const Shape& shape, const glm::dvec3& direction) {
    const glm::dvec3 own = shape.axes()[1];
    return shape.transformed(shape.center,
                             glm::mat3_cast(glm::dquat(own, glm::dot(own, direction) < 0.0 ? -direction : direction)));
}

/// Of those that lie within it and well between its ends, the nearest to its middle.
std::optional<PartJoint> jointPassedBy(const Shape& shape, std::vector<PartJoint> joints) {
    std::erase_if(joints, [&](const PartJoint& joint) {
        const float along = glm::dot(joint.place - shape.center, shape.half) / glm::dot(shape.half, shape.half);
        return shape.kind() != ShapeKind::Capsule || std::abs(along) > 0.85F ||
               shape.gapTo(joint.place) > 0.3F * shape.radius;
    });
    if (joints.empty()) return std::nullopt;
    return std::ranges::min(joints, {},
                            [&](const PartJoint& joint) { return glm::distance(joint.place, shape.center); });
}

std::optional<std::size_t> partAbove(const PartJoint& joint, std::span<const PartJoint> joints,
                                     const model::Model& model) {
    for (std::optional<model::Index> node = model.nodes[joint.node].parent; node; node = model.nodes[*node].parent)
        if (const auto found = std::ranges::find(joints, *node, &PartJoint::node); found != joints.end())
            return found->part;
    return std::nullopt;
}

/// A half that stays in the capsule's part is still that capsule.
void splitInto(Draft& draft, const PlacedShape& whole, std::span<const std::pair<std::size_t, Capsule>> halves) {
    const SphereSpec stored = draft.at(whole);
    bool isKept = false;
    for (const auto& [part, half] : halves) {
        if (part == whole.part && !std::exchange(isKept, true)) {
            draft.place(whole, Shape::of(half));
            continue;
        }
        SphereSpec added = stored;
        added.name = namedShape(draft.spec.parts[part], Shape::of(half)).name;
        const Id id = draft.add(part, std::move(added), Shape::of(half));
        if (draft.isSelected(whole.id)) draft.selection.push_back(id);
    }
    if (!isKept) draft.remove({&whole.id, 1});
}

} // namespace

std::vector<PartJoint> jointsOfParts(const Document& document) {
    const model::Model& posed = document.shape()->model;
    std::vector<PartJoint> joints;
    for (std::size_t part = 0; part < document.spec().parts.size(); ++part)
        if (const std::optional<model::Index> node = posed.findNode(document.spec().parts[part].node);
            node && posed.nodes[*node].isJoint && document.spec().parts[part].enabled)
            joints.push_back({part, *node, posed.nodes[*node].rest[3]});
    return joints;
}

void snapSelectionToJoints(Document& document) {
    const std::vector<PartJoint> joints = jointsOfParts(document);
    if (joints.empty()) return;
    reshapeSelection(document, Text::tr("Snap to joints"), Document::Merge::Never,
                     [&](const PlacedShape& placed) { return snappedToJoints(placed.shape, joints); });
}

void alignSelectionToBones(Document& document) {
    const model::Model& model = document.asset()->model;
    const authoring::MainBones bones(model);
    reshapeSelection(document, Text::tr("Align to the bone"), Document::Merge::Never, [&](const PlacedShape& placed) {
        const std::optional<model::Index> node = model.findNode(document.spec().parts[placed.part].node);
        const std::optional<glm::vec3> direction =
            node ? authoring::boneDirectionOf(*node, bones, model, document.shape()->model) : std::nullopt;
        return direction ? alignedTo(placed.shape, *direction) : placed.shape;
    });
}

bool splitSelectionAtJoints(Document& document) {
    const model::Model& model = document.asset()->model;
    const authoring::MainBones bones(model);
    const std::vector<PartJoint> joints = jointsOfParts(document);
    bool hasSplit = false;
    const auto change = [&](Draft& draft) {
        const Mirror mirror(*document.asset(), draft.spec, document.mirrorPlane());
        Selection ids;
        for (const PlacedShape& placed : draft.selectedSpheres()) {
            ids.push_back(placed.id);
            const auto twin = document.isSymmetric() ? mirror.twinOf(draft, placed.id) : std::nullopt;
            if (twin && !draft.isSelected(twin->id)) ids.push_back(twin->id);
        }
        for (const Id id : ids) {
            const PlacedShape whole = draft.findSphere(id).value();
            const std::optional<PartJoint> joint = jointPassedBy(whole.shape, joints);
            if (!joint) continue;
            const glm::vec3 onward = authoring::boneDirectionOf(joint->node, bones, model, document.shape()->model)
                                         .value_or(whole.shape.half);
            const glm::vec3 half = glm::dot(onward, whole.shape.half) < 0.0F ? -whole.shape.half : whole.shape.half;
            const std::array halves{
                std::pair(partAbove(*joint, joints, model).value_or(whole.part),
                          Capsule{whole.shape.center - half, joint->place, whole.shape.radius}),
                std::pair(joint->part, Capsule{joint->place, whole.shape.center + half, whole.shape.radius})};
            splitInto(draft, whole, halves);
            hasSplit = true;
        }
    };
    document.edit(Text::tr("Split at the joint"), change, Document::Mirroring::Off);
    return hasSplit;
}

} // namespace spherefit::editor
