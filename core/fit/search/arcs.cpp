#include "fit/search/arcs.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fit/search/arcs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "fit/scoring/chords-inl.hpp"
#include "fit/search/hexagons-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

/// One sphere's disc in each view.
struct Discs {
    Floats a;
    Floats b;
    Floats radius;

    static constexpr std::size_t size = 3 * width;
    static HWY_INLINE Discs from(const float* numbers) {
        return {load(numbers), load(numbers + width), load(numbers + 2 * width)};
    }
};

/// One capsule's outline in each view.
struct Stadiums {
    Discs middle;
    Floats halfA;
    Floats halfB;
    Floats perHalfSquared;

    static constexpr std::size_t size = 6 * width;

    static HWY_INLINE Stadiums from(const float* numbers) {
        return {Discs::from(numbers), load(numbers + 3 * width), load(numbers + 4 * width), load(numbers + 5 * width)};
    }

    /// Negative for a point inside.
    HWY_INLINE Floats powerAt(Floats a, Floats b) const {
        const Floats da = a - middle.a;
        const Floats db = b - middle.b;
        const Floats share = clampToEnds(hn::MulAdd(da, halfA * perHalfSquared, db * (halfB * perHalfSquared)));
        const Floats x = hn::NegMulAdd(share, halfA, da);
        const Floats y = hn::NegMulAdd(share, halfB, db);
        return hn::MulAdd(x, x, hn::MulSub(y, y, middle.radius * middle.radius));
    }
};

/// The same outlines view by view, so that a vector holds many shapes. A point then needs only the first that covers
/// it, where a vector of views needs them all. Among many shapes nearly every point is covered, and by an early one.
class StadiumsByView {
public:
    /// For fewer of either, sorting them by view costs more than it saves.
    static bool pays(std::size_t shapes, std::size_t moving) { return shapes >= 160 && moving >= 16; }

    StadiumsByView(const float* stadiums, std::size_t count, float* room)
        : room_(room), perView_((count + width - 1) / width * Stadiums::size) {
        std::fill_n(room, width * perView_, 0.0F);
        for (std::size_t shape = 0; shape < count; ++shape)
            for (std::size_t at = 0; at < Stadiums::size; at += width)
                for (std::size_t view = 0; view < width; ++view)
                    room[view * perView_ + placeOf(shape) + at] = stadiums[Stadiums::size * shape + at + view];
    }

    /// -1 in the views in which a shape other than `own` covers the point, and 1 in the others.
    HWY_INLINE Floats coverOf(Floats a, Floats b, std::size_t own) const {
        const auto as = spill(a), bs = spill(b);
        std::array<float, lanes> signs{};
        for (std::size_t view = 0; view < width; ++view) {
            unsigned covering = 0;
            for (std::size_t at = 0; at < perView_ && covering == 0; at += Stadiums::size) {
                const Stadiums others = Stadiums::from(room_ + view * perView_ + at);
                covering = bitsOf(others.powerAt(all(as[view]), all(bs[view])) < all(0.0F));
                if (at == own / width * Stadiums::size) covering &= ~(1U << own % width);
            }
            signs[view] = covering != 0 ? -1.0F : 1.0F;
        }
        return load(signs.data());
    }

private:
    static std::size_t placeOf(std::size_t shape) { return shape / width * Stadiums::size + shape % width; }

    const float* room_;
    std::size_t perView_;
};

/// Views turned by the sample's angle, so that the four points of a circle lie on the axes `a` and `b`.
class TurnedViews {
public:
    TurnedViews(const ArcSample& sample, std::size_t lane)
        : sample_(sample), lane_(lane), cosine_(all(std::cos(sample.angle))), sine_(all(std::sin(sample.angle))) {}

