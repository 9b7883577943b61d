#include <algorithm>

#include "instance.hpp"
#include "probes.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit {
namespace detail {

struct Queries {
    struct Touch {
        const Sphere& sphere;
        const PartSpec& part;
        std::size_t partIndex;
        std::size_t sphereIndex;
        double distance;
    };

    /// Visits the spheres that the probe touches, in spec order, until `visit` returns true.
    template <typename Probe, typename Visit>
    static bool findTouch(const Collider& collider, const Probe& probe, Visit visit) {
        if (!probe.distanceTo(collider.proximitySphere())) return false;
        const Instance& instance = *collider.instance_;
        const Shape& shape = *instance.shape;
        for (std::size_t part = collider.firstPart_; part < collider.endPart_; ++part) {
            if (!probe.distanceTo(instance.partProximity[part])) continue;
            const std::size_t first = shape.firstSphere[part];
            for (std::size_t i = first; i < shape.firstSphere[part + 1]; ++i) {
                const std::optional<double> distance = probe.distanceTo(instance.spheres[i]);
                if (distance && visit(Touch{instance.spheres[i], shape.spec.parts[part], part, i - first, *distance}))
                    return true;
            }
        }
        return false;
    }
};

} // namespace detail

namespace {

using detail::CastProbe;
using detail::OverlapProbe;
using detail::Queries;
using Touch = Queries::Touch;

/// Keeps the closest hits, in order, in the caller's memory.
class ClosestHits {
public:
    explicit ClosestHits(std::span<Hit> room) : room_(room) {}

    template <typename Probe>
    Hit* offer(const Probe& probe, const Touch& touch) {
        const auto distance = static_cast<float>(touch.distance);
        const std::span<Hit> kept = hits();
        const auto place =
            static_cast<std::size_t>(std::ranges::upper_bound(kept, distance, {}, &Hit::distance) - kept.begin());
        if (place == room_.size()) return nullptr;
        count_ = std::min(count_ + 1, room_.size());
        for (std::size_t i = count_ - 1; i > place; --i) room_[i] = room_[i - 1];
        Hit& hit = room_[place];
        hit = {&touch.part, &touch.part.spheres[touch.sphereIndex], touch.partIndex, touch.sphereIndex, distance};
        probe.describe(touch.sphere, touch.distance, hit);
        return &hit;
    }

    std::span<Hit> hits() const { return room_.first(count_); }

private:
    std::span<Hit> room_;
    std::size_t count_ = 0;
};

template <typename Probe>
bool touches(const Collider& collider, const Probe& probe) {
    return Queries::findTouch(collider, probe, [](const Touch&) { return true; });
}

template <typename Probe>
std::span<Hit> collect(const Collider& collider, const Probe& probe, std::span<Hit> room) {
    ClosestHits closest(room);
    Queries::findTouch(collider, probe, [&](const Touch& touch) {
        closest.offer(probe, touch);
        return false;
    });
    return closest.hits();
}

template <typename Query>
std::optional<Hit> firstOfAll(const Collider& collider, const Query& query) {
    Hit hit;
    return collider.allHits(query, {&hit, 1}).empty() ? std::nullopt : std::optional(hit);
}

} // namespace

bool Collider::anyHit(const Ray& ray) const {
    return touches(*this, CastProbe(ray));
}

bool Collider::anyHit(const Bullet& bullet) const {
    return touches(*this, CastProbe(bullet));
}

bool Collider::anyHit(const Sphere& sphere) const {
    return touches(*this, OverlapProbe(sphere));
}

bool Collider::anyHit(const Collider& other) const {
    return Queries::findTouch(*this, OverlapProbe(other.proximitySphere()),
                              [&](const Touch& own) { return other.anyHit(own.sphere); });
}

std::optional<Hit> Collider::closestHit(const Ray& ray) const {
    return firstOfAll(*this, ray);
}

std::optional<Hit> Collider::closestHit(const Bullet& bullet) const {
    return firstOfAll(*this, bullet);
}

std::optional<Hit> Collider::closestHit(const Sphere& sphere) const {
    return firstOfAll(*this, sphere);
}

std::optional<Hit> Collider::closestHit(const Collider& other) const {
    return firstOfAll(*this, other);
}

std::span<Hit> Collider::allHits(const Ray& ray, std::span<Hit> room) const {
    return collect(*this, CastProbe(ray), room);
}

std::span<Hit> Collider::allHits(const Bullet& bullet, std::span<Hit> room) const {
    return collect(*this, CastProbe(bullet), room);
}

std::span<Hit> Collider::allHits(const Sphere& sphere, std::span<Hit> room) const {
    return collect(*this, OverlapProbe(sphere), room);
}

std::span<Hit> Collider::allHits(const Collider& other, std::span<Hit> room) const {
    ClosestHits closest(room);
    Queries::findTouch(*this, OverlapProbe(other.proximitySphere()), [&](Touch own) {
        return Queries::findTouch(other, OverlapProbe(own.sphere), [&](const Touch& theirs) {
            own.distance = theirs.distance;
            if (Hit* hit = closest.offer(OverlapProbe(theirs.sphere), own)) {
                hit->otherPart = &theirs.part;
                hit->otherSphere = &theirs.part.spheres[theirs.sphereIndex];
            }
            return false;
        });
    });
    return closest.hits();
}

std::span<const Sphere> Collider::spheres() const {
    const std::vector<std::size_t>& first = instance_->shape->firstSphere;
    return std::span(instance_->spheres).subspan(first[firstPart_], first[endPart_] - first[firstPart_]);
}

Sphere Collider::proximitySphere() const {
    return endPart_ - firstPart_ == 1 ? instance_->partProximity[firstPart_] : instance_->proximity;
}

} // namespace spherefit
