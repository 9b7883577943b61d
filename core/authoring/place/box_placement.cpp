#include "authoring/place/box_placement.hpp"

#include <algorithm>
#include <map>

#include "authoring/place/interior.hpp"
#include "authoring/place/placement.hpp"
#include "fit/boxes.hpp"
#include "model/triangle.hpp"

namespace spherefit::authoring {
namespace {

constexpr std::array gridShares{0.1, 0.3, 0.5, 0.7, 0.9};

/// The triangles in the plane of the hit that hang together with the one that was hit.
std::vector<model::Triangle> flatFaceAt(const model::Model& model, const model::SurfaceHit& hit) {
    const model::Mesh& mesh = model.meshes[hit.mesh];
    const double tolerance = 100.0 * surfaceToleranceOf(model);
    std::vector<model::Triangle> inPlane;
    std::vector<std::size_t> waiting;
    std::multimap<std::array<float, 3>, std::size_t> atCorner;
    for (std::size_t index = 0; index < mesh.triangleCount; ++index) {
        const model::Triangle triangle = model.corners(mesh.firstTriangle + index);
        const auto isInPlane = [&](const glm::dvec3& corner) {
            return std::abs(glm::dot(corner - hit.point, hit.normal)) < tolerance;
        };
        if (!std::ranges::all_of(triangle, isInPlane)) continue;
        const auto& [a, b, c] = triangle;
        const glm::vec3 point = hit.point;
        if (model::area({point, a, b}) + model::area({point, b, c}) + model::area({point, c, a}) <
            1.001 * model::area(triangle))
            waiting = {inPlane.size()};
        for (const glm::vec3& corner : triangle)
            atCorner.emplace(std::array{corner.x, corner.y, corner.z}, inPlane.size());
        inPlane.push_back(triangle);
    }
    std::vector<model::Triangle> face;
    std::vector<bool> isTaken(inPlane.size());
    while (!waiting.empty()) {
        const std::size_t index = waiting.back();
        waiting.pop_back();
        if (isTaken[index]) continue;
        isTaken[index] = true;
        for (const glm::vec3& corner : face.emplace_back(inPlane[index]))
            while (const auto neighbour = atCorner.extract({corner.x, corner.y, corner.z}))
                waiting.push_back(neighbour.mapped());
    }
    return face;
}

/// In the last two axes of its frame.
struct Rectangle {
    glm::dmat3 frame;
    glm::dvec2 low{0.0};
    glm::dvec2 high{0.0};

