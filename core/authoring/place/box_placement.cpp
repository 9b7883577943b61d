#include "authoring/place/box_placement.hpp"

#include <algorithm>

#include "authoring/place/flat_face.hpp"
#include "authoring/place/interior.hpp"
#include "authoring/place/placement.hpp"
#include "fit/boxes.hpp"

namespace spherefit::authoring {
namespace {

constexpr std::array gridShares{0.1, 0.3, 0.5, 0.7, 0.9};

} // namespace

std::optional<BoxOnSurface> BoxOnSurface::find(const model::Model& model, const model::RayCaster& caster,
                                               const model::Cast& ray) {
    const std::optional<model::SurfaceHit> entry = caster.firstHit(ray);
    if (!entry) return std::nullopt;
    BoxOnSurface found(caster, *entry);
    found.body_ = bodyOf(model, entry->mesh, ray.accepts);
    found.skin_ = surfaceToleranceOf(model);
    const FlatFace face =
        flatFaceAt(model, *entry, glm::dot(entry->normal, ray.direction) < 0.0 ? entry->normal : -entry->normal);
    const glm::dvec3& outward = face.normal;
    const glm::dvec3& origin = found.entry_.point += outward * glm::dot(face.center - entry->point, outward);
    const Rectangle upright =
        rectangleAround(face, origin, frameAlong(outward, glm::dmat3(1.0)[longestFirst(glm::abs(outward))[2]]));
    Rectangle best = upright;
    for (std::size_t index = 0; index < face.triangles.size(); index += 1 + face.triangles.size() / 32)
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const model::Triangle& triangle = face.triangles[index];
            const Rectangle tried =
                rectangleAround(face, origin, frameAlong(outward, triangle[corner] - triangle[(corner + 1) % 3]));
            if (tried.area() < (face.isSoft ? 0.9 : 0.99) * best.area()) best = tried;
        }
    if (face.area < 0.75 * best.area())
        best = std::max(rectangleWithin(face, origin, upright), rectangleWithin(face, origin, best),
                        [](const Rectangle& a, const Rectangle& b) { return a.area() < 0.99 * b.area(); });
    // A patch of something round is no face.
    const double radius = placeInside(model, caster, ray).value().sphere.radius;
    const glm::dvec2 size = best.high - best.low;
    if (best.area() < radius * radius || (face.isSoft && std::min(size.x, size.y) < radius))
        best = {upright.frame, glm::dvec2(-radius), glm::dvec2(radius)};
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