    HWY_INLINE void project(const Shape& sphere, std::size_t part, float* discs) const {
        const ViewBatch::PartProjections& projections = sample_.batch->ofParts[part];
        const auto along = [&](const std::array<ViewBatch::Numbers, 4>& axis) HWY_ATTR {
            return dot({get(axis[0]), get(axis[1]), get(axis[2])}, sphere.center) + get(axis[3]);
        };
        const Floats x = along(projections.right);
        const Floats y = along(projections.up);
        store(hn::MulAdd(sine_, y, cosine_ * x), discs);
        store(hn::NegMulAdd(sine_, x, cosine_ * y), discs + width);
        store(all(sphere.radius) * get(projections.scale), discs + 2 * width);
    }

    HWY_INLINE void projectLong(const Shape& shape, std::size_t part, float* stadiums) const {
        project(shape, part, stadiums);
        const ViewBatch::PartProjections& projections = sample_.batch->ofParts[part];
        const auto along = [&](const std::array<ViewBatch::Numbers, 4>& axis) HWY_ATTR {
            return dot({get(axis[0]), get(axis[1]), get(axis[2])}, shape.half);
        };
        const Floats x = along(projections.right);
        const Floats y = along(projections.up);
        store(hn::MulAdd(sine_, y, cosine_ * x), stadiums + 3 * width);
        store(hn::NegMulAdd(sine_, x, cosine_ * y), stadiums + 4 * width);
        store(all(1.0F) / hn::MulAdd(x, x, hn::MulAdd(y, y, all(1e-20F))), stadiums + 5 * width);
    }

    /// Without depth.
    HWY_INLINE Hexagons projectBox(const Shape& box, std::size_t part) const {
        const ViewBatch::PartProjections& projections = sample_.batch->ofParts[part];
        const auto seen = [&](const glm::vec3& vector, float isPoint) HWY_ATTR {
            const auto along = [&](const std::array<ViewBatch::Numbers, 4>& axis) HWY_ATTR {
                return hn::MulAdd(get(axis[3]), all(isPoint), dot({get(axis[0]), get(axis[1]), get(axis[2])}, vector));
            };
            const Floats x = along(projections.right);
            const Floats y = along(projections.up);
            return Points{hn::MulAdd(sine_, y, cosine_ * x), hn::NegMulAdd(sine_, x, cosine_ * y), all(0.0F)};
        };
        const auto side = [&](int axis) HWY_ATTR { return seen(box.frame[axis] * box.halfSizes[axis], 0.0F); };
        return {seen(box.center, 1.0F), {side(0), side(1), side(2)}};
    }

    /// The sum over the views of pushes along `a` and `b`, as the part feels them in its rest pose.
    HWY_INLINE glm::vec3 inSpace(Floats onA, Floats onB, std::size_t part) const {
        const ViewBatch::PartProjections& projections = sample_.batch->ofParts[part];
        const Floats x = hn::NegMulAdd(sine_, onB, cosine_ * onA);
        const Floats y = hn::MulAdd(sine_, onA, cosine_ * onB);
        const auto total = [&](std::size_t axis) HWY_ATTR {
            return sum(hn::MulAdd(x, get(projections.right[axis]), y * get(projections.up[axis])));
        };
        return {total(0), total(1), total(2)};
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
        // Single loads: the instruction for it is slower on many processors.
        std::array<std::int32_t, width> places;
        hn::StoreU(index, ints, places.data());
        std::array<std::uint32_t, width> found;
        const std::uint32_t* data = sample_.silhouettes->words().data();
        for (std::size_t i = 0; i < width; ++i) found[i] = data[places[i]];
        const Words word = hn::LoadU(words, found.data());
        const auto onModel = hn::TestBit(word >> hn::BitCast(words, x & hn::Set(ints, 31)), hn::Set(words, 1));
        return hn::IfThenElse(hn::RebindMask(floats, onModel), all(sample_.onModel), all(sample_.offModel));
    }

private:
    HWY_INLINE Floats get(const ViewBatch::Numbers& numbers) const { return load(&numbers[lane_]); }

    const ArcSample& sample_;
    std::size_t lane_;
    Floats cosine_;
    Floats sine_;
};

