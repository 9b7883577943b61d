// What to draw, as plain data in world space.
#pragma once

#include <QColor>
#include <QImage>
#include <QRect>
#include <glm/glm.hpp>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace spherefit::render {

/// Uploaded once, and dropped when its owner lets go of it.
struct Geometry {
    std::span<const glm::vec3> positions;
    std::span<const glm::vec3> normals; ///< A zero one is taken from the triangle.
    std::span<const glm::vec2> uvs;
    std::span<const glm::vec3> colors;
    std::span<const glm::uvec3> triangles;
    std::span<const QImage> textures;
    glm::vec3 center{0.0F}; ///< Positions are uploaded relative to it, for precision.
};

/// A geometry's vertices somewhere else.
struct Deformation {
    std::span<const glm::vec3> positions;
    std::span<const glm::vec3> normals;
};

/// Consecutive triangles that look alike.
struct Surface {
    std::size_t firstTriangle = 0;
    std::size_t triangleCount = 0;
    glm::vec3 color{0.5F}; ///< Linear.
    std::optional<std::size_t> texture;
    QColor tint{Qt::transparent};
    bool isGhost = false; ///< Barely there, and nothing to the error overlay.
    std::size_t zone = 0;
};

struct Mesh {
    std::shared_ptr<const Geometry> geometry;
    std::shared_ptr<const Deformation> deformation;
    glm::dmat4 world{1.0};
    std::vector<Surface> surfaces;
    bool isTarget = true; ///< For the error overlay.
};

struct DrawnShape {
    glm::dvec3 center{0.0};
    glm::dvec3 half{0.0};            ///< From the middle to an end.
    double radius = 0.0;             ///< Of a box, that of the sphere around it.
    std::optional<glm::dmat3> sides; ///< Of a box: from its middle to three faces, right-handed.
    QColor color;
    QColor outline;
    float outlineWidth = 1.0F; ///< In logical pixels.
    float fill = 1.0F;         ///< Above 1 it shows through what is in front. At 0 it hides nothing.
    bool isTarget = true;
    std::size_t zone = 0;
};

/// With both ends alike, a dot.
struct Line {
    glm::dvec3 from{0.0};
    glm::dvec3 to{0.0};
    QColor fromColor;
    QColor toColor;
    float width = 1.0F;
    bool isInFront = false; ///< Otherwise it is faint behind a mesh.
};

/// In the plane through `origin` that the model's axes `axes` span.
struct Grid {
    glm::dvec3 origin{0.0};
    std::array<int, 2> axes{0, 2};
    std::array<QColor, 2> axisColors;
    double step = 1.0;
    double reach = 10.0; ///< It fades out this far from the origin.
};

enum class MeshStyle { Textured, Solid, Wire, XRay };

/// Paints where only the target's spheres are, and where only its meshes are.
struct ErrorOverlay {
    QColor phantom;
    QColor missed;
    std::optional<QColor> wrongZone; ///< Where the nearest of each are of different zones.
};

struct Scene {
    QRect viewport; ///< In device pixels, from the bottom left.
    float pixelRatio = 1.0F;
    glm::dmat4 view{1.0};
    glm::dmat4 projection{1.0};
    MeshStyle meshStyle = MeshStyle::Textured;
    std::vector<Mesh> meshes;
    std::vector<DrawnShape> spheres;
    float sphereOpacity = 1.0F; ///< Of their fill, against the usual.
    std::vector<Line> lines;
    std::optional<Grid> grid;
    std::optional<ErrorOverlay> errors;
};

} // namespace spherefit::render
