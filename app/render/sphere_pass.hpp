#pragma once

#include "render/program.hpp"
#include "render/scene.hpp"

namespace spherefit::render {

/// Translucent spheres that stay readable in a heap: only the outer skin of their union is shaded, and whatever lies
/// within it or within the mesh shows as a faint outline.
class SpherePass {
public:
    explicit SpherePass(Gl& gl);

    void draw(const Scene& scene);

    /// The target's spheres, for a stencil.
    void drawTarget(const Scene& scene);

private:
    void drawSpheres(const Scene& scene, bool (*accepts)(const DrawnSphere&));

    Gl& gl_;
    Program program_{"sphere", "sphere"};
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer vertices_;
    QOpenGLBuffer indices_{QOpenGLBuffer::IndexBuffer};
    QOpenGLBuffer instances_;
    GLsizei indexCount_ = 0;
};

} // namespace spherefit::render
