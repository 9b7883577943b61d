// The members of each type in a reply, listed once for writing and reading. A structured binding stops compiling
// when its type gains a member, so none can be forgotten.
#pragma once

#include <concepts>

#include "model/import/reply.hpp"

namespace spherefit::model {

template <typename Type, typename... Choices>
concept OneOf = (std::same_as<std::remove_const_t<Type>, Choices> || ...);

/// Has no padding and no invalid bit patterns, so it is copied as it is.
template <typename Type>
concept Plain =
    OneOf<Type, char, std::uint8_t, Index, std::size_t, std::uint64_t, float, double, glm::vec2, glm::vec3, glm::uvec3,
          glm::mat3, glm::mat4, Sphere, Bounds, Batch, Influence, Key<float>, Key<glm::vec3>, Key<glm::quat>>;

void visitFields(OneOf<Oddities> auto& oddities, auto& visit) {
    auto& [unweighted, defaultMorph, skinnedUnlikeATwin, moved, offsetInstance, offsetUnlikeATwin] = oddities;
    visit(unweighted, defaultMorph, skinnedUnlikeATwin, moved, offsetInstance, offsetUnlikeATwin);
}

void visitFields(OneOf<Node> auto& node, auto& visit) {
    auto& [name, path, parent, local, rest, isJoint, kind, pivot, formerPath, oddities, isOff, inherits, isEmptied] =
        node;
    visit(name, path, parent, local, rest, isJoint, kind, pivot, formerPath, oddities, isOff, inherits, isEmptied);
}

void visitFields(OneOf<SourceMesh> auto& source, auto& visit) {
    auto& [name, node, isSkinned, isLeftOut] = source;
    visit(name, node, isSkinned, isLeftOut);
}

void visitFields(OneOf<Showing> auto& showing, auto& visit) {
    auto& [node, keys] = showing;
    visit(node, keys);
}

void visitFields(OneOf<Mesh> auto& mesh, auto& visit) {
    auto& [name, node, sphere, firstTriangle, triangleCount, isMinor, mirrorsAPart, role, geometryName] = mesh;
    visit(name, node, sphere, firstTriangle, triangleCount, isMinor, mirrorsAPart, role, geometryName);
}

void visitFields(OneOf<Texture> auto& source, auto& visit) {
    auto& [file, encoded, rgba, width] = source;
    visit(file, encoded, rgba, width);
}

void visitFields(OneOf<Material> auto& material, auto& visit) {
    auto& [color, texture] = material;
    visit(color, texture);
}

void visitFields(OneOf<Track> auto& track, auto& visit) {
    auto& [node, positions, rotations, scales] = track;
    visit(node, positions, rotations, scales);
}

void visitFields(OneOf<Clip> auto& clip, auto& visit) {
    auto& [name, duration, tracks, formerName, isMadeUp, showings] = clip;
    visit(name, duration, tracks, formerName, isMadeUp, showings);
}

void visitFields(OneOf<Bone> auto& bone, auto& visit) {
    auto& [node, inverseBind, skinnedNode] = bone;
    visit(node, inverseBind, skinnedNode);
}

void visitFields(OneOf<Skin> auto& skin, auto& visit) {
    auto& [bones, bindPositions, firstInfluence, influences] = skin;
    visit(bones, bindPositions, firstInfluence, influences);
}

void visitFields(OneOf<Note> auto& note, auto& visit) {
    auto& [kind, count, name, detail] = note;
    visit(kind, count, name, detail);
}

void visitFields(OneOf<PathEntry> auto& entry, auto& visit) {
    auto& [node, isFormer] = entry;
    visit(node, isFormer);
}

void visitFields(OneOf<Model> auto& model, auto& visit) {
    auto& [nodes, meshes, positions, normals, uvs, colors, triangles, bounds, sources, batches, materials, textures,
           skin, clips, zIsUp, metresPerUnit, notes, toYUp, spherePoints, pathIndex] = model;
    visit(nodes, meshes, positions, normals, uvs, colors, triangles, bounds, sources, batches, materials, textures,
          skin, clips, zIsUp, metresPerUnit, notes, toYUp, spherePoints, pathIndex);
}

void visitFields(OneOf<ClipFile> auto& clipFile, auto& visit) {
    auto& [file, nodes, clips, zIsUp, metresPerUnit, notes] = clipFile;
    visit(file, nodes, clips, zIsUp, metresPerUnit, notes);
}

void visitFields(OneOf<Refusal> auto& refusal, auto& visit) {
    auto& [kind, detail] = refusal;
    visit(kind, detail);
}

} // namespace spherefit::model
