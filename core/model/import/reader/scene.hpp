// The steps from a file to Assimp's scene, and from that to a Model. Private to this folder.
#pragma once

#include <assimp/scene.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <unordered_map>
#include <utility>

#include "model/clip_file.hpp"
#include "model/import/reader/scene_facts.hpp"
#include "model/model.hpp"

namespace spherefit::model {

/// Assimp's nodes beside ours.
struct SceneNodes {
    std::vector<const aiNode*> sources; ///< In the order of Model::nodes.
    std::vector<glm::dmat4> rest;
    std::vector<NodeFacts> facts;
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

struct Folding {
    std::vector<Index> owner;       ///< For each node, itself or the joint that it folds into.
    std::vector<bool> mirrorsAPart; ///< For each node, as in Mesh.
};

inline glm::vec3 toGlm(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

inline glm::mat4 toGlm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

inline aiMatrix4x4 toAssimp(const glm::mat4& matrix) {
    aiMatrix4x4 result;
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 4; ++column) result[row][column] = matrix[column][row];
    return result;
}

/// A number of the file as an index into a list of that size.
inline std::optional<std::size_t> indexBelow(double number, std::size_t size) {
    if (!(number >= 0.0 && number < static_cast<double>(size))) return std::nullopt;
    return static_cast<std::size_t>(number);
}

/// Replaces one of the scene's lists. What the old items point to is not freed.
template <typename Item>
void copyInto(Item*& list, unsigned& count, const std::vector<Item>& items) {
    delete[] std::exchange(list, items.empty() ? nullptr : new Item[items.size()]);
    count = static_cast<unsigned>(items.size());
    std::ranges::copy(items, list);
}

template <typename Item>
void moveInto(Item**& list, unsigned& count, std::vector<std::unique_ptr<Item>> items) {
    copyInto(list, count, std::vector<Item*>(items.size()));
    std::ranges::transform(items, list, [](std::unique_ptr<Item>& item) { return item.release(); });
}

/// For a list that was not validated, whose count may come without items.
template <typename Item>
std::span<const Item> itemsOf(const Item* items, unsigned count) {
    return {items, items == nullptr ? 0 : count};
}

/// Ends a name that our own readers took from the file. A number follows, which tells it from its namesakes.
constexpr std::string_view uniqueNameMark = "$SphereFit$";

std::string markedName(std::string_view name, std::size_t number);

/// Valid UTF-8, or empty for a name that Assimp made up.
std::string fileName(const aiString& name);

/// As releases 1 and 2 had it, which also took names such as "$gun" for made up.
std::string formerFileName(const aiString& name);

/// Adds a note that lists the names, if there are any.
void noteNames(Note::Kind kind, std::span<const std::string> names, std::vector<Note>& notes);

/// Any format but FBX and glTF 2. Throws ImportError.
SourceScene readWithAssimp(std::string contents, const ReadRequest& request);

/// For a file with frames or a rig that Assimp passes over without a word: MD2 and its kin, IQM and .blend.
std::optional<Note> noteOnUnreadAnimation(std::string_view contents, const std::filesystem::path& file);

/// Cuts polygons into triangles. Where it cuts must not change: that would hand a skin's triangles to other joints, and
/// so make saved specs stale.
void triangulate(aiScene& scene);

/// Marks each node whose meshes are all wholly transparent, and moves such meshes off a node that has others.
void separateTransparentMeshes(SourceScene& source, const std::filesystem::path& file);

/// A joint that only gathers others takes their triangles, to be a part at all.
Folding foldSmallJoints(std::vector<OwnedTriangle>& triangles, const Model& model);

SceneNodes readNodes(const SourceScene& source, const std::filesystem::path& file, Model& model);
Surfaces readSurfaces(const aiScene& scene, const SceneNodes& nodes, Model& model);
void assignRoles(const SceneNodes& nodes, const Model& model, Surfaces& surfaces);
void buildParts(const SceneNodes& nodes, Surfaces surfaces, Model& model);
void readClips(const SourceScene& source, const SceneNodes& nodes, Model& model);
void readMaterials(const SourceScene& source, const std::filesystem::path& file, Model& model);

/// Both throw ImportError.
Model toModel(SourceScene source, const ReadRequest& request);
ClipFile toClipFile(SourceScene source, const ReadRequest& request);

} // namespace spherefit::model
