// Quaternions in vectors. No multiply-add is fused here, so every instruction set gives the same bits.
#if defined(SPHEREFIT_TURNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_TURNS_INL
#undef SPHEREFIT_TURNS_INL
#else
#define SPHEREFIT_TURNS_INL
#endif

#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

struct Turns {
    Floats x;
    Floats y;
    Floats z;
    Floats w;
};

HWY_INLINE Floats plainDot(const Points& a, const Points& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HWY_INLINE Floats plainDot(const Turns& a, const Turns& b) {
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}

HWY_INLINE Points plainCross(const Points& a, const Points& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

HWY_INLINE Turns scaled(const Turns& turns, Floats factor) {
    return {turns.x * factor, turns.y * factor, turns.z * factor, turns.w * factor};
}

HWY_INLINE Turns normalised(const Turns& turns) {
    return scaled(turns, all(1.0F) / hn::Sqrt(plainDot(turns, turns)));
}

/// `turns`, with the sign that lies nearer to `other`.
HWY_INLINE Turns nearTo(const Turns& other, const Turns& turns) {
    return scaled(turns, hn::IfThenElse(plainDot(other, turns) < all(0.0F), all(-1.0F), all(1.0F)));
}

HWY_INLINE Turns chosen(Flags flags, const Turns& yes, const Turns& no) {
    return {hn::IfThenElse(flags, yes.x, no.x), hn::IfThenElse(flags, yes.y, no.y), hn::IfThenElse(flags, yes.z, no.z),
            hn::IfThenElse(flags, yes.w, no.w)};
}

HWY_INLINE Turns load(const TurnGroup& group, std::size_t lane) {
    return {load(group.x, lane), load(group.y, lane), load(group.z, lane), load(group.w, lane)};
}

HWY_INLINE void store(const Turns& turns, TurnGroup& group, std::size_t lane) {
    hn::StoreU(turns.x, floats, &group.x[lane]);
    hn::StoreU(turns.y, floats, &group.y[lane]);
    hn::StoreU(turns.z, floats, &group.z[lane]);
    hn::StoreU(turns.w, floats, &group.w[lane]);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
