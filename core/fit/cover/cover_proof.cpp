#include "fit/cover/cover_proof.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <utility>

namespace spherefit::fit {
namespace {

using Polygon = std::vector<glm::dvec3>;

double power(const Sphere& sphere, const glm::dvec3& point) {
    const glm::dvec3 offset = point - glm::dvec3(sphere.center);
    return glm::dot(offset, offset) - static_cast<double>(sphere.radius) * sphere.radius;
}

/// Of those that the shape is swept from, the one that holds the point best.
Sphere sphereNearest(const Shape& shape, const glm::vec3& point) {
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule:
        case ShapeKind::Box: return {point - shape.offsetTo(point), shape.radius};
    }
    return {shape.center, shape.radius};
}

bool mayTouch(const Shape& shape, const model::Bounds& box) {
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule:
        case ShapeKind::Box: return shape.gapTo(box.center()) <= box.radius();
    }
    return power({shape.center, shape.radius}, glm::clamp(shape.center, box.low, box.high)) <= 0.0;
}

bool holds(const Shape& shape, const model::Triangle& triangle) {
    return std::ranges::all_of(
        triangle, [&](const glm::vec3& corner) { return power(sphereNearest(shape, corner), corner) <= 0.0; });
}

/// Splits a convex polygon by a function that is linear in the point.
template <typename Height>
void cut(const Polygon& whole, const Height& heightOf, Polygon& below, Polygon* above = nullptr) {
    below.clear();
    glm::dvec3 from = whole.back();
    double before = heightOf(from);
    for (const glm::dvec3& to : whole) {
        const double after = heightOf(to);
        if ((before > 0.0) != (after > 0.0)) {
            below.push_back(glm::mix(from, to, before / (before - after)));
            if (above != nullptr) above->push_back(below.back());
        }
        if (after <= 0.0)
            below.push_back(to);
        else if (above != nullptr)
            above->push_back(to);
        from = to;
        before = after;
    }
}

/// Adds the convex pieces of the polygon that lie outside the box.
void subtract(Polygon piece, const Shape& shape, std::vector<Polygon>& left) {
    // A rounded box holds the sharp one that is larger by this share of its radius.
    const ExactBox box{shape.center, glm::dvec3(shape.halfSizes) + 0.577 * shape.radius, shape.frame};
    const Polygon whole = piece;
    const std::size_t before = left.size();
    for (int face = 0; face < 6 && !piece.empty(); ++face) {
        const glm::dvec3 normal = box.axes[face / 2] * (face % 2 == 0 ? 1.0 : -1.0);
        const auto heightOf = [&](const glm::dvec3& point) {
            return glm::dot(point - box.center, normal) - box.half[face / 2];
        };
        cut(Polygon(piece), heightOf, piece, &left.emplace_back());
        if (left.back().empty()) left.pop_back();
    }
    if (!piece.empty()) return;
    left.resize(before);
    left.push_back(whole);
}

class Prover {
public:
    explicit Prover(std::span<const Shape> shapes) : shapes_(shapes) {}

    /// Of depth 0 when the triangle is covered.
    Gap deepestGap(const model::Triangle& triangle) {
        if (liesInOneShape(triangle)) return {};
        findNearby(triangle);
        if (nearby_.empty()) return gapOfBare(triangle);
        if (std::ranges::all_of(nearby_, &Shape::isSphere)) return gapInCells(triangle);
        std::vector<Polygon> pieces{{triangle.begin(), triangle.end()}};
        for (const Shape& shape : nearby_)
            if (shape.isBox())
                for (Polygon& piece : std::exchange(pieces, {})) subtract(std::move(piece), shape, pieces);
        const bool hasBoxes = std::ranges::any_of(nearby_, &Shape::isBox);
        std::erase_if(nearby_, [](const Shape& shape) { return shape.radius == 0.0F; });
        Gap deepest;
        for (const Polygon& piece : pieces) {
            for (std::size_t corner = 2; corner < piece.size(); ++corner) {
                const model::Triangle left{piece[0], piece[corner - 1], piece[corner]};
                Gap gap = nearby_.empty() ? gapOfBare(left) : Gap();
                if (!nearby_.empty()) searchByHalves(left, gap);
                if (hasBoxes && gap.depth > 0.0F) gap = awayFromBoxes(gap.point, left);
                if (gap.depth > deepest.depth) deepest = gap;
            }
        }
        return deepest;
    }

private:
    float depthAt(const glm::vec3& point) const {
        float depth = 2.0F;
        for (const Shape& shape : shapes_) depth = std::min(depth, shape.gapTo(point));
        return depth;
    }

