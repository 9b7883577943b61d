// Surface points that spheres must hold, and the pull that they have on them.
#pragma once

#include "fit/search/forces.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::fit {

/// The square of the point's distance from the shape's core, in radii.
inline float depthIn(const Shape& shape, const glm::vec3& point) {
    const glm::vec3 offset = shape.offsetTo(point);
    return glm::dot(offset, offset) / (shape.radius * shape.radius);
}

class PointSet {
public:
    static constexpr std::size_t vectorsAtOnce = 4; ///< The kernels read so many, also past the last point.

    std::size_t size() const { return size_; }
    glm::vec3 operator[](std::size_t index) const { return {x_[index], y_[index], z_[index]}; }
    void clear() { size_ = 0; }
    void add(const glm::vec3& point);

    /// Adds those of `from` whose squared distance from every sphere is above `share` of its squared radius.
    void addOuter(const PointSet& from, std::span<const Shape> spheres, float share);

    /// Those in the shape or just outside it.
    std::size_t countIn(const Shape& shape) const;

    /// The pull of the penalty sum over points of 1 / sum over spheres of exp(-u / softness), where u is how far out of
    /// the sphere the point lies, in its radii. A point on the surface of one sphere pulls it with strength 1.
    void pull(std::span<const Shape> spheres, float softness, std::span<Force> forces,
              std::vector<float>& scratch) const;

private:
    void reserve(std::size_t count);

    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> z_;
    std::size_t size_ = 0;
};

} // namespace spherefit::fit
