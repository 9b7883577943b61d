#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 color;
uniform mat4 toView;
uniform mat4 projection;
out vec3 viewPosition;
out vec3 viewNormal;
out vec2 textureAt;
out vec3 vertexColor;

void main() {
    viewPosition = (toView * vec4(position, 1.0)).xyz;
    viewNormal = mat3(toView) * normal / length(toView[0].xyz);
    textureAt = vec2(uv.x, 1.0 - uv.y);
    vertexColor = color;
    gl_Position = projection * vec4(viewPosition, 1.0);
}
