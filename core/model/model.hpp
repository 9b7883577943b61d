// A loaded model as plain data: one list of vertices in model space, and one of triangles sorted by mesh.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/note.hpp"
#include "spherefit/geometry.hpp"

namespace spherefit::model {

using Index = std::uint32_t;
using Triangle = std::array<glm::vec3, 3>;

struct Bounds {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void add(const glm::vec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void add(const Sphere& sphere) {
        add(sphere.center - sphere.radius);
        add(sphere.center + sphere.radius);
    }
    bool empty() const { return low.x > high.x; }
    glm::vec3 center() const { return 0.5F * low + 0.5F * high; }
    float radius() const { return static_cast<float>(0.5 * glm::distance(glm::dvec3(low), glm::dvec3(high))); }
};

/// What is unusual in a node's mesh. The model has it as the file means it, and not every engine does.
struct Oddities {
    bool hasUnweightedVertices = false; ///< In a skin. They move with the node.
    bool hasDefaultMorph = false;       ///< A blend shape has a weight at rest.
    bool isSkinnedUnlikeATwin = false;  ///< It shares its glTF mesh with a node that has another skin.
    bool wasMovedAfterBinding = false;  ///< An FBX skin was bound while the node was elsewhere.
    bool isOffsetInstance = false;      ///< It shares its FBX geometry, and has a geometric transform.
    bool isOffsetUnlikeATwin = false;   ///< It shares that with a node whose geometric transform is another.

    bool operator==(const Oddities&) const = default;
};

struct Node {
    /// What `local` stands for.
    enum class Kind {
        Plain,
        GeometryOffset,   ///< An FBX geometric transform. Clips move the helper above it.
        ScaleCompensation ///< A helper that keeps the scale of the node above from the node below.
    };

    std::string name; ///< As in the file; empty where the importer made one up.
    std::string path; ///< Unique. Empty for a helper that users never see: an invented root, say.
    std::optional<Index> parent;
    glm::mat4 local{1.0F};
    glm::mat4 rest{1.0F}; ///< To model space, in the rest pose.
    bool isJoint = false;
    Kind kind = Kind::Plain;
    glm::vec3 pivot{0.0F};  ///< The FBX rotation pivot, in the node's space.
    std::string formerPath; ///< The path that an earlier release gave it, where that is another.
    Oddities oddities;
    bool isSwitchedOff = false; ///< By the file's own visibility, at rest.
    bool inheritsVisibility = true;
    bool isEmptied = false; ///< All the triangles that it carried are left out.
};

/// A mesh as the file has it. A skinned one is shared out among the Meshes of its joints.
struct SourceMesh {
    std::string name; ///< Unique.
    Index node = 0;
    bool isSkinned = false;
    bool isLeftOut = false;
};

/// The triangles that move with one node. A new spec makes a part of each that is not minor.
struct Mesh {
    /// Whether the player sees it, or why not. Every model has a mesh that is seen.
    enum class Role { Seen, Hidden, Transparent, LowerDetail, Collision };

    std::string name;
    Index node = 0;
    Sphere defaultSphere; ///< In the node's space.
    Index firstTriangle = 0;
    Index triangleCount = 0;

    /// A joint that carries too little for a part of its own, as a finger does, or the transparent faces of a mesh.
    /// Unless a spec names it, it goes with the node above it, whose default sphere holds it too.
    bool isMinor = false;

    /// Minor, but a new spec names it: its twin on the other side of the body is a part, or it must start disabled.
    /// A spec that does not name it is complete all the same.
    bool mirrorsAPart = false;

    Role role = Role::Seen;

    std::string geometryName; ///< As in the file, and often empty. Importers call a node without a name by it.

    bool isPartOfNewSpec() const { return !isMinor || mirrorsAPart; }
};

/// One of the three members is set.
struct Texture {
    std::filesystem::path file;
    std::vector<std::uint8_t> encoded; ///< An embedded PNG or JPEG.
    std::vector<std::uint8_t> rgba;
    Index width = 0; ///< Of `rgba`.
};

struct Material {
    glm::vec3 color{0.6F}; ///< Linear.
    std::optional<Index> texture;
};

/// Consecutive triangles of one mesh, one material and one source.
struct Batch {
    Index mesh = 0;
    Index material = 0;
    Index firstTriangle = 0;
    Index triangleCount = 0;
    Index source = 0;
};

template <typename Value>
struct Key {
    float time = 0.0F;
    Value value{};
};

/// Replaces a node's local transform. Each list is sorted, and has at least one key.
struct Track {
    Index node = 0;
    std::vector<Key<glm::vec3>> positions;
    std::vector<Key<glm::quat>> rotations;
    std::vector<Key<glm::vec3>> scales;
};

/// Switches a node's visibility: off from a key of 0 until the next. The keys are sorted, and there is at least one.
struct Showing {
    Index node = 0;
    std::vector<Key<float>> keys;
};

struct Clip {
    std::string name;      ///< Unique.
    double duration = 0.0; ///< In seconds.
    std::vector<Track> tracks;
    std::string formerName; ///< The name that an earlier release gave it, where that is another.
    bool isMadeUp = false;  ///< It is in no file, and no game plays it.
    std::vector<Showing> showings;

    bool changesNothing() const { return tracks.empty() && showings.empty(); }
};

struct Bone {
    Index node = 0;
    glm::mat4 inverseBind{1.0F};
    std::optional<Index> skinnedNode; ///< Whose mesh it bends. None for one that carries a rigid mesh.
};

struct Influence {
    Index bone = 0;
    float weight = 1.0F;
};

/// How vertices follow nodes; a rigid one has a single influence. Empty in a model with neither clips nor joints.
struct Skin {
    std::vector<Bone> bones;
    std::vector<glm::vec3> bindPositions;
    std::vector<Index> firstInfluence; ///< For each vertex, and one more.
    std::vector<Influence> influences;
};

/// One of the two paths of a node.
struct PathEntry {
    Index node = 0;
    bool isFormer = false;
};

struct Model {
    std::vector<Node> nodes;  ///< Depth first, parent first.
    std::vector<Mesh> meshes; ///< In the order of their nodes.

    std::vector<glm::vec3> positions; ///< In the rest pose, skinned. Within a node, in import order.
    std::vector<glm::vec3> normals;   ///< Zero where the file has none.
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> colors;
    std::vector<glm::uvec3> triangles; ///< Each has an area and finite corners.
    Bounds bounds;

    std::vector<SourceMesh> sources; ///< In the order of their nodes.
    std::vector<Batch> batches;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    Skin skin;
    std::vector<Clip> clips;
    bool zIsUp = false;                  ///< What the file says of itself; model space is not turned for it.
    std::optional<double> metresPerUnit; ///< Of model space.
    std::vector<Note> notes;

    /// From model space to the axes that engines turn an FBX file to: y up, and z to the front. It mirrors if the
    /// file is left-handed.
    glm::mat3 toYUp{1.0F};

    /// For each mesh, the points that its default sphere was made of, in its node's space. They include vertices that
    /// no triangle of the mesh uses. Empty in a posed model.
    std::vector<std::vector<glm::vec3>> spherePoints;

    std::vector<PathEntry> pathIndex; ///< Sorted by path.

    Triangle corners(std::size_t triangle) const;
    std::span<const glm::uvec3> trianglesOf(const Mesh& mesh) const;

    /// By its path or its former path. Takes logarithmic time after `indexPaths`, which every import calls.
    std::optional<Index> findNode(std::string_view path) const;
    void indexPaths();
};

} // namespace spherefit::model
