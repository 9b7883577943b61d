#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <numbers>
#include <random>

namespace spherefit::fit {

/// The standard's distributions differ between libraries; these give the same numbers everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t seed() { return engine_(); }
    float share() { return static_cast<float>(engine_() >> 40U) * 0x1p-24F; }
    float between(float low, float high) { return low + (high - low) * share(); }
    bool chance(float probability) { return share() < probability; }
    std::size_t below(std::size_t count) { return engine_() % count; }

    glm::vec3 direction() {
        const float height = between(-1.0F, 1.0F);
        const float angle = between(0.0F, 2.0F * std::numbers::pi_v<float>);
        const float ring = std::sqrt(1.0F - height * height);
        return {ring * std::cos(angle), ring * std::sin(angle), height};
    }

private:
    std::mt19937_64 engine_;
};

/// The best by `merit` of a few drawn at random.
template <typename Merit>
std::size_t tournament(std::size_t count, int draws, Random& random, Merit merit) {
    std::size_t best = random.below(count);
    for (auto bestMerit = merit(best); --draws > 0;) {
        const std::size_t rival = random.below(count);
        if (const auto rivalMerit = merit(rival); rivalMerit > bestMerit) {
            best = rival;
            bestMerit = rivalMerit;
        }
    }
    return best;
}

} // namespace spherefit::fit
