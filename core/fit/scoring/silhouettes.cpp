#include "fit/scoring/silhouettes.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <numeric>

#include "fit/random.hpp"
#include "model/directions.hpp"

namespace spherefit::fit {
namespace {

constexpr double pi = std::numbers::pi;

glm::dvec3 viewDirection(BulletDirections bullets, std::size_t view, const Resolution& resolution) {
    const std::size_t count = resolution.views;
    const double offset = glm::fract(0.5 + static_cast<double>(resolution.turn) / std::numbers::phi);
    const double angle = pi * (static_cast<double>(view) + offset) / static_cast<double>(count);
    switch (bullets) {
        case BulletDirections::AlongX: return {1, 0, 0};
        case BulletDirections::AlongY: return {0, 1, 0};
        case BulletDirections::AlongZ: return {0, 0, 1};
        case BulletDirections::InPlaneXY: return {std::cos(angle), std::sin(angle), 0};
        case BulletDirections::InPlaneXZ: return {std::cos(angle), 0, std::sin(angle)};
        case BulletDirections::InPlaneYZ: return {0, std::cos(angle), std::sin(angle)};
        case BulletDirections::Any: break;
    }
    // A line is the same from both ends, so half the sphere will do.
    const glm::dvec3 direction = model::spreadDirection(static_cast<int>(view), static_cast<int>(2 * count));
    if (resolution.turn == 0) return direction;
    // Rotations that are spread evenly, by the R3 sequence and Shoemake's method.
    const glm::dvec3 at =
        glm::fract(static_cast<double>(resolution.turn) * glm::dvec3(0.8191725, 0.6710436, 0.5497005));
    const glm::dvec2 first = std::sqrt(at.x) * glm::dvec2(std::cos(2.0 * pi * at.y), std::sin(2.0 * pi * at.y));
    const glm::dvec2 second = std::sqrt(1.0 - at.x) * glm::dvec2(std::cos(2.0 * pi * at.z), std::sin(2.0 * pi * at.z));
    return glm::dquat(first.x, first.y, second.x, second.y) * direction;
}

glm::dmat3 spreadOf(std::span<const model::Triangle> triangles) {
    glm::dmat3 moments(0.0);
    glm::dvec3 total(0.0);
    for (const model::Triangle& triangle : triangles) {
        for (const glm::dvec3 corner : triangle) {
            moments += glm::outerProduct(corner, corner);
            total += corner;
        }
    }
    return moments - glm::outerProduct(total, total) / std::max(3.0 * static_cast<double>(triangles.size()), 1.0);
}

/// Turned so that its rows run along the model's longest stretch: a lance then fills its grid as a ball does.
Window windowFacing(const glm::dvec3& direction, const glm::dmat3& spread) {
    const glm::dvec3 a = model::perpendicularTo(direction);
    const glm::dvec3 b = glm::cross(direction, a);
    const double angle =
        0.5 * std::atan2(2.0 * glm::dot(a, spread * b), glm::dot(a, spread * a) - glm::dot(b, spread * b));
    const glm::dvec3 right = std::cos(angle) * a + std::sin(angle) * b;
    return {.right = right, .up = glm::cross(direction, right)};
}

/// With a margin that differs from view to view, so that the errors of pixels cancel.
Extent padded(const Extent& extent, std::size_t view) {
    Random random(view);
    const glm::vec2 size = glm::max(extent.high - extent.low, 1e-5F);
    const auto margin = [&] { return size * glm::vec2{random.between(0.02F, 0.06F), random.between(0.02F, 0.06F)}; };
    return {extent.low - margin(), extent.high + margin()};
}

Extent extentOf(std::span<const Outline> outlines) {
    Extent extent;
    for (const Outline& outline : outlines) {
        extent.low = glm::min(extent.low, outline.center - outline.reach());
        extent.high = glm::max(extent.high, outline.center + outline.reach());
    }
    return extent;
}

float reachOf(const Outline& outline) {
    return outline.isBox() ? glm::length(outline.reach()) : outline.radius + glm::length(outline.half);
}

double areaOf(const Outline& outline) {
    if (const auto& [first, second] = outline.across; outline.isBox())
        return 4.0 * (std::abs(crossOf(outline.half, first)) + std::abs(crossOf(outline.half, second)) +
                      std::abs(crossOf(first, second)));
    return pi * outline.radius * outline.radius + 4.0 * outline.radius * glm::length(outline.half);
}

/// Moves to the front the outlines that may touch the first one, directly or through others, and counts them.
std::size_t gatherCluster(std::span<Outline> outlines) {
    std::size_t end = 1;
    for (std::size_t member = 0; member < end; ++member)
        for (std::size_t other = end; other < outlines.size(); ++other)
            if (glm::distance(outlines[member].center, outlines[other].center) <
                reachOf(outlines[member]) + reachOf(outlines[other]))
                std::swap(outlines[end++], outlines[other]);
    return end;
}

double areaOnOwnGrid(std::span<const Outline> outlines, BitGrid grid) {
    if (outlines.size() == 1) return areaOf(outlines[0]);
    Window window;
    window.layGrid(extentOf(outlines), grid.size);
    std::ranges::fill(grid.words, 0U);
    draw(outlines, window, grid);
    return countPixels(grid.words, {}).set * window.pixelArea();
}

double areaOfUnion(std::span<Outline> outlines, BitGrid grid) {
    if (outlines.empty()) return 0.0;
    const Extent extent = extentOf(outlines);
    const glm::dvec2 size = extent.high - extent.low;
    double separate = 0.0;
    for (const Outline& outline : outlines) separate += areaOf(outline);
    if (separate > 0.1 * size.x * size.y) return areaOnOwnGrid(outlines, grid);
    // One grid over outlines that lie far apart would be too coarse for any of them.
    double area = 0.0;
    while (!outlines.empty()) {
        const std::size_t count = gatherCluster(outlines);
        area += areaOnOwnGrid(outlines.first(count), grid);
        outlines = outlines.subspan(count);
    }
    return area;
}

void project(const ShapesOnParts& onParts, std::span<const PartProjection> projections, std::span<Outline> outlines) {
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        const PartProjection& projection = projections[onParts.parts[i]];
        const auto seen = [&](const glm::vec4& vector) {
            return glm::vec2(glm::dot(projection.right, vector), glm::dot(projection.up, vector));
        };
        const Shape& shape = onParts.shapes[i];
        const auto side = [&](int axis) { return seen({shape.frame[axis] * shape.halfSizes[axis], 0.0F}); };
        const glm::vec2 center = seen({shape.center, 1.0F});
        outlines[i] = shape.isBox() ? Outline{center, 0.0F, side(0), {side(1), side(2)}}
                                    : Outline{center, projection.scale * shape.radius, seen({shape.half, 0.0F})};
    }
}

PartProjection projectionOf(const Window& window, const SphereTransform& motion) {
    return {glm::vec4(window.right, 0.0F) * motion.matrix, glm::vec4(window.up, 0.0F) * motion.matrix,
            glm::vec4(glm::cross(window.right, window.up), 0.0F) * motion.matrix, std::max(motion.scale, 1e-6F)};
}

} // namespace

