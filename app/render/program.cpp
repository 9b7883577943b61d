#include "render/program.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace spherefit::render {

Program::Program(const QString& vertexShader, const QString& fragmentShader) {
    if (!addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/" + vertexShader + ".vert") ||
        !addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/" + fragmentShader + ".frag") || !link())
        throw std::runtime_error(log().toStdString());
}

void Program::set(const char* name, const glm::mat4& value) {
    setUniformValue(name, QMatrix4x4(glm::value_ptr(value)).transposed());
}

void Program::feedInstances(Gl& gl, int first, int count) {
    constexpr int size = sizeof(glm::vec4);
    for (int index = 0; index < count; ++index) {
        enableAttributeArray(first + index);
        setAttributeBuffer(first + index, GL_FLOAT, index * size, 4, count * size);
        gl.glVertexAttribDivisor(first + index, 1);
    }
}

glm::vec4 toVector(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

} // namespace spherefit::render
