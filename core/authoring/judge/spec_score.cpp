#include "authoring/judge/spec_score.hpp"

#include "authoring/parts/set_roles.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

namespace {

fit::Labelling labellingOf(const model::Model& model, const SpecScorer::Subject& subject, std::size_t views) {
    const std::size_t noPart = subject.meshesOfPart.size();
    if (views == 0 || subject.isOnePart()) return {};
    fit::Labelling labelling{.labels = labelOfPart(noPart) + 1U, .views = views};
    for (const model::Index mesh : subject.solidMeshes)
        labelling.ofTriangles.insert(labelling.ofTriangles.end(), model.meshes[mesh].triangleCount,
                                     labelOfPart(subject.partOfMesh[mesh].value_or(noPart)));
    return labelling;
}

/// With one part, every bullet that hits both counts for what it strikes.
fit::Credits creditsOfOnePart(const fit::Score& score) {
    const double both = 1.0 - score.missed;
    return {{0.0, 1.0}, {0.0, both / std::max(1.0 - score.phantom, 1e-9)}, {{{labelOfPart(0), labelOfPart(0)}, both}}};
}

} // namespace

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
    : meshesOfPart(binding.meshesOfPart), partOfMesh(binding.partOfMesh), bullets(spec.bullets) {
    const model::MeshFilter isSolid = authoring::solidMeshes(spec, binding);
    for (model::Index mesh = 0; mesh < binding.partOfMesh.size(); ++mesh)
        if (isSolid(mesh)) solidMeshes.push_back(mesh);
    for (std::size_t part = 0; part < spec.parts.size(); ++part)
        if (!spec.parts[part].enabled || onlyAttacks(spec, spec.parts[part])) meshesOfPart[part].clear();
}

SpecScorer::SpecScorer(const model::Model& model, Subject subject, const ScoreDetail& detail, model::StopToken stop)
    : subject_(std::move(subject)),
      whole_(trianglesOf(model, subject_.solidMeshes), subject_.bullets, detail.whole, stop,
             labellingOf(model, subject_, detail.creditViews)) {
    if (!detail.parts || subject_.isOnePart()) return;
    fit::Resolution resolution = *detail.parts;
    if (subject_.meshesOfPart.size() > 64)
        resolution = {std::min<std::size_t>(resolution.views, 128), 64, resolution.turn};
    for (const std::vector<model::Index>& meshes : subject_.meshesOfPart) {
        std::optional<fit::Scorer>& scorer = parts_.emplace_back();
        if (!meshes.empty()) scorer.emplace(trianglesOf(model, meshes), subject_.bullets, resolution, stop);
    }
}

SpecScore SpecScorer::score(const Spec& spec, model::StopToken stop) const {
    SpecScore result{.parts = std::vector<std::optional<fit::Score>>(spec.parts.size())};
    std::vector<Shape> spheres;
    std::vector<fit::Label> labels;
    std::vector<Shape> defaults;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (!part.enabled || onlyAttacks(spec, part)) continue;
        stop.check();
        const PartSpace space(part);
        const std::size_t first = spheres.size();
        for (const SphereSpec& sphere : part.spheres)
            if (stopsBullets(spec, part, sphere)) spheres.push_back(space.inModel(sphere));
        labels.resize(spheres.size(), labelOfPart(index));
        defaults.push_back(Shape::of(space.defaultSphereInModel()));
        if (!parts_.empty() && parts_[index])
            result.parts[index] = parts_[index]->score(std::span(spheres).subspan(first));
    }
    result.whole = whole_.score(spheres);
    result.defaults = whole_.score(defaults);
    result.credits = subject_.isOnePart() ? creditsOfOnePart(result.whole) : whole_.credits(spheres, labels);
    result.spheres = spheres.size();
    if (subject_.isOnePart() && !subject_.solidMeshes.empty()) result.parts[0] = result.whole;
    return result;
}

} // namespace spherefit::authoring
