#include "authoring/place/flat_face.hpp"

#include <algorithm>
#include <map>

#include "model/triangle.hpp"

namespace spherefit::authoring {
namespace {

constexpr double planeDegrees = 0.2;
constexpr double softDegrees = 20.0;

double cosineOf(double degrees) {
    return std::cos(glm::radians(degrees));
}

glm::dvec3 normalOf(const model::Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    return glm::normalize(glm::cross(glm::dvec3(b - a), glm::dvec3(c - a)));
}

/// The triangles of one mesh that face roughly one way.
class Facets {
public:
    Facets(const model::Model& model, const model::Mesh& mesh, const glm::dvec3& outward, double winding) {
        const double widest = cosineOf(70.0);
        const double reversed = -cosineOf(softDegrees);
        for (std::size_t index = 0; index < mesh.triangleCount; ++index) {
            const model::Triangle triangle = model.corners(mesh.firstTriangle + index);
            glm::dvec3 normal = normalOf(triangle) * winding;
            if (glm::dot(normal, outward) < reversed) normal = -normal; // Some are wound the wrong way.
            if (glm::dot(normal, outward) > widest) all_.push_back({triangle, normal, model::area(triangle)});
        }
        // The tool looks for a face at every move of the pointer.
        for (const double least : {cosineOf(softDegrees), cosineOf(planeDegrees)})
            if (all_.size() > 30'000)
                std::erase_if(all_, [&](const Facet& one) { return glm::dot(one.normal, outward) < least; });
        std::map<std::array<float, 3>, std::size_t> numbers;
        for (std::size_t index = 0; index < all_.size(); ++index)
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const glm::vec3& at = all_[index].triangle[corner];
                const std::size_t number = numbers.try_emplace({at.x, at.y, at.z}, numbers.size()).first->second;
                atCorner_.resize(numbers.size());
                atCorner_[number].push_back(index);
                all_[index].corners[corner] = number;
            }
    }

    bool isEmpty() const { return all_.empty(); }

    std::size_t nearestTo(const glm::dvec3& point) const {
        const auto gapOf = [&](const Facet& one) { return gapTo(one, point); };
        return static_cast<std::size_t>(std::ranges::min_element(all_, {}, gapOf) - all_.begin());
    }

    std::size_t largestNear(std::size_t seed, const glm::dvec3& point) const {
        const std::vector<std::size_t> around = grown(seed, all_[seed].normal, 60.0);
        const double reach = 0.1 * std::sqrt(faceOf(around).area);
        const auto areaIfNear = [&](std::size_t one) { return gapTo(all_[one], point) < reach ? all_[one].area : 0.0; };
        return std::ranges::max(around, {}, areaIfNear);
    }

    FlatFace faceFrom(std::size_t seed) const {
        FlatFace plane = faceOf(grown(seed, all_[seed].normal, planeDegrees));
        FlatFace soft = plane;
        for (int round = 0; round < 3; ++round) soft = faceOf(grown(seed, soft.normal, softDegrees));
        if (plane.area > 0.6 * soft.area) return plane;
        soft.isSoft = true;
        for (int axis = 0; axis < 3; ++axis)
            if (std::abs(soft.normal[axis]) > cosineOf(3.0))
                soft.normal = glm::dmat3(std::copysign(1.0, soft.normal[axis]))[axis];
        return soft;
    }

private:
    struct Facet {
        model::Triangle triangle;
        glm::dvec3 normal;
        double area;
        std::array<std::size_t, 3> corners{};
    };

    static double gapTo(const Facet& facet, const glm::dvec3& point) {
        return glm::distance(model::closestPoint(facet.triangle, point), point);
    }

    std::vector<std::size_t> grown(std::size_t seed, const glm::dvec3& normal, double degrees) const {
        const double least = cosineOf(degrees);
        std::vector<std::size_t> taken{seed};
        std::vector<bool> isSeen(all_.size());
        std::vector<bool> isPassed(atCorner_.size());
        isSeen[seed] = true;
        for (std::size_t next = 0; next < taken.size(); ++next)
            for (const std::size_t corner : all_[taken[next]].corners) {
                if (isPassed[corner]) continue;
                isPassed[corner] = true;
                for (const std::size_t neighbour : atCorner_[corner]) {
                    if (!isSeen[neighbour] && glm::dot(all_[neighbour].normal, normal) > least)
                        taken.push_back(neighbour);
                    isSeen[neighbour] = true;
                }
            }
        return taken;
    }

