// `CastProbe::describe` on several doubles at once, by the same operations as in exact-inl.hpp.
#if defined(SPHEREFIT_CONTACTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_CONTACTS_INL
#undef SPHEREFIT_CONTACTS_INL
#else
#define SPHEREFIT_CONTACTS_INL
#endif

#include "kernels/exact-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// Where each lane's cast meets its shape.
struct Contacts {
    std::array<Few<float>, 3> points;
    std::array<Few<float>, 3> normals;
    Few<float> fractions;
    Few<double> distances;
    std::uint32_t plainLanes;

    /// The few that start inside or meet a mere point are left to `hitByProbe`.
    bool isPlain(std::size_t lane) const { return (plainLanes >> lane & 1) != 0; }

    HWY_INLINE Hit hitOf(std::size_t lane, const Entry& entry, float distance) const {
        Hit hit = entry.hitAt(distance);
        hit.point = {points[0][lane], points[1][lane], points[2][lane]};
        hit.normal = {normals[0][lane], normals[1][lane], normals[2][lane]};
        hit.fraction = fractions[lane];
        return hit;
    }

    template <typename Shapes>
    HWY_INLINE void find(const ExactCasts& casts, const Shapes& shapes, Doubles distance) {
        const ExactPoints way = times(casts.direction, distance);
        const ExactPoints center = nearestTo(shapes, plus(casts.origin, way));
        const Doubles reach = shapes.radius + casts.radius;
        const ExactPoints normal = times(plus(minus(casts.origin, center), way), hn::Set(doubles, 1.0) / reach);
        const ExactPoints point = plus(center, times(normal, shapes.radius));
        narrow(widen(hn::DemoteTo(fewFloats, distance)) / casts.travel, fractions);
        narrow(normal.x, normals[0]);
        narrow(normal.y, normals[1]);
        narrow(normal.z, normals[2]);
        narrow(point.x, points[0]);
        narrow(point.y, points[1]);
        narrow(point.z, points[2]);
        hn::StoreU(distance, doubles, distances.data());
        plainLanes = bitsOf(doubles, hn::And(distance > hn::Zero(doubles), reach > hn::Set(doubles, 1e-7) * distance));
    }
};

template <typename Cast>
HWY_NOINLINE Hit hitByProbe(const Convex& shape, const Entry& entry, const Cast& cast, double distance) {
    Hit hit = entry.hitAt(static_cast<float>(distance));
    CastProbe(cast).describe(shape, distance, hit);
    return hit;
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
