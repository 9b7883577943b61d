// As a pose is recorded: how each shape's part is turned, and how far that takes it off its straight way.
#if defined(SPHEREFIT_HEADINGS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_HEADINGS_INL
#undef SPHEREFIT_HEADINGS_INL
#else
#define SPHEREFIT_HEADINGS_INL
#endif

#include "kernels/turns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

/// Zero where it has no direction.
HWY_INLINE Points unitOf(const Points& vector) {
    const Floats squared = plainDot(vector, vector);
    const Flags isSound = hn::And(squared > all(1e-36F), squared < all(infinity));
    const Floats scale = all(1.0F) / hn::Sqrt(squared);
    return {hn::IfThenElseZero(isSound, vector.x * scale), hn::IfThenElseZero(isSound, vector.y * scale),
            hn::IfThenElseZero(isSound, vector.z * scale)};
}

/// Of the frame whose first axis lies along `first`, and whose second lies in the plane of both.
HWY_INLINE Turns turnOfFrame(const Points& first, const Points& second) {
    const Points x = unitOf(first);
    const Points z = unitOf(plainCross(x, second));
    const Points y = plainCross(z, x);
    // Each row is the quaternion times one of its own numbers. The longest is the most exact.
    const Floats one = all(1.0F);
    Turns best{y.z - z.y, z.x - x.z, x.y - y.x, one + x.x + y.y + z.z};
    Floats most = best.w;
    const auto offer = [&](Floats square, const Turns& row) HWY_ATTR {
        best = chosen(square > most, row, best);
        most = hn::Max(square, most);
    };
    const Turns ofX{one + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y};
    const Turns ofY{x.y + y.x, one - x.x + y.y - z.z, y.z + z.y, z.x - x.z};
    const Turns ofZ{z.x + x.z, y.z + z.y, one - x.x - y.y + z.z, x.y - y.x};
    offer(ofX.x, ofX);
    offer(ofY.y, ofY);
    offer(ofZ.z, ofZ);
    return normalised(best);
}

/// The short way. Between two that are alike it is exactly none.
HWY_INLINE Turns turnBetween(const Turns& from, const Turns& to) {
    const Points across = plainCross({from.x, from.y, from.z}, {to.x, to.y, to.z});
    const Turns turn{(to.x * from.w - from.x * to.w) + across.x, (to.y * from.w - from.y * to.w) + across.y,
                     (to.z * from.w - from.z * to.w) + across.z, plainDot(from, to)};
    return scaled(turn, hn::CopySign(all(1.0F), turn.w));
}

/// `before` is the pose that it comes from, or itself. Returns the bulge of its spheres and capsules.
inline float findHeadings(const Instance& instance, const Snapshot& before, Snapshot& pose) {
    const PreparedSpec& prepared = *instance.prepared;
    const auto inWorld = [&](int axis, std::size_t slot) HWY_ATTR {
        const float* first = &instance.boneAxes[0][axis][0];
        constexpr int floatsOfPart = sizeof(glm::mat2x4) / sizeof(float);
        const Ints places = hn::Mul(hn::LoadU(ints, &prepared.partOfSlot[slot]), hn::Set(ints, floatsOfPart));
        const Points own{hn::GatherIndex(floats, first, places), hn::GatherIndex(floats, first + 1, places),
                         hn::GatherIndex(floats, first + 2, places)};
        const auto row = [&](int at) HWY_ATTR {
            return plainDot(own,
                            Points{all(instance.world[0][at]), all(instance.world[1][at]), all(instance.world[2][at])});
        };
        return Points{row(0), row(1), row(2)};
    };
    Floats most = all(0.0F);
    for (std::size_t group = 0; group < pose.headings.size(); ++group)
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            const std::size_t slot = group * groupSize + lane;
            const Turns heading = turnOfFrame(inWorld(0, slot), inWorld(1, slot));
            store(heading, pose.headings[group], lane);
            const Turns turn = turnBetween(load(before.headings[group], lane), heading);
            store(turn, pose.turns[group], lane);
            // As `bulgeShare`.
            const Floats sineSquared = plainDot(Points{turn.x, turn.y, turn.z}, Points{turn.x, turn.y, turn.z});
            const Floats share = hn::Sqrt(sineSquared) * (all(0.25F) + all(0.37F) * sineSquared);
            for (const std::size_t end : {group, group + prepared.hierarchy.firstEnd}) {
                const Spheres start = load(before.groups[end], lane);
                const Spheres stop = load(pose.groups[end], lane);
                const Points way = difference(stop.center, start.center);
                const Floats length = hn::Min(hn::Sqrt(plainDot(way, way)), all(std::numeric_limits<float>::max()));
                most = hn::Max(most, hn::IfThenElseZero(start.radius + stop.radius >= all(0.0F), share * length));
            }
        }
    return greatest(most);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
