#include "fit/search/borders.hpp"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fit/search/borders.cpp"
#include <hwy/foreach_target.h>

#include "fit/scoring/chords-inl.hpp"
#include "fit/search/hexagons-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

constexpr float halfPi = 0.5F * std::numbers::pi_v<float>;

/// A depth carries its label in its last bits, so that one maximum finds both.
constexpr std::uint32_t labelInDepth = 0xFF;
constexpr float nowhere = 0x1p20F;
constexpr float band = 0.3F; ///< How near in depth two surfaces count as a seam, in radii.
constexpr std::size_t numbersPerShape = 21;

/// One shape in each view.
struct Solids {
    Points center;
    Floats radius;
    Axes axes;

    static HWY_INLINE Solids from(const float* numbers) {
        const auto at = [&](std::size_t index) HWY_ATTR { return load(numbers + index * width); };
        return {{at(0), at(1), at(2)}, at(3), {{at(4), at(5), at(6)}, at(7), at(8)}};
    }

    HWY_INLINE void storeIn(float* numbers) const {
        for (const Floats& values : {center.x, center.y, center.z, radius, axes.half.x, axes.half.y, axes.half.z,
                                     axes.perFlatSquared, axes.lead})
            store(values, std::exchange(numbers, numbers + width));
    }

    template <bool IsLong>
    HWY_INLINE bool coversAny(Floats x, Floats y) const {
        x -= center.x;
        y -= center.y;
        if constexpr (IsLong) {
            const Floats share = clampToEnds(hn::MulAdd(x, axes.half.x, y * axes.half.y) * axes.perFlatSquared);
            x = hn::NegMulAdd(share, axes.half.x, x);
            y = hn::NegMulAdd(share, axes.half.y, y);
        }
        return !hn::AllFalse(floats, hn::MulAdd(x, x, y * y) < radius * radius);
    }

    /// With depths from the origin.
    template <bool IsLong>
    HWY_INLINE Chords chordsAt(Floats x, Floats y) const {
        const Chords own = IsLong ? chordsOfCapsule(x - center.x, y - center.y, radius * radius, axes)
                                  : chordsOfSphere(x - center.x, y - center.y, radius * radius);
        return {own.inside, center.z + own.front, center.z + own.back};
    }
};

/// A line through each view, and the first of the other shapes that it meets from either side.
struct Probe {
    Floats x;
    Floats y;
    Floats front;
    Floats back;
};

/// A point of an outline.
struct Rim {
    Floats outX;
    Floats outY;
    Floats along;  ///< From -1 to 1, on the axis.
    Floats weight; ///< The share of a circle's length that it stands for.
    bool isOnEdge;
};

template <bool IsLong>
class Borders {
public:
    Borders(const BorderSample& sample, const ShapesOnParts& onParts, std::size_t lane, float* solids)
        : sample_(sample), onParts_(onParts), lane_(lane), solids_(solids) {
        for (std::size_t i = 0; i < onParts.shapes.size(); ++i) {
            if (isBox(i))
                projectBox(i);
            else
                project(i).storeIn(numbersOf(i));
        }
    }

    HWY_INLINE bool isBox(std::size_t index) const { return IsLong && onParts_.shapes[index].isBox(); }

    /// From a point on each edge of its outline, and one on each face.
    HWY_INLINE void addBoxForce(std::size_t index, Force& force) const {
        const Hexagons own = Hexagons::from(numbersOf(index));
        const glm::vec2 within = 2.0F * glm::vec2(sample_.along, sample_.rise) - 1.0F;
        std::array<BoxPoint, 12> points;
        std::array<Probe, 12> probes;
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = i < 6 ? own.onEdge(i, within.x) : own.onFace(i - 6, within);
            probes[i] = {points[i].place.x, points[i].place.y, all(-nowhere), all(nowhere)};
        }
        meetOthers(index, probes);

