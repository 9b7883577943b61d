#include "fit/cover/cover_proof.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace spherefit::fit {
namespace {

using Polygon = std::vector<glm::dvec3>;

double power(const Sphere& sphere, const glm::dvec3& point) {
    const glm::dvec3 offset = point - glm::dvec3(sphere.center);
    return glm::dot(offset, offset) - static_cast<double>(sphere.radius) * sphere.radius;
}

class Prover {
public:
    explicit Prover(std::span<const Sphere> spheres) : spheres_(spheres) {}

    /// Of depth 0 when the triangle is covered.
    Gap deepestGap(const model::Triangle& triangle) {
        if (liesInOneSphere(triangle)) return {};
        findNearby(triangle);
        if (nearby_.empty()) return gapOfBare(triangle);
        Gap deepest;
        for (const Sphere& sphere : nearby_) {
            piece_.assign(triangle.begin(), triangle.end());
            for (const Sphere& rival : nearby_)
                if (&rival != &sphere && !piece_.empty()) clip(sphere, rival);
            for (const glm::dvec3& corner : piece_) {
                const auto depth = static_cast<float>(glm::distance(corner, glm::dvec3(sphere.center)) - sphere.radius);
                if (depth > deepest.depth) deepest = {corner, depth};
            }
        }
        return deepest;
    }

private:
    bool liesInOneSphere(const model::Triangle& triangle) {
        // Neighbouring triangles mostly lie in the same sphere, so the search starts where the last one ended.
        for (std::size_t tried = 0; tried < spheres_.size(); ++tried) {
            const Sphere& sphere = spheres_[last_];
            if (std::ranges::all_of(triangle, [&](const glm::vec3& corner) { return power(sphere, corner) <= 0.0; }))
                return true;
            if (++last_ == spheres_.size()) last_ = 0;
        }
        return false;
    }

    void findNearby(const model::Triangle& triangle) {
        model::Bounds box;
        for (const glm::vec3& corner : triangle) box.add(corner);
        nearby_.clear();
        for (const Sphere& sphere : spheres_)
            if (power(sphere, glm::clamp(sphere.center, box.low, box.high)) <= 0.0) nearby_.push_back(sphere);
    }

    Gap gapOfBare(const model::Triangle& triangle) const {
        Gap deepest{triangle[0], std::numeric_limits<float>::min()};
        for (const glm::vec3& corner : triangle) {
            float depth = 2.0F;
            for (const Sphere& sphere : spheres_)
                depth = std::min(depth, glm::distance(corner, sphere.center) - sphere.radius);
            if (depth > deepest.depth) deepest = {corner, depth};
        }
        return deepest;
    }

    /// Keeps the side of the piece on which `sphere` has less power than `rival`.
    void clip(const Sphere& sphere, const Sphere& rival) {
        clipped_.clear();
        glm::dvec3 from = piece_.back();
        double before = power(sphere, from) - power(rival, from);
        for (const glm::dvec3& to : piece_) {
            const double after = power(sphere, to) - power(rival, to);
            if ((before > 0.0) != (after > 0.0)) clipped_.push_back(glm::mix(from, to, before / (before - after)));
            if (after <= 0.0) clipped_.push_back(to);
            from = to;
            before = after;
        }
        piece_.swap(clipped_);
    }

    std::span<const Sphere> spheres_;
    std::size_t last_ = 0;
    std::vector<Sphere> nearby_;
    Polygon piece_;
    Polygon clipped_;
};

} // namespace

Gaps findGaps(std::span<const model::Triangle> triangles, std::span<const Sphere> spheres, model::StopToken stop) {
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
