#include "editor/library/thumbnail.hpp"

#include <algorithm>

#include "authoring/anatomy/bearings.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "model/ray_caster.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit::editor {
namespace {

/// Rightward, upward, and towards the eye.
glm::dmat3 cornerViewOf(const model::Model& model) {
    const glm::dmat3 body = authoring::bearingsOf(model).frame();
    const glm::dvec3 toEye = glm::normalize(body * glm::dvec3(0.7, 0.5, 0.9));
    const glm::dvec3 right = glm::normalize(glm::cross(body[1], toEye));
    return {right, glm::cross(toEye, right), toEye};
}

/// A default sphere would only veil the model.
BoundingPartList placedShapesOf(Spec spec) {
    for (PartSpec& part : spec.parts)
        if (authoring::hasUntouchedDefault(part)) part.spheres.clear();
    return BoundingPartList(std::move(spec));
}

glm::vec3 colorOf(const Hit& hit) {
    const Color color = hit.zone != nullptr ? hit.zone->color : hit.sphere->color.value_or(hit.part->color);
    return glm::vec3(color.r, color.g, color.b) / 255.0F;
}

} // namespace

QImage thumbnailOf(const model::Model& model, const Spec& spec, model::StopToken stop) {
    const glm::dmat3 view = cornerViewOf(model);
    const model::MeshFilter solid = authoring::solidMeshes(spec, authoring::bind(spec, model));
    model::Bounds seen;
    for (model::Index mesh = 0; mesh < model.meshes.size(); ++mesh)
        for (const glm::uvec3& triangle : model.trianglesOf(model.meshes[mesh]))
            for (int corner = 0; corner < 3 && solid(mesh); ++corner)
                seen.add(glm::vec3(glm::dvec3(model.positions[triangle[corner]]) * view));

    QImage image(3 * thumbnailSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const glm::dvec3 size = seen.high - seen.low;
    const double pixel = 1.12 * std::max(size.x / image.width(), size.y / image.height());
    const model::RayCaster caster(model);
    const BoundingPartList shapes = placedShapesOf(spec);
    const glm::dvec3 light = glm::normalize(view * glm::dvec3(-0.35, 0.65, 0.68));
    for (int row = 0; row < image.height() && !seen.empty(); ++row) {
        stop.check();
        for (int column = 0; column < image.width(); ++column) {
            const glm::dvec3 eye = view * (glm::dvec3(seen.center()) +
                                           glm::dvec3(pixel * (column - 0.5 * image.width()),
                                                      pixel * (0.5 * image.height() - row), 2.0 * seen.radius()));
            glm::vec4 color(0.0F);
            if (const auto hit = caster.firstHit({.origin = eye, .direction = -view[2], .accepts = solid}))
                color = {
                    glm::vec3(0.3F + 0.6F * static_cast<float>(std::abs(glm::dot(glm::dvec3(hit->normal), light)))),
                    1.0F};
            if (const std::optional<Hit> hit = shapes.closestHit(Ray{eye, -view[2]})) {
                const auto edgeOn = static_cast<float>(1.0 - std::abs(glm::dot(glm::dvec3(hit->normal), view[2])));
                color = glm::mix(color, glm::vec4(colorOf(*hit), 1.0F), 0.35F + 0.6F * edgeOn * edgeOn);
            }
            const glm::ivec4 bytes(255.0F * color);
            image.setPixel(column, row, qRgba(bytes.r, bytes.g, bytes.b, bytes.a));
        }
    }
    return image.scaled(2 * thumbnailSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace spherefit::editor
