#include "authoring/opposite_part.hpp"

namespace spherefit::authoring {

std::vector<model::Bounds> meshBounds(const model::Model& model) {
    std::vector<model::Bounds> bounds(model.parts.size());
    for (std::size_t mesh = 0; mesh < bounds.size(); ++mesh)
        for (const glm::uvec3& triangle : model.trianglesOf(model.parts[mesh]))
            for (int corner = 0; corner < 3; ++corner) bounds[mesh].add(model.positions[triangle[corner]]);
    return bounds;
}

std::vector<model::Bounds> partBounds(const Binding& binding, const std::vector<model::Bounds>& ofMeshes) {
    std::vector<model::Bounds> bounds(binding.meshesOfPart.size());
    for (std::size_t part = 0; part < bounds.size(); ++part) {
        for (const model::Index mesh : binding.meshesOfPart[part]) {
            bounds[part].add(ofMeshes[mesh].low);
            bounds[part].add(ofMeshes[mesh].high);
        }
    }
    return bounds;
}

std::optional<std::size_t> oppositePart(const Spec& spec, const std::vector<model::Bounds>& ofParts,
                                        const model::MirrorPlane& plane, std::size_t part) {
    if (ofParts[part].empty()) return std::nullopt;
    model::Bounds image;
    image.add(plane.reflect(ofParts[part].low));
    image.add(plane.reflect(ofParts[part].high));
    const auto mismatch = [&](std::size_t other) {
        return glm::distance(image.low, ofParts[other].low) + glm::distance(image.high, ofParts[other].high);
    };

    std::size_t best = part;
    const float tie = 0.02F * image.radius();
    for (std::size_t other = 0; other < ofParts.size(); ++other)
        if (spec.parts[other].enabled && !ofParts[other].empty() &&
            mismatch(other) + (best == part ? tie : 0.0F) < mismatch(best))
            best = other;
    return mismatch(best) <= 0.5F * image.radius() ? std::optional(best) : std::nullopt;
}

} // namespace spherefit::authoring
