#pragma once

#include <functional>

#include "render/program.hpp"
#include "render/scene.hpp"

namespace spherefit::render {

/// Translucent shapes that stay readable in a heap: only the outer skin of their union is shaded, and
/// whatever lies within it or within the mesh shows as a faint outline. Each is ray-cast within a box.
class SpherePass {
public:
    using ShapeFilter = std::function<bool(const DrawnShape&)>;

    explicit SpherePass(Gl& gl);

    void draw(const Scene& scene);

    /// The target's spheres, for a stencil.
    void drawTarget(const Scene& scene, const ShapeFilter& accepts);

private:
    void drawSpheres(const Scene& scene, const ShapeFilter& accepts);

    Gl& gl_;
    Program program_{"sphere", "sphere"};
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer instances_;
};

} // namespace spherefit::render
