#include "fit/cover/cover_proof.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <utility>

namespace spherefit::fit {
namespace {

using Polygon = std::vector<glm::dvec3>;

/// Its normal points outwards, and has any length.
struct Face {
    glm::dvec3 normal{0.0};
    double offset = 0.0;

    double heightOf(const glm::dvec3& point) const { return glm::dot(point, normal) - offset; }
};

/// By shape, the faces within which a box counts. Other kinds have none.
using FacesOfShapes = std::vector<std::vector<Face>>;

void addFaces(const glm::dvec3& center, const glm::dvec3& half, const glm::dmat3& normals, std::vector<Face>& faces) {
    for (int face = 0; face < 6; ++face) {
        const glm::dvec3 normal = normals[face / 2] * (face % 2 == 0 ? 1.0 : -1.0);
        faces.push_back({normal, glm::dot(center, normal) + half[face / 2]});
    }
}

FacesOfShapes facesOf(std::span<const Shape> shapes) {
    FacesOfShapes faces(shapes.size());
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const Shape& shape = shapes[index];
        // A rounded box holds the sharp one that is larger by this share of its radius.
        if (shape.isBox())
            addFaces(shape.center, glm::dvec3(shape.halfSizes) + 0.577 * shape.radius, shape.frame, faces[index]);
    }
    return faces;
}

bool liesWithin(std::span<const Face> faces, const model::Triangle& triangle) {
    return std::ranges::all_of(faces, [&](const Face& face) {
        return std::ranges::all_of(triangle, [&](const glm::vec3& corner) { return face.heightOf(corner) <= 0.0; });
    });
}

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

/// Adds the convex pieces of the polygon that lie outside the faces.
void subtract(Polygon piece, std::span<const Face> faces, std::vector<Polygon>& left) {
    const Polygon whole = piece;
    const std::size_t before = left.size();
    for (auto face = faces.begin(); face != faces.end() && !piece.empty(); ++face) {
        cut(
            Polygon(piece), [&](const glm::dvec3& point) { return face->heightOf(point); }, piece,
            &left.emplace_back());
        if (left.back().empty()) left.pop_back();
    }
    if (!piece.empty()) return;
    left.resize(before);
    left.push_back(whole);
}

class Prover {
public:
    Prover(std::span<const Shape> shapes, const FacesOfShapes& faces) : shapes_(shapes), faces_(faces) {}

    /// Of depth 0 when the triangle is covered.
    Gap deepestGap(const model::Triangle& triangle) {
        if (liesInOneShape(triangle)) return {};
        findNearby(triangle);
        if (nearby_.empty()) return gapOfBare(triangle);
        if (std::ranges::all_of(nearby_, &Shape::isSphere)) return gapInCells(triangle);
        std::vector<Polygon> pieces{{triangle.begin(), triangle.end()}};
        for (const std::size_t box : nearbyBoxes_)
            for (Polygon& piece : std::exchange(pieces, {})) subtract(std::move(piece), faces_[box], pieces);
        std::erase_if(nearby_, [](const Shape& shape) { return shape.radius == 0.0F; });
        Gap deepest;
        for (const Polygon& piece : pieces) {
            for (std::size_t corner = 2; corner < piece.size(); ++corner) {
                const model::Triangle left{piece[0], piece[corner - 1], piece[corner]};
                Gap gap = nearby_.empty() ? gapOfBare(left) : Gap();
                if (!nearby_.empty()) searchByHalves(left, gap);
                if (!nearbyBoxes_.empty() && gap.depth > 0.0F) gap = awayFromBoxes(gap.point, left);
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
            const Shape& shape = shapes_[last_];
            if (shape.isBox() && shape.radius == 0.0F ? liesWithin(faces_[last_], triangle) : holds(shape, triangle))
                return true;
            if (++last_ == shapes_.size()) last_ = 0;
        }
        return false;
    }

    void findNearby(const model::Triangle& triangle) {
        model::Bounds box;
        for (const glm::vec3& corner : triangle) box.add(corner);
        nearby_.clear();
        nearbyBoxes_.clear();
        for (std::size_t index = 0; index < shapes_.size(); ++index) {
            if (!mayTouch(shapes_[index], box)) continue;
            nearby_.push_back(shapes_[index]);
            if (shapes_[index].isBox()) nearbyBoxes_.push_back(index);
        }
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
    const FacesOfShapes& faces_;
    std::size_t last_ = 0;
    std::vector<Shape> nearby_;
    std::vector<std::size_t> nearbyBoxes_;
    std::vector<Sphere> spheres_;
    Polygon piece_;
    Polygon clipped_;
};

Gaps prove(std::span<const model::Triangle> triangles, std::span<const Shape> shapes, const FacesOfShapes& faces,
           model::StopToken stop) {
    std::vector<Gap> ofTriangles(triangles.size());
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, triangles.size(), 256), [&](const auto& range) {
        stop.check();
        Prover prover(shapes, faces);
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

} // namespace

Gaps findGaps(std::span<const model::Triangle> triangles, std::span<const Shape> shapes, model::StopToken stop) {
    return prove(triangles, shapes, facesOf(shapes), stop);
}

Gaps findGaps(std::span<const model::Triangle> triangles, std::span<const Shape> atRest, const SphereTransform& motion,
              model::StopToken stop) {
    std::vector<Shape> moved;
    for (const Shape& shape : atRest) {
        Shape& now = moved.emplace_back(motion.apply(shape));
        // These faces decide only for a flattened box, which must hold what rounding puts beside it.
        if (now.isBox()) now.halfSizes += 1e-6F * motion.scale;
    }
    FacesOfShapes faces = facesOf(moved);
    const glm::dmat3 toNormals = glm::transpose(backToRest(motion));
    for (std::size_t index = 0; index < atRest.size(); ++index)
        if (const Shape& box = atRest[index]; box.isBox())
            addFaces(glm::dmat4(motion.matrix) * glm::dvec4(box.center, 1.0), box.halfSizes,
                     toNormals * glm::dmat3(box.frame), faces[index]);
    return prove(triangles, moved, faces, stop);
}

glm::dmat3 backToRest(const SphereTransform& motion) {
    const glm::dmat3 linear(motion.matrix);
    const double damping = std::max(1e-5 * radiusScale(motion.matrix), 1e-20);
    return glm::inverse(glm::transpose(linear) * linear + glm::dmat3(damping * damping)) * glm::transpose(linear);
}

} // namespace spherefit::fit
