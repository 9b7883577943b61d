// A model's outline from many directions. By Cauchy's formula the measure of the lines that hit a shape is its mean
// silhouette area, so every score is a ratio of the areas here.
#pragma once

#include <span>
#include <vector>

#include "fit/raster.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::fit {

struct Areas {
    double model = 0.0;
    double spheres = 0.0;
    double both = 0.0;

    Areas& operator+=(const Areas& other);

    /// Agreement, with each missed bullet counted `missWeight` times.
    double agreement(double missWeight = 1.0) const;
};

struct Resolution {
    std::size_t views = 256; ///< A multiple of `lanes`.
    int size = 128;
};

class Silhouettes {
public:
    /// The triangles lie in the unit ball.
    Silhouettes(std::span<const model::Triangle> triangles, BulletDirections bullets, Resolution resolution);

    std::span<const Window> windows() const { return windows_; }
    int size() const { return size_; }
    std::size_t wordsPerView() const { return static_cast<std::size_t>(size_ * size_ / 32); }
    std::span<const std::uint32_t> words() const { return words_; }

    /// Of every `stride`-th view.
    std::vector<Areas> areas(std::span<const Sphere> spheres, std::size_t stride = 1) const;

    /// The same summed, for spheres that are known to cover the model.
    Areas areasOfCover(std::span<const Sphere> spheres, std::size_t stride) const;

private:
    void rasterize(std::span<const model::Triangle> triangles);

    std::vector<Window> windows_;
    int size_;
    std::vector<std::uint32_t> words_;
    std::vector<double> modelAreas_;
};

} // namespace spherefit::fit
