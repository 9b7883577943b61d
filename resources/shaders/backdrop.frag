#version 330 core
uniform bool hasGrid;
uniform mat4 toGrid;
uniform vec2 phase;
uniform vec2 origin;
uniform float reach;
uniform vec4 firstAxis;
uniform vec4 secondAxis;
uniform float pixelRatio;
in vec2 screen;
out vec4 result;

// Lines fade out before they crowd.
float linesAt(vec2 position, vec2 perPixel) {
    vec2 cover = clamp(1.0 - abs(fract(position + 0.5) - 0.5) / perPixel, 0.0, 1.0);
    cover *= 1.0 - smoothstep(0.05, 0.3, perPixel);
    return max(cover.x, cover.y);
}

void main() {
    vec3 color = mix(vec3(0.105, 0.115, 0.135), vec3(0.175, 0.190, 0.222), 0.5 + 0.5 * screen.y);
    if (hasGrid) {
        vec3 projected = mat3(toGrid) * vec3(screen, 1.0);
        vec2 position = projected.xy / projected.z;
        vec2 perPixel = max(fwidth(position) * pixelRatio, 1e-9);
        float fade = projected.z > 0.0 ? 1.0 - smoothstep(0.3, 1.0, length(position) / reach) : 0.0;
        float lines = max(0.075 * linesAt(position + phase, perPixel), 0.15 * linesAt((position + phase) / 10.0, perPixel / 10.0));
        vec2 onAxis = clamp(1.3 - abs(position + origin) / perPixel, 0.0, 1.0);
        vec3 drawn = mix(mix(mix(color, vec3(0.85, 0.9, 1.0), lines), firstAxis.rgb, 0.4 * onAxis.y), secondAxis.rgb, 0.4 * onAxis.x);
        if (fade > 0.0) color = mix(color, drawn, fade);
    }
    result = vec4(color, 1.0);
}
