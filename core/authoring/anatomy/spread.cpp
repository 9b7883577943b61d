#include "authoring/anatomy/spread.hpp"

#include "model/triangle.hpp"

namespace spherefit::authoring {

Spread::Spread(const model::Model& model, const model::Mesh& mesh) {
    for (model::Index index = 0; index < mesh.triangleCount; ++index) add(model.corners(mesh.firstTriangle + index));
}

void Spread::add(const model::Triangle& corners) {
    glm::dvec3 sum(0.0);
    glm::dmat3 squares(0.0);
    for (const glm::dvec3 corner : corners) {
        sum += corner;
        squares += glm::outerProduct(corner, corner);
    }
    const double area = model::area(corners);
    area_ += area;
    first_ += area / 3.0 * sum;
    second_ += area / 12.0 * (squares + glm::outerProduct(sum, sum));
}

Spread::Spread(const model::Model& model) {
    for (const model::Mesh& mesh : model.meshes)
        if (mesh.role == model::Mesh::Role::Seen) add(Spread(model, mesh));
}

void Spread::add(const Spread& other) {
    area_ += other.area_;
    first_ += other.first_;
    second_ += other.second_;
}

double Spread::radius() const {
    const glm::dmat3 squares = covariance();
    return std::sqrt(std::max(squares[0][0] + squares[1][1] + squares[2][2], 1e-60));
}

} // namespace spherefit::authoring
