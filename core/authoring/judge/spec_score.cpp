#include "authoring/judge/spec_score.hpp"

#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

fit::Triangles trianglesOf(const model::Model& model, std::span<const model::Index> meshes) {
    fit::Triangles triangles;
    for (const model::Index mesh : meshes) {
        const model::Mesh& part = model.meshes[mesh];
        for (model::Index i = 0; i < part.triangleCount; ++i)
            triangles.push_back(model.corners(part.firstTriangle + i));
    }
    return triangles;
}

SpecScorer::Subject::Subject(const Spec& spec, const Binding& binding)
    : meshesOfPart(binding.meshesOfPart), bullets(spec.bullets) {
    const model::MeshFilter isSolid = authoring::solidMeshes(spec, binding);
    for (model::Index mesh = 0; mesh < binding.partOfMesh.size(); ++mesh)
        if (isSolid(mesh)) solidMeshes.push_back(mesh);
    for (std::size_t part = 0; part < spec.parts.size(); ++part)
        if (!spec.parts[part].enabled) meshesOfPart[part].clear();
}

SpecScorer::SpecScorer(const model::Model& model, Subject subject, Detail detail, model::StopToken stop)
    : subject_(std::move(subject)), whole_(trianglesOf(model, subject_.solidMeshes), subject_.bullets, {}, stop) {
    if (detail == Detail::WholeOnly || subject_.isOnePart()) return;
    const fit::Resolution resolution = detail == Detail::CoarseParts       ? fit::Resolution{48, 64}
                                       : subject_.meshesOfPart.size() > 64 ? fit::Resolution{128, 64}
                                                                           : fit::Resolution{};
    for (const std::vector<model::Index>& meshes : subject_.meshesOfPart) {
        std::optional<fit::Scorer>& scorer = parts_.emplace_back();
        if (!meshes.empty()) scorer.emplace(trianglesOf(model, meshes), subject_.bullets, resolution, stop);
    }
}

SpecScore SpecScorer::score(const Spec& spec, model::StopToken stop) const {
    SpecScore result{.parts = std::vector<std::optional<fit::Score>>(spec.parts.size())};
    std::vector<fit::Shape> spheres;
    std::vector<fit::Shape> defaults;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!part.enabled) continue;
        stop.check();
        const PartSpace space(part);
        for (const SphereSpec& sphere : part.spheres) spheres.push_back(fit::Shape::of(space.shapeInModel(sphere)));
        defaults.push_back(fit::Shape::of(asCapsule(space.defaultSphereInModel())));
        if (!parts_.empty() && parts_[index])
            result.parts[index] = parts_[index]->score(std::span(spheres).last(part.spheres.size()));
    }
    result.whole = whole_.score(spheres);
    result.defaults = whole_.score(defaults);
    result.spheres = spheres.size();
    if (subject_.isOnePart() && !subject_.solidMeshes.empty()) result.parts[0] = result.whole;
    return result;
}

} // namespace spherefit::authoring