    double area() const { return (high.x - low.x) * (high.y - low.y); }
};

Rectangle rectangleAround(std::span<const model::Triangle> face, const glm::dvec3& origin, const glm::dmat3& frame) {
    Rectangle around{frame};
    for (const model::Triangle& triangle : face)
        for (const glm::dvec3 corner : triangle) {
            const glm::dvec2 place(glm::dot(corner - origin, frame[1]), glm::dot(corner - origin, frame[2]));
            around = {frame, glm::min(around.low, place), glm::max(around.high, place)};
        }
    return around;
}

} // namespace

std::optional<BoxOnSurface> BoxOnSurface::find(const model::Model& model, const model::RayCaster& caster,
                                               const model::Cast& ray) {
    const std::optional<model::SurfaceHit> entry = caster.firstHit(ray);
    if (!entry) return std::nullopt;
    BoxOnSurface found(caster, *entry);
    found.body_ = bodyOf(model, entry->mesh, ray.accepts);
    found.skin_ = surfaceToleranceOf(model);
    const glm::dvec3 outward = glm::dot(entry->normal, ray.direction) < 0.0 ? entry->normal : -entry->normal;
    const std::vector<model::Triangle> face = flatFaceAt(model, *entry);
    const Rectangle upright =
        rectangleAround(face, entry->point, frameAlong(outward, glm::dmat3(1.0)[longestFirst(glm::abs(outward))[2]]));
    Rectangle best = upright;
    double area = 0.0;
    for (std::size_t index = 0; index < face.size(); ++index) {
        area += model::area(face[index]);
        for (std::size_t corner = 0; corner < 3 && index % (1 + face.size() / 32) == 0; ++corner) {
            const Rectangle tried = rectangleAround(
                face, entry->point, frameAlong(outward, face[index][corner] - face[index][(corner + 1) % 3]));
            if (tried.area() < 0.99 * best.area()) best = tried;
        }
    }
    // A facet of something round is no face, and neither is a frame around a hole.
    const double radius = placeInside(model, caster, ray).value().sphere.radius;
    if (area < radius * radius) best.frame = upright.frame;
    if (area < std::max(radius * radius, 0.6 * best.area()))
        best = {best.frame, glm::dvec2(-radius), glm::dvec2(radius)};
    found.frame_ = best.frame;
    found.low_ = best.low;
    found.high_ = best.high;
    return found;
}

Shape BoxOnSurface::upTo(const glm::dvec3& corner) const {
    const glm::dvec2 place(glm::dot(corner - entry_.point, frame_[1]), glm::dot(corner - entry_.point, frame_[2]));
    return over(glm::min(place, 0.0), glm::max(place, 0.0));
}

Shape BoxOnSurface::over(const glm::dvec2& low, const glm::dvec2& high) const {
    const double least = 0.005 * glm::distance(low, high) + skin_;
    std::vector<double> depths;
    for (const double across : gridShares)
        for (const double up : gridShares) {
            const glm::dvec3 above =
                entry_.point + frame_ * glm::dvec3(10.0 * least, glm::mix(low, high, glm::dvec2(across, up)));
            const auto hit =
                caster_->firstHit({.origin = above, .direction = -frame_[0], .length = 40.0 * least, .accepts = body_});
            if (const auto depth = hit ? depthBehind(*caster_, *hit, -frame_[0], skin_, body_) : std::nullopt)
                depths.push_back(hit->distance - 10.0 * least + *depth);
        }
    const double depth =
        depths.empty() ? depthBehind(*caster_, entry_, -frame_[0], skin_, body_).value_or(0.0) : medianOf(depths);
    const ExactBox box{entry_.point + frame_ * glm::dvec3(-0.5 * depth, 0.5 * (low + high)),
                       glm::max(0.5 * glm::dvec3(depth, high - low), 0.5 * least), frame_};
    return Shape::of(renamedLike(box, glm::dmat3(1.0)));
}

glm::vec3 normalOfFace(const Shape& box, int face) {
    return face % 2 == 0 ? -box.frame[face / 2] : box.frame[face / 2];
}

Shape withFaceMoved(Shape box, int face, double outward) {
    std::array<glm::vec3, 2> steps{};
    steps[face % 2][face / 2] = static_cast<float>(outward);
    fit::moveFaces(box, steps[0], steps[1]);
    return box;
}

std::vector<std::vector<double>> surfacesAtFace(const Shape& box, int face, const model::RayCaster& caster,
                                                const model::MeshFilter& accepts) {
    const int axis = face / 2;
    const double size = 2.0 * box.halfSizes[axis];
    const double least = 1e-3 * glm::length(box.halfSizes);
    std::vector<std::vector<double>> surfaces;
    for (const double across : gridShares)
        for (const double up : gridShares) {
            // From just inside the opposite face, which it must not pass.
            glm::dvec3 shares(face % 2 == 0 ? 1.0 : -1.0);
            shares[(axis + 1) % 3] = 2.0 * across - 1.0;
            shares[(axis + 2) % 3] = 2.0 * up - 1.0;
            const glm::dvec3 outward = normalOfFace(box, face);
            const glm::dvec3 origin = box.box().toOuter(shares * glm::dvec3(box.halfSizes)) + least * outward;
            std::vector<double>& inLine = surfaces.emplace_back();
            for (const model::SurfaceHit& hit :
                 caster.crossings({.origin = origin, .direction = outward, .accepts = accepts}))
                inLine.push_back(hit.distance + least - size);
        }
    return surfaces;
}

Shape snappedToSurface(Shape box, const model::RayCaster& caster, const model::MeshFilter& accepts) {
    for (int face = 0; face < 6; ++face) {
        std::vector<double> steps;
        for (const std::vector<double>& inLine : surfacesAtFace(box, face, caster, accepts))
            if (!inLine.empty())
                steps.push_back(std::ranges::min(inLine, {}, [](double step) { return std::abs(step); }));
        // Not the mean of two, which may lie on neither.
        std::ranges::sort(steps);
        if (!steps.empty()) box = withFaceMoved(box, face, steps[steps.size() / 2]);
    }
    return box;
}

} // namespace spherefit::authoring
