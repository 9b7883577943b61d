#include "formats/export/sphere_rows.hpp"

namespace spherefit::formats {
namespace {

/// In radii. Spheres this far apart hold the capsule with hypot(1, 0.32) < 1.05 times its radius.
constexpr double widestStep = 0.64;
constexpr double mostSteps = 255;

/// In default radii, like the subdivision's w. Only a sheared bone stretches the axis more than the radius.
double axisLength(const glm::mat4& bone, const ResolvedShape& capsule) {
    const glm::dvec3 axis = 2.0 * (glm::dvec3(capsule.subdivisionEnd) - glm::dvec3(capsule.subdivision));
    const double growth = radiusScale(bone);
    const double placed = growth > 0.0 ? glm::length(glm::dmat3(bone) * axis) / growth : 0.0;
    return std::max(glm::length(axis), placed);
}

struct Row {
    std::vector<glm::vec4> spheres;
    bool isLoose = false;
};

Row rowFor(const ResolvedPart& part, const ResolvedShape& shape) {
    switch (shape.kind) {
        case ShapeKind::Sphere: return {{shape.subdivision}};
        case ShapeKind::Capsule: break;
        case ShapeKind::Box:
            throw ExportError(
                Message::tr("This format holds only spheres, and “%1” in %2 is a box. Turn the boxes into capsules or "
                            "spheres, or choose another format.")
                    .arg(shape.name.empty() ? "#" + std::to_string(&shape - part.shapes.data() + 1) : shape.name)
                    .arg(part.name));
    }
    const double length = axisLength(part.space.bone, shape);
    const double wanted = std::max(1.0, std::ceil(length / (widestStep * shape.subdivision.w)));
    const double steps = std::min(mostSteps, wanted);
    const double radius = std::hypot(shape.subdivision.w, 0.5 * length / steps);
    Row row{.isLoose = wanted > steps};
    for (int step = 0; step <= steps; ++step)
        row.spheres.emplace_back(
            glm::mix(glm::dvec3(shape.subdivision), glm::dvec3(shape.subdivisionEnd), step / steps), radius);
    return row;
}

} // namespace

std::vector<glm::vec4> asSubdivisionSpheres(const ResolvedPart& part, std::vector<ExportWarning>& warnings) {
    std::vector<glm::vec4> spheres(part.shapes.size());
    bool isLoose = false;
    for (std::size_t index = 0; index < part.shapes.size(); ++index) {
        const Row row = rowFor(part, part.shapes[index]);
        spheres[index] = row.spheres.front();
        spheres.insert(spheres.end(), row.spheres.begin() + 1, row.spheres.end());
        isLoose |= row.isLoose;
    }
    if (isLoose) warn(warnings, ExportWarning::Kind::LooseRow, part.name);
    return spheres;
}

} // namespace spherefit::formats
