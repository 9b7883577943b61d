#version 330 core
uniform bool isSkin;
uniform float fringe; // Pixels of soft edge outside the outline.
uniform float opacity;
uniform mat4 projection;
in vec3 onBox;
in vec3 fromEye;
flat in vec4 placed;
flat in vec3 toEnd;
flat in mat3 boxAxes;
flat in vec3 boxHalf;
flat in vec4 fillColor;
flat in vec4 outlineColor;
flat in vec2 widthAndFill;
out vec4 result;

// What a ray meets. Lengths are in radii, from the shape's middle.
struct Met {
    float pixelsIn;     // From the outline; negative outside.
    float pixelsToLine; // From the nearest line that is drawn.
    float hiddenLine;   // How much of the pixel is on an edge at the back.
    vec3 place;
    vec3 normal;
    float rim;
};

// Seen along the ray, the ray is a point and the axis a flat segment.
Met meetRound(vec3 point, vec3 ray) {
    float endDepth = dot(toEnd, ray);
    vec3 flatEnd = toEnd - ray * endDepth;
    float flatLength = max(length(flatEnd), 1e-4);
    float abreast = dot(point, flatEnd) / (flatLength * flatLength);
    float exact = length(point - flatEnd * clamp(abreast, -1.0, 1.0));
    float pixelsIn = (1.0 - exact) / max(length(vec2(dFdx(exact), dFdy(exact))), 1e-6);

    // The ray enters the capsule where it enters the first of the spheres that it is swept from.
    float chord = sqrt(max(1.0 - dot(point, point) + abreast * dot(point, flatEnd), 0.0));
    float first = clamp(abreast - chord * endDepth / (flatLength * max(length(toEnd), 1e-4)), -1.0, 1.0);
    vec3 aside = point - flatEnd * first;
    float outward = min(length(aside), 1.0);
    vec3 normal = aside - ray * sqrt(1.0 - outward * outward);
    return Met(pixelsIn, pixelsIn, 0.0, toEnd * first + normal, normal, pow(outward, 5.0));
}

Met meetBox(vec3 point, vec3 ray) {
    float pixel = max(length(dFdx(point)), 1e-7);
    vec3 origin = point * boxAxes;
    vec3 way = ray * boxAxes + 1e-7;
    vec3 entries = (-sign(way) * boxHalf - origin) / way;
    vec3 exits = (sign(way) * boxHalf - origin) / way;
    float entry = max(entries.x, max(entries.y, entries.z));
    bool isHit = entry <= min(exits.x, min(exits.y, exits.z));
    vec3 normal = boxAxes * normalize(-sign(way) * step(entry, entries));

    // Each axis has one edge at the back, one in front and two on the outline.
    float toFront = 1e9;
    float toOutline = 1e9;
    float toBack = 1e9;
    for (int edge = 0; edge < 12; ++edge) {
        vec3 along = vec3(equal(ivec3(edge / 4), ivec3(0, 1, 2)));
        vec3 sides = along.zxy * float(edge % 2 * 2 - 1) + along.yzx * float(edge / 2 % 2 * 2 - 1);
        vec3 offset = sides * boxHalf * sign(way) - origin;
        vec3 flatOffset = offset - way * dot(offset, way);
        vec3 flatHalf = along * boxHalf - way * dot(along * boxHalf, way);
        float share = clamp(-dot(flatOffset, flatHalf) / max(dot(flatHalf, flatHalf), 1e-12), -1.0, 1.0);
        float apart = length(flatOffset + share * flatHalf) / pixel;
        if (edge % 4 == 0) toFront = min(toFront, apart);
        else if (edge % 4 == 3) toBack = min(toBack, apart);
        else if (apart < toOutline) {
            toOutline = apart;
            if (!isHit) entry = dot(offset + share * along * boxHalf, way);
        }
    }
    // It is drawn a little nearer than it is, since it often lies exactly on the mesh.
    return Met(isHit ? toOutline : -toOutline, min(isHit ? toOutline : -toOutline, toFront + 0.5 * widthAndFill.x + 0.3),
               clamp(1.0 - toBack, 0.0, 1.0), point + ray * (entry - 2.0 * pixel), normal, 0.25);
}

void main() {
    vec3 ray = normalize(fromEye);
    vec3 point = onBox - ray * dot(onBox, ray);
    Met met;
    if (boxHalf.x > 0.0) met = meetBox(point, ray);
    else met = meetRound(point, ray);
    float pixelsIn = met.pixelsIn;
    vec4 clip = projection * vec4(placed.xyz + placed.w * met.place, 1.0);
    if (pixelsIn < -fringe || clip.z < -clip.w) discard;
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;

    float onOutline = clamp(widthAndFill.x + 0.8 - met.pixelsToLine, 0.0, 1.0) * outlineColor.a;
    if (!isSkin) onOutline = max(onOutline, 0.35 * met.hiddenLine * outlineColor.a);
    float emphasis = clamp(widthAndFill.y - 1.0, 0.0, 1.0);
    float rim = met.rim;
    vec3 normal = met.normal;

    vec3 color = fillColor.rgb;
    float alpha;
    if (isSkin) {
        float light = max(dot(normal, normalize(vec3(-0.35, 0.65, 0.68))), 0.0);
        float gloss = pow(max(dot(normal, normalize(vec3(-0.2, 0.36, 0.91))), 0.0), 60.0);
        if (boxHalf.x > 0.0) gloss = 0.0; // It would light a whole face.
        color = mix(color * (0.6 + 0.5 * light), vec3(1.0), 0.14 * rim + 0.55 * gloss);
        alpha = (0.22 + 0.36 * rim + 0.2 * gloss) * min(widthAndFill.y, 1.0);
    } else {
        alpha = 0.012 + 0.05 * rim + emphasis * (0.14 + 0.2 * rim);
        onOutline *= widthAndFill.y > 0.0 ? 0.6 + 0.4 * emphasis : 1.0;
    }
    alpha = min(alpha * fillColor.a * (isSkin ? opacity : max(min(opacity, 1.0), emphasis)), 1.0);
    float total = onOutline + alpha * (1.0 - onOutline);
    result = vec4(mix(color, outlineColor.rgb, onOutline / max(total, 1e-4)), total * clamp(pixelsIn + 0.5, 0.0, 1.0));
}
