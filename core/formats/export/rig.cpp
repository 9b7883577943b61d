#include "formats/export/rig.hpp"

#include <map>

#include "formats/export/part_warnings.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

/// The node that clips move, whose place the engine's node has.
model::Index movingNode(const model::Model& model, model::Index index) {
    const model::Node& node = model.nodes[index];
    return node.kind == model::Node::Kind::GeometryOffset ? node.parent.value_or(index) : index;
}

class RigBuilder {
public:
    RigBuilder(const GameSpace& space, const model::Model* model) : space_(space), model_(model) {
        if (model == nullptr) return;
        rig_.hasRestPose = true;
        if (space.bakesRoot) bakedRoot_ = model->nodes.front().rest;
        addNodes();
        for (const model::Mesh& mesh : model->meshes) addBox(mesh);
        for (const model::Bone& bone : model->skin.bones) addBind(bone);
    }

    void addPart(const ResolvedPart& part, const model::Node* node) {
        const glm::mat4 offset = node != nullptr ? space_.betweenNodes(bakedOffset(*node)) : glm::mat4(1.0F);
        RigPart added{&part, std::nullopt, glm::dmat4(part.space.bone) * safeInverse(offset)};
        if (node != nullptr)
            added.node = ofModelNode_[static_cast<std::size_t>(node - model_->nodes.data())];
        else if (!part.shapes.empty())
            added.node = addPath(part.node, added.rest);
        const float growth = radiusScale(added.rest);
        const SphereTransform toNode{offset, growth > 0.0F ? radiusScale(part.space.bone) / growth : 1.0F};
        for (const ResolvedShape& shape : part.shapes) added.shapes.push_back(shape.inNode.transformed(toNode));
        if (!added.node) rig_.moveTo(added, std::nullopt);
        rig_.parts.push_back(std::move(added));
    }

    Rig take() { return std::move(rig_); }

private:
    /// From the node's space to that of the engine's node.
    glm::mat4 bakedOffset(const model::Node& node) const {
        return node.kind == model::Node::Kind::GeometryOffset ? bakedRoot_ * node.local : bakedRoot_;
    }

    /// From the space of the engine's node to model space.
    glm::mat4 restOf(model::Index node) const {
        return glm::dmat4(model_->nodes[movingNode(*model_, node)].rest) * safeInverse(bakedRoot_);
    }

    std::size_t add(RigNode node) {
        namesakes_[{node.parent, node.name}].push_back(rig_.nodes.size());
        rig_.nodes.push_back(std::move(node));
        return rig_.nodes.size() - 1;
    }

    void addNodes() {
        std::vector<bool> isAnimated(model_->nodes.size());
        for (const model::Clip& clip : model_->clips)
            for (const model::Track& track : clip.tracks)
                isAnimated[track.node] = isAnimated[track.node] || !clip.isMadeUp;
        for (model::Index index = 0; index < model_->nodes.size(); ++index) {
            const model::Node& node = model_->nodes[index];
            const std::optional<std::size_t> parent = node.parent ? ofModelNode_[*node.parent] : std::nullopt;
            if (node.path.empty()) {
                ofModelNode_.push_back(parent);
                continue;
            }
            ofModelNode_.emplace_back(add({node.name, parent, space_.ofNode(restOf(index)), node.isJoint,
                                           isAnimated[movingNode(*model_, index)],
                                           space_.inNode(bakedOffset(node) * glm::vec4(node.pivot, 1.0F))}));
        }
    }

    void addBox(const model::Mesh& mesh) {
        if (model_->nodes[mesh.node].isJoint || !ofModelNode_[mesh.node]) return;
        const glm::dmat4 toNode = safeInverse(restOf(mesh.node));
        model::Bounds& box = rig_.nodes[*ofModelNode_[mesh.node]].box;
        for (std::size_t triangle = 0; triangle < mesh.triangleCount; ++triangle)
            for (const glm::vec3& corner : model_->corners(mesh.firstTriangle + triangle))
                box.add(space_.inNode(toNode * glm::dvec4(corner, 1.0)));
    }

    void addBind(const model::Bone& bone) {
        if (space_.bakesRoot || !bone.skinnedNode || !ofModelNode_[bone.node]) return;
        std::optional<glm::mat4>& bind = rig_.nodes[*ofModelNode_[bone.node]].bind;
        if (bind) return;
        rig_.nodes[*ofModelNode_[bone.node]].bentMesh = ofModelNode_[*bone.skinnedNode];
        const glm::dmat4 toMesh = safeInverse(bakedOffset(model_->nodes[bone.node]) * bone.inverseBind);
        bind = space_.betweenNodes(bakedOffset(model_->nodes[*bone.skinnedNode]) * glm::mat4(toMesh));
    }

    /// With the earlier namesakes that a step such as "Wheel#3" tells of.
    std::optional<std::size_t> addPath(const std::string& path, const glm::mat4& rest) {
        // A path is the user's text, and must not be able to ask for a billion nodes.
        constexpr int mostNamesakes = 20'000;
        std::optional<std::size_t> node;
        for (const PathStep& step : stepsOf(path)) {
            const std::vector<std::size_t>& namesakes = namesakes_[{node, step.name}];
            const auto count = static_cast<std::size_t>(std::clamp(step.occurrence, 1, mostNamesakes));
            while (namesakes.size() < count) add({step.name, node});
            node = namesakes[count - 1];
        }
        if (node) rig_.nodes[*node].rest = rest;
        return node;
    }

    const GameSpace& space_;
    const model::Model* model_;
    glm::mat4 bakedRoot_{1.0F};
    Rig rig_;
    std::vector<std::optional<std::size_t>> ofModelNode_; ///< For a helper, the nearest node above it.
    std::map<std::pair<std::optional<std::size_t>, std::string>, std::vector<std::size_t>> namesakes_;
};

} // namespace

std::optional<std::size_t> Rig::onlyChildOf(std::optional<std::size_t> parent) const {
    if (std::ranges::count(nodes, parent, &RigNode::parent) != 1) return std::nullopt;
    return static_cast<std::size_t>(std::ranges::find(nodes, parent, &RigNode::parent) - nodes.begin());
}

glm::vec3 Rig::offsetOf(const RigNode& node) const {
    const glm::dvec4 inModel = glm::dmat4(node.rest) * glm::dvec4(node.pivot, 1.0);
    if (!node.parent) return inModel;
    return glm::vec3(safeInverse(nodes[*node.parent].rest) * inModel) - nodes[*node.parent].pivot;
}

void Rig::moveTo(RigPart& part, std::optional<std::size_t> node) const {
    const glm::mat4 rest = node ? nodes[*node].rest : glm::mat4(1.0F);
    const float growth = radiusScale(rest);
    const SphereTransform move{safeInverse(rest) * glm::dmat4(part.rest),
                               radiusScale(part.rest) / (growth > 0.0F ? growth : 1.0F)};
    for (ExactShape& shape : part.shapes) shape = shape.transformed(move);
    part.node = node;
    part.rest = rest;
}

Rig rigOf(const ResolvedSpec& spec, const GameSpace& space, const model::Model* model,
          std::vector<ExportWarning>& warnings) {
    const std::vector<const model::Node*> nodes = nodesOfParts(spec, model, warnings);
    RigBuilder builder(space, model);
    for (std::size_t index = 0; index < nodes.size(); ++index) builder.addPart(spec.parts[index], nodes[index]);
    return builder.take();
}

} // namespace spherefit::formats
