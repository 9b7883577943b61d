#version 330 core
// Stripes tell the two errors apart without colour.
uniform vec4 color;
uniform float stripe;
out vec4 result;

void main() {
    bool isGap = stripe > 0.0 && fract((gl_FragCoord.x + gl_FragCoord.y) / stripe) < 0.5;
    result = vec4(color.rgb, isGap ? 0.5 : 0.88);
}
