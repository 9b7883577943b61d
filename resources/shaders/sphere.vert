#version 330 core
// The far faces of a box around the shape, which show even when the eye is inside the box.
layout(location = 0) in vec4 centerAndRadius;
layout(location = 1) in vec4 halfInRadii; // Of a box, its first side.
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 outline;
layout(location = 4) in vec4 style; // The outline's width, the fill, and 1 for a box.
layout(location = 5) in vec4 secondSide;
layout(location = 6) in vec4 thirdSide;
uniform mat4 projection;
out vec3 onBox; // In radii from the middle, so that a small shape far away keeps its digits.
out vec3 fromEye;
flat out vec4 placed;
flat out vec3 toEnd;
flat out mat3 boxAxes;
flat out vec3 boxHalf; // 0 for a round shape.
flat out vec4 fillColor;
flat out vec4 outlineColor;
flat out vec2 widthAndFill;
invariant gl_Position;

// Bits 0 to 2 of each say which side of the box the corner is on.
const int corners[14] = int[](6, 7, 4, 5, 1, 7, 3, 6, 2, 4, 0, 1, 2, 3);

void main() {
    bool isOrthographic = projection[3][3] > 0.5;
    float range = max(length(centerAndRadius.xyz), centerAndRadius.w);
    vec3 sight = isOrthographic ? vec3(0.0, 0.0, -1.0) : centerAndRadius.xyz / range;
    float reach = length(halfInRadii.xyz);
    vec3 along = reach > 1e-4 ? halfInRadii.xyz / reach : normalize(sight + vec3(0.0, 0.0, -1e-3));
    vec3 side = cross(along, sight);
    if (dot(side, side) < 0.01) side = cross(along, abs(along.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0));
    side = normalize(side);

    const float room = 1.05; // For the soft edge.
    vec3 corner = vec3(notEqual(ivec3(corners[gl_VertexID]) & ivec3(1, 2, 4), ivec3(0))) * 2.0 - 1.0;
    onBox = mat3(side, cross(along, side), along) * (corner * vec3(room, room, room + reach));
    boxAxes = mat3(1.0);
    boxHalf = vec3(0.0);
    if (style.z > 0.5) {
        boxHalf = max(vec3(reach, length(secondSide.xyz), length(thirdSide.xyz)), 1e-12);
        boxAxes = mat3(halfInRadii.xyz / boxHalf.x, secondSide.xyz / boxHalf.y, thirdSide.xyz / boxHalf.z);
        onBox = boxAxes * (corner * (boxHalf + room - 1.0));
    }
    vec3 viewPosition = centerAndRadius.xyz + centerAndRadius.w * onBox;
    fromEye = isOrthographic ? sight : viewPosition / range;
    placed = centerAndRadius;
    toEnd = halfInRadii.xyz;
    fillColor = color;
    outlineColor = outline;
    widthAndFill = style.xy;
    gl_Position = projection * vec4(viewPosition, 1.0);
}
