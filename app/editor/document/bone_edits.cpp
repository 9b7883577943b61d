#include "editor/document/bone_edits.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "authoring/anatomy/bone_lines.hpp"
#include "authoring/place/box_placement.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/mirror.hpp"
#include "editor/text/text.hpp"
#include "spherefit/capsule_geometry.hpp"

namespace spherefit::editor {

namespace {

/// The faces at the ends of its longest side go to joints, or if both would go to one, the nearer.
template <typename JointNear>
Shape boxBetweenJoints(Shape box, const JointNear& jointNear) {
    const int axis = longestFirst(box.halfSizes)[0];
    const glm::vec3 half = box.frame[axis] * box.halfSizes[axis];
    const glm::vec3 low = jointNear(box.center - half);
    const glm::vec3 high = jointNear(box.center + half);
    if (low == high)
        return box.movedBy(low - (glm::dot(low - box.center, half) < 0.0F ? box.center - half : box.center + half));
    box = box.transformed(0.5F * (low + high),
                          glm::mat3_cast(glm::dquat(box.axes()[axis], glm::normalize(glm::dvec3(high - low)))));
    box.halfSizes[axis] = 0.5F * glm::distance(low, high);
    return box;
}

Shape snappedToJoints(Shape shape, std::span<const PartJoint> joints) {
    const auto jointNear = [&](const glm::vec3& point) {
        return std::ranges::min(joints, {}, [&](const PartJoint& joint) { return glm::distance(joint.place, point); })
            .place;
    };
    switch (shape.kind()) {
        case ShapeKind::Sphere: shape.center = jointNear(shape.center); break;
        case ShapeKind::Box: return boxBetweenJoints(shape, jointNear);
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
    const glm::dvec3 own = shape.axes()[shape.isBox() ? longestFirst(shape.halfSizes)[0] : 1];
    return shape.transformed(shape.center,
                             glm::mat3_cast(glm::dquat(own, glm::dot(own, direction) < 0.0 ? -direction : direction)));
}

/// From its middle to a capsule's end, or to a box's furthest face.
glm::vec3 halfLengthOf(const Shape& shape) {
    const int axis = longestFirst(shape.halfSizes)[0];
    return shape.half + shape.frame[axis] * shape.halfSizes[axis];
}

/// What lies between the joint and the end at `half` from its middle.
Shape pieceOf(const Shape& whole, const glm::vec3& joint, const glm::vec3& half, bool startsAtJoint) {
    if (!whole.isBox())
        return Shape::of(startsAtJoint ? Capsule{joint, whole.center + half, whole.radius}
                                       : Capsule{whole.center + half, joint, whole.radius});
    const int axis = longestFirst(whole.halfSizes)[0];
    const int face = 2 * axis + (glm::dot(half, whole.frame[axis]) < 0.0F ? 1 : 0);
    return authoring::withFaceMoved(
        whole, face, glm::dot(joint - whole.center, authoring::normalOfFace(whole, face)) - whole.halfSizes[axis]);
}

/// Of those that lie within it and well between its ends, the nearest to its middle.
std::optional<PartJoint> jointPassedBy(const Shape& shape, std::vector<PartJoint> joints) {
    std::erase_if(joints, [&](const PartJoint& joint) {
        const glm::vec3 half = halfLengthOf(shape);
        const float along = glm::dot(joint.place - shape.center, half) / glm::dot(half, half);
        return shape.isSphere() || std::abs(along) > 0.85F || shape.gapTo(joint.place) > 0.3F * shape.thickness();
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

/// A half that stays in the shape's part is still that shape.
void splitInto(Draft& draft, const PlacedShape& whole, std::span<const std::pair<std::size_t, Shape>> halves) {
    const SphereSpec stored = draft.at(whole);
    bool isKept = false;
    for (const auto& [part, half] : halves) {
        if (part == whole.part && !std::exchange(isKept, true)) {
            draft.place(whole, half);
            continue;
        }
        SphereSpec added = stored;
        added.name = namedShape(draft.spec.parts[part], half).name;
        const Id id = draft.add(part, std::move(added), half);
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
            glm::vec3 half = halfLengthOf(whole.shape);
            const glm::vec3 onward =
                authoring::boneDirectionOf(joint->node, bones, model, document.shape()->model).value_or(half);
            if (glm::dot(onward, half) < 0.0F) half = -half;
            const std::array halves{std::pair(partAbove(*joint, joints, model).value_or(whole.part),
                                              pieceOf(whole.shape, joint->place, -half, false)),
                                    std::pair(joint->part, pieceOf(whole.shape, joint->place, half, true))};
            splitInto(draft, whole, halves);
            hasSplit = true;
        }
    };
    document.edit(Text::tr("Split at the joint"), change, Document::Mirroring::Off);
    return hasSplit;
}

} // namespace spherefit::editor