HWY_INLINE void addArcForce(const TurnedViews& views, const ShapesOnParts& onParts, const float* discs,
                            std::size_t index, Force& force) {
    const Discs own = Discs::from(discs + Discs::size * index);
    const Floats diameter = own.radius + own.radius;
    const Floats squared = own.radius * own.radius;
    // The least power of each point with respect to the other discs; it is negative inside one.
    Floats east = all(1.0F), west = east, north = east, south = east;
    for (std::size_t rival = 0; rival < onParts.shapes.size(); ++rival) {
        if (rival == index) continue;
        const Discs other = Discs::from(discs + Discs::size * rival);
        const Floats dx = other.a - own.a;
        const Floats dy = other.b - own.b;
        const Floats power = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, hn::NegMulAdd(other.radius, other.radius, squared)));
        east = hn::Min(east, hn::NegMulAdd(diameter, dx, power));
        west = hn::Min(west, hn::MulAdd(diameter, dx, power));
        north = hn::Min(north, hn::NegMulAdd(diameter, dy, power));
        south = hn::Min(south, hn::MulAdd(diameter, dy, power));
    }
    const Floats zero = all(0.0F);
    east = hn::IfThenElseZero(east >= zero, views.weightAt(own.a + own.radius, own.b));
    west = hn::IfThenElseZero(west >= zero, views.weightAt(own.a - own.radius, own.b));
    north = hn::IfThenElseZero(north >= zero, views.weightAt(own.a, own.b + own.radius));
    south = hn::IfThenElseZero(south >= zero, views.weightAt(own.a, own.b - own.radius));

    constexpr float perPoint = 1.0F / (4 * lanes);
    force.shift += perPoint * views.inSpace(east - west, north - south, onParts.parts[index]);
    force.growth += perPoint * sum((east + west) + (north + south));
    force.strength += perPoint * sum((hn::Abs(east) + hn::Abs(west)) + (hn::Abs(north) + hn::Abs(south)));
}

constexpr std::size_t numbersPerBox = Hexagons::size + 9 * width;

/// Every shape in each view.
struct Outlines {
    const ShapesOnParts& onParts;
    const float* stadiums;
    const float* boxes; ///< Of each, its Hexagons and then its Strips.
    std::optional<StadiumsByView> byView;

    /// For each point: negative in the views in which a shape other than `own` covers it.
    template <std::size_t Count>
    HWY_INLINE std::array<Floats, Count> coverOf(const std::array<Floats, Count>& a, const std::array<Floats, Count>& b,
                                                 std::size_t own) const {
        std::array<Floats, Count> least;
        for (std::size_t i = 0; i < Count; ++i) least[i] = byView ? byView->coverOf(a[i], b[i], own) : all(1.0F);
        const auto meet = [&](const auto& other) HWY_ATTR {
            for (std::size_t i = 0; i < Count; ++i) least[i] = hn::Min(least[i], other.powerAt(a[i], b[i]));
        };
        for (std::size_t rival = 0; rival < onParts.shapes.size(); ++rival) {
            if (rival == own) continue;
            if (onParts.shapes[rival].isBox())
                meet(Strips{loadThree(boxes + numbersPerBox * rival + Hexagons::size)});
            else if (!byView)
                meet(Stadiums::from(stadiums + Stadiums::size * rival));
        }
        return least;
    }
};

/// From a point on each edge.
HWY_INLINE void addBoxForce(const TurnedViews& views, const ArcSample& sample, const Outlines& outlines,
                            std::size_t index, Force& force) {
    const Hexagons own = Hexagons::from(outlines.boxes + numbersPerBox * index);
    const float along = 2.0F * sample.along - 1.0F;
    const std::array points{own.onEdge(0, along), own.onEdge(2, along), own.onEdge(4, along)};
    std::array<Floats, 6> a;
    std::array<Floats, 6> b;
    for (std::size_t i = 0; i < points.size(); ++i) {
        a[i] = points[i].place.x;
        b[i] = points[i].place.y;
        a[i + 3] = hn::MulSub(all(2.0F), own.center.x, a[i]);
        b[i + 3] = hn::MulSub(all(2.0F), own.center.y, b[i]);
    }
    const std::array<Floats, 6> least = outlines.coverOf(a, b, index);
    const auto weightOf = [&](std::size_t i) HWY_ATTR {
        return hn::IfThenElseZero(least[i] >= all(0.0F), views.weightAt(a[i], b[i]));
    };
    BoxPushes pushes;
    for (std::size_t i = 0; i < points.size(); ++i) pushes.addBoth(points[i], weightOf(i), weightOf(i + 3));
    pushes.addTo(force, outlines.onParts.shapes[index], 1.0F / lanes, [&](const Points& push) HWY_ATTR {
        return views.inSpace(push.x, push.y, outlines.onParts.parts[index]);
    });
}