    FlatFace faceOf(const std::vector<std::size_t>& facets) const {
        FlatFace face;
        for (const std::size_t index : facets) {
            const auto& [triangle, normal, area, corners] = all_[index];
            face.triangles.push_back(triangle);
            face.normal += area * normal;
            face.center += area / 3.0 * (glm::dvec3(triangle[0]) + glm::dvec3(triangle[1]) + glm::dvec3(triangle[2]));
            face.area += area;
        }
        face.normal = glm::normalize(face.normal);
        face.center /= face.area;
        return face;
    }

    std::vector<Facet> all_;
    std::vector<std::vector<std::size_t>> atCorner_;
};

glm::dvec2 placeIn(const glm::dmat3& frame, const glm::dvec3& way) {
    return {glm::dot(way, frame[1]), glm::dot(way, frame[2])};
}

constexpr int faceCells = 64;
using FaceGrid = std::array<std::array<bool, faceCells>, faceCells>;

/// Whether the middle of each cell, by row and column, lies on the face.
FaceGrid cellsOn(const FlatFace& face, const glm::dvec3& origin, const Rectangle& around) {
    FaceGrid grid{};
    for (const model::Triangle& triangle : face.triangles) {
        model::Triangle flat;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::dvec2 place = placeIn(around.frame, glm::dvec3(triangle[corner]) - origin);
            flat[corner] = {(place - around.low) / (around.high - around.low) * double{faceCells}, 0.0};
        }
        const model::Bounds bounds = model::boundsOf({&flat, 1});
        const glm::ivec2 first = glm::max(glm::ivec2(bounds.low), 0);
        const glm::ivec2 last = glm::min(glm::ivec2(bounds.high), faceCells - 1);
        for (int row = first.y; row <= last.y; ++row)
            for (int column = first.x; column <= last.x; ++column)
                if (const glm::dvec3 middle(column + 0.5, row + 0.5, 0.0);
                    glm::distance(model::closestPoint(flat, middle), middle) < 1e-3)
                    grid[row][column] = true;
    }
    return grid;
}

} // namespace

FlatFace flatFaceAt(const model::Model& model, const model::SurfaceHit& hit, const glm::dvec3& outward) {
    const Facets facets(model, model.meshes[hit.mesh], outward, std::copysign(1.0, glm::dot(hit.normal, outward)));
    if (facets.isEmpty()) return {{}, outward, hit.point};
    const std::size_t seed = facets.nearestTo(hit.point);
    FlatFace own = facets.faceFrom(seed);
    FlatFace beside = facets.faceFrom(facets.largestNear(seed, hit.point));
    return beside.area > 4.0 * own.area ? beside : own;
}

Rectangle rectangleAround(const FlatFace& face, const glm::dvec3& origin, const glm::dmat3& frame) {
    Rectangle around{frame};
    for (const model::Triangle& triangle : face.triangles)
        for (const glm::dvec3 corner : triangle) {
            const glm::dvec2 place = placeIn(frame, corner - origin);
            around = {frame, glm::min(around.low, place), glm::max(around.high, place)};
        }
    return around;
}

Rectangle rectangleWithin(const FlatFace& face, const glm::dvec3& origin, const Rectangle& around) {
    const FaceGrid grid = cellsOn(face, origin, around);
    const glm::dvec2 cell = (around.high - around.low) / double{faceCells};
    const glm::ivec2 start = glm::clamp(glm::ivec2(-around.low / cell), 0, faceCells - 1);
    Rectangle best{around.frame};
    for (int bottom = 0; bottom <= start.y; ++bottom) {
        int left = 0;
        int right = faceCells;
        for (int top = bottom; top < faceCells && grid[top][start.x]; ++top) {
            for (int column = left; column < right; ++column) {
                if (!grid[top][column] && column < start.x) left = column + 1;
                if (!grid[top][column] && column > start.x) right = column;
            }
            const Rectangle tried{around.frame, around.low + cell * glm::dvec2(left, bottom),
                                  around.low + cell * glm::dvec2(right, top + 1)};
            if (top >= start.y && tried.area() > best.area()) best = tried;
        }
    }
    // From the cells' edges to the face's own.
    for (glm::dvec2* side : {&best.low, &best.high}) {
        const glm::dvec2 rough = *side;
        glm::dvec2 gap = 0.51 * cell;
        for (const model::Triangle& triangle : face.triangles)
            for (const glm::dvec3 corner : triangle)
                for (const int axis : {0, 1})
                    if (const double place = placeIn(around.frame, corner - origin)[axis];
                        std::abs(place - rough[axis]) < gap[axis]) {
                        gap[axis] = std::abs(place - rough[axis]);
                        (*side)[axis] = place;
                    }
    }
    return best;
}

} // namespace spherefit::authoring
