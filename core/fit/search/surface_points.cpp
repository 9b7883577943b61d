#include "fit/search/surface_points.hpp"

#include <algorithm>

#include "fit/random.hpp"
#include "fit/search/cell_set.hpp"
#include "model/triangle.hpp"

namespace spherefit::fit {
namespace {

/// Keeps the first point that falls in each cell, at the coarsest level whose cell is still free.
class Thinner {
public:
    Thinner(float spacing, model::StopToken stop) : perCell_(1.0F / spacing), stop_(stop) {}

    void offer(const glm::vec3& point) {
        const glm::uvec3 cell((point + 5.0F) * perCell_);
        if (cell == lastCell_) return;
        stop_.check();
        lastCell_ = cell;
        std::size_t level = points.size();
        for (unsigned shift = 0; level > 0 && taken_[level - 1].insert(cell >> shift); ++shift) --level;
        if (level < points.size()) points[level].add(point);
    }

    SurfacePoints points;

private:
    float perCell_;
    model::StopToken stop_;
    glm::uvec3 lastCell_{~0U};
    std::array<CellSet, std::tuple_size_v<SurfacePoints>> taken_;
};

void offerEdges(std::span<const model::Triangle> triangles, float spacing, Thinner& thinner) {
    constexpr float mostPoints = 1e6F;
    double length = 0.0;
    for (const auto& [a, b, c] : triangles) length += glm::distance(a, b) + glm::distance(b, c) + glm::distance(c, a);
    const float step = std::max(spacing, static_cast<float>(length) / mostPoints);
    for (const model::Triangle& triangle : triangles) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::vec3& from = triangle[corner];
            const glm::vec3& to = triangle[(corner + 1) % 3];
            const int pieces = static_cast<int>(glm::distance(from, to) / step) + 1;
            for (int i = 1; i < pieces; ++i)
                thinner.offer(glm::mix(from, to, static_cast<float>(i) / static_cast<float>(pieces)));
        }
    }
}

void offerFaces(std::span<const model::Triangle> triangles, float spacing, Thinner& thinner) {
    // The R2 sequence (Roberts 2018) leaves smaller holes than random points do.
    const glm::vec2 stride{0.75487767F, 0.56984029F};
    glm::vec2 at(0.5F);
    for (const model::Triangle& triangle : triangles) {
        const auto& [a, b, c] = triangle;
        const int count = static_cast<int>(2.0 * model::area(triangle) / (spacing * spacing));
        for (int i = 0; i < count; ++i) {
            at = glm::fract(at + stride);
            const glm::vec2 inside = at.x + at.y > 1.0F ? 1.0F - at : at;
            thinner.offer(a + inside.x * (b - a) + inside.y * (c - a));
        }
    }
}

} // namespace

double totalArea(std::span<const model::Triangle> triangles) {
    double total = 0.0;
    for (const model::Triangle& triangle : triangles) total += model::area(triangle);
    return total;
}

float spacingFor(std::span<const model::Triangle> triangles, std::size_t count) {
    const auto points = static_cast<double>(count);
    return static_cast<float>(std::clamp(std::sqrt(totalArea(triangles) / points), 8.0 / points, 0.05));
}

std::vector<Facet> spreadFacets(std::span<const model::Triangle> triangles, std::size_t count) {
    const double each = totalArea(triangles) / static_cast<double>(count);
    std::vector<Facet> facets;
    Random random(1);
    double passed = 0.0;
    for (const model::Triangle& triangle : triangles) {
        for (passed += model::area(triangle); passed > each * static_cast<double>(facets.size());) {
            const std::size_t first = random.below(3);
            const glm::vec3 edge = triangle[(first + 1) % 3] - triangle[first];
            const glm::vec3 other = triangle[(first + 2) % 3] - triangle[first];
            glm::vec2 at{random.share(), random.share()};
            if (at.x + at.y > 1.0F) at = 1.0F - at;
            facets.push_back({triangle[first] + at.x * edge + at.y * other, frameAlong(edge, other)});
        }
    }
    return facets;
}

SurfacePoints spreadPoints(std::span<const model::Triangle> triangles, float spacing, model::StopToken stop) {
    const model::Bounds bounds = model::boundsOf(triangles);
    if (bounds.empty()) return {};
    // A small part needs a shape of its own, however coarse the model's spacing is.
    spacing = std::clamp(bounds.radius() / 4.0F, 1e-5F, spacing);
    Thinner thinner(spacing, stop);
    for (const model::Triangle& triangle : triangles)
        for (const glm::vec3& corner : triangle) thinner.offer(corner);
    offerEdges(triangles, spacing, thinner);
    offerFaces(triangles, spacing, thinner);
    return std::move(thinner.points);
}

} // namespace spherefit::fit
