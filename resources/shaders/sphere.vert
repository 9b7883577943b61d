#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 sphere;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 outline;
layout(location = 4) in vec4 style;
uniform mat4 projection;
out vec3 onUnitSphere;
out vec3 towardsEye;
flat out vec4 fillColor;
flat out vec4 outlineColor;
flat out vec2 widthAndFill;
invariant gl_Position;

void main() {
    bool isOrthographic = projection[3][3] > 0.5;
    vec3 pole = isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(-sphere.xyz);
    vec3 side = normalize(cross(abs(pole.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), pole));
    onUnitSphere = mat3(side, cross(pole, side), pole) * position;
    vec3 viewPosition = sphere.xyz + sphere.w * onUnitSphere;
    towardsEye = isOrthographic ? pole : -viewPosition / length(sphere.xyz);
    fillColor = color;
    outlineColor = outline;
    widthAndFill = style.xy;
    gl_Position = projection * vec4(viewPosition, 1.0);
}
