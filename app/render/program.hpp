#pragma once

#include <QColor>
#include <QOpenGLBuffer>
#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <glm/glm.hpp>
#include <span>

namespace spherefit::render {

using Gl = QOpenGLFunctions_3_3_Core;

/// A shader pair of resources/shaders, with glm's types for its uniforms.
class Program : public QOpenGLShaderProgram {
public:
    /// Throws std::runtime_error with the driver's words.
    Program(const QString& vertexShader, const QString& fragmentShader);

    void set(const char* name, float value) { setUniformValue(name, value); }
    void set(const char* name, bool value) { setUniformValue(name, static_cast<GLint>(value)); }
    void set(const char* name, const glm::vec2& value) { setUniformValue(name, value.x, value.y); }
    void set(const char* name, const glm::vec3& value) { setUniformValue(name, value.x, value.y, value.z); }
    void set(const char* name, const QColor& value) { setUniformValue(name, value); }
    void set(const char* name, const glm::mat4& value);

    /// Feeds the bound buffer to the attributes from `first` on: `count` vec4s for each instance.
    void feedInstances(Gl& gl, int first, int count);
};

glm::vec4 toVector(const QColor& color);

template <typename Item>
void upload(QOpenGLBuffer& buffer, std::span<const Item> items) {
    buffer.create();
    buffer.bind();
    buffer.allocate(items.data(), static_cast<int>(items.size_bytes()));
}

} // namespace spherefit::render
