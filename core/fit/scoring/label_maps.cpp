#include "fit/scoring/label_maps.hpp"

#include <tbb/parallel_for.h>

#include <map>

#include "model/triangle.hpp"

namespace spherefit::fit {
namespace {

std::vector<Solid> solidsOf(const ShapesOnParts& onParts, std::span<const PartProjection> projections) {
    std::vector<Solid> solids;
    solids.reserve(onParts.shapes.size());
    for (std::size_t i = 0; i < onParts.shapes.size(); ++i) {
        const PartProjection& by = projections[onParts.parts[i]];
        const auto project = [&](const glm::vec4& vector) {
            return glm::vec3(glm::dot(by.right, vector), glm::dot(by.up, vector), glm::dot(by.toward, vector));
        };
        const Shape& shape = onParts.shapes[i];
        solids.push_back(
            {project({shape.center, 1.0F}), by.scale * shape.radius, project({shape.half, 0.0F}), onParts.labels[i]});
        if (!shape.isBox()) continue;
        const auto side = [&](int axis) { return project({shape.frame[axis] * shape.halfSizes[axis], 0.0F}); };
        solids.back().half = side(0);
        solids.back().across = {side(1), side(2)};
    }
    return solids;
}

model::Bounds boundsOf(std::span<const Solid> solids) {
    model::Bounds bounds;
    for (const Solid& solid : solids) {
        const glm::vec3 reach = solid.reach();
        bounds.add(solid.center - reach);
        bounds.add(solid.center + reach);
    }
    return bounds;
}

DepthRange depthsOf(const model::Bounds& box, const Window& window) {
    const float middle = glm::dot(box.center(), glm::cross(window.right, window.up));
    return DepthRange::between(middle - 1.5F * box.radius(), middle + 1.5F * box.radius());
}

/// Of the solids that touch the grid, so that one that lies far off does not blur the others.
DepthRange depthsOver(std::span<const Solid> solids, const Window& window, int size) {
    const glm::vec2 half = 0.5F * static_cast<float>(size) / window.scale;
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
    for (const Solid& solid : solids) {
        const glm::vec3 reach = solid.reach();
        const glm::vec2 apart =
            glm::abs(glm::vec2(solid.center) - window.origin - half) - glm::vec2(reach) - 1.1F * half;
        if (std::max(apart.x, apart.y) > 0.0F) continue;
        low = std::min(low, solid.center.z - reach.z);
        high = std::max(high, solid.center.z + reach.z);
    }
    return low < high ? DepthRange::between(low, high) : DepthRange();
}

/// Wider than the silhouette's, since shapes that stick out of it are drawn twice.
Window widened(Window window, int size, int newSize) {
    const glm::vec2 low = window.origin - 0.5F / window.scale;
    const glm::vec2 extent = static_cast<float>(size) / window.scale;
    window.layGrid({low - 0.06F * extent, low + 1.06F * extent}, newSize);
    return window;
}

/// Sums areas by key. Neighbouring pixels mostly have the same.
class Tally {
public:
    void add(std::uint32_t key, double area) {
        if (last_ == areas.end() || last_->first != key) last_ = areas.try_emplace(key).first;
        last_->second += area;
    }