        const Floats perBand = all(1.0F / (band * onParts_.shapes[index].thickness()));
        BoxPushes pushes;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Floats depth = points[i].place.z;
            if (i < 6) {
                pushes.add(points[i], gainAtOutline(depth, probes[i], onParts_.labels[index]));
                continue;
            }
            const auto [fromFront, fromBack] = gainsOf(probes[i], onParts_.labels[index]);
            const auto isFront = points[i].out.z > all(0.0F);
            const Floats apart = hn::Abs(depth - hn::IfThenElse(isFront, probes[i].front, probes[i].back));
            const Floats nearness = hn::Max(hn::NegMulAdd(apart, perBand, all(1.0F)), all(0.0F)) * perBand;
            pushes.add(points[i], nearness * hn::IfThenElse(isFront, fromFront, fromBack));
        }
        pushes.addTo(force, onParts_.shapes[index], sample_.scale / (2 * lanes),
                     [&](const Points& push) HWY_ATTR { return inSpace(push, index); });
    }

    HWY_INLINE void addForce(std::size_t index, Force& force) const {
        const Solids own = Solids::from(numbersOf(index));
        const std::array<Rim, rimCount> rims = rimsOf(own);
        const float ring = std::cos(halfPi * sample_.rise);
        std::array<Probe, 2 * rimCount> probes;
        for (std::size_t i = 0; i < probes.size(); ++i) {
            const Rim& rim = rims[i / 2];
            const Floats reach = own.radius * all(i % 2 == 0 ? 1.0F : ring);
            probes[i] = {hn::MulAdd(rim.along, own.axes.half.x, hn::MulAdd(rim.outX, reach, own.center.x)),
                         hn::MulAdd(rim.along, own.axes.half.y, hn::MulAdd(rim.outY, reach, own.center.y)),
                         all(-nowhere), all(nowhere)};
        }
        meetOthers(index, probes);

        const Floats zero = all(0.0F);
        Pushes pushes{{zero, zero, zero}, {zero, zero, zero}, zero, zero};
        const Label label = onParts_.labels[index];
        for (std::size_t i = 0; i < rimCount; ++i) {
            pushOutline(own, rims[i], probes[2 * i], label, pushes);

            pushSeam(own, rims[i].weight * all(rims[i].isOnEdge ? 1.0F : ring), probes[2 * i + 1], label, pushes);
        }
        const float share = sample_.scale / (2 * lanes); // Each line carries two bullets.
        force.shift += share * inSpace(pushes.shift, index);
        if constexpr (IsLong) force.stretch += share * inSpace(pushes.stretch, index);
        force.growth += share * sum(pushes.growth);
        force.strength += share * sum(pushes.strength);
    }

