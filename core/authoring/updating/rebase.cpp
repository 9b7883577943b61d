#include "authoring/updating/rebase.hpp"

#include <algorithm>

#include "authoring/judge/spec_score.hpp"
#include "authoring/motion/swivel.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/place/fit_recipe.hpp"

namespace spherefit::authoring {
namespace {

using Choose = std::function<Rebasing(const PartSpec&, const PartSpace&, std::span<const model::Index>)>;

/// In radii of the second.
float mismatchOf(const Sphere& a, const Sphere& b) {
    return (glm::distance(a.center, b.center) + std::abs(a.radius - b.radius)) / b.radius;
}

constexpr float sameWithin = 1e-3F;

std::vector<Shape> placedShapes(const PartSpec& part) {
    std::vector<Shape> shapes;
    for (const SphereSpec& shape : part.spheres) shapes.push_back(PartSpace(part).inModel(shape));
    return shapes;
}

std::vector<Shape> placedShapes(PartSpec part, const PartSpace& space, Rebasing rebasing) {
    moveToSpace(part, space, rebasing);
    return placedShapes(part);
}

bool standAlike(const std::vector<Shape>& a, const std::vector<Shape>& b) {
    return std::ranges::equal(a, b, [](const Shape& one, const Shape& other) {
        return differenceOf(one, other) < sameWithin * other.thickness();
    });
}

bool choiceMatters(const PartSpec& part, const PartSpace& space) {
    return !standAlike(placedShapes(part, space, Rebasing::WithNode), placedShapes(part, space, Rebasing::InModel));
}

void moveSwivel(PartSpec& part, const PartSpace& old, Rebasing rebasing) {
    const std::optional<Swivel> before = swivelOf(part);
    if (!before) return;
    Swivel swivel = rebasing == Rebasing::InModel ? rebased(*before, old.bone, part.boneTransform) : *before;
    if (rebasing == Rebasing::Scaled && old.defaultSphere != part.defaultSphere)
        swivel.pivot = PartSpace(part).toNode(old.fromNode({swivel.pivot, 1.0F})).center;
    if (swivel != before) setSwivel(part, swivel);
}

Spec rebaseEach(Spec spec, const model::Model& model, const Choose& choose) {
    const Spec before = spec;
    const Staleness staleness = findStaleness(spec, model);
    const bool isWhole =
        !spec.parts.empty() && spec.parts[0].node.empty() &&
        std::ranges::none_of(spec.parts, [](const PartSpec& part) { return part.enabled && !part.node.empty(); });
    std::vector<model::Index> ownParts;
    for (const model::Index mesh : staleness.newMeshes) {
        if (isWhole && model.meshes[mesh].role == model::Mesh::Role::Seen)
            spec.parts[0].sources.push_back(model.nodes[model.meshes[mesh].node].path);
        else
            ownParts.push_back(mesh);
    }
    addParts(spec, model, ownParts);
    const Binding binding = bind(spec, model);
    for (const std::size_t index : staleness.adriftParts) {
        PartSpec& part = spec.parts[index];
        const std::vector<model::Index>& meshes = binding.meshesOfPart[index];
        const auto joint = std::ranges::find_if(
            meshes, [&](model::Index mesh) { return model.nodes[model.meshes[mesh].node].isJoint; });
        part.node = model.nodes[model.meshes[joint != meshes.end() ? *joint : meshes.front()].node].path;
        moveToSpace(part, spaceInModel(part, model, meshes), Rebasing::InModel);
    }
    for (const std::size_t index : findStaleness(spec, model).changedParts) {
        PartSpec& part = spec.parts[index];
        const PartSpace space = spaceInModel(part, model, binding.meshesOfPart[index]);
        moveToSpace(part, space, choose(part, space, binding.meshesOfPart[index]));
    }
    carryFitOver(spec, before);
    return spec;
}

} // namespace

void moveToSpace(PartSpec& part, const PartSpace& space, Rebasing rebasing) {
    const PartSpace old(part);
    part.defaultSphere = space.defaultSphere;
    part.boneTransform = space.bone;
    moveSwivel(part, old, rebasing);
    if (rebasing == Rebasing::Scaled || hasUntouchedDefault(part)) return;
    for (SphereSpec& sphere : part.spheres) {
        if (rebasing == Rebasing::InModel && old.bone != space.bone)
            space.setFromModel(sphere, old.inModel(sphere));
        else if (old.defaultSphere != space.defaultSphere)
            space.setFromNode(sphere, old.inNode(sphere));
    }
}

Rebasing rebasingThatFits(const PartSpec& part, const PartSpace& space, const model::Model& model,
                          std::span<const model::Index> meshes, model::StopToken stop) {
    if (!choiceMatters(part, space)) return Rebasing::WithNode;
    // The default sphere is the mesh's own witness. It knows better than the score of a few small spheres.
    const float inNode = mismatchOf(part.defaultSphere, space.defaultSphere);
    // In other axes the same mesh gets a somewhat different default sphere, so it is also measured in the old ones.
    const float inModel =
        std::min(mismatchOf(PartSpace(part).defaultSphereInModel(), space.defaultSphereInModel()),
                 mismatchOf(part.defaultSphere, mergedDefaultSphere(model, meshes, part.boneTransform)));
    const Rebasing likelier = inModel + sameWithin < inNode ? Rebasing::InModel : Rebasing::WithNode;
    if ((inNode < sameWithin) != (inModel < sameWithin))
        return inNode < sameWithin ? Rebasing::WithNode : Rebasing::InModel;
    // An edit to the mesh moves its default sphere in both spaces, but never so much more in the right one.
    if (std::max(inNode, inModel) > std::max(0.5F, 2.0F * std::min(inNode, inModel))) return likelier;

    const fit::Scorer scorer(trianglesOf(model, meshes), BulletDirections::Any, {64, 96}, stop);
    const double lead = scorer.score(placedShapes(part, space, Rebasing::InModel)).agreement -
                        scorer.score(placedShapes(part, space, Rebasing::WithNode)).agreement;
    constexpr double noise = 0.003;
    return std::abs(lead) < noise ? likelier : lead > 0.0 ? Rebasing::InModel : Rebasing::WithNode;
}

Spec rebase(const Spec& spec, const model::Model& model, Rebasing rebasing) {
    return rebaseEach(spec, model, [=](const auto&...) { return rebasing; });
}

bool isStale(const Spec& spec, const model::Model& model) {
    return findStaleness(spec, model).needsRebase() || !findLostParts(spec, model).empty();
}

std::optional<Rebased> followModel(const Spec& given, const model::Model& model, std::optional<Rebasing> forced,
                                   model::StopToken stop) {
    Spec spec = given;
    Rebased result{.forced = forced, .renamedParts = bindRenamedNodes(spec, model)};
    result.lost = findLostParts(spec, model);
    result.staleness = findStaleness(spec, model);
    if (!result.staleness.needsRebase() && result.renamedParts.empty() && result.lost.empty()) return std::nullopt;
    for (const std::size_t index : result.lost.gone) markAsLost(spec.parts[index]);
    for (const std::size_t index : result.lost.returned) unmarkAsLost(spec.parts[index]);
    carryFitOver(spec, given);

    const auto choose = [&](const PartSpec& part, const PartSpace& space, std::span<const model::Index> meshes) {
        const Rebasing chosen = forced ? *forced : rebasingThatFits(part, space, model, meshes, stop);
        if (chosen != Rebasing::Scaled && choiceMatters(part, space))
            ++(chosen == Rebasing::InModel ? result.keptInModel : result.movedWithNode);
        return chosen;
    };
    result.spec = rebaseEach(spec, model, choose);

    const SpecScorer scorer(model, {result.spec, bind(result.spec, model)}, ScoreDetail::wholeOnly(), stop);
    const SpecScore score = scorer.score(result.spec, stop);
    result.agreement = score.whole.agreement;
    double best = std::max(score.defaults.agreement, scorer.score(spec, stop).whole.agreement);
    for (const Rebasing rebasing : {Rebasing::WithNode, Rebasing::InModel, Rebasing::Scaled}) {
        Spec other = rebase(spec, model, rebasing);
        const auto isLikeOther = [&](const Spec& known) {
            return std::ranges::equal(known.parts, other.parts, [](const PartSpec& a, const PartSpec& b) {
                return standAlike(placedShapes(a), placedShapes(b));
            });
        };
        if (isLikeOther(result.spec) ||
            std::ranges::any_of(result.alternatives, isLikeOther, &Rebased::Alternative::spec))
            continue;
        const double agreement = scorer.score(other, stop).whole.agreement;
        best = std::max(best, agreement);
        result.alternatives.push_back({rebasing, std::move(other), agreement});
    }
    result.isPoor = result.agreement + 0.1 < best;
    return result;
}

} // namespace spherefit::authoring
