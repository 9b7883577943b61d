#include "formats/export/baked_joints.hpp"

#include "spherefit/part_space.hpp"

namespace spherefit::formats {
namespace {

/// The turn after which the matrix's columns are square to each other, by Jacobi's method.
glm::dmat3 unshearingTurn(glm::dmat3 matrix) {
    glm::dmat3 turn(1.0);
    for (int step = 0; step < 30; ++step) {
        const int one = step % 3;
        const int other = (step + 1) % 3;
        const double both = glm::dot(matrix[one], matrix[other]);
        if (std::abs(both) <= 1e-5 * glm::length(matrix[one]) * glm::length(matrix[other])) continue;
        const double angle =
            0.5 * std::atan2(2.0 * both, glm::dot(matrix[one], matrix[one]) - glm::dot(matrix[other], matrix[other]));
        const glm::dmat3 more = glm::mat3_cast(glm::angleAxis(angle, glm::dmat3(1.0)[(step + 2) % 3]));
        matrix = matrix * more;
        turn = turn * more;
    }
    return turn;
}

/// The columns are square to each other, and any may have no length.
model::TrackSample sampleOf(const glm::dmat3& linear, const glm::dvec3& position) {
    const ExactBox box = transform(
        ExactBox{.half = {glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])}}, glm::dmat4(linear));
    const glm::dmat3 scaling = glm::transpose(box.axes) * linear;
    return {position, glm::normalize(glm::quat_cast(box.axes)), {scaling[0][0], scaling[1][1], scaling[2][2]}};
}

std::uint32_t addJoint(BakedJoints& rig, const BakedJoints::Joint& joint, std::string path, std::uint32_t parent) {
    rig.joints.push_back(joint);
    baked::Joint& stored = rig.file.joints.emplace_back(baked::Joint{.path = std::move(path), .parent = parent});
    std::ranges::transform(numbersOf(joint.rest), stored.rest.begin(),
                           [](double number) { return static_cast<float>(number); });
    return static_cast<std::uint32_t>(rig.joints.size() - 1);
}

/// Gives the joint of each node.
std::vector<std::uint32_t> addJoints(BakedJoints& rig, const model::Model& model, std::vector<bool> isNeeded) {
    for (std::size_t node = model.nodes.size(); node-- > 0;)
        if (const std::optional<model::Index> parent = model.nodes[node].parent; parent && isNeeded[node])
            isNeeded[*parent] = true;
    std::vector<std::uint32_t> jointOfNode(model.nodes.size(), baked::noJoint);
    for (model::Index index = 0; index < model.nodes.size(); ++index) {
        if (!isNeeded[index]) continue;
        const model::Node& node = model.nodes[index];
        std::uint32_t parent = node.parent ? jointOfNode[*node.parent] : baked::noJoint;
        const glm::dmat3 linear{glm::mat3(node.local)};
        const glm::dmat3 turn = unshearingTurn(linear);
        model::TrackSample rest = sampleOf(linear * turn, glm::vec3(node.local[3]));
        if (turn != glm::dmat3(1.0)) {
            parent = addJoint(rig, {index, true, rest}, {}, parent);
            rest = {.rotation = glm::quat_cast(glm::transpose(turn))};
        }
        jointOfNode[index] = addJoint(rig, {index, false, rest}, node.path, parent);
    }
    return jointOfNode;
}

void addShapes(BakedJoints& rig, const PartSpec& part, std::size_t joint) {
    for (const SphereSpec& shape : part.spheres)
        for (const Sphere& sphere : PartSpace(part).inNode(shape).hullSpheres()) rig.joints[joint].shapes.add(sphere);
    for (std::optional<std::size_t> above = joint; above; above = rig.parentOf(*above))
        rig.joints[*above].shapesBelow += part.spheres.size();
}

baked::Swivel bakedSwivel(const ExportedSwivel& swivel, const glm::dmat4& toJoint, const BakedJoints& rig) {
    baked::Swivel stored{toJoint * glm::dvec4(swivel.pivot, 1.0), glm::normalize(glm::dmat3(toJoint) * swivel.axis)};
    for (std::uint32_t joint = 0; joint < rig.joints.size(); ++joint)
        if (swivel.turnsNode[rig.joints[joint].node]) stored.joints.push_back(joint);
    return stored;
}

} // namespace

std::array<double, 10> numbersOf(const model::TrackSample& sample) {
    const auto& [position, turn, scale] = sample;
    return {turn.x, turn.y, turn.z, turn.w, position.x, position.y, position.z, scale.x, scale.y, scale.z};
}

BakedJoints jointsToBake(const Spec& spec, const model::Model& model, std::span<const ExportedSwivel> swivels,
                         std::vector<ExportWarning>& warnings) {
    std::vector<std::optional<model::Index>> nodeOfPart(spec.parts.size());
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!part.enabled || part.spheres.empty() || part.node.empty()) continue;
        nodeOfPart[index] = model.findNode(part.node);
        if (!nodeOfPart[index]) warn(warnings, ExportWarning::Kind::NodeNotInModel, part.name);
    }
    // A swivel without shapes may still have riders.
    for (const ExportedSwivel& swivel : swivels) nodeOfPart[swivel.part] = model.findNode(spec.parts[swivel.part].node);
    std::vector<bool> carries(model.nodes.size());
    for (const std::optional<model::Index> node : nodeOfPart)
        if (node) carries[*node] = true;

    BakedJoints rig{.file = {.fingerprint = fingerprintOf(spec)}};
    const std::vector<std::uint32_t> jointOfNode = addJoints(rig, model, std::move(carries));
    for (std::size_t part = 0; part < spec.parts.size(); ++part) {
        const std::optional<model::Index> node = nodeOfPart[part];
        rig.file.jointOfPart.push_back(node ? jointOfNode[*node] : baked::noJoint);
        if (node && spec.parts[part].enabled) addShapes(rig, spec.parts[part], jointOfNode[*node]);
    }
    for (const ExportedSwivel& swivel : swivels)
        if (const std::optional<model::Index> node = nodeOfPart[swivel.part])
            rig.file.joints[jointOfNode[*node]].swivel = bakedSwivel(swivel, safeInverse(model.nodes[*node].rest), rig);
    return rig;
}

} // namespace spherefit::formats