    /// What boxes leave of a triangle has its corners on them, and is deeper towards its middle.
    Gap awayFromBoxes(const glm::vec3& point, const model::Triangle& left) const {
        const glm::vec3 middle = (left[0] + left[1] + left[2]) / 3.0F;
        Gap deepest{point, std::max(depthAt(point), std::numeric_limits<float>::min())};
        for (const float share : {1.0F, 0.3F, 0.1F, 0.03F, 0.01F}) {
            const glm::vec3 tried = glm::mix(point, middle, share);
            if (const float depth = depthAt(tried); depth > deepest.depth) deepest = {tried, depth};
        }
        return deepest;
    }

    bool liesInOneShape(const model::Triangle& triangle) {
        // Neighbouring triangles mostly lie in the same shape, so the search starts where the last one ended.
        for (std::size_t tried = 0; tried < shapes_.size(); ++tried) {
            if (holds(shapes_[last_], triangle)) return true;
            if (++last_ == shapes_.size()) last_ = 0;
        }
        return false;
    }

    void findNearby(const model::Triangle& triangle) {
        model::Bounds box;
        for (const glm::vec3& corner : triangle) box.add(corner);
        nearby_.clear();
        for (const Shape& shape : shapes_)
            if (mayTouch(shape, box)) nearby_.push_back(shape);
    }

    Gap gapOfBare(const model::Triangle& triangle) const {
        Gap deepest{triangle[0], std::numeric_limits<float>::min()};
        for (const glm::vec3& corner : triangle)
            if (const float depth = depthAt(corner); depth > deepest.depth) deepest = {corner, depth};
        return deepest;
    }

    /// Exact for spheres. For capsules it may find a gap where there is none, but never misses one.
    Gap gapInCells(const model::Triangle& triangle) {
        spheres_.clear();
        for (const Shape& shape : nearby_)
            spheres_.push_back(sphereNearest(shape, (triangle[0] + triangle[1] + triangle[2]) / 3.0F));
        Gap deepest;
        for (const Sphere& sphere : spheres_) {
            piece_.assign(triangle.begin(), triangle.end());
            for (const Sphere& rival : spheres_)
                if (&rival != &sphere && !piece_.empty()) clip(sphere, rival);
            for (const glm::dvec3& corner : piece_) {
                const auto depth = static_cast<float>(glm::distance(corner, glm::dvec3(sphere.center)) - sphere.radius);
                if (depth > deepest.depth) deepest = {corner, depth};
            }
        }
        return deepest;
    }

    /// Leaves out the pieces that cannot hold a gap much deeper than one that is known.
    void searchByHalves(model::Triangle piece, Gap& deepest) {
        if (std::ranges::any_of(nearby_, [&](const Shape& shape) { return holds(shape, piece); })) return;
        const Gap suspected = gapInCells(piece);
        if (suspected.depth <= 1.2F * deepest.depth) return;
        const auto gapTo = [&](const Shape& shape) { return shape.gapTo(suspected.point); };
        const Shape& nearest = *std::ranges::min_element(nearby_, {}, gapTo);
        if (gapTo(nearest) > deepest.depth) deepest = {suspected.point, gapTo(nearest)};

        const auto edge = [&](std::size_t from) { return glm::distance(piece[from], piece[(from + 1) % 3]); };
        std::rotate(piece.begin(), piece.begin() + std::ranges::max(std::array{0U, 1U, 2U}, {}, edge), piece.end());
        if (edge(0) < std::max(nearest.radius / 64.0F, 1e-5F)) {
            deepest = suspected;
            return;
        }
        const glm::vec3 middle = 0.5F * (piece[0] + piece[1]);
        searchByHalves({piece[0], middle, piece[2]}, deepest);
        searchByHalves({middle, piece[1], piece[2]}, deepest);
    }

    /// Keeps the side of the piece on which `sphere` has less power than `rival`.
    void clip(const Sphere& sphere, const Sphere& rival) {
        cut(
            piece_, [&](const glm::dvec3& point) { return power(sphere, point) - power(rival, point); }, clipped_);
        piece_.swap(clipped_);
    }

    std::span<const Shape> shapes_;
    std::size_t last_ = 0;
    std::vector<Shape> nearby_;
    std::vector<Sphere> spheres_;
    Polygon piece_;
    Polygon clipped_;
};

} // namespace

Gaps findGaps(std::span<const model::Triangle> triangles, std::span<const Shape> spheres, model::StopToken stop) {
    std::vector<Gap> ofTriangles(triangles.size());
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, triangles.size(), 256), [&](const auto& range) {
        stop.check();
        Prover prover(spheres);
        for (std::size_t i = range.begin(); i < range.end(); ++i) ofTriangles[i] = prover.deepestGap(triangles[i]);
    });
    Gaps gaps;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        if (ofTriangles[i].depth <= 0.0F) continue;
        gaps.deepest.push_back(ofTriangles[i]);
        gaps.triangles.push_back(triangles[i]);
    }
    return gaps;
}

} // namespace spherefit::fit