Areas& Areas::operator+=(const Areas& other) {
    model += other.model;
    spheres += other.spheres;
    both += other.both;
    return *this;
}

double Areas::agreement(double missWeight) const {
    return both > 0.0 ? both / (spheres + missWeight * (model - both)) : 0.0;
}

Silhouettes::Silhouettes(std::span<const model::Triangle> triangles, BulletDirections bullets, Resolution resolution,
                         model::StopToken stop) {
    build({triangles}, bullets, resolution, stop);
    for (const Window& window : windows_) projections_.push_back(projectionOf(window, {}));
}

Silhouettes::Silhouettes(std::span<const PosedParts> poses, BulletDirections bullets, Resolution resolution,
                         model::StopToken stop)
    : parts_(poses.front().motions.size()) {
    Soups soups;
    for (const PosedParts& pose : poses) soups.emplace_back(pose.triangles);
    build(soups, bullets, resolution, stop);
    for (std::size_t view = 0; view < windows_.size(); ++view)
        for (const SphereTransform& motion : poses[view % poses.size()].motions)
            projections_.push_back(projectionOf(windows_[view], motion));
}

void Silhouettes::build(const Soups& soups, BulletDirections bullets, Resolution resolution, model::StopToken stop) {
    size_ = resolution.size;
    modelAreas_.resize(resolution.views);
    std::vector<glm::dmat3> spreads;
    for (const std::span<const model::Triangle> triangles : soups) spreads.push_back(spreadOf(triangles));
    for (std::size_t view = 0; view < resolution.views; ++view)
        windows_.push_back(windowFacing(viewDirection(bullets, view, resolution), spreads[view % soups.size()]));
    rasterize(soups, stop);

    double filled = 0.0;
    for (std::size_t view = 0; view < windows_.size(); ++view) filled += modelAreas_[view] / windows_[view].pixelArea();
    const bool mostlyAir = filled > 0.0 && filled < 0.04 * 32.0 * static_cast<double>(words_.size());
    if (!mostlyAir) return;
    size_ *= 4;
    rasterize(soups, stop);
}

