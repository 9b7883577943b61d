#include "render/sphere_pass.hpp"

#include <numbers>

namespace spherefit::render {

SpherePass::SpherePass(Gl& gl) : gl_(gl) {
    constexpr unsigned rings = 32;
    constexpr unsigned segments = 2 * rings;
    constexpr float step = std::numbers::pi_v<float> / rings;
    // Just outside the true sphere, whose outline the fragment shader finds exactly.
    const float radius = 1.0F / std::cos(0.71F * step);
    std::vector<glm::vec3> vertices;
    std::vector<glm::uvec3> triangles;
    for (unsigned ring = 0; ring <= rings; ++ring) {
        for (unsigned segment = 0; segment < segments; ++segment) {
            const float down = step * static_cast<float>(ring);
            const float around = step * static_cast<float>(segment);
            vertices.push_back(radius * glm::vec3(std::sin(down) * std::cos(around), std::sin(down) * std::sin(around),
                                                  std::cos(down)));
            const unsigned here = ring * segments + segment;
            const unsigned next = ring * segments + (segment + 1) % segments;
            // The pole faces the camera, and the far third is never seen.
            if (3 * ring < 2 * rings)
                triangles.insert(triangles.end(),
                                 {{here, here + segments, next}, {next, here + segments, next + segments}});
        }
    }
    indexCount_ = static_cast<GLsizei>(3 * triangles.size());
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    upload<glm::vec3>(vertices_, vertices);
    program_.enableAttributeArray(0);
    program_.setAttributeBuffer(0, GL_FLOAT, 0, 3);
    upload<glm::uvec3>(indices_, triangles);
    upload<glm::vec4>(instances_, {});
    program_.feedInstances(gl, 1, 4);
}

void SpherePass::drawSpheres(const Scene& scene, bool (*accepts)(const DrawnSphere&)) {
    std::vector<std::array<glm::vec4, 4>> instances;
    for (const DrawnSphere& sphere : scene.spheres) {
        if (!accepts(sphere)) continue;
        instances.push_back({glm::vec4(glm::dvec3(scene.view * glm::dvec4(sphere.center, 1.0)), sphere.radius),
                             toVector(sphere.color), toVector(sphere.outline),
                             glm::vec4(sphere.outlineWidth * scene.pixelRatio, sphere.fill, 0.0F, 0.0F)});
    }
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    upload<std::array<glm::vec4, 4>>(instances_, instances);
    program_.set("projection", glm::mat4(scene.projection));
    gl_.glEnable(GL_CULL_FACE);
    gl_.glDrawElementsInstanced(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr,
                                static_cast<GLsizei>(instances.size()));
    gl_.glDisable(GL_CULL_FACE);
}

void SpherePass::draw(const Scene& scene) {
    program_.bind();
    program_.set("isSkin", false);
    gl_.glDisable(GL_DEPTH_TEST);
    drawSpheres(scene, [](const DrawnSphere&) { return true; });

    const auto isFilled = [](const DrawnSphere& sphere) { return sphere.fill > 0.0F; };
    gl_.glEnable(GL_DEPTH_TEST);
    gl_.glDepthMask(GL_TRUE);
    gl_.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawSpheres(scene, isFilled);
    gl_.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl_.glDepthMask(GL_FALSE);
    program_.set("isSkin", true);
    drawSpheres(scene, isFilled);
}

void SpherePass::drawTarget(const Scene& scene) {
    program_.bind();
    drawSpheres(scene, [](const DrawnSphere& sphere) { return sphere.isTarget; });
}

} // namespace spherefit::render
