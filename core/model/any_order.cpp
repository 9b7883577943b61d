// Ritter's sphere starts on two extreme points and grows towards each point outside it, so that every sphere on the
// way lies inside the last. That leaves few ways to search. All is measured in the space where the last is the unit
// ball.
#include "model/any_order.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <set>

namespace spherefit::model {
namespace {

/// These two keep the search in proportion to the number of points.
constexpr std::size_t mostStarts = 4096;
constexpr std::size_t mostSteps = 2000;

/// On each pair of the points that lie lowest and highest along an axis. Nothing if they are too many.
std::optional<std::vector<Sphere>> spheresAcross(std::span<const glm::vec3> points, int axis, float tolerance) {
    const auto [lowest, highest] = std::ranges::minmax(points, {}, [&](const glm::vec3& point) { return point[axis]; });
    std::vector<glm::vec3> lows;
    std::vector<glm::vec3> highs;
    for (const glm::vec3& point : points) {
        if (point[axis] <= lowest[axis] + tolerance) lows.push_back(point);
        if (point[axis] >= highest[axis] - tolerance) highs.push_back(point);
    }
    if (lows.size() > mostStarts / highs.size()) return std::nullopt;
    std::vector<Sphere> spheres;
    for (const glm::vec3& low : lows)
        for (const glm::vec3& high : highs) spheres.push_back({0.5F * (low + high), 0.5F * glm::distance(low, high)});
    return spheres;
}

/// The widest of the three pairs starts, but that along x if the other two are alike.
std::optional<std::vector<Sphere>> possibleStarts(std::span<const glm::vec3> points, float tolerance) {
    std::array<std::vector<Sphere>, 3> across;
    glm::vec3 least;
    glm::vec3 most;
    for (int axis = 0; axis < 3; ++axis) {
        std::optional<std::vector<Sphere>> spheres = spheresAcross(points, axis, tolerance);
        if (!spheres) return std::nullopt;
        across[axis] = std::move(*spheres);
        least[axis] = std::ranges::min(across[axis], {}, &Sphere::radius).radius - tolerance;
        most[axis] = std::ranges::max(across[axis], {}, &Sphere::radius).radius + tolerance;
    }
    const bool mayBeAlike = least.y <= most.z && least.z <= most.y;
    std::vector<Sphere> starts;
    for (int axis = 0; axis < 3; ++axis)
        for (const Sphere& sphere : across[axis])
            if (sphere.radius >= std::max({least.x, least.y, least.z}) || (axis == 0 && mayBeAlike))
                starts.push_back(sphere);
    return starts;
}

enum class Way { Found, None, TooManySteps };

/// From a start to the unit ball. Spheres in one cell of a grid count as one.
Way findWay(std::span<const Sphere> starts, std::span<const glm::vec3> points, float cell) {
    const float slack = 2.0F * cell; // How far a cell's sphere may stray from those that it stands for.
    const auto isSmaller = [](const Sphere& a, const Sphere& b) { return a.radius < b.radius; };
    std::priority_queue<Sphere, std::vector<Sphere>, decltype(isSmaller)> pending;
    std::set<std::array<int, 4>> seen;
    const auto reach = [&](const Sphere& sphere) {
        if (glm::length(sphere.center) + sphere.radius > 1.0F + slack) return;
        const glm::ivec4 place = glm::floor(glm::vec4(sphere.center, sphere.radius) / cell);
        if (seen.insert({place.x, place.y, place.z, place.w}).second) pending.push(sphere);
    };
    std::ranges::for_each(starts, reach);
    for (std::size_t step = 0; !pending.empty(); ++step) {
        const Sphere from = pending.top();
        pending.pop();
        if (from.radius >= 1.0F - slack) return Way::Found;
        if (step == mostSteps) return Way::TooManySteps;
        for (const glm::vec3& point : points) {
            const float distance = glm::distance(point, from.center);
            const float growth = 0.5F * (distance - from.radius);
            if (growth > 0.0F) reach({from.center + (point - from.center) * (growth / distance), from.radius + growth});
        }
    }
    return Way::None;
}

} // namespace

bool isDefaultSphereInAnyOrder(const Sphere& sphere, std::span<const glm::vec3> points, float tolerance) {
    std::vector<glm::vec3> scaled;
    float farthest = 0.0F;
    for (const glm::vec3& point : points)
        farthest = std::max(farthest, glm::length(scaled.emplace_back((point - sphere.center) / sphere.radius)));
    if (!(std::abs(farthest - 1.0F) <= tolerance)) return false;

    std::ranges::sort(scaled, {}, [](const glm::vec3& point) { return std::array{point.x, point.y, point.z}; });
    scaled.erase(std::unique(scaled.begin(), scaled.end()), scaled.end());
    const std::optional<std::vector<Sphere>> starts = possibleStarts(scaled, tolerance);
    if (!starts) return true;
    // A coarse grid is searched to its end sooner, and a fine one tells more.
    Way way = Way::Found;
    for (int cell = 256; cell >= 1 && way == Way::Found; cell /= 2)
        way = findWay(*starts, scaled, static_cast<float>(cell) * tolerance);
    return way != Way::None;
}

} // namespace spherefit::model
