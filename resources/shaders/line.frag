#version 330 core
uniform float opacity;
in vec2 inPixels;
in vec4 color;
flat in vec2 lengthAndWidth;
out vec4 result;

void main() {
    float apart = length(inPixels - vec2(clamp(inPixels.x, 0.0, lengthAndWidth.x), 0.0));
    result = vec4(color.rgb, color.a * opacity * clamp(0.5 * lengthAndWidth.y + 0.5 - apart, 0.0, 1.0));
}
