#include "fit/search/part_finder.hpp"

#include <algorithm>

namespace spherefit::fit {

void PartFinder::addPart(std::span<const model::Triangle> triangles, float spacing, model::StopToken stop) {
    PointSet& all = parts_.emplace_back();
    for (const PointSet& points : spreadPoints(triangles, spacing, stop))
        for (std::size_t i = 0; i < points.size(); ++i) all.add(points[i]);
}

std::vector<double> PartFinder::claimsOn(const Shape& sphere) const {
    std::vector<double> claims;
    for (const PointSet& points : parts_) {
        float claim = 0.0F;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const float share = std::max(depthIn(sphere, points[i]), 1.0F);
            claim += 1.0F / (share * share * share);
        }
        claims.push_back(claim);
    }
    return claims;
}

std::size_t PartFinder::likeliest(const Shape& sphere) const {
    const std::vector<double> claims = claimsOn(sphere);
    return claims.empty() ? 0 : std::ranges::max_element(claims) - claims.begin();
}

std::size_t PartFinder::draw(const Shape& sphere, Random& random) const {
    std::vector<double> claims = claimsOn(sphere);
    for (double& claim : claims) claim *= std::pow(random.between(0.05F, 1.0F), 2.0F);
    return claims.empty() ? 0 : std::ranges::max_element(claims) - claims.begin();
}

} // namespace spherefit::fit
