#version 330 core
// A quad around each line, since a core profile has no wide lines.
layout(location = 0) in vec4 fromAndWidth;
layout(location = 1) in vec4 toAndInFront;
layout(location = 2) in vec4 fromColor;
layout(location = 3) in vec4 toColor;
uniform mat4 projection;
uniform vec2 viewport;
out vec2 inPixels;
out vec4 color;
flat out vec2 lengthAndWidth;

void main() {
    vec4 a = projection * vec4(fromAndWidth.xyz, 1.0);
    vec4 b = projection * vec4(toAndInFront.xyz, 1.0);
    float aInFront = a.z + a.w;
    float bInFront = b.z + b.w;
    vec4 onNearPlane = mix(a, b, aInFront / (aInFront - bInFront));
    if (aInFront < 0.0) a = onNearPlane;
    if (bInFront < 0.0) b = onNearPlane;

    vec2 span = 0.5 * viewport * (b.xy / b.w - a.xy / a.w);
    float pixels = length(span);
    vec2 along = pixels > 1e-3 ? span / pixels : vec2(1.0, 0.0);
    bool atEnd = gl_VertexID >= 2;
    vec2 corner = (0.5 * fromAndWidth.w + 1.0) * vec2(atEnd ? 1.0 : -1.0, gl_VertexID % 2 == 0 ? 1.0 : -1.0);
    vec3 end = atEnd ? b.xyz / b.w : a.xyz / a.w;
    end.xy += (corner.x * along + corner.y * vec2(-along.y, along.x)) * 2.0 / viewport;
    gl_Position = aInFront < 0.0 && bInFront < 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(end.xy, toAndInFront.w > 0.5 ? -0.99999 : min(end.z, 0.99999), 1.0);
    inPixels = corner + vec2(atEnd ? pixels : 0.0, 0.0);
    color = atEnd ? toColor : fromColor;
    lengthAndWidth = vec2(pixels, fromAndWidth.w);
}
