#include "fighter.hpp"

#include <functional>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace spherefit::sample {
namespace {

using glm::vec3;

/// A point of a closed surface: `along` runs from 0 to 1, `angle` once around.
using Shape = std::function<vec3(float along, float angle)>;
using Painter = std::function<Paint(const vec3& point)>;

void addSurface(Mesh& mesh, const Shape& shape, glm::ivec2 steps, const Painter& painter) {
    const glm::vec2 step = glm::vec2(1.0F, glm::two_pi<float>()) / glm::vec2(steps);
    const auto normalAt = [&](glm::vec2 at) {
        constexpr float nudge = 0.002F;
        const float along = glm::clamp(at.x, nudge, 1.0F - nudge);
        return glm::normalize(glm::cross(shape(along + nudge, at.y) - shape(along - nudge, at.y),
                                         shape(along, at.y + nudge) - shape(along, at.y - nudge)));
    };
    std::map<std::tuple<Paint, int, int>, std::uint32_t> vertexAt;
    const auto addTriangle = [&](Paint paint, std::array<glm::ivec2, 3> corners) {
        Primitive& primitive = mesh.primitives[paint];
        for (const glm::ivec2& corner : corners) {
            const auto [vertex, isNew] = vertexAt.try_emplace({paint, corner.x, corner.y}, primitive.positions.size());
            const glm::vec2 at = glm::min(glm::vec2(corner) * step, glm::vec2(1.0F, 7.0F));
            if (isNew) primitive.positions.push_back(shape(at.x, at.y));
            if (isNew) primitive.normals.push_back(normalAt(at));
            primitive.indices.push_back(vertex->second);
        }
    };
    for (int i = 0; i < steps.x; ++i)
        for (int j = 0; j < steps.y; ++j) {
            const glm::vec2 middle = (glm::vec2(i, j) + 0.5F) * step;
            const Paint paint = painter(shape(middle.x, middle.y));
            if (i + 1 < steps.x) addTriangle(paint, {{{i, j}, {i + 1, j}, {i + 1, j + 1}}});
            if (i > 0) addTriangle(paint, {{{i, j}, {i + 1, j + 1}, {i, j + 1}}});
        }
}

Painter all(Paint paint) {
    return [paint](const vec3&) { return paint; };
}

/// From -1 to 1, with finer steps towards the rounded ends.
float eased(float along) {
    return -std::cos(along * glm::pi<float>());
}

float roundness(float position) {
    return std::sqrt(std::max(0.0F, 1.0F - position * position));
}

Shape ellipsoid(vec3 center, vec3 radii) {
    return [=](float along, float angle) {
        const float y = eased(along);
        return center + radii * vec3(roundness(y) * std::cos(angle), y, roundness(y) * std::sin(angle));
    };
}

/// An elliptical aerofoil along X; `rise` lifts its tips.
Shape aerofoil(float halfSpan, float chord, float thickness, float rise) {
    return [=](float along, float angle) {
        const float x = eased(along);
        const float size = std::pow(roundness(x), 0.85F);
        const float back = std::cos(angle);
        const float height = -std::sin(angle) * (0.42F - 0.3F * back) * (1.0F - 0.45F * std::abs(x));
        return vec3(halfSpan * x, chord * size * (0.5F * back + 0.1F) - 0.05F * chord,
                    thickness * size * height + rise * (std::hypot(x, 0.08F) - 0.85F));
    };
}

Shape placed(Shape shape, vec3 offset, float rollDegrees) {
    const glm::mat4 matrix = glm::rotate(glm::translate(glm::mat4(1.0F), offset), glm::radians(rollDegrees), {0, 1, 0});
    return [=](float along, float angle) { return vec3(matrix * glm::vec4(shape(along, angle), 1.0F)); };
}

vec3 body(float along, float angle) {
    const float y = eased(along);
    const float taper = glm::mix(1.0F, 0.13F, glm::smoothstep(-0.45F, 1.15F, y));
    const float size = taper * std::sqrt(std::max(0.0F, 1.0F - std::pow(std::abs(y), y < 0.0F ? 6.0F : 30.0F)));
    const float centerLine = glm::mix(-0.36F, 0.36F, glm::smoothstep(-0.3F, 1.3F, y) * 1.1F);
    return {0.62F * size * std::cos(angle), 4.3F * y + 0.25F, centerLine + 0.8F * size * std::sin(angle)};
}

Mesh fuselage() {
    Mesh mesh{"Fuselage", {0.0F, 0.0F, 0.4F}, 0.0F};
    addSurface(mesh, body, {56, 28}, [](const vec3& p) {
        if (p.y < -3.55F) return Paint::Yellow;
        if (p.y > 1.9F && p.y < 2.6F) return p.y > 2.1F && p.y < 2.35F ? Paint::White : Paint::Navy;
        return Paint::Metal;
    });
    addSurface(mesh, ellipsoid({0.0F, -3.95F, -0.36F}, {0.3F, 0.62F, 0.3F}), {14, 16}, all(Paint::Navy));
    addSurface(mesh, ellipsoid({0.0F, -0.45F, 0.3F}, {0.37F, 1.2F, 0.55F}), {18, 20}, all(Paint::Glass));
    addSurface(mesh, ellipsoid({0.0F, 0.35F, -0.8F}, {0.34F, 1.25F, 0.32F}), {14, 14}, all(Paint::Metal));
    for (const float roll : {90.0F, 210.0F, 330.0F}) {
        const Shape blade = placed(ellipsoid({}, {0.62F, 0.035F, 0.12F}), {-0.72F, 0.0F, 0.0F}, 0.0F);
        addSurface(mesh, placed(blade, {0.0F, -4.17F, -0.36F}, roll), {6, 20}, all(Paint::Dark));
    }
    for (const float side : {-1.0F, 1.0F})
        for (const float y : {-3.2F, -2.92F, -2.64F, -2.36F})
            addSurface(mesh, ellipsoid({0.56F * side, y, -0.1F}, {0.09F, 0.15F, 0.07F}), {6, 8}, all(Paint::Dark));
    return mesh;
}

Mesh wing() {
    Mesh mesh{"Wing", {0.0F, -1.25F, 0.2F}, -2.0F};
    addSurface(mesh, aerofoil(5.5F, 2.6F, 0.5F, 0.5F), {64, 24}, [](const vec3& p) {
        const float out = std::abs(p.x);
        if (out > 4.85F) return Paint::Yellow;
        if (out > 3.05F && out < 3.7F) return out > 3.27F && out < 3.5F ? Paint::White : Paint::Navy;
        return Paint::Metal;
    });
    for (const float x : {-2.3F, -1.95F, 1.95F, 2.3F})
        addSurface(mesh, ellipsoid({x, -1.0F, -0.22F}, {0.05F, 0.55F, 0.05F}), {8, 8}, all(Paint::Dark));
    return mesh;
}

Mesh tail() {
    Mesh mesh{"Tail", {0.0F, 3.75F, 0.72F}, 1.0F};
    addSurface(mesh, aerofoil(1.85F, 1.25F, 0.2F, 0.0F), {28, 16},
               [](const vec3& p) { return std::abs(p.x) > 1.5F ? Paint::Navy : Paint::Metal; });
    addSurface(mesh, placed(aerofoil(0.8F, 1.35F, 0.2F, 0.0F), {0.0F, 0.2F, 0.48F}, 90.0F), {20, 16},
               [](const vec3& p) { return p.z > 0.85F ? Paint::Yellow : Paint::Navy; });
    return mesh;
}

} // namespace

std::vector<Mesh> fighterMeshes() {
    return {fuselage(), wing(), tail()};
}

} // namespace spherefit::sample
