// Meisters, "Polygons Have Ears" (1975).
#include <algorithm>
#include <array>
#include <numbers>
#include <set>
#include <utility>

#include "model/import/reader/scene.hpp"

namespace spherefit::model {
namespace {

/// From the corner that points inwards, if there is one.
void cutQuad(std::span<const unsigned> corners, const aiMesh& mesh, std::vector<glm::uvec3>& triangles) {
    const auto corner = [&](unsigned number) { return corners[number % 4]; };
    unsigned first = 0;
    float widest = std::numbers::pi_v<float>;
    for (unsigned number = 0; number < 4; ++number) {
        const auto towards = [&](unsigned steps) {
            return (mesh.mVertices[corner(number + steps)] - mesh.mVertices[corner(number)]).Normalize();
        };
        const float angle = std::acos(towards(3) * towards(2)) + std::acos(towards(1) * towards(2));
        if (angle > widest) first = number;
        widest = std::max(widest, angle);
    }
    triangles.emplace_back(corner(first), corner(first + 1), corner(first + 2));
    triangles.emplace_back(corner(first), corner(first + 2), corner(first + 3));
}

/// Seen along the axis that it faces most, from the side on which it runs anticlockwise.
std::vector<glm::dvec2> flattened(std::span<const unsigned> corners, const aiMesh& mesh) {
    const auto point = [&](std::size_t number) { return toGlm(mesh.mVertices[corners[number % corners.size()]]); };
    glm::dvec3 normal(0.0);
    const glm::dvec3 origin = point(0);
    for (std::size_t number = 1; number < corners.size(); ++number)
        normal += glm::cross(glm::dvec3(point(number)) - origin, glm::dvec3(point(number + 1)) - origin);
    const glm::dvec3 size = glm::abs(normal);
    const int facing = size.x > size.y ? (size.x > size.z ? 0 : 2) : (size.y > size.z ? 1 : 2);
    int right = (facing + 1) % 3;
    int up = (facing + 2) % 3;
    if (normal[facing] < 0.0) std::swap(right, up);
    std::vector<glm::dvec2> outline;
    for (std::size_t number = 0; number < corners.size(); ++number)
        outline.emplace_back(point(number)[right], point(number)[up]);
    return outline;
}

double leftTurn(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// What is left of an anticlockwise outline while its ears are cut off.
class Outline {
public:
    explicit Outline(std::vector<glm::dvec2> points) : points_(std::move(points)) {
        for (std::size_t corner = 0; corner < points_.size(); ++corner)
            neighbours_.emplace_back((corner + points_.size() - 1) % points_.size(), (corner + 1) % points_.size());
        for (std::size_t corner = 0; corner < points_.size(); ++corner) setDent(corner, isDent(corner));
    }

    std::size_t before(std::size_t corner) const { return neighbours_[corner].first; }
    std::size_t after(std::size_t corner) const { return neighbours_[corner].second; }

    /// If the outline reaches into a corner's triangle or touches it, then it does so with a dent.
    bool isEar(std::size_t tip) const {
        const glm::dvec2 a = points_[before(tip)];
        const glm::dvec2 b = points_[tip];
        const glm::dvec2 c = points_[after(tip)];
        if (const double turn = leftTurn(a, b, c); !(turn > 0.0)) return turn == 0.0;
        const glm::dvec2 low = glm::min(a, glm::min(b, c));
        const glm::dvec2 high = glm::max(a, glm::max(b, c));
        // Along both axes at once: the one with fewer dents in range ends the search.
        std::array next{dentsAlong_[0].lower_bound({low.x, 0}), dentsAlong_[1].lower_bound({low.y, 0})};
        for (int axis = 0; next[axis] != dentsAlong_[axis].end() && next[axis]->first <= high[axis]; axis = 1 - axis) {
            const glm::dvec2 dent = points_[next[axis]++->second];
            if (dent != a && dent != b && dent != c && leftTurn(a, b, dent) >= 0.0 && leftTurn(b, c, dent) >= 0.0 &&
                leftTurn(c, a, dent) >= 0.0)
                return false;
        }
        return true;
    }

    void cutOff(std::size_t tip) {
        neighbours_[before(tip)].second = after(tip);
        neighbours_[after(tip)].first = before(tip);
        setDent(tip, false);
        for (const std::size_t corner : {before(tip), after(tip)}) setDent(corner, isDent(corner));
    }

private:
    /// Whether it turns right or back.
    bool isDent(std::size_t corner) const {
        const glm::dvec2 a = points_[before(corner)];
        const glm::dvec2 b = points_[corner];
        const glm::dvec2 c = points_[after(corner)];
        return leftTurn(a, b, c) < 0.0 || (leftTurn(a, b, c) == 0.0 && glm::dot(b - a, c - b) <= 0.0);
    }

    void setDent(std::size_t corner, bool isOne) {
        for (int axis = 0; axis < 2 && !std::isnan(points_[corner][axis]); ++axis) {
            if (isOne)
                dentsAlong_[axis].emplace(points_[corner][axis], corner);
            else
                dentsAlong_[axis].erase({points_[corner][axis], corner});
        }
    }

    std::vector<glm::dvec2> points_;
    std::vector<std::pair<std::size_t, std::size_t>> neighbours_;
    std::array<std::set<std::pair<double, std::size_t>>, 2> dentsAlong_;
};

void cutEars(std::span<const unsigned> corners, const aiMesh& mesh, std::vector<glm::uvec3>& triangles) {
    Outline outline(flattened(corners, mesh));
    // No two in a row start at one corner. Between joints of equal weight, the order of the corners decides.
    const auto add = [&](std::size_t tip) {
        const glm::uvec3 ear(corners[outline.before(tip)], corners[tip], corners[outline.after(tip)]);
        triangles.push_back(!triangles.empty() && triangles.back().x == ear.x ? glm::uvec3(ear.z, ear.x, ear.y) : ear);
    };
    // A cut changes only whether its neighbours are ears, unless the outline touches itself.
    std::set<std::size_t> untried;
    std::set<std::size_t> left;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) left.insert(left.end(), corner);
    int roundsLeft = 16;
    for (std::size_t tip = 0; left.size() > 3;) {
        if (untried.empty() && roundsLeft > 0) {
            untried = left;
            --roundsLeft;
        }
        // An outline that crosses itself can run out of ears. A triangle too many is better than a hole.
        const bool mustCut = untried.empty();
        const std::set<std::size_t>& choices = mustCut ? left : untried;
        tip = tip > *choices.rbegin() ? *choices.begin() : *choices.lower_bound(tip);
        untried.erase(tip);
        if (!mustCut && !outline.isEar(tip)) continue;
        add(tip);
        outline.cutOff(tip);
        left.erase(tip);
        untried.insert({outline.before(tip), outline.after(tip)});
    }
    add(outline.after(*left.begin()));
}

void triangulateMesh(aiMesh& mesh) {
    const std::span faces(mesh.mFaces, mesh.mNumFaces);
    std::size_t count = 0;
    for (const aiFace& face : faces) count += std::max(face.mNumIndices, 3U) - 2;
    if (count == faces.size()) return;

    const auto isFlat = [&](const glm::uvec3& corners) {
        const auto point = [&](int corner) { return glm::dvec3(toGlm(mesh.mVertices[corners[corner]])); };
        return glm::cross(point(1) - point(0), point(2) - point(0)) == glm::dvec3(0.0);
    };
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
        // Corners in line give triangles without an area, which are no flaw of the file.
        if (!std::ranges::all_of(triangles, isFlat)) std::erase_if(triangles, isFlat);
        for (const glm::uvec3& triangle : triangles) {
            next->mIndices = new unsigned[3]{triangle.x, triangle.y, triangle.z};
            next++->mNumIndices = 3;
        }
    }
    mesh.mNumFaces = static_cast<unsigned>(next - cut.get());
    delete[] std::exchange(mesh.mFaces, cut.release());
}

} // namespace

void triangulate(aiScene& scene) {
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) triangulateMesh(*mesh);
}

} // namespace spherefit::model
