#version 330 core
uniform bool isSkin;
in vec3 onUnitSphere;
in vec3 towardsEye;
flat in vec4 fillColor;
flat in vec4 outlineColor;
flat in vec2 widthAndFill;
out vec4 result;

void main() {
    vec3 eye = normalize(towardsEye);
    vec3 aside = onUnitSphere - eye * dot(onUnitSphere, eye);
    float outward = min(length(aside), 1.0);
    float exact = length(aside);
    float pixelsIn = (1.0 - exact) / max(length(vec2(dFdx(exact), dFdy(exact))), 1e-6);
    float onOutline = clamp(widthAndFill.x + 0.7 - pixelsIn, 0.0, 1.0) * outlineColor.a;
    float emphasis = clamp(widthAndFill.y - 1.0, 0.0, 1.0);
    float rim = pow(outward, 5.0);

    vec3 color = fillColor.rgb;
    float alpha;
    if (isSkin) {
        vec3 normal = aside + eye * sqrt(1.0 - outward * outward);
        float light = max(dot(normal, normalize(vec3(-0.35, 0.65, 0.68))), 0.0);
        float gloss = pow(max(dot(normal, normalize(vec3(-0.2, 0.36, 0.91))), 0.0), 60.0);
        color = mix(color * (0.6 + 0.5 * light), vec3(1.0), 0.14 * rim + 0.55 * gloss);
        alpha = (0.22 + 0.36 * rim + 0.2 * gloss) * min(widthAndFill.y, 1.0);
    } else {
        alpha = 0.012 + 0.05 * rim + emphasis * (0.14 + 0.2 * rim);
        onOutline *= widthAndFill.y > 0.0 ? 0.3 + 0.7 * emphasis : 1.0;
    }
    alpha *= fillColor.a;
    float total = onOutline + alpha * (1.0 - onOutline);
    result = vec4(mix(color, outlineColor.rgb, onOutline / max(total, 1e-4)), total * clamp(pixelsIn + 0.8, 0.0, 1.0));
}
