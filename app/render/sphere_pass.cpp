#include "render/sphere_pass.hpp"

namespace spherefit::render {
namespace {

using Instance = std::array<glm::vec4, 7>;

/// Of the strip that the vertex shader makes a box of.
constexpr GLsizei boxVertices = 14;

} // namespace

SpherePass::SpherePass(Gl& gl) : gl_(gl) {
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    upload<Instance>(instances_, {});
    program_.feedInstances(gl, 0, std::tuple_size_v<Instance>);
}

void SpherePass::drawSpheres(const Scene& scene, const ShapeFilter& accepts) {
    std::vector<Instance> instances;
    for (const DrawnShape& shape : scene.spheres) {
        if (!accepts(shape) || shape.radius <= 0.0) continue;
        const auto inView = [&](const glm::dvec3& way) {
            return glm::vec4(scene.view * glm::dvec4(way / shape.radius, 0.0));
        };
        const glm::dmat3 sides = shape.sides.value_or(glm::dmat3(shape.half, glm::dvec3(0.0), glm::dvec3(0.0)));
        instances.push_back(
            {glm::vec4(glm::dvec3(scene.view * glm::dvec4(shape.center, 1.0)), shape.radius), inView(sides[0]),
             toVector(shape.color), toVector(shape.outline),
             glm::vec4(shape.outlineWidth * scene.pixelRatio, shape.fill, shape.sides ? 1.0F : 0.0F, 0.0F),
             inView(sides[1]), inView(sides[2])});
    }
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    upload<Instance>(instances_, instances);
    program_.set("projection", glm::mat4(scene.projection));
    gl_.glEnable(GL_CULL_FACE);
    gl_.glEnable(GL_DEPTH_CLAMP); // A box's corners may lie beyond the far plane.
    gl_.glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, boxVertices, static_cast<GLsizei>(instances.size()));
    gl_.glDisable(GL_DEPTH_CLAMP);
    gl_.glDisable(GL_CULL_FACE);
}

void SpherePass::draw(const Scene& scene) {
    program_.bind();
    program_.set("isSkin", false);
    program_.set("fringe", 0.5F);
    program_.set("opacity", scene.sphereOpacity);
    gl_.glDisable(GL_DEPTH_TEST);
    drawSpheres(scene, [](const DrawnShape&) { return true; });

    const auto isFilled = [](const DrawnShape& sphere) { return sphere.fill > 0.0F; };
    gl_.glEnable(GL_DEPTH_TEST);
    gl_.glDepthMask(GL_TRUE);
    gl_.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawSpheres(scene, isFilled);
    gl_.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl_.glDepthMask(GL_FALSE);
    program_.set("isSkin", true);
    drawSpheres(scene, isFilled);
}

void SpherePass::drawTarget(const Scene& scene, const ShapeFilter& accepts) {
    program_.bind();
    program_.set("fringe", 0.0F);
    drawSpheres(scene, [&](const DrawnShape& sphere) { return sphere.isTarget && accepts(sphere); });
}

} // namespace spherefit::render