void Silhouettes::rasterize(const Soups& soups, model::StopToken stop) {
    words_.assign(windows_.size() * wordsPerView(), 0U);
    std::vector<std::vector<std::size_t>> batches;
    for (std::size_t soup = 0; soup < soups.size(); ++soup) {
        for (std::size_t view = soup; view < windows_.size(); view += soups.size()) {
            if (view == soup || batches.back().size() == lanes) batches.emplace_back();
            batches.back().push_back(view);
        }
    }
    tbb::parallel_for(std::size_t{0}, batches.size(), [&](std::size_t batch) {
        rasterize(soups[batches[batch].front() % soups.size()], batches[batch], stop);
    });
}

void Silhouettes::rasterize(std::span<const model::Triangle> triangles, std::span<const std::size_t> views,
                            model::StopToken stop) {
    const auto gridOf = [&](std::size_t view) {
        return BitGrid{std::span(words_).subspan(view * wordsPerView(), wordsPerView()), size_};
    };
    // A chunk serves all these views while it is in the cache.
    const auto forEachChunk = [&](const auto& visit) {
        for (std::size_t at = 0; at < triangles.size(); at += TriangleChunk::capacity) {
            stop.check();
            const TriangleChunk chunk(triangles.subspan(at));
            for (std::size_t i = 0; i < views.size(); ++i) visit(chunk, i);
        }
    };
    std::vector<Extent> extents(views.size(), triangles.empty() ? Extent{glm::vec2(-1.0F), glm::vec2(1.0F)} : Extent{});
    forEachChunk([&](const TriangleChunk& chunk, std::size_t i) { widen(extents[i], chunk, windows_[views[i]]); });
    for (std::size_t i = 0; i < views.size(); ++i) windows_[views[i]].layGrid(padded(extents[i], views[i]), size_);
    forEachChunk([&](const TriangleChunk& chunk, std::size_t i) { draw(chunk, windows_[views[i]], gridOf(views[i])); });
    for (const std::size_t view : views)
        modelAreas_[view] = countPixels(gridOf(view).words, {}).set * windows_[view].pixelArea();
}

std::vector<Areas> Silhouettes::areas(const ShapesOnParts& onParts, std::size_t stride) const {
    std::vector<std::uint32_t> scratch(wordsPerView());
    const BitGrid grid{scratch, size_};
    std::vector<Outline> outlines(onParts.shapes.size());
    std::vector<Areas> ofViews;
    ofViews.reserve(windows_.size() / stride + 1);
    for (std::size_t view = stride / 2; view < windows_.size(); view += stride) {
        const Window& window = windows_[view];
        project(onParts, projectionsOf(view), outlines);
        std::ranges::fill(scratch, 0U);
        draw(outlines, window, grid);
        const PixelCounts counts = countPixels(scratch, words().subspan(view * wordsPerView(), wordsPerView()));
        const double both = counts.shared * window.pixelArea();
        const bool allDrawn = outlines.empty() || window.holds(extentOf(outlines), size_);
        const double ofSpheres =
            allDrawn ? counts.set * window.pixelArea() : std::max(areaOfUnion(outlines, grid), both);
        ofViews.push_back({modelAreas_[view], ofSpheres, both});
    }
    return ofViews;
}

Areas Silhouettes::areasOfCover(const ShapesOnParts& onParts, std::size_t stride) const {
    std::vector<std::uint32_t> scratch(wordsPerView());
    std::vector<Outline> outlines(onParts.shapes.size());
    Areas total;
    for (std::size_t view = stride / 2; view < windows_.size(); view += stride) {
        project(onParts, projectionsOf(view), outlines);
        total += {modelAreas_[view], areaOfUnion(outlines, {scratch, size_}), modelAreas_[view]};
    }
    return total;
}

} // namespace spherefit::fit
