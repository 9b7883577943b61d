#version 330 core
uniform vec3 baseColor;
uniform vec4 tint;
uniform float opacity;
uniform bool hasTexture;
uniform bool hasColors;
uniform sampler2D image;
in vec3 viewPosition;
in vec3 viewNormal;
in vec2 textureAt;
in vec3 vertexColor;
out vec4 result;

void main() {
    vec3 facet = normalize(cross(normalize(dFdx(viewPosition)), normalize(dFdy(viewPosition))));
    vec3 normal = dot(viewNormal, viewNormal) > 0.01 ? normalize(viewNormal) : facet;
    if (dot(normal, facet) < 0.0) normal = -normal;

    vec3 color = baseColor;
    if (hasTexture) color *= pow(texture(image, textureAt).rgb, vec3(2.2));
    if (hasColors) color *= vertexColor;
    // A black model must still show its shape.
    color = mix(0.025 + 0.9 * color, pow(tint.rgb, vec3(2.2)), tint.a);

    vec3 key = normalize(vec3(-0.35, 0.65, 0.68));
    float light = 0.2 + 0.1 * normal.y + 0.72 * max(dot(normal, key), 0.0) + 0.2 * max(dot(normal, vec3(0.8, -0.2, 0.56)), 0.0);
    float gloss = 0.06 * pow(max(dot(normal, normalize(key + vec3(0.0, 0.0, 1.0))), 0.0), 40.0);
    float alpha = opacity < 1.0 ? opacity * (1.0 - 0.6 * abs(normal.z)) : 1.0;
    result = vec4(pow(color * light + gloss, vec3(1.0 / 2.2)), alpha);
}
