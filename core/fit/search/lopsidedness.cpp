#include "fit/search/lopsidedness.hpp"

#include "fit/search/cell_set.hpp"

namespace spherefit::fit {

Lopsidedness::Lopsidedness(std::span<const model::Triangle> triangles, const model::MirrorPlane& plane,
                           model::StopToken stop) {
    const float spacing = spacingFor(triangles, 20'000);
    const auto cellOf = [&](const glm::vec3& point) { return glm::uvec3((point + 5.0F) / spacing); };
    CellSet taken;
    for (const PointSet& points : spreadPoints(triangles, spacing, stop)) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            all_.add(points[i]);
            taken.insert(cellOf(points[i]));
        }
    }
    for (std::size_t i = 0; i < all_.size(); ++i) {
        const glm::uvec3 corner = cellOf(plane.reflect(all_[i])) - 1U;
        bool hasImage = false;
        for (unsigned cell = 0; cell < 27 && !hasImage; ++cell)
            hasImage = taken.contains(corner + glm::uvec3((cell + 1) % 3, (cell / 3 + 1) % 3, (cell / 9 + 1) % 3));
        if (!hasImage) lone_.add(all_[i]);
    }
}

bool Lopsidedness::isShapedByIt(const Shape& shape, std::span<const Shape> others) const {
    constexpr std::size_t fewest = 3;
    if (lone_.countIn(shape) < fewest) return false;
    PointSet left;
    left.addOuter(lone_, others, 1.0F);
    // An early shape holds much of the model, and a few lone points should not cost it its twin.
    return left.countIn(shape) >= std::max(fewest, all_.countIn(shape) / 40);
}

bool Lopsidedness::standsAlone(const Shape& shape, const Shape& image) const {
    const std::size_t lone = lone_.countIn(shape);
    if (lone == 0) return false;
    const std::size_t held = all_.countIn(shape);
    return 2 * lone > held && 3 * all_.countIn(image) < held;
}

} // namespace spherefit::fit