    std::map<std::uint32_t, double> areas;

private:
    std::map<std::uint32_t, double>::iterator last_ = areas.end();
};

} // namespace

LabelMaps::LabelMaps(const Silhouettes& silhouettes, const Subject& subject, std::size_t stride, model::StopToken stop)
    : size_(std::clamp(silhouettes.size() / 2, 64, 128)) {
    std::vector<std::vector<std::size_t>> batches;
    std::vector<std::optional<std::size_t>> batchOfPose(subject.poses.size());
    for (std::size_t view = stride / 2; view < silhouettes.windows().size(); view += stride) {
        std::optional<std::size_t>& batch = batchOfPose[view % subject.poses.size()];
        if (!batch || batches[*batch].size() == lanes) {
            batch = batches.size();
            batches.emplace_back();
        }
        batches[*batch].push_back(maps_.size());
        maps_.push_back({view, widened(silhouettes.windows()[view], silhouettes.size(), size_)});
    }
    pixels_.resize(maps_.size() * pixelsPerMap());
    tbb::parallel_for(std::size_t{0}, batches.size(),
                      [&](std::size_t batch) { rasterize(silhouettes, subject, batches[batch], stop); });
}

void LabelMaps::rasterize(const Silhouettes& silhouettes, const Subject& subject, std::span<const std::size_t> maps,
                          model::StopToken stop) {
    const std::span<const model::Triangle> triangles = subject.poses[maps_[maps.front()].view % subject.poses.size()];
    const model::Bounds box = model::boundsOf(triangles);
    if (box.empty()) return;

    std::vector<DepthGrid> grids(maps.size(), DepthGrid(size_));
    for (std::size_t at = 0; at < triangles.size(); at += TriangleChunk::capacity) {
        stop.check();
        const TriangleChunk chunk(triangles.subspan(at));
        for (std::size_t i = 0; i < maps.size(); ++i) {
            const Window& window = maps_[maps[i]].window;
            draw(chunk, subject.ofTriangles.subspan(at), window, depthsOf(box, window), grids[i]);
        }
    }
    for (std::size_t i = 0; i < maps.size(); ++i) {
        Map& map = maps_[maps[i]];
        draw(solidsOf(subject.extras, silhouettes.projectionsOf(map.view)), map.window, depthsOf(box, map.window),
             grids[i]);
        Tally tally;
        for (std::size_t pixel = 0; pixel < pixelsPerMap(); ++pixel) {
            const std::uint32_t front = grids[i].front[pixel] & labelMask;
            const std::uint32_t back = grids[i].back[pixel] & labelMask;
            pixels_[maps[i] * pixelsPerMap() + pixel] = front | back << 16U;
        }
        for (const unsigned shift : {0U, 16U})
            for (const std::uint32_t labels : pixelsOf(maps[i]))
                if (labels != 0) tally.add(labels >> shift & labelMask, 0.5);
        for (const auto& [label, count] : tally.areas) map.areas.emplace_back(label, count * map.window.pixelArea());
    }
}

std::vector<LabelAreas> LabelMaps::areas(const Silhouettes& silhouettes, const ShapesOnParts& onParts,
                                         std::span<const LabelRange> zones, std::size_t stride, Reach reach) const {
    std::vector<LabelAreas> total(zones.size());
    DepthGrid grid(size_);
    std::vector<BulletCounts> onMap(zones.size());
    std::vector<BulletCounts> whole(zones.size());
    for (std::size_t index = stride / 2; index < maps_.size(); index += stride) {
        const Map& map = maps_[index];
        for (const auto& [label, area] : map.areas) total[label].model += area;
        const std::vector<Solid> solids = solidsOf(onParts, silhouettes.projectionsOf(map.view));
        if (solids.empty()) continue;
        const model::Bounds box = boundsOf(solids);
        std::ranges::fill(onMap, BulletCounts{});
        count(solids, {map.window, depthsOver(solids, map.window, size_), pixelsOf(index), zones}, grid, onMap);

        const Extent extent{box.low, box.high};
        const bool sticksOut = reach == Reach::Everywhere && !map.window.holds(extent, size_);
        Window own;
        if (sticksOut) {
            own.layGrid(extent, size_);
            std::ranges::fill(whole, BulletCounts{});
            count(solids, {own, DepthRange::between(box.low.z, box.high.z), {}, zones}, grid, whole);
        }
        const double perBullet = 0.5 * map.window.pixelArea();
        for (std::size_t label = 1; label < total.size(); ++label) {
            // Beside a shape that lies far off, its own grid is too coarse for the others.
            const double mapped = onMap[label].credited * perBullet;
            const bool isTooCoarse = own.pixelArea() > 64.0 * map.window.pixelArea();
            const double everywhere = whole[label].credited * 0.5 * own.pixelArea();
            total[label].credited += !sticksOut ? mapped : isTooCoarse ? std::max(mapped, everywhere) : everywhere;
            total[label].sameLabel += onMap[label].sameLabel * perBullet;
            total[label].sameZone += onMap[label].sameZone * perBullet;
        }
    }
    for (LabelAreas& areas : total) areas.credited = std::max(areas.credited, areas.sameZone);
    return total;
}

std::vector<Crossing> LabelMaps::crossings(const Silhouettes& silhouettes, const ShapesOnParts& onParts) const {
    Tally tally;
    for (std::size_t index = 0; index < maps_.size() && !onParts.shapes.empty(); ++index) {
        const Window& window = maps_[index].window;
        const std::vector<Solid> solids = solidsOf(onParts, silhouettes.projectionsOf(maps_[index].view));
        DepthGrid grid(size_);
        draw(solids, window, depthsOver(solids, window, size_), grid);
        const std::span<const std::uint32_t> model = pixelsOf(index);
        const double perBullet = 0.5 * window.pixelArea();
        for (const auto& [keys, shift] : {std::pair(&grid.front, 0U), std::pair(&grid.back, 16U)})
            for (std::size_t pixel = 0; pixel < model.size(); ++pixel)
                if (model[pixel] != 0 && (*keys)[pixel] != 0)
                    tally.add((model[pixel] >> shift) << 16U | ((*keys)[pixel] & labelMask), perBullet);
    }
    std::vector<Crossing> found;
    for (const auto& [key, area] : tally.areas)
        found.push_back({static_cast<Label>(key >> 16U), static_cast<Label>(key), area});
    return found;
}

} // namespace spherefit::fit
