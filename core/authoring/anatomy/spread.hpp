#pragma once

#include "model/model.hpp"

namespace spherefit::authoring {

/// Where a surface lies and how far it reaches, however it is cut into triangles.
class Spread {
public:
    Spread() = default;
    Spread(const model::Model& model, const model::Mesh& mesh);
    /// Of all that the player sees.
    explicit Spread(const model::Model& model);

    void add(const model::Triangle& corners);
    void add(const Spread& other);

    double area() const { return area_; }
    glm::dvec3 middle() const { return first_ / area_; }
    glm::dmat3 covariance() const { return second_ / area_ - glm::outerProduct(middle(), middle()); }
    /// The root of the mean squared distance from the middle.
    double radius() const;

private:
    double area_ = 0.0;
    glm::dvec3 first_{0.0};
    glm::dmat3 second_{0.0};
};

} // namespace spherefit::authoring