private:
    static constexpr std::size_t rimCount = IsLong ? 4 : 2;

    struct Pushes {
        Points shift;
        Points stretch;
        Floats growth;
        Floats strength;

        HWY_INLINE void add(Floats weight, const Points& normal, Floats along) {
            shift = plusAlong(shift, weight, normal);
            if constexpr (IsLong) stretch = plusAlong(stretch, weight * along, normal);
            growth += weight;
            strength += hn::Abs(weight);
        }
    };

    HWY_INLINE Floats get(const ViewBatch::Numbers& numbers) const { return load(&numbers[lane_]); }
    HWY_INLINE Points get(const std::array<ViewBatch::Numbers, 4>& axis) const {
        return {get(axis[0]), get(axis[1]), get(axis[2])};
    }

    HWY_INLINE float* numbersOf(std::size_t index) const {
        return solids_ + (IsLong ? numbersPerShape : 9) * width * index;
    }

    /// Of a point or a direction in the shape's part.
    HWY_INLINE Points seen(const glm::vec3& vector, bool isPoint, std::size_t index) const {
        const ViewBatch::PartProjections& by = sample_.batch->ofParts[onParts_.parts[index]];
        const Points turned{dot(get(by.right), vector), dot(get(by.up), vector), dot(get(by.toward), vector)};
        return isPoint ? Points{turned.x + get(by.right[3]), turned.y + get(by.up[3]), turned.z + get(by.toward[3])}
                       : turned;
    }

    /// Its Hexagons, and then its Slabs.
    HWY_INLINE void projectBox(std::size_t index) const {
        const Shape& box = onParts_.shapes[index];
        const auto side = [&](int axis) HWY_ATTR { return seen(box.frame[axis] * box.halfSizes[axis], false, index); };
        const Hexagons hexagons{seen(box.center, true, index), {side(0), side(1), side(2)}};
        hexagons.storeIn(numbersOf(index));
        store(Slabs::of(hexagons.sides).planes, numbersOf(index) + Hexagons::size);
    }

    HWY_INLINE Chords chordsAt(std::size_t index, Floats x, Floats y) const {
        if (!isBox(index)) return Solids::from(numbersOf(index)).template chordsAt<IsLong>(x, y);
        const Slabs slabs{loadThree(numbersOf(index) + Hexagons::size)};
        const Points center = loadPoints(numbersOf(index));
        const Chords own = slabs.chordsAt(x - center.x, y - center.y);
        return {own.inside, center.z + own.front, center.z + own.back};
    }

    HWY_INLINE Solids project(std::size_t index) const {
        const Shape& shape = onParts_.shapes[index];
        const Floats zero = all(0.0F);
        return {seen(shape.center, true, index),
                all(shape.radius) * get(sample_.batch->ofParts[onParts_.parts[index]].scale),
                IsLong ? Axes::of(seen(shape.half, false, index)) : Axes{{zero, zero, zero}, zero, zero}};
    }

    /// The sum over the views, as the shape's part feels it in its rest pose.
    HWY_INLINE glm::vec3 inSpace(const Points& push, std::size_t index) const {
        const ViewBatch::PartProjections& by = sample_.batch->ofParts[onParts_.parts[index]];
        const auto total = [&](std::size_t axis) HWY_ATTR {
            return sum(hn::MulAdd(push.x, get(by.right[axis]),
                                  hn::MulAdd(push.y, get(by.up[axis]), push.z * get(by.toward[axis]))));
        };
        return {total(0), total(1), total(2)};
    }

    /// Opposite points, so that what they share moves nothing.
    HWY_INLINE std::array<Rim, rimCount> rimsOf(const Solids& own) const {
        const Floats x = all(std::cos(sample_.angle));
        const Floats y = all(std::sin(sample_.angle));
        const Points& half = own.axes.half;
        const Floats end = hn::CopySign(all(1.0F), hn::MulAdd(x, half.x, y * half.y));
        std::array<Rim, rimCount> rims;
        rims[0] = {x, y, end, all(0.5F), false};
        rims[1] = {hn::Neg(x), hn::Neg(y), hn::Neg(end), all(0.5F), false};
        if constexpr (IsLong) {
            const Floats perFlat = hn::Sqrt(own.axes.perFlatSquared);
            const Floats weight = all(std::numbers::inv_pi_v<float>) / (perFlat * own.radius);
            const float along = 2.0F * sample_.along - 1.0F;
            rims[2] = {hn::Neg(half.y) * perFlat, half.x * perFlat, all(along), weight, true};
            rims[3] = {half.y * perFlat, hn::Neg(half.x) * perFlat, all(-along), weight, true};
        }
        return rims;
    }

    template <std::size_t Count>
    HWY_INLINE void meetOthers(std::size_t index, std::array<Probe, Count>& probes) const {
        // Most shapes are in no view's way. Listing the others without a branch saves their roots.
        constexpr std::size_t atOnce = 64;
        for (std::size_t first = 0; first < onParts_.shapes.size(); first += atOnce) {
            std::array<std::array<std::uint32_t, atOnce + 1>, Count> met;
            std::array<std::size_t, Count> counts{};
            for (std::size_t rival = first; rival < std::min(first + atOnce, onParts_.shapes.size()); ++rival) {
                if (rival == index) continue;
                if (isBox(rival)) { // It takes no root.
                    for (Probe& probe : probes) meet(rival, probe);
                    continue;
                }
                const Solids other = Solids::from(numbersOf(rival));
                for (std::size_t i = 0; i < probes.size(); ++i) {
                    met[i][counts[i]] = static_cast<std::uint32_t>(rival);
                    counts[i] += other.template coversAny<IsLong>(probes[i].x, probes[i].y) ? 1 : 0;
                }
            }
            for (std::size_t i = 0; i < probes.size(); ++i)
                for (const std::uint32_t rival : std::span(met[i]).first(counts[i])) meet(rival, probes[i]);
        }
    }

    HWY_INLINE void meet(std::size_t rival, Probe& probe) const {
        const auto labelled = [&](Floats depth) HWY_ATTR {
            return hn::BitCast(floats, hn::AndNot(hn::Set(words, labelInDepth), hn::BitCast(words, depth)) |
                                           hn::Set(words, onParts_.labels[rival]));
        };
        const Chords chords = chordsAt(rival, probe.x, probe.y);
        const auto meets = chords.inside > all(0.0F);
        probe.front = hn::Max(probe.front, hn::IfThenElse(meets, labelled(chords.front), all(-nowhere)));
        probe.back = hn::Min(probe.back, hn::IfThenElse(meets, labelled(chords.back), all(nowhere)));
    }

    /// What the value gains if the probe's bullets go to `label`: the one from the front, and the one from the back.
    HWY_INLINE std::array<Floats, 2> gainsOf(const Probe& probe, Label label) const {
        const ViewBatch& batch = *sample_.batch;
        const int size = sample_.maps->size();
        // The border of a map is empty, so a point beyond it may be taken for one on it.
        const auto pixel = [&](Floats position, std::size_t axis) HWY_ATTR {
            const Floats exact = (position - get(batch.mapOrigin[axis])) * get(batch.mapScale[axis]);
            return hn::NearestInt(hn::Min(hn::Max(exact, all(0.0F)), all(static_cast<float>(size - 1))));
        };
        const Ints x = pixel(probe.x, 0);
        const Ints y = pixel(probe.y, 1);
        const Ints inTile = hn::Set(ints, 3);
        const Ints place = hn::AndNot(inTile, y) * hn::Set(ints, size) +
                           hn::ShiftLeft<2>(hn::AndNot(inTile, x) + (y & inTile)) + (x & inTile);
        const Words struck =
            hn::GatherIndex(words, sample_.maps->pixels().data(), hn::LoadU(ints, &batch.firstPixel[lane_]) + place);

        const auto gain = [&](Words struckLabel, Floats rival) HWY_ATTR {
            const float* table = sample_.gains->table.data();
            const Ints row = hn::BitCast(ints, struckLabel) * hn::Set(ints, static_cast<int>(sample_.gains->labels));
            const Ints rivalLabel = hn::BitCast(ints, hn::BitCast(words, rival) & hn::Set(words, labelInDepth));
            return hn::GatherIndex(floats, table + label, row) - hn::GatherIndex(floats, table, row + rivalLabel);
        };
        return {gain(struck & hn::Set(words, labelMask), probe.front), gain(hn::ShiftRight<16>(struck), probe.back)};
    }

    HWY_INLINE Floats gainAtOutline(Floats depth, const Probe& probe, Label label) const {
        const auto [fromFront, fromBack] = gainsOf(probe, label);
        return hn::IfThenElseZero(depth > probe.front, fromFront) + hn::IfThenElseZero(depth < probe.back, fromBack);
    }

    HWY_INLINE void pushOutline(const Solids& own, const Rim& rim, const Probe& probe, Label label,
                                Pushes& pushes) const {
        const Floats gain = gainAtOutline(hn::MulAdd(rim.along, own.axes.half.z, own.center.z), probe, label);
        pushes.add(rim.weight * gain, {rim.outX, rim.outY, all(0.0F)}, rim.along);
    }

    HWY_INLINE void pushSeam(const Solids& own, Floats weight, const Probe& probe, Label label, Pushes& pushes) const {
        const Chords chords = own.template chordsAt<IsLong>(probe.x, probe.y);
        const std::array<Floats, 2> gains = gainsOf(probe, label);
        const Floats perRadius = all(1.0F) / own.radius;
        const Points& half = own.axes.half;
        for (const bool isFront : {true, false}) {
            const Floats depth = isFront ? chords.front : chords.back;
            const Floats apart = hn::Abs(depth - (isFront ? probe.front : probe.back)) * perRadius;
            const Floats nearness = hn::Max(all(1.0F / band) - apart * all(1.0F / (band * band)), all(0.0F));
            Points out{probe.x - own.center.x, probe.y - own.center.y, depth - own.center.z};
            Floats along = all(0.0F);
            Floats stretch = all(halfPi);
            if constexpr (IsLong) {
                along = clampToEnds(hn::MulAdd(out.x, half.x, hn::MulAdd(out.y, half.y, out.z * half.z)) /
                                    hn::MulAdd(half.z, half.z, all(1.0F) / own.axes.perFlatSquared));
                out = {hn::NegMulAdd(along, half.x, out.x), hn::NegMulAdd(along, half.y, out.y),
                       hn::NegMulAdd(along, half.z, out.z)};
                // A tube that points at the viewer shows little of itself for its area.
                const Floats facing = all(std::sin(halfPi * sample_.rise));
                stretch *= facing / hn::Max(hn::Abs(out.z) * perRadius, hn::MulAdd(facing, all(0.3F), all(1e-6F)));
            }
            pushes.add(weight * stretch * nearness * gains[isFront ? 0 : 1],
                       {out.x * perRadius, out.y * perRadius, out.z * perRadius}, along);
        }
    }

    const BorderSample& sample_;
    const ShapesOnParts& onParts_;
    std::size_t lane_;
    float* solids_;
};