/// From four points on the circles and four on the edges.
HWY_INLINE void addCapsuleForce(const TurnedViews& views, const ArcSample& sample, const Outlines& outlines,
                                std::size_t index, Force& force) {
    const ShapesOnParts& onParts = outlines.onParts;
    const Stadiums own = Stadiums::from(outlines.stadiums + Stadiums::size * index);
    const Floats radius = own.middle.radius;
    const Floats zero = all(0.0F);
    const Floats one = all(1.0F);
    const Floats perHalf = hn::Sqrt(own.perHalfSquared);
    const Floats sideA = hn::Neg(own.halfB) * perHalf;
    const Floats sideB = own.halfA * perHalf;
    const Floats endA = hn::CopySign(one, own.halfA);
    const Floats endB = hn::CopySign(one, own.halfB);
    constexpr std::size_t count = 8;
    const std::array<Floats, count> outA{one, hn::Neg(one), zero, zero, sideA, sideA, hn::Neg(sideA), hn::Neg(sideA)};
    const std::array<Floats, count> outB{zero, zero, one, hn::Neg(one), sideB, sideB, hn::Neg(sideB), hn::Neg(sideB)};
    const std::array<Floats, count> along{endA,
                                          hn::Neg(endA),
                                          endB,
                                          hn::Neg(endB),
                                          all(sample.along),
                                          all(sample.along - 1.0F),
                                          all(-sample.along),
                                          all(1.0F - sample.along)};
    std::array<Floats, count> a;
    std::array<Floats, count> b;
    for (std::size_t i = 0; i < count; ++i) {
        a[i] = hn::MulAdd(along[i], own.halfA, hn::MulAdd(outA[i], radius, own.middle.a));
        b[i] = hn::MulAdd(along[i], own.halfB, hn::MulAdd(outB[i], radius, own.middle.b));
    }
    const std::array<Floats, count> least = outlines.coverOf(a, b, index);
    // A point of an edge stands for half of it, and one of the circles for a quarter of a circle.
    const Floats edgeWeight = all(2.0F / std::numbers::pi_v<float>) / (perHalf * radius);
    Floats shiftA = zero, shiftB = zero, stretchA = zero, stretchB = zero, growth = zero, strength = zero;
    for (std::size_t i = 0; i < count; ++i) {
        const Floats weight =
            hn::IfThenElseZero(least[i] >= zero, views.weightAt(a[i], b[i])) * (i < 4 ? one : edgeWeight);
        shiftA = hn::MulAdd(weight, outA[i], shiftA);
        shiftB = hn::MulAdd(weight, outB[i], shiftB);
        stretchA = hn::MulAdd(weight * along[i], outA[i], stretchA);
        stretchB = hn::MulAdd(weight * along[i], outB[i], stretchB);
        growth += weight;
        strength += hn::Abs(weight);
    }
    constexpr float perPoint = 1.0F / (4 * lanes);
    force.shift += perPoint * views.inSpace(shiftA, shiftB, onParts.parts[index]);
    force.stretch += perPoint * views.inSpace(stretchA, stretchB, onParts.parts[index]);
    force.growth += perPoint * sum(growth);
    force.strength += perPoint * sum(strength);
}

