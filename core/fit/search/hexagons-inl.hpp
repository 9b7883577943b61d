// A box as each of a few views sees it. Highway includes this once for each instruction set.
#if defined(SPHEREFIT_HEXAGONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_HEXAGONS_INL
#undef SPHEREFIT_HEXAGONS_INL
#else
#define SPHEREFIT_HEXAGONS_INL
#endif

#include <numbers>

#include "fit/scoring/vectors-inl.hpp"
#include "fit/search/forces.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::fit::HWY_NAMESPACE {

/// A point of a box's surface.
struct BoxPoint {
    Points place;
    Points out;                   ///< As long as the edge that it stands for, or as large as the face.
    std::array<Floats, 3> shares; ///< Of each half side, from -1 to 1.
};

/// A box's outline as the three strips that cross in it. In each, a sum of x, y and 1 goes from -1 to 1.
struct Strips {
    std::array<Points, 3> lines;

    /// Negative for a point inside.
    HWY_INLINE Floats powerAt(Floats x, Floats y) const {
        const auto across = [&](const Points& line)
                                HWY_ATTR { return hn::Abs(hn::MulAdd(x, line.x, hn::MulAdd(y, line.y, line.z))); };
        return hn::Max(across(lines[0]), hn::Max(across(lines[1]), across(lines[2]))) - all(1.0F);
    }
};

/// x and y lie in the view's plane, and z points to the viewer.
struct Hexagons {
    Points center;
    std::array<Points, 3> sides; ///< Half of each.

    static constexpr std::size_t size = 12 * width;

    static HWY_INLINE Hexagons from(const float* numbers) {
        return {loadPoints(numbers), loadThree(numbers + 3 * width)};
    }

    HWY_INLINE void storeIn(float* numbers) const {
        store(center, numbers);
        store(sides, numbers + 3 * width);
    }

    HWY_INLINE Strips strips() const {
        Strips found;
        for (std::size_t i = 0; i < 3; ++i) {
            const Floats perWidth = all(1.0F) / (hn::Abs(turnFrom(i)) + hn::Abs(turnFrom((i + 2) % 3)) + all(1e-12F));
            const Floats byX = sides[i].y * perWidth;
            const Floats byY = hn::Neg(sides[i].x) * perWidth;
            found.lines[i] = {byX, byY, hn::NegMulAdd(center.x, byX, hn::Neg(center.y * byY))};
        }
        return found;
    }

    /// On one of the outline's six edges, at -1 to 1 along it.
    HWY_INLINE BoxPoint onEdge(std::size_t edge, float along) const {
        const std::size_t axis = edge / 2;
        const float way = edge % 2 == 0 ? 1.0F : -1.0F;
        std::array<Floats, 3> shares;
        shares[axis] = all(way * along);
        shares[(axis + 1) % 3] = hn::CopySign(all(1.0F), turnFrom(axis)) * all(way);
        shares[(axis + 2) % 3] = hn::CopySign(all(1.0F), turnFrom((axis + 2) % 3)) * all(-way);
        return {
            placeOf(shares), {sides[axis].y * all(-2.0F * way), sides[axis].x * all(2.0F * way), all(0.0F)}, shares};
    }

    HWY_INLINE BoxPoint onFace(std::size_t face, const glm::vec2& within) const {
        const std::size_t axis = face / 2;
        const float way = face % 2 == 0 ? 1.0F : -1.0F;
        std::array<Floats, 3> shares;
        shares[axis] = all(way);
        shares[(axis + 1) % 3] = all(way * within.x);
        shares[(axis + 2) % 3] = all(way * within.y);
        const Points normal = cross(sides[(axis + 1) % 3], sides[(axis + 2) % 3]);
        const Floats scale = hn::CopySign(all(4.0F), dot(normal, sides[axis])) * all(way);
        return {placeOf(shares), {normal.x * scale, normal.y * scale, normal.z * scale}, shares};
    }

private:
    /// To the next side.
    HWY_INLINE Floats turnFrom(std::size_t side) const {
        const Points& next = sides[(side + 1) % 3];
        return hn::MulSub(sides[side].x, next.y, sides[side].y * next.x);
    }

    HWY_INLINE Points placeOf(const std::array<Floats, 3>& shares) const {
        return plusAlong(plusAlong(plusAlong(center, shares[0], sides[0]), shares[1], sides[1]), shares[2], sides[2]);
    }
};

/// Sums weighted points of one box.
class BoxPushes {
public:
    HWY_INLINE BoxPushes() : shift_(all(glm::vec3(0.0F))), onSides_{shift_, shift_, shift_}, strength_(all(0.0F)) {}

    HWY_INLINE void add(const BoxPoint& point, Floats weight) { push(point, weight, weight, hn::Abs(weight)); }

    /// The point, and the one across the box's centre from it.
    HWY_INLINE void addBoth(const BoxPoint& point, Floats weight, Floats opposite) {
        push(point, weight - opposite, weight + opposite, hn::Abs(weight) + hn::Abs(opposite));
    }

    /// `inSpace` sums Points over the views, as the box's part feels them.
    template <typename InSpace>
    HWY_INLINE void addTo(Force& force, const Shape& box, float perView, const InSpace& inSpace) const {
        const float share = perView / (2.0F * std::numbers::pi_v<float> * girthRadius(box));
        force.shift += share * inSpace(shift_);
        force.addOnSides(box, share * glm::mat3(inSpace(onSides_[0]), inSpace(onSides_[1]), inSpace(onSides_[2])));
        force.strength += share * sum(strength_);
    }

private:
    HWY_INLINE void push(const BoxPoint& point, Floats onCenter, Floats onSides, Floats strength) {
        shift_ = plusAlong(shift_, onCenter, point.out);
        for (std::size_t i = 0; i < 3; ++i) onSides_[i] = plusAlong(onSides_[i], onSides * point.shares[i], point.out);
        strength_ = hn::MulAdd(strength, hn::Sqrt(dot(point.out, point.out)), strength_);
    }

    Points shift_;
    std::array<Points, 3> onSides_;
    Floats strength_;
};

} // namespace spherefit::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
