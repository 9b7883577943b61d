#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "model/model.hpp"

namespace spherefit::model {

/// Says which of the model's meshes a cast can touch. An empty filter accepts all.
using MeshFilter = std::function<bool(Index)>;

struct Cast {
    glm::dvec3 origin{0.0};
    glm::dvec3 direction{0.0, 0.0, 1.0}; ///< Unit length.
    double length = std::numeric_limits<double>::infinity();
    double radius = 0.0; ///< Above 0, a sphere is swept along the ray.
    MeshFilter accepts;
};

struct SurfaceHit {
    double distance = 0.0;
    glm::dvec3 point{0.0};  ///< On the triangle.
    glm::dvec3 normal{0.0}; ///< Unit length, by the triangle's winding.
    Index mesh = 0;
};

/// Casts against a model's triangles, both sides of them, in model space. Any number of threads may cast at once.
class RayCaster {
public:
    explicit RayCaster(const Model& model);
    RayCaster(const RayCaster&) = delete;
    RayCaster& operator=(const RayCaster&) = delete;
    ~RayCaster();

    std::optional<SurfaceHit> firstHit(const Cast& cast) const;

    /// Every surface that the ray passes through, nearest first. The radius is ignored.
    std::vector<SurfaceHit> crossings(const Cast& cast) const;

private:
    class Scene;
    std::unique_ptr<const Scene> scene_;
};

} // namespace spherefit::model
