#pragma once

#include <optional>

#include "model/ray_caster.hpp"

namespace spherefit::model {

enum class Axis { X, Y, Z };

/// The plane in model space on which the coordinate along `axis` is `offset`.
struct MirrorPlane {
    Axis axis = Axis::X;
    float offset = 0.0F;

    int coordinate() const { return static_cast<int>(axis); }
    float distanceTo(const glm::vec3& point) const { return point[coordinate()] - offset; }
    glm::vec3 reflect(glm::vec3 point) const {
        point[coordinate()] = offset - distanceTo(point);
        return point;
    }
    bool operator==(const MirrorPlane&) const = default;
};

struct Symmetry {
    MirrorPlane plane;
    double share = 0.0;      ///< Of the outer surface that has a mirror image.
    bool isBalanced = false; ///< The model reaches about as far on one side as on the other.

    bool holds() const { return share >= 0.75 && isBalanced; }
};

/// The plane across `axis` about which the model is most nearly its own mirror image.
Symmetry symmetryAlong(Axis axis, const Model& model, const RayCaster& caster, const MeshFilter& accepts = {});

/// The best of the three axes; X, as left and right usually are, where they are about as good.
Symmetry findSymmetry(const Model& model, const RayCaster& caster, const MeshFilter& accepts = {});

} // namespace spherefit::model
