#pragma once

#include <fmt/os.h>

#include <chrono>
#include <cmath>
#include <filesystem>
#include <numbers>

namespace spherefit::bench {

/// A lumpy ring of about so many triangles, as an OBJ file. Its shape does not depend on their number.
inline void writeRing(const std::filesystem::path& file, int triangles) {
    const int around = static_cast<int>(std::sqrt(triangles / 8.0));
    const int along = 4 * around;
    auto out = fmt::output_file(file.string());
    for (int i = 0; i < along; ++i) {
        for (int j = 0; j < around; ++j) {
            const double u = 2.0 * std::numbers::pi * i / along;
            const double v = 2.0 * std::numbers::pi * j / around;
            const double thickness = 0.25 + 0.12 * std::sin(5.0 * u) * std::cos(2.0 * v);
            const double reach = 1.0 + thickness * std::cos(v);
            out.print("v {:.6f} {:.6f} {:.6f}\n", reach * std::cos(u),
                      thickness * std::sin(v) + 0.3 * std::sin(2.0 * u), reach * std::sin(u));
        }
    }
    const auto at = [&](int i, int j) { return i % along * around + j % around + 1; };
    for (int i = 0; i < along; ++i)
        for (int j = 0; j < around; ++j)
            out.print("f {0} {1} {2}\nf {0} {2} {3}\n", at(i, j), at(i, j + 1), at(i + 1, j + 1), at(i + 1, j));
}

/// The best of a few runs, since a busy machine only ever adds time.
template <typename Work>
double secondsOf(const Work& work, int runs = 3) {
    double best = INFINITY;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

} // namespace spherefit::bench
