#include "kernels/kernels.hpp"
#include "query/search.hpp"
#include "spherefit/bounding_part_list.hpp"
#include "spherefit/capsule_geometry.hpp"
#include "spherefit/shape.hpp"

namespace spherefit {
namespace {

using detail::castKernels;
using detail::Range;

template <typename Cast>
ShapeHit closestShapeIn(const Range& range, const Cast& cast) {
    return range.isWhole() ? castKernels<Cast>(*range.instance.prepared).closestShape(range.instance, cast)
                           : detail::shapeHitOf(searchClosest(range, cast));
}

template <typename Cast>
void closestOfEach(const Range& range, std::span<const Cast> casts, std::span<std::optional<Hit>> hits) {
    casts = casts.first(std::min(casts.size(), hits.size()));
    if (range.isWhole()) return castKernels<Cast>(*range.instance.prepared).closestOfEach(range.instance, casts, hits);
    for (std::size_t i = 0; i < casts.size(); ++i) hits[i] = searchClosest(range, casts[i]);
}

template <typename Cast>
void closestOfEach(const Range& range, std::span<const Cast> casts, std::span<ShapeHit> hits) {
    casts = casts.first(std::min(casts.size(), hits.size()));
    if (range.isWhole()) return castKernels<Cast>(*range.instance.prepared).closestShapes(range.instance, casts, hits);
    for (std::size_t i = 0; i < casts.size(); ++i) hits[i] = closestShapeIn(range, casts[i]);
}

/// A box that cannot be hit comes as a capsule.
Convex convexOf(const Range& range, std::size_t index, std::optional<double> time) {
    const detail::Instance& instance = range.instance;
    index += range.first;
    if (!time || std::isfinite(*time)) {
        const auto shape =
            (time ? instance.at(*time) : instance.now()).at<Convex>(instance.prepared->slotOfIndex[index]);
        if (isReal(shape)) return shape;
    }
    if (time) return ExactCapsule{.radius = -1.0};
    return ExactCapsule::of(instance.capsules.empty() ? asCapsule(instance.spheres[index]) : instance.capsules[index]);
}

} // namespace

std::optional<Hit> Collider::closestHit(const Ray& ray) const {
    const Range range(*this);
    return range.isWhole() ? castKernels<Ray>(*instance_->prepared).closest(*instance_, ray)
                           : searchClosest(range, ray);
}

std::optional<Hit> Collider::closestHit(const Bullet& bullet) const {
    const Range range(*this);
    return range.isWhole() ? castKernels<Bullet>(*instance_->prepared).closest(*instance_, bullet)
                           : searchClosest(range, bullet);
}

void Collider::closestHits(std::span<const Ray> rays, std::span<std::optional<Hit>> hits) const {
    closestOfEach(Range(*this), rays, hits);
}

void Collider::closestHits(std::span<const Bullet> bullets, std::span<std::optional<Hit>> hits) const {
    closestOfEach(Range(*this), bullets, hits);
}

ShapeHit Collider::closestShape(const Ray& ray) const {
    return closestShapeIn(Range(*this), ray);
}

ShapeHit Collider::closestShape(const Bullet& bullet) const {
    return closestShapeIn(Range(*this), bullet);
}

void Collider::closestShapes(std::span<const Ray> rays, std::span<ShapeHit> hits) const {
    closestOfEach(Range(*this), rays, hits);
}

void Collider::closestShapes(std::span<const Bullet> bullets, std::span<ShapeHit> hits) const {
    closestOfEach(Range(*this), bullets, hits);
}

template <QueryShape Query>
bool Collider::anyHit(const Query& query, const QueryOptions& options) const {
    return searchAny(Range(*this, options.filter), query, options);
}

template <QueryShape Query>
std::optional<Hit> Collider::closestHit(const Query& query, const QueryOptions& options) const {
    return searchClosest(Range(*this, options.filter), query, options);
}

template <QueryShape Query>
std::span<Hit> Collider::allHits(const Query& query, std::span<Hit> room, const QueryOptions& options) const {
    return searchAll(Range(*this, options.filter), query, room, options);
}

template bool Collider::anyHit(const Ray&, const QueryOptions&) const;
template std::optional<Hit> Collider::closestHit(const Ray&, const QueryOptions&) const;
template std::span<Hit> Collider::allHits(const Ray&, std::span<Hit>, const QueryOptions&) const;
template bool Collider::anyHit(const Bullet&, const QueryOptions&) const;
template std::optional<Hit> Collider::closestHit(const Bullet&, const QueryOptions&) const;
template std::span<Hit> Collider::allHits(const Bullet&, std::span<Hit>, const QueryOptions&) const;
template bool Collider::anyHit(const Sphere&, const QueryOptions&) const;
template std::optional<Hit> Collider::closestHit(const Sphere&, const QueryOptions&) const;
template std::span<Hit> Collider::allHits(const Sphere&, std::span<Hit>, const QueryOptions&) const;
template bool Collider::anyHit(const Capsule&, const QueryOptions&) const;
template std::optional<Hit> Collider::closestHit(const Capsule&, const QueryOptions&) const;
template std::span<Hit> Collider::allHits(const Capsule&, std::span<Hit>, const QueryOptions&) const;
template bool Collider::anyHit(const OrientedBox&, const QueryOptions&) const;
template std::optional<Hit> Collider::closestHit(const OrientedBox&, const QueryOptions&) const;
template std::span<Hit> Collider::allHits(const OrientedBox&, std::span<Hit>, const QueryOptions&) const;

bool Collider::anyHit(const Collider& other, const QueryOptions& options) const {
    return searchAny(Range(*this, options.filter), Range(other), options);
}

std::optional<Hit> Collider::closestHit(const Collider& other, const QueryOptions& options) const {
    return searchClosest(Range(*this, options.filter), Range(other), options);
}

std::span<Hit> Collider::allHits(const Collider& other, std::span<Hit> room, const QueryOptions& options) const {
    return searchAll(Range(*this, options.filter), Range(other), room, options);
}

Geometry Collider::geometry(std::size_t index, std::optional<double> time) const {
    const Convex placed = convexOf(Range(*this), index, time);
    if (const auto* box = std::get_if<ExactBox>(&placed)) return box->rounded();
    const Capsule capsule = std::get<ExactCapsule>(placed).rounded();
    switch (kindOf(*instance_->prepared->entries[Range(*this).first + index].sphere)) {
        case ShapeKind::Sphere: return Sphere{capsule.start, capsule.radius};
        case ShapeKind::Capsule: break;
        case ShapeKind::Box: return OrientedBox{.halfSizes = glm::vec3(-1.0F)};
    }
    return capsule;
}

Capsule Collider::shape(std::size_t index, std::optional<double> time) const {
    const Convex placed = convexOf(Range(*this), index, time);
    const auto* box = std::get_if<ExactBox>(&placed);
    return box != nullptr ? capsuleAround(*box) : std::get<ExactCapsule>(placed).rounded();
}

std::span<const Sphere> Collider::spheres() const {
    const Range range(*this);
    return std::span(instance_->spheres).subspan(range.first, range.end - range.first);
}

Sphere Collider::proximitySphere() const {
    // The bounds of capsules are tighter than the spheres around them.
    return Range(*this).isWhole() && instance_->capsules.empty() ? instance_->present.bounds.sphere
                                                                 : detail::enclose(spheres()).sphere;
}

} // namespace spherefit
