#include "kernels/kernels.hpp"
#include "query/search.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit {
namespace {

using detail::CastKernels;
using detail::Range;

template <typename Cast>
void closestOfEach(const Range& range, const CastKernels<Cast>& kernels, std::span<const Cast> casts,
                   std::span<std::optional<Hit>> hits) {
    casts = casts.first(std::min(casts.size(), hits.size()));
    if (range.isWhole()) return kernels.closestOfEach(range.instance, casts, hits);
    for (std::size_t i = 0; i < casts.size(); ++i) hits[i] = searchClosest(range, casts[i]);
}

} // namespace

bool Collider::anyHit(const Ray& ray) const {
    return searchAny(Range(*this), ray);
}

bool Collider::anyHit(const Bullet& bullet) const {
    return searchAny(Range(*this), bullet);
}

bool Collider::anyHit(const Sphere& sphere) const {
    return searchAny(Range(*this), sphere);
}

bool Collider::anyHit(const Collider& other) const {
    return searchAny(Range(*this), Range(other));
}

std::optional<Hit> Collider::closestHit(const Ray& ray) const {
    const Range range(*this);
    return range.isWhole() ? instance_->shape->kernels->rays.closest(*instance_, ray) : searchClosest(range, ray);
}

std::optional<Hit> Collider::closestHit(const Bullet& bullet) const {
    const Range range(*this);
    return range.isWhole() ? instance_->shape->kernels->bullets.closest(*instance_, bullet)
                           : searchClosest(range, bullet);
}

std::optional<Hit> Collider::closestHit(const Sphere& sphere) const {
    return searchClosest(Range(*this), sphere);
}

std::optional<Hit> Collider::closestHit(const Collider& other) const {
    return searchClosest(Range(*this), Range(other));
}

void Collider::closestHits(std::span<const Ray> rays, std::span<std::optional<Hit>> hits) const {
    closestOfEach(Range(*this), instance_->shape->kernels->rays, rays, hits);
}

void Collider::closestHits(std::span<const Bullet> bullets, std::span<std::optional<Hit>> hits) const {
    closestOfEach(Range(*this), instance_->shape->kernels->bullets, bullets, hits);
}

std::span<Hit> Collider::allHits(const Ray& ray, std::span<Hit> room) const {
    return searchAll(Range(*this), ray, room);
}

std::span<Hit> Collider::allHits(const Bullet& bullet, std::span<Hit> room) const {
    return searchAll(Range(*this), bullet, room);
}

std::span<Hit> Collider::allHits(const Sphere& sphere, std::span<Hit> room) const {
    return searchAll(Range(*this), sphere, room);
}

std::span<Hit> Collider::allHits(const Collider& other, std::span<Hit> room) const {
    return searchAll(Range(*this), Range(other), room);
}

bool Collider::anyOverlap(const Capsule& capsule) const {
    return searchAny(Range(*this), capsule);
}

std::optional<Hit> Collider::deepestOverlap(const Capsule& capsule) const {
    return searchClosest(Range(*this), capsule);
}

std::span<Hit> Collider::allOverlaps(const Capsule& capsule, std::span<Hit> room) const {
    return searchAll(Range(*this), capsule, room);
}

Capsule Collider::shape(std::size_t index) const {
    return instance_->at<Capsule>(Range(*this).first + index);
}

std::span<const Sphere> Collider::spheres() const {
    const Range range(*this);
    return std::span(instance_->spheres).subspan(range.first, range.end - range.first);
}

Sphere Collider::proximitySphere() const {
    return Range(*this).isWhole() ? instance_->bounds.sphere : detail::enclose(spheres()).sphere;
}

} // namespace spherefit
