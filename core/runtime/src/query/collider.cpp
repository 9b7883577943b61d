#include "kernels/kernels.hpp"
#include "query/search.hpp"
#include "spherefit/bounding_part_list.hpp"
#include "spherefit/capsule_geometry.hpp"
#include "spherefit/shape.hpp"

namespace spherefit {
namespace {

using detail::castKernels;
using detail::Range;

constexpr QueryOptions noOptions;

/// Whether the kernels' answers are all that a query without options needs.
bool isPlain(const Range& range) {
    return range.hasAllParts() && range.instance.isPlain;
}

/// It makes its own Range, so that the plain way needs no stack.
template <typename Answer, typename Cast>
[[gnu::noinline]] Answer closestWith(const Collider& collider, const Cast& cast, const QueryOptions& options) {
    if constexpr (std::is_same_v<Answer, ShapeHit>)
        return detail::shapeHitOf(searchClosest(Range(collider).seenBy(options), cast, options));
    else
        return searchClosest(Range(collider).seenBy(options), cast, options);
}

template <typename Cast>
std::optional<Hit> closestHitIn(const Collider& collider, const Cast& cast) {
    const Range range(collider);
    if (!isPlain(range)) [[unlikely]]
        return closestWith<std::optional<Hit>>(collider, cast, noOptions);
    return castKernels<Cast>(*range.instance.prepared).closest(range.instance, cast);
}

template <typename Cast>
ShapeHit closestShapeIn(const Collider& collider, const Cast& cast) {
    const Range range(collider);
    if (!isPlain(range)) [[unlikely]]
        return closestWith<ShapeHit>(collider, cast, noOptions);
    return castKernels<Cast>(*range.instance.prepared).closestShape(range.instance, cast);
}

template <typename Cast, typename Answer>
void closestOfEach(const Collider& collider, std::span<const Cast> casts, std::span<Answer> hits,
                   std::span<const QueryOptions> options) {
    const Range range(collider);
    casts = casts.first(std::min(casts.size(), hits.size()));
    const auto asksNothing = [&](const QueryOptions& one) {
        return one.filter == nullptr && !one.time && !one.sets && one.roles == noOptions.roles && !one.findsExits;
    };
    if (isPlain(range) && std::ranges::all_of(options, asksNothing)) {
        const detail::CastKernels<Cast>& kernels = castKernels<Cast>(*range.instance.prepared);
        if constexpr (!std::is_same_v<Answer, ShapeHit>)
            return kernels.closestOfEach(range.instance, casts, hits);
        else
            return kernels.closestShapes(range.instance, casts, hits);
    }
    if (options.empty()) options = {&noOptions, 1};
    for (std::size_t i = 0; i < casts.size(); ++i)
        hits[i] = closestWith<Answer>(collider, casts[i], options[std::min(i, options.size() - 1)]);
}

/// A box that cannot be hit comes as a capsule.
Convex shapeAt(const Range& range, std::size_t index, std::optional<double> time) {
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
    return closestHitIn(*this, ray);
}

std::optional<Hit> Collider::closestHit(const Bullet& bullet) const {
    return closestHitIn(*this, bullet);
}

void Collider::closestHits(std::span<const Ray> rays, std::span<std::optional<Hit>> hits,
                           std::span<const QueryOptions> options) const {
    closestOfEach(*this, rays, hits, options);
}

void Collider::closestHits(std::span<const Bullet> bullets, std::span<std::optional<Hit>> hits,
                           std::span<const QueryOptions> options) const {
    closestOfEach(*this, bullets, hits, options);
}

ShapeHit Collider::closestShape(const Ray& ray) const {
    return closestShapeIn(*this, ray);
}

ShapeHit Collider::closestShape(const Bullet& bullet) const {
    return closestShapeIn(*this, bullet);
}

void Collider::closestShapes(std::span<const Ray> rays, std::span<ShapeHit> hits,
                             std::span<const QueryOptions> options) const {
    closestOfEach(*this, rays, hits, options);
}

void Collider::closestShapes(std::span<const Bullet> bullets, std::span<ShapeHit> hits,
                             std::span<const QueryOptions> options) const {
    closestOfEach(*this, bullets, hits, options);
}

template <QueryShape Query>
bool Collider::anyHit(const Query& query, const QueryOptions& options) const {
    return searchAny(Range(*this).seenBy(options), query, options);
}

template <QueryShape Query>
std::optional<Hit> Collider::closestHit(const Query& query, const QueryOptions& options) const {
    return searchClosest(Range(*this).seenBy(options), query, options);
}

template <QueryShape Query>
std::span<Hit> Collider::allHits(const Query& query, std::span<Hit> room, const QueryOptions& options) const {
    return searchAll(Range(*this).seenBy(options), query, room, options);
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
    return searchAny(Range(*this).seenBy(options), Range(other).asOtherIn(options), options);
}

std::optional<Hit> Collider::closestHit(const Collider& other, const QueryOptions& options) const {
    return searchClosest(Range(*this).seenBy(options), Range(other).asOtherIn(options), options);
}

std::span<Hit> Collider::allHits(const Collider& other, std::span<Hit> room, const QueryOptions& options) const {
    return searchAll(Range(*this).seenBy(options), Range(other).asOtherIn(options), room, options);
}

Geometry Collider::geometry(std::size_t index, std::optional<double> time) const {
    const Convex placed = shapeAt(Range(*this), index, time);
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
    const Convex placed = shapeAt(Range(*this), index, time);
    const auto* box = std::get_if<ExactBox>(&placed);
    return box != nullptr ? capsuleAround(*box) : std::get<ExactCapsule>(placed).rounded();
}

std::span<const Sphere> Collider::spheres() const {
    const Range range(*this);
    return std::span(instance_->spheres).subspan(range.first, range.end - range.first);
}

Sphere Collider::proximitySphere() const {
    // The bounds of capsules are tighter than the spheres around them.
    return Range(*this).hasAllParts() && instance_->capsules.empty() ? instance_->present.bounds.sphere
                                                                     : detail::enclose(spheres()).sphere;
}

} // namespace spherefit
