#include "fit/arcs.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fit/arcs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "fit/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

/// Views turned by the sample's angle, so that the four points of a circle lie on the axes `a` and `b`.
class TurnedViews {
public:
    TurnedViews(const ArcSample& sample, std::size_t lane)
        : sample_(sample), lane_(lane), cosine_(all(std::cos(sample.angle))), sine_(all(std::sin(sample.angle))) {
        const auto& right = sample.batch->right;
        const auto& up = sample.batch->up;
        const auto along = [&](std::size_t i) HWY_ATTR { return cosine_ * get(right[i]) + sine_ * get(up[i]); };
        const auto across = [&](std::size_t i) HWY_ATTR { return cosine_ * get(up[i]) - sine_ * get(right[i]); };
        a = {along(0), along(1), along(2)};
        b = {across(0), across(1), across(2)};
    }

    HWY_INLINE Floats weightAt(Floats onA, Floats onB) const {
        if (sample_.silhouettes == nullptr) return all(sample_.offModel);
        const ViewBatch& batch = *sample_.batch;
        const int size = sample_.silhouettes->size();
        // The border of a grid is empty, so a point beyond it may be taken for one on it.
        const auto pixel = [&](Floats position, std::size_t axis) HWY_ATTR {
            const Floats exact = (position - get(batch.origin[axis])) * get(batch.scale[axis]);
            return hn::NearestInt(hn::Min(hn::Max(exact, all(0.0F)), all(static_cast<float>(size - 1))));
        };
        const Ints x = pixel(hn::NegMulAdd(sine_, onB, cosine_ * onA), 0);
        const Ints y = pixel(hn::MulAdd(sine_, onA, cosine_ * onB), 1);
        const Ints index = hn::LoadU(ints, &batch.firstWord[lane_]) + hn::ShiftRight<5>(x) * hn::Set(ints, size) + y;
        const Words word = hn::GatherIndex(words, sample_.silhouettes->words().data(), index);
        const auto onModel = hn::TestBit(word >> hn::BitCast(words, x & hn::Set(ints, 31)), hn::Set(words, 1));
        return hn::IfThenElse(hn::RebindMask(floats, onModel), all(sample_.onModel), all(sample_.offModel));
    }

    Points a;
    Points b;

private:
    HWY_INLINE Floats get(const ViewBatch::Numbers& numbers) const { return load(&numbers[lane_]); }

    const ArcSample& sample_;
    std::size_t lane_;
    Floats cosine_;
    Floats sine_;
};

HWY_INLINE void addArcForce(const TurnedViews& views, std::span<const Sphere> spheres, const float* centers,
                            std::size_t index, Force& force) {
    const float radius = spheres[index].radius;
    const Floats x = load(centers + 2 * width * index);
    const Floats y = load(centers + 2 * width * index + width);
    const Floats diameter = all(2.0F * radius);
    // The least power of each point with respect to the other discs; it is negative inside one.
    Floats east = all(1.0F), west = east, north = east, south = east;
    for (std::size_t other = 0; other < spheres.size(); ++other) {
        if (other == index) continue;
        const Floats dx = load(centers + 2 * width * other) - x;
        const Floats dy = load(centers + 2 * width * other + width) - y;
        const float difference = radius * radius - spheres[other].radius * spheres[other].radius;
        const Floats power = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, all(difference)));
        east = hn::Min(east, hn::NegMulAdd(diameter, dx, power));
        west = hn::Min(west, hn::MulAdd(diameter, dx, power));
        north = hn::Min(north, hn::NegMulAdd(diameter, dy, power));
        south = hn::Min(south, hn::MulAdd(diameter, dy, power));
    }
    const Floats zero = all(0.0F);
    east = hn::IfThenElseZero(east >= zero, views.weightAt(x + all(radius), y));
    west = hn::IfThenElseZero(west >= zero, views.weightAt(x - all(radius), y));
    north = hn::IfThenElseZero(north >= zero, views.weightAt(x, y + all(radius)));
    south = hn::IfThenElseZero(south >= zero, views.weightAt(x, y - all(radius)));

    constexpr float perPoint = 1.0F / (4 * lanes);
    const Floats alongA = east - west;
    const Floats alongB = north - south;
    force.shift.x += perPoint * sum(hn::MulAdd(alongA, views.a.x, alongB * views.b.x));
    force.shift.y += perPoint * sum(hn::MulAdd(alongA, views.a.y, alongB * views.b.y));
    force.shift.z += perPoint * sum(hn::MulAdd(alongA, views.a.z, alongB * views.b.z));
    force.growth += perPoint * sum((east + west) + (north + south));
    force.strength += perPoint * sum((hn::Abs(east) + hn::Abs(west)) + (hn::Abs(north) + hn::Abs(south)));
}

void addArcForces(const ArcSample& sample, std::span<const Sphere> spheres, std::span<Force> forces, float* centers) {
    for (std::size_t lane = 0; lane < lanes; lane += width) {
        const TurnedViews views(sample, lane);
        for (std::size_t i = 0; i < spheres.size(); ++i) {
            store(dot(views.a, spheres[i].center), centers + 2 * width * i);
            store(dot(views.b, spheres[i].center), centers + 2 * width * i + width);
        }
        for (std::size_t i = 0; i < forces.size(); ++i) addArcForce(views, spheres, centers, i, forces[i]);
    }
}

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spherefit::fit {

HWY_EXPORT(addArcForces);

std::vector<ViewBatch> batchesOf(const Silhouettes& silhouettes) {
    std::vector<ViewBatch> batches(silhouettes.windows().size() / lanes);
    for (std::size_t view = 0; view < silhouettes.windows().size(); ++view) {
        const Window& window = silhouettes.windows()[view];
        ViewBatch& batch = batches[view % batches.size()];
        const std::size_t lane = view / batches.size();
        for (int axis = 0; axis < 3; ++axis) {
            batch.right[axis][lane] = window.right[axis];
            batch.up[axis][lane] = window.up[axis];
        }
        for (int axis = 0; axis < 2; ++axis) {
            batch.origin[axis][lane] = window.origin[axis];
            batch.scale[axis][lane] = window.scale[axis];
        }
        batch.firstWord[lane] = static_cast<std::int32_t>(view * silhouettes.wordsPerView());
    }
    return batches;
}

void sampleArcs(const ArcSample& sample, std::span<const Sphere> spheres, std::span<Force> forces,
                std::vector<float>& scratch) {
    std::ranges::fill(forces, Force{});
    HWY_DYNAMIC_DISPATCH(addArcForces)(sample, spheres, forces, alignedRoom(scratch, 2 * lanes * spheres.size()));
}

} // namespace spherefit::fit
#endif
