// Surface points that spheres must hold, and the pull that they have on them.
#pragma once

#include "fit/search/forces.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::fit {

/// The length by which a shape's steps and the depths in it are measured.
inline float scaleOf(const Shape& shape) {
    if (!shape.isBox()) return shape.radius;
    const glm::vec3& half = shape.halfSizes;
    const float longest = std::max({half.x, half.y, half.z});
    return shape.radius + 0.65F * (half.x + half.y + half.z - longest) + 0.03F * longest + 0.003F;
}

/// The square of the point's distance from the shape's core, in radii. For a box it is likewise 1 on the surface.
inline float depthIn(const Shape& shape, const glm::vec3& point) {
    if (shape.isBox()) {
        const glm::vec3 beyond = glm::abs((point - shape.center) * shape.frame) - shape.halfSizes;
        const float distance =
            glm::length(glm::max(beyond, 0.0F)) + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0F);
        const float share = std::max(1.0F + (distance - shape.radius) / scaleOf(shape), 0.0F);
        return share * share;
    }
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
    void addOuter(const PointSet& from, std::span<const Shape> spheres, float share) {
        addSome(from, spheres, share, 1.0F);
    }

    /// Adds those whose `depthIn` the shape is below `share`.
    void addInner(const PointSet& from, const Shape& shape, float share) { addSome(from, {&shape, 1}, share, -1.0F); }

    /// Those in the shape or just outside it.
    std::size_t countIn(const Shape& shape) const;

    /// The pull of the penalty sum over points of 1 / sum over spheres of exp(-u / softness), where u is how far out of
    /// the sphere the point lies, in its radii. A point on the surface of one sphere pulls it with strength 1.
    void pull(std::span<const Shape> spheres, float softness, std::span<Force> forces,
              std::vector<float>& scratch) const;

private:
    /// `side` is 1 for the outer ones, and -1 for the others.
    void addSome(const PointSet& from, std::span<const Shape> shapes, float share, float side);
    void reserve(std::size_t count);

    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> z_;
    std::size_t size_ = 0;
};

} // namespace spherefit::fit