void addOutlineForces(const ArcSample& sample, const ShapesOnParts& onParts, std::span<Force> forces, float* stadiums) {
    for (std::size_t lane = 0; lane < lanes; lane += width) {
        const TurnedViews views(sample, lane);
        const std::size_t count = onParts.shapes.size();
        const bool sortsByView = StadiumsByView::pays(count, forces.size());
        float* boxes = stadiums + Stadiums::size * (2 * count + lanes);
        for (std::size_t i = 0; i < count; ++i) {
            const Shape& shape = onParts.shapes[i];
            if (sortsByView || !shape.isBox())
                views.projectLong(shape, onParts.parts[i], stadiums + Stadiums::size * i);
            if (!shape.isBox()) continue;
            const Hexagons hexagons = views.projectBox(shape, onParts.parts[i]);
            hexagons.storeIn(boxes + numbersPerBox * i);
            store(hexagons.strips().lines, boxes + numbersPerBox * i + Hexagons::size);
        }
        Outlines outlines{onParts, stadiums, boxes};
        if (sortsByView) outlines.byView.emplace(stadiums, count, stadiums + Stadiums::size * count);
        for (std::size_t i = 0; i < forces.size(); ++i)
            if (onParts.shapes[i].isBox())
                addBoxForce(views, sample, outlines, i, forces[i]);
            else
                addCapsuleForce(views, sample, outlines, i, forces[i]);
    }
}

void addArcForces(const ArcSample& sample, const ShapesOnParts& onParts, std::span<Force> forces, float* discs) {
    for (std::size_t lane = 0; lane < lanes; lane += width) {
        const TurnedViews views(sample, lane);
        for (std::size_t i = 0; i < onParts.shapes.size(); ++i)
            views.project(onParts.shapes[i], onParts.parts[i], discs + Discs::size * i);
        for (std::size_t i = 0; i < forces.size(); ++i) addArcForce(views, onParts, discs, i, forces[i]);
    }
}

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spherefit::fit {

HWY_EXPORT(addArcForces);
HWY_EXPORT(addOutlineForces);

std::vector<ViewBatch> batchesOf(const Silhouettes& silhouettes, const std::optional<LabelMaps>& maps) {
    std::vector<ViewBatch> batches(silhouettes.windows().size() / lanes);
    for (std::size_t view = 0; view < silhouettes.windows().size(); ++view) {
        const Window& window = silhouettes.windows()[view];
        ViewBatch& batch = batches[view % batches.size()];
        const std::size_t lane = view / batches.size();
        batch.ofParts.resize(silhouettes.projectionsOf(view).size());
        for (std::size_t part = 0; const PartProjection& projection : silhouettes.projectionsOf(view)) {
            ViewBatch::PartProjections& projections = batch.ofParts[part++];
            for (int axis = 0; axis < 4; ++axis) {
                projections.right[axis][lane] = projection.right[axis];
                projections.up[axis][lane] = projection.up[axis];
                projections.toward[axis][lane] = projection.toward[axis];
            }
            projections.scale[lane] = projection.scale;
        }
        for (int axis = 0; axis < 2; ++axis) {
            batch.origin[axis][lane] = window.origin[axis];
            batch.scale[axis][lane] = window.scale[axis];
            if (!maps) continue;
            batch.mapOrigin[axis][lane] = maps->windowOf(view).origin[axis];
            batch.mapScale[axis][lane] = maps->windowOf(view).scale[axis];
        }
        batch.firstWord[lane] = static_cast<std::int32_t>(view * silhouettes.wordsPerView());
        if (maps) batch.firstPixel[lane] = static_cast<std::int32_t>(view * maps->pixelsPerMap());
    }
    return batches;
}

void sampleArcs(const ArcSample& sample, const ShapesOnParts& onParts, std::span<Force> forces,
                std::vector<float>& scratch) {
    std::ranges::fill(forces, Force{});
    const auto add = sample.hasOtherKinds ? HWY_DYNAMIC_DISPATCH(addOutlineForces) : HWY_DYNAMIC_DISPATCH(addArcForces);
    add(sample, onParts, forces, alignedRoom(scratch, lanes * (33 * onParts.shapes.size() + 6 * lanes)));
}

} // namespace spherefit::fit
#endif
