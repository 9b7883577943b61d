// The ways in which a part's shapes can get from one model to another.
#pragma once

#include "authoring/anatomy/spread.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

/// A part of a model, or the whole.
struct Piece {
    Spread surface;
    glm::dmat4 bone{1.0};
    glm::dvec3 origin{0.0}; ///< About which it turns.
};

/// The two models as wholes.
class Alignment {
public:
    static constexpr std::size_t wayCount = 6;
    /// From the one model's space to the other's.
    using Ways = std::array<SphereTransform, wayCount>;

    Alignment(const model::Model& from, const model::Model& to);

    /// The plainest first: with its node or in place, in the new units; then stretched to the new surface, turned as
    /// its joint is, as its limb lies or as the body stands; last, stretched with the whole.
    Ways waysFor(const Piece& from, const Piece& to) const;
    const Piece& wholeFrom() const { return from_; }
    const Piece& wholeTo() const { return to_; }

private:
    Piece from_;
    Piece to_;
    glm::dmat3 turn_;
    double units_;
};

} // namespace spherefit::authoring
