#include "model/model.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace spherefit::model {

std::string Note::message() const {
    switch (kind) {
        case Kind::DroppedPointsAndLines: return fmt::format("points and lines left out: {}", count);
        case Kind::DroppedCollapsedTriangles: return fmt::format("triangles without an area left out: {}", count);
        case Kind::DroppedNonFiniteTriangles:
            return fmt::format("triangles with NaN or infinite corners left out: {}", count);
        case Kind::DroppedEmptyMeshes: return fmt::format("meshes without faces left out: {}", count);
        case Kind::FarFromOrigin: return "the model is so far from the origin that it loses detail; move it closer";
        case Kind::MissingMaterials: return fmt::format("the material file {} was not found", name);
        case Kind::MissingTexture: return fmt::format("the texture {} was not found", name);
        case Kind::MissingJoints: return fmt::format("joints that the skin names but the file lacks: {}", count);
        case Kind::UnweightedVertices: return fmt::format("skinned vertices that no joint moves: {}", count);
        case Kind::EmptyClip: return fmt::format("the clip {} moves nothing", name);
        case Kind::MorphingClip: return fmt::format("the clip {} has morph targets, which are not played", name);
        case Kind::UnreadableTexture: return fmt::format("the texture {} cannot be decoded; save it as PNG", name);
        case Kind::MissingClipFile: return fmt::format("the clip file {} was not found", name);
        case Kind::UnusableClipFile:
            return fmt::format("the clip file {} cannot be used{}{}", name, detail.empty() ? "" : ": ", detail);
        case Kind::UnmatchedJoints:
            return fmt::format("joints that are in only one of the model and {}: {}", name, detail);
        case Kind::OtherProportions:
            return fmt::format("{} was made for other proportions; the model keeps its own bone lengths", name);
        case Kind::ApproximateClip:
            return fmt::format(
                "the clip {} is played only roughly; bake the animation into one layer, on this skeleton", name);
        case Kind::UnbakedConstraints:
            return fmt::format("constraints are not played; bake the animation of: {}", name);
        case Kind::DualQuaternionSkins:
            return fmt::format(
                "dual quaternion skinning is played as linear, so bent joints look thinner; export with linear "
                "skinning: {}",
                name);
        case Kind::UnplayedDeformers:
            return fmt::format(
                "vertex caches and second skins are not played; bake the animation to the joints of one skin: {}",
                name);
        case Kind::DroppedCurvedSurfaces:
            return fmt::format("NURBS and patches are left out; convert them to polygons: {}", name);
        case Kind::HiddenMeshes: return fmt::format("hidden meshes, which a new spec disables: {}", name);
        case Kind::LowerDetailMeshes: return fmt::format("LODs beyond the first, which a new spec disables: {}", name);
        case Kind::CollisionMeshes: return fmt::format("collision proxies, which a new spec disables: {}", name);
        case Kind::DroppedUnseenSkins:
            return fmt::format(
                "hidden meshes, LODs and collision proxies that share joints with what is seen are left out: {}", name);
        case Kind::FurtherScenes: return fmt::format("only the default scene is read; scenes left out: {}", count);
        case Kind::UnplayedFrames:
            return fmt::format("its {} frames of vertex animation are not played; only the first is read", count);
        case Kind::UnreadRig: return "its rig and animation are not read in this format; export it as glTF or FBX";
    }
    return {};
}

Triangle Model::corners(std::size_t triangle) const {
    const glm::uvec3 index = triangles[triangle];
    return {positions[index.x], positions[index.y], positions[index.z]};
}

std::span<const glm::uvec3> Model::trianglesOf(const Mesh& mesh) const {
    return std::span(triangles).subspan(mesh.firstTriangle, mesh.triangleCount);
}

std::optional<Index> Model::findNode(std::string_view path) const {
    const auto found =
        std::ranges::find_if(nodes, [&](const Node& node) { return node.path == path || node.formerPath == path; });
    if (path.empty() || found == nodes.end()) return std::nullopt;
    return static_cast<Index>(found - nodes.begin());
}

} // namespace spherefit::model
