#include "model/import/reader/fbx/deformers.hpp"

#include <algorithm>

#include "spherefit/part_space.hpp"

namespace spherefit::model::fbx {
namespace {

void addShape(const Object& shape, double weight, std::vector<double>& coordinates) {
    if (weight == 0.0 || !std::isfinite(weight)) return;
    const std::vector<double> points = shape.child("Indexes").numbers();
    const std::vector<double> offsets = shape.child("Vertices").numbers();
    for (std::size_t entry = 0; entry < std::min(points.size(), offsets.size() / 3); ++entry)
        if (const std::optional<std::size_t> point = indexBelow(points[entry], coordinates.size() / 3))
            for (std::size_t axis = 0; axis < 3; ++axis)
                coordinates[3 * *point + axis] += weight * offsets[3 * entry + axis];
}

/// A channel passes through its shapes in turn, each of which is whole at its own percentage.
void addChannel(const Object& channel, std::vector<double>& coordinates) {
    const double percent = defaultPercentOf(channel);
    const std::vector<const Object*> shapes = channel.sourcesOf("Geometry", "Shape");
    if (percent == 0.0 || shapes.empty()) return;
    std::vector<double> wholeAt = channel.child("FullWeights").numbers();
    if (wholeAt.size() != shapes.size()) wholeAt.assign(shapes.size(), 100.0);
    std::vector<std::pair<double, const Object*>> stages{{0.0, nullptr}};
    for (std::size_t shape = 0; shape < shapes.size(); ++shape)
        stages.emplace_back(std::isfinite(wholeAt[shape]) ? wholeAt[shape] : 100.0, shapes[shape]);
    std::ranges::stable_sort(stages, {}, [](const auto& stage) { return stage.first; });
    std::size_t next = 1;
    while (next + 1 < stages.size() && stages[next].first < percent) ++next;
    const double share = (percent - stages[next - 1].first) / (stages[next].first - stages[next - 1].first);
    if (stages[next - 1].second != nullptr) addShape(*stages[next - 1].second, 1.0 - share, coordinates);
    if (stages[next].second != nullptr) addShape(*stages[next].second, share, coordinates);
}

std::optional<glm::dmat4> matrixIn(const Record& record) {
    const std::vector<double> numbers = record.numbers();
    return numbers.size() == 16 ? std::optional(glm::make_mat4(numbers.data())) : std::nullopt;
}

/// From the mesh's vertices to the space of the joint's node, as they were bound. A cluster's matrix is between the
/// two models, without the geometric transform of either.
aiMatrix4x4 inverseBindOf(const Object& cluster, const PlacedModel& owner, const PlacedModel& joint) {
    glm::dmat4 matrix = matrixIn(cluster.child("Transform")).value_or(glm::dmat4(1.0));
    if (const std::optional<glm::dmat4> offset = owner.transform.geometryOffset()) matrix *= *offset;
    if (const std::optional<glm::dmat4> offset = joint.transform.geometryOffset())
        matrix = safeInverse(*offset) * matrix;
    return toAssimp(matrix);
}

struct SurfaceVertex {
    std::size_t surface = 0;
    unsigned vertex = 0;
};

std::vector<std::vector<SurfaceVertex>> verticesOfPoints(std::span<const Surface> surfaces) {
    std::vector<std::vector<SurfaceVertex>> vertices;
    for (std::size_t surface = 0; surface < surfaces.size(); ++surface)
        for (unsigned vertex = 0; vertex < surfaces[surface].pointOfVertex.size(); ++vertex) {
            const std::size_t point = surfaces[surface].pointOfVertex[vertex];
            if (point >= vertices.size()) vertices.resize(point + 1);
            vertices[point].push_back({surface, vertex});
        }
    return vertices;
}

} // namespace

void applyBlendShapes(const Object& geometry, std::vector<double>& coordinates) {
    for (const Object* deformer : geometry.sourcesOf("Deformer", "BlendShape"))
        for (const Object* channel : deformer->sourcesOf("Deformer", "BlendShapeChannel"))
            addChannel(*channel, coordinates);
}

void applySkin(const Object& skin, const PlacedModel& owner, const Hierarchy& hierarchy, std::span<Surface> surfaces) {
    const std::vector<const Object*> clusters = skin.sourcesOf("Deformer", "Cluster");
    if (clusters.empty()) return;
    const std::vector<std::vector<SurfaceVertex>> verticesOfPoint = verticesOfPoints(surfaces);
    for (const Object* cluster : clusters) {
        const std::vector<double> points = cluster->child("Indexes").numbers();
        const std::vector<double> shares = cluster->child("Weights").numbers();
        if (points.size() != shares.size()) refuseAsMalformed("a skin has not as many weights as vertices");
        std::vector<std::vector<aiVertexWeight>> weights(surfaces.size());
        for (std::size_t entry = 0; entry < points.size(); ++entry)
            if (const std::optional<std::size_t> point = indexBelow(points[entry], verticesOfPoint.size()))
                for (const auto [surface, vertex] : verticesOfPoint[*point])
                    weights[surface].emplace_back(vertex, static_cast<float>(shares[entry]));

        const std::vector<const Object*> linked = cluster->sourcesOf("Model");
        const PlacedModel* joint = linked.empty() ? nullptr : hierarchy.find(linked.front());
        for (std::size_t surface = 0; surface < surfaces.size(); ++surface) {
            aiMesh& mesh = *surfaces[surface].mesh;
            if (mesh.mBones == nullptr) mesh.mBones = new aiBone*[clusters.size()];
            aiBone& bone = *(mesh.mBones[mesh.mNumBones++] = new aiBone);
            bone.mName = joint != nullptr ? joint->node->mName : aiString(std::string(uniqueNameMark)); // Of no node.
            if (joint != nullptr) bone.mOffsetMatrix = inverseBindOf(*cluster, owner, *joint);
            copyInto(bone.mWeights, bone.mNumWeights, weights[surface]);
        }
    }
}

bool hasDefaultMorph(const Object& geometry) {
    for (const Object* deformer : geometry.sourcesOf("Deformer", "BlendShape"))
        for (const Object* channel : deformer->sourcesOf("Deformer", "BlendShapeChannel"))
            if (defaultPercentOf(*channel) != 0.0 && !channel->sourcesOf("Geometry", "Shape").empty()) return true;
    return false;
}

bool wasMovedAfterBinding(const Object& skin, const PlacedModel& owner, std::span<const Surface> surfaces) {
    Bounds box;
    for (const Surface& surface : surfaces)
        for (const aiVector3D& vertex : std::span(surface.mesh->mVertices, surface.mesh->mNumVertices))
            box.add(toGlm(vertex));
    if (box.empty()) return false;
    const glm::dmat4 offset = owner.transform.geometryOffset().value_or(glm::dmat4(1.0));
    const double slack = 0.002 * glm::length(owner.rest * offset * glm::dvec4(box.high - box.low, 0.0));
    for (const Object* cluster : skin.sourcesOf("Deformer", "Cluster")) {
        const std::optional<glm::dmat4> toJoint = matrixIn(cluster->child("Transform"));
        const std::optional<glm::dmat4> jointThen = matrixIn(cluster->child("TransformLink"));
        if (!toJoint || !jointThen || cluster->child("Indexes").numbers().empty()) continue;
        const glm::dmat4 shift = (*jointThen * *toJoint - owner.rest) * offset;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 point = glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4));
            if (glm::length(shift * glm::dvec4(point, 1.0)) > slack) return true;
        }
    }
    return false;
}

bool usesDualQuaternions(const Object& skin) {
    const std::string_view type = skin.child("SkinningType").text();
    if (type != "Blend") return type == "DualQuaternion";
    return std::ranges::any_of(skin.child("BlendWeights").numbers(), [](double share) { return share > 0.0; });
}

} // namespace spherefit::model::fbx