template <bool IsLong>
HWY_INLINE void addForces(const BorderSample& sample, const ShapesOnParts& onParts, std::span<Force> forces,
                          float* solids) {
    for (std::size_t lane = 0; lane < lanes; lane += width) {
        const Borders<IsLong> borders(sample, onParts, lane, solids);
        for (std::size_t i = 0; i < forces.size(); ++i)
            if (borders.isBox(i))
                borders.addBoxForce(i, forces[i]);
            else
                borders.addForce(i, forces[i]);
    }
}

void addBorderForces(const BorderSample& sample, const ShapesOnParts& onParts, std::span<Force> forces, float* solids) {
    if (sample.hasOtherKinds)
        addForces<true>(sample, onParts, forces, solids);
    else
        addForces<false>(sample, onParts, forces, solids);
}

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spherefit::fit {

HWY_EXPORT(addBorderForces);

void sampleBorders(const BorderSample& sample, const ShapesOnParts& onParts, std::span<Force> forces,
                   std::vector<float>& scratch) {
    HWY_DYNAMIC_DISPATCH(addBorderForces)
    (sample, onParts, forces, alignedRoom(scratch, HWY_NAMESPACE::numbersPerShape * lanes * onParts.shapes.size()));
}

} // namespace spherefit::fit
#endif
