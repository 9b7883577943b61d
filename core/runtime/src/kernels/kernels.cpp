// Highway compiles the kernels, but the choice among them is made here: its own would have every game link its library.
#include "kernels/kernels.hpp"

#include <atomic>
#include <vector>

// Only the sets that are chosen below. A group fills a vector of AVX2, and NEON has doubles only in 64 bits.
#if defined(__aarch64__) || defined(_M_ARM64)
// The bit after HWY_NEON is HWY_NEON_WITHOUT_AES, the baseline of a Highway that knows that name.
#define HWY_DISABLED_TARGETS ~(HWY_NEON | HWY_NEON << 1 | HWY_EMU128 | HWY_SCALAR)
#else
#define HWY_DISABLED_TARGETS ~(HWY_AVX2 | HWY_SSE4 | HWY_EMU128 | HWY_SCALAR)
#endif

#if defined(_MSC_VER) && defined(_M_X64)
#define NOMINMAX
#include <windows.h>
#define SPHEREFIT_CPU_HAS(gccName, windowsName) IsProcessorFeaturePresent(PF_##windowsName##_INSTRUCTIONS_AVAILABLE)
#elif defined(__x86_64__)
#define SPHEREFIT_CPU_HAS(gccName, windowsName) (__builtin_cpu_init(), __builtin_cpu_supports(gccName))
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include "kernels/batch-inl.hpp"
#include "kernels/candidates-inl.hpp"
#include "kernels/closest-inl.hpp"
#include "kernels/headings-inl.hpp"
#include "kernels/joints-inl.hpp"
#include "kernels/pairs-inl.hpp"
#include "kernels/regroup-inl.hpp"
#include "kernels/targets-inl.hpp"

namespace spherefit::detail::HWY_NAMESPACE {

template <typename Form, typename Cast>
constexpr CastKernels<Cast> kernelsFor{
    &closest<std::optional<Hit>, Form, Instance, Cast>, &closest<std::optional<Hit>, Form, Moment, Cast>,
    &closest<ShapeHit, Form, Instance, Cast>, &closestOfEach<std::optional<Hit>, Form, Cast>,
    &closestOfEach<ShapeHit, Form, Cast>};

constexpr Kernels kernels{std::string_view(HWY_STR(HWY_NAMESPACE)).substr(2),
                          &regroup,
                          &findHeadings,
                          &placeOnArcs,
                          &poseJoints,
                          &findCandidates,
                          &findPairs,
                          &findTargets,
                          {kernelsFor<Sphere, Ray>, kernelsFor<Capsule, Ray>, kernelsFor<Convex, Ray>},
                          {kernelsFor<Sphere, Bullet>, kernelsFor<Capsule, Bullet>, kernelsFor<Convex, Bullet>}};

} // namespace spherefit::detail::HWY_NAMESPACE

#if HWY_ONCE
namespace spherefit::detail {
namespace {

std::vector<const Kernels*> detectKernels() {
    std::vector<const Kernels*> found;
#if defined(SPHEREFIT_CPU_HAS) && (HWY_TARGETS & HWY_AVX2) && HWY_STATIC_TARGET != HWY_AVX2
    if (SPHEREFIT_CPU_HAS("avx2", AVX2) && SPHEREFIT_CPU_HAS("fma", AVX2) && SPHEREFIT_CPU_HAS("bmi2", AVX2))
        found.push_back(&N_AVX2::kernels);
#endif
#if defined(SPHEREFIT_CPU_HAS) && (HWY_TARGETS & HWY_SSE4) && HWY_STATIC_TARGET != HWY_SSE4
    if (SPHEREFIT_CPU_HAS("sse4.2", SSE4_2)) found.push_back(&N_SSE4::kernels);
#endif
    found.push_back(&HWY_STATIC_DISPATCH(kernels));
    return found;
}

std::atomic<const Kernels*> choice = nullptr;

} // namespace

std::span<const Kernels* const> supportedKernels() {
    static const std::vector<const Kernels*> supported = detectKernels();
    return supported;
}

const Kernels& chosenKernels() {
    const Kernels* chosen = choice;
    return chosen != nullptr ? *chosen : *supportedKernels().front();
}

void chooseKernels(const Kernels& kernels) {
    choice = &kernels;
}

} // namespace spherefit::detail
#endif
