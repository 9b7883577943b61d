// The steps from Assimp's scene to a Model. Private to this folder.
#pragma once

#include <assimp/scene.h>

#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <unordered_map>

#include "model/clip_file.hpp"
#include "model/import/reader/scene_facts.hpp"
#include "model/model.hpp"

namespace spherefit::model {

/// Assimp's nodes beside ours.
struct SceneNodes {
    std::vector<const aiNode*> sources; ///< In the order of Model::nodes.
    std::vector<glm::dmat4> rest;
    std::vector<Mesh::Role> statedRoles;
    std::unordered_map<std::string, Index> byName; ///< By Assimp's name, which bones and clips refer to.
};

struct OwnedTriangle {
    glm::uvec3 corners;
    Index material = 0;
    Index node = 0;   ///< Its own node or, when skinned, the joint that carries most of it.
    Index source = 0; ///< The node that holds its mesh in the file.
    bool skinned = false;
};

struct Surfaces {
    std::vector<OwnedTriangle> triangles;
    std::vector<std::vector<glm::vec3>> rigidVertices; ///< For each node, in its own space and in import order.
    std::vector<Mesh::Role> roles;                     ///< For each node, of the triangles whose source it is.
};

inline glm::vec3 toGlm(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

inline glm::mat4 toGlm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

/// For a list that was not validated, whose count may come without items.
template <typename Item>
std::span<const Item> itemsOf(const Item* items, unsigned count) {
    return {items, items == nullptr ? 0 : count};
}

/// Starts what we add to a node's name to tell it from its namesakes on the way through Assimp.
constexpr std::string_view uniqueNameMark = "$SphereFit$";

/// Valid UTF-8, or empty for a name that Assimp made up.
std::string fileName(const aiString& name);

/// Adds a note that lists the names, if there are any.
void noteNames(Note::Kind kind, std::span<const std::string> names, std::vector<Note>& notes);

SceneNodes readNodes(const SourceScene& source, const std::filesystem::path& file, Model& model);
Surfaces readSurfaces(const aiScene& scene, const SceneNodes& nodes, Model& model);
void assignRoles(const SceneNodes& nodes, const Model& model, Surfaces& surfaces);
void buildParts(Surfaces surfaces, Model& model);
void readClips(const aiScene& scene, const SceneNodes& nodes, Model& model);
void readMaterials(const SourceScene& source, const std::filesystem::path& file, Model& model);

/// Both throw ImportError.
Model toModel(SourceScene source, const ReadRequest& request);
ClipFile toClipFile(SourceScene source, const ReadRequest& request);

} // namespace spherefit::model
