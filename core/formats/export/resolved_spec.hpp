// A spec as every writer reads it: in the game's units and axes, with each shape placed and its traits looked up.
#pragma once

#include "formats/export/conversion.hpp"
#include "formats/export/exact_shape.hpp"

namespace spherefit::formats {

struct ResolvedShape {
    std::string name;
    Color color;              ///< Its own, or else its part's.
    std::string zone;         ///< Likewise.
    Properties properties;    ///< Its own.
    Properties hitProperties; ///< Its own, and then its part's, its set's and its zone's.
    std::size_t set = 0;      ///< Its index in the spec's `sets`.

    ShapeKind kind = ShapeKind::Sphere; ///< Of its percentages. A flat bone may place a capsule as a sphere.
    glm::vec4 subdivision{0.0F};
    glm::vec3 subdivisionEnd{0.0F}; ///< A sphere ends at its centre.
    BoxSpec box;

    ExactShape inNode;
    ExactShape inModel;      ///< In the rest pose.
    ExactShape inRigidFrame; ///< So with the bone's scale baked in.
};

struct ResolvedPart {
    std::string name;
    Color color;
    std::string node;
    std::vector<std::string> sources;
    std::string zone;
    bool enabled = true;
    Properties properties;
    PartSpace space;

    /// The bone's position and rotation alone. Engines deform a sphere, or misjudge it, under any uneven scale.
    glm::dmat4 rigidFrame{1.0};

    std::vector<ResolvedShape> shapes; ///< A disabled part has none.
};

struct ResolvedWindow : WindowSpec {
    std::size_t setIndex = 0;
};

struct ResolvedSpec {
    std::string identifier; ///< For its class or scene, such as "DutchShipHitboxes".
    std::string modelExtension;
    std::vector<ZoneSpec> zones;
    std::vector<ResolvedPart> parts;
    std::vector<SetSpec> sets; ///< The body first.
    std::vector<ResolvedWindow> windows;

    bool has(ShapeKind kind) const;
    bool hasSets() const;

    /// Otherwise a game that knows only a list of spheres would lose shapes, or be hurt through a sword.
    bool isPlainSpheres() const { return !has(ShapeKind::Capsule) && !has(ShapeKind::Box) && !hasSets(); }

    /// False for OBJ, STL and PLY, which most importers make one mesh of.
    bool hasNodeTransforms() const;
};

/// Warns of disabled parts. A capsule of no length becomes a sphere. Throws ExportError.
ResolvedSpec resolveSpec(const Spec& spec, const GameSpace& space, std::vector<ExportWarning>& warnings);

/// For a format without sets: only the shapes stay that a bullet hits at first.
void leaveOutSets(ResolvedSpec& spec, std::vector<ExportWarning>& warnings);

} // namespace spherefit::formats
