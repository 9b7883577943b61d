// The closest hits of many casts on one list, with a cast in each lane.
#if defined(SPHEREFIT_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_BATCH_INL
#undef SPHEREFIT_BATCH_INL
#else
#define SPHEREFIT_BATCH_INL
#endif

#include <algorithm>

#include "kernels/closest-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// In passes over all its casts, so that no pass waits for the stores or the branches of another.
template <typename Cast>
class Batch {
public:
    static constexpr std::size_t size = 256;

    Batch(const Instance& instance, std::span<const Cast> casts, std::span<std::optional<Hit>> hits)
        : instance_(instance), casts_(casts), hits_(hits) {}

    HWY_INLINE void run() {
        for (std::size_t i = 0; i < casts_.size(); ++i) {
            const Sweep sweep(casts_[i]);
            for (int axis = 0; axis < 3; ++axis) {
                origin_[axis][i] = sweep.origin[axis];
                travel_[axis][i] = sweep.travel[axis];
            }
            radius_[i] = sweep.radius;
            clear(hits_[i]);
        }
        padAfter(casts_.size());
        const std::size_t near = keepThoseNear();
        padAfter(near);
        for (std::size_t i = 0; i < near; i += width) rank(i, near);
        for (std::size_t i = 0; i < led_; ++i)
            settle(instance_, casts_[index_[i]], first_[i], second_[i], hits_[index_[i]]);
    }

private:
    template <typename T>
    using Column = std::array<T, size + width>;

    static HWY_INLINE Points pointsAt(const std::array<Column<float>, 3>& columns, std::size_t i) {
        return {hn::LoadU(floats, &columns[0][i]), hn::LoadU(floats, &columns[1][i]),
                hn::LoadU(floats, &columns[2][i])};
    }

    /// Fills the last vector with harmless casts.
    HWY_INLINE void padAfter(std::size_t count) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            hn::StoreU(all(0.0F), floats, &origin_[axis][count]);
            hn::StoreU(all(1.0F), floats, &travel_[axis][count]);
        }
        hn::StoreU(all(0.0F), floats, &radius_[count]);
        hn::StoreU(hn::Zero(ints), ints, &index_[count]);
    }

    HWY_INLINE Sweeps sweepsAt(std::size_t i) const {
        const Points travel = pointsAt(travel_, i);
        const Floats squared = dot(travel, travel);
        const Floats radius = hn::MulAdd(hn::LoadU(floats, &radius_[i]), all(1.0F + slack), all(shortestLength));
        return {pointsAt(origin_, i), travel, all(1.0F) / squared,
                hn::Sqrt(squared),    radius, all(Sweep(casts_[0]).end)};
    }

    HWY_INLINE Flags suitKernels(std::size_t i) const {
        const Points origin = pointsAt(origin_, i);
        const Points travel = pointsAt(travel_, i);
        const Floats radius = hn::LoadU(floats, &radius_[i]);
        const Floats squared = dot(travel, travel);
        const Flags inRange =
            hn::MulAdd(radius, radius, dot(origin, origin) + squared) < all(longestLength * longestLength);
        return hn::And(hn::And(inRange, squared > all(shortestLength * shortestLength)), radius >= all(0.0F));
    }

    /// The early-out: moves the casts that cross the list's box to the front, and counts them.
    HWY_INLINE std::size_t keepThoseNear() {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < casts_.size(); i += width) {
            const Flags suited = suitKernels(i);
            for (std::uint32_t odd = bitsOf(hn::Not(suited)); odd != 0; odd &= odd - 1) {
                const std::size_t cast = i + std::countr_zero(odd);
                hits_[cast] = closest(instance_, casts_[cast]);
            }
            const Flags keep = hn::And(hn::And(suited, hn::FirstN(floats, casts_.size() - i)),
                                       mayCross(sweepsAt(i), instance_.bounds.box));
            for (Column<float>* column :
                 {&origin_[0], &origin_[1], &origin_[2], &travel_[0], &travel_[1], &travel_[2], &radius_})
                pack(hn::LoadU(floats, &(*column)[i]), keep, &(*column)[kept]);
            const Ints indices = hn::Iota(ints, 0) + hn::Set(ints, static_cast<std::int32_t>(i));
            pack(indices, keep, &index_[kept]);
            kept += hn::CountTrue(floats, keep);
        }
        return kept;
    }

    /// One vector of casts against one sphere after another. Those with a leader move to the front.
    HWY_INLINE void rank(std::size_t i, std::size_t end) {
        const Sweeps sweeps = sweepsAt(i);
        const Ints slotMask = hn::Set(ints, instance_.shape->slotMask);
        Leaders leaders = noLeaders();
        Ints slot = hn::Zero(ints);
        std::size_t left = instance_.spheres.size();
        for (const SphereGroup& group : instance_.groups)
            for (std::size_t lane = 0; lane < groupSize && left > 0; ++lane, --left, slot = slot + hn::Set(ints, 1))
                challenge(leaders, sweeps, all(group.at(lane)), slot, slotMask);

        const Flags led =
            hn::And(hn::RebindMask(floats, leaders.first < hn::Set(ints, unranked)), hn::FirstN(floats, end - i));
        pack(hn::LoadU(ints, &index_[i]), led, &index_[led_]);
        pack(leaders.first, led, &first_[led_]);
        pack(leaders.second, led, &second_[led_]);
        led_ += hn::CountTrue(floats, led);
    }

    const Instance& instance_;
    std::span<const Cast> casts_;
    std::span<std::optional<Hit>> hits_;
    std::array<Column<float>, 3> origin_;
    std::array<Column<float>, 3> travel_;
    Column<float> radius_;
    Column<std::int32_t> index_; ///< Into the casts.
    Column<std::int32_t> first_;
    Column<std::int32_t> second_;
    std::size_t led_ = 0;
};

template <typename Cast>
HWY_FLATTEN void closestOfEach(const Instance& instance, std::span<const Cast> casts,
                               std::span<std::optional<Hit>> hits) {
    // With gates, one by one is quicker: casts that share no direction would open every gate between them.
    if (!instance.suitsShortCuts || !instance.gates.empty() || casts.size() < width) {
        for (std::size_t i = 0; i < casts.size(); ++i) hits[i] = closest(instance, casts[i]);
        return;
    }
    for (std::size_t first = 0; first < casts.size(); first += Batch<Cast>::size) {
        const std::size_t count = std::min(Batch<Cast>::size, casts.size() - first);
        Batch<Cast>(instance, casts.subspan(first, count), hits.subspan(first, count)).run();
    }
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
