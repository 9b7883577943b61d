// Meisters, "Polygons Have Ears" (1975).
#include "model/import/reader/polygons.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <utility>

#include "model/import/reader/scene.hpp"

namespace spherefit::model {
namespace {

/// From the corner that points inwards, if there is one.
void cutQuad(std::span<const unsigned> corners, const aiMesh& mesh, std::vector<glm::uvec3>& triangles) {
    const auto corner = [&](unsigned number) { return corners[number % 4]; };
    const auto pointsInwards = [&](unsigned number) {
        const auto towards = [&](unsigned steps) {
            return (mesh.mVertices[corner(number + steps)] - mesh.mVertices[corner(number)]).Normalize();
        };
        const aiVector3D across = towards(2);
        return std::acos(towards(3) * across) + std::acos(towards(1) * across) > std::numbers::pi_v<float>;
    };
    unsigned first = 0;
    while (first < 4 && !pointsInwards(first)) ++first;
    triangles.emplace_back(corner(first), corner(first + 1), corner(first + 2));
    triangles.emplace_back(corner(first), corner(first + 2), corner(first + 3));
}

/// Seen along the axis that it faces most, from the side on which it runs anticlockwise.
std::vector<glm::dvec2> flattened(std::span<const unsigned> corners, const aiMesh& mesh) {
    const auto point = [&](std::size_t number) { return toGlm(mesh.mVertices[corners[number % corners.size()]]); };
    glm::vec3 normal(0.0F);
    for (std::size_t number = 0; number < corners.size(); ++number) {
        const glm::vec3 here = point(number + 1);
        const glm::vec3 across = point(number + 2) - point(number);
        normal += glm::vec3(here.y * across.z, here.z * across.x, here.x * across.y);
    }
    const glm::vec3 size = glm::abs(normal);
    const int facing = size.x > size.y ? (size.x > size.z ? 0 : 2) : (size.y > size.z ? 1 : 2);
    int right = (facing + 1) % 3;
    int up = (facing + 2) % 3;
    if (normal[facing] < 0.0F) std::swap(right, up);
    std::vector<glm::dvec2> outline;
    for (std::size_t number = 0; number < corners.size(); ++number)
        outline.emplace_back(point(number)[right], point(number)[up]);
    return outline;
}

double leftTurn(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

bool isEar(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c, std::span<const glm::dvec2> outline) {
    const auto isInside = [&](const glm::dvec2& point) {
        return leftTurn(a, b, point) > 0.0 && leftTurn(b, c, point) > 0.0 && leftTurn(c, a, point) > 0.0;
    };
    return leftTurn(a, b, c) >= 0.0 && std::ranges::none_of(outline, isInside);
}

void cutEars(std::span<const unsigned> corners, const aiMesh& mesh, std::vector<glm::uvec3>& triangles) {
    const std::vector<glm::dvec2> outline = flattened(corners, mesh);
    std::vector<std::size_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    std::optional<unsigned> lastStart;
    // No two in a row start at one corner. Between joints of equal weight, the order of the corners decides.
    const auto add = [&](std::size_t a, std::size_t b, std::size_t c) {
        triangles.push_back(corners[a] == lastStart ? glm::uvec3(corners[c], corners[a], corners[b])
                                                    : glm::uvec3(corners[a], corners[b], corners[c]));
        lastStart = triangles.back().x;
    };
    for (std::size_t tip = 0, passedOver = 0; left.size() > 3; tip %= left.size()) {
        const std::size_t before = left[(tip + left.size() - 1) % left.size()];
        const std::size_t after = left[(tip + 1) % left.size()];
        // An outline that crosses itself can run out of ears. A triangle too many is better than a hole.
        if (passedOver >= left.size() || isEar(outline[before], outline[left[tip]], outline[after], outline)) {
            add(before, left[tip], after);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
            passedOver = 0;
        } else {
            ++passedOver;
            ++tip;
        }
    }
    add(left[0], left[1], left[2]);
}

void triangulateMesh(aiMesh& mesh) {
    const std::span faces(mesh.mFaces, mesh.mNumFaces);
    std::size_t count = 0;
    for (const aiFace& face : faces) count += std::max(face.mNumIndices, 3U) - 2;
    if (count == faces.size()) return;

    auto cut = std::make_unique<aiFace[]>(count);
    aiFace* next = cut.get();
    std::vector<glm::uvec3> triangles;
    for (aiFace& face : faces) {
        if (face.mNumIndices <= 3) {
            std::swap(next->mIndices, face.mIndices);
            std::swap(next++->mNumIndices, face.mNumIndices);
            continue;
        }
        triangles.clear();
        (face.mNumIndices == 4 ? cutQuad : cutEars)({face.mIndices, face.mNumIndices}, mesh, triangles);
        for (const glm::uvec3& triangle : triangles) {
            next->mIndices = new unsigned[3]{triangle.x, triangle.y, triangle.z};
            next++->mNumIndices = 3;
        }
    }
    delete[] std::exchange(mesh.mFaces, cut.release());
    mesh.mNumFaces = static_cast<unsigned>(count);
}

} // namespace

void triangulate(aiScene& scene) {
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) triangulateMesh(*mesh);
}

} // namespace spherefit::model
