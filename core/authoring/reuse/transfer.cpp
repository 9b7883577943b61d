#include "authoring/reuse/transfer.hpp"

#include <algorithm>

#include "authoring/files/kept_exports.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/judge/spec_score.hpp"
#include "authoring/motion/swivel.hpp"
#include "authoring/motion/windows.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/place/fit_recipe.hpp"
#include "authoring/place/names.hpp"
#include "authoring/reuse/alignment.hpp"
#include "authoring/reuse/part_pairing.hpp"
#include "authoring/reuse/settling.hpp"
#include "authoring/reuse/skins.hpp"
#include "model/triangle.hpp"
#include "spherefit/node_path.hpp"
#include "spherefit/spec_version.hpp"

namespace spherefit::authoring {
namespace {

using Heir = PartPairing::Heir;

Piece pieceOf(const PartSpec& part, const model::Model& model, std::span<const model::Index> meshes,
              const Piece& whole) {
    if (meshes.empty()) return whole;
    Piece piece{.bone = part.boneTransform};
    for (const model::Index mesh : meshes) piece.surface.add({model, model.meshes[mesh]});
    const std::optional<model::Index> node = model.findNode(part.node);
    piece.origin = piece.bone * glm::dvec4(node ? model.nodes[*node].pivot : glm::vec3(0.0F), 1.0);
    return piece;
}

/// The shapes that go to one of the new parts.
struct Load {
    std::vector<Shape> shapes; ///< Its counterpart's that collide, in the old model's space.
    std::vector<Shape> strays; ///< The same of parts that have no counterpart.
    Alignment::Ways ways;
    std::size_t way = 0;

    bool isEmpty() const { return shapes.empty() && strays.empty(); }
    const SphereTransform& motion() const { return ways[way]; }
};

std::vector<Load> loadsOf(const Spec& source, const model::Model& from, const PartPairing& pairing,
                          const model::Model& to) {
    const Alignment alignment(from, to);
    const Binding oldBinding = bind(source, from);
    const Binding binding = bind(pairing.spec, to);
    std::vector<Load> loads(pairing.spec.parts.size(),
                            {{}, {}, alignment.waysFor(alignment.wholeFrom(), alignment.wholeTo())});
    for (std::size_t old = 0; old < source.parts.size(); ++old) {
        const PartSpec& part = source.parts[old];
        const auto [heir, kind] = pairing.heirs[old];
        if (kind != Heir::Kind::Nearest)
            loads[heir].ways = alignment.waysFor(
                pieceOf(part, from, oldBinding.meshesOfPart[old], alignment.wholeFrom()),
                pieceOf(pairing.spec.parts[heir], to, binding.meshesOfPart[heir], alignment.wholeTo()));
        std::vector<Shape>& shapes = kind == Heir::Kind::Nearest ? loads[heir].strays : loads[heir].shapes;
        for (const SphereSpec& shape : part.spheres)
            if (part.enabled) shapes.push_back(PartSpace(part).inModel(shape));
    }
    return loads;
}

/// Strays have no say in how a part with shapes of its own is carried, since shrinking them would always gain.
enum class Strays { All, OnlyAlone };

std::vector<Shape> shapesOf(std::span<const Load> loads, Strays strays) {
    std::vector<Shape> shapes;
    for (const Load& load : loads) {
        const auto carry = [&](const Shape& shape) { return load.motion().apply(shape); };
        std::ranges::transform(load.shapes, std::back_inserter(shapes), carry);
        if (strays == Strays::All || load.shapes.empty())
            std::ranges::transform(load.strays, std::back_inserter(shapes), carry);
    }
    return shapes;
}

/// First one way for all, and then another for each part that gains by it. A plainer way wins a tie.
void chooseWays(std::span<Load> loads, const fit::Scorer& scorer, model::StopToken stop) {
    double best = -1.0;
    const auto tryAllWays = [&](std::span<Load> some, double leastGain) {
        std::size_t kept = some.front().way;
        for (std::size_t way = 0; way < Alignment::wayCount; ++way) {
            stop.check();
            for (Load& load : some) load.way = way;
            if (const double agreement = scorer.score(shapesOf(loads, Strays::OnlyAlone)).agreement;
                agreement > best + leastGain) {
                best = agreement;
                kept = way;
            }
        }
        for (Load& load : some) load.way = kept;
    };
    tryAllWays(loads, 0.003);
    constexpr std::size_t mostPartsTriedAlone = 256;
    for (int pass = 0; pass < 2 && loads.size() <= mostPartsTriedAlone; ++pass)
        for (Load& load : loads)
            if (!load.isEmpty()) tryAllWays({&load, 1}, 0.001);
}

void carrySwivel(PartSpec& part, const PartSpec& old, const SphereTransform& motion, const model::Model& from,
                 const model::Model& to, std::span<const std::optional<Counterpart>> counterparts) {
    const std::optional<Swivel> before = swivelOf(old);
    if (!before) return;
    Swivel swivel = rebased(*before, motion.matrix * old.boneTransform, part.boneTransform);
    swivel.riders.clear();
    for (const std::string& rider : before->riders)
        if (const std::optional<model::Index> node = from.findNode(rider); node && counterparts[*node])
            swivel.riders.push_back(to.nodes[counterparts[*node]->node].path);
    setSwivel(part, swivel);
}

/// Each shape's tag is one more than the index of its old part.
void carryShapes(PartSpec& part, const PartSpec& old, std::size_t oldIndex, const SphereTransform& motion,
                 bool isCounterpart) {
    const bool staysAsItIs = isCounterpart && (hasUntouchedDefault(old) ||
                                               (PartSpace(old) == PartSpace(part) && motion.matrix == glm::mat4(1.0F)));
    for (SphereSpec shape : old.spheres) {
        if (!staysAsItIs) PartSpace(part).setFromModel(shape, motion.apply(PartSpace(old).inModel(shape)));
        if (!isCounterpart) shape.name = unusedName(part, shape.name.empty() ? old.name : shape.name);
        // At once, so that a sword that went to a hand is never taken for the hand's own shape.
        if (!isCounterpart && shape.set.empty() && old.set != part.set) shape.set = old.set.empty() ? bodySet : old.set;
        shape.tag = oldIndex + 1;
        part.spheres.push_back(std::move(shape));
    }
}

/// A shape that went to another part still does the same in the game.
void keepZoneAndProperties(SphereSpec& shape, const PartSpec& old, const PartSpec& part) {
    if (hasUntouchedDefault(old)) return; // As a weak point, a whole default sphere would outlast every fit.
    if (shape.zone.empty() && old.zone != part.zone) shape.zone = old.zone;
    for (const auto& entry : old.properties.values)
        if (std::ranges::count(part.properties.values, entry) == 0) shape.properties.values.insert(entry);
    if (!shape.color && old.color != part.color) shape.color = old.color;
}

bool isMostlyHeld(const model::Model& model, std::span<const model::Index> meshes, std::span<const Shape> shapes) {
    double balance = 0.0;
    for (const model::Triangle& corners : trianglesOf(model, meshes)) {
        const glm::vec3 middle = (corners[0] + corners[1] + corners[2]) / 3.0F;
        const auto holds = [&](const Shape& shape) { return shape.gapTo(middle) < 0.15F * shape.thickness(); };
        balance += std::ranges::any_of(shapes, holds) ? model::area(corners) : -model::area(corners);
    }
    return balance > 0.0;
}

TransferNote noteOnOldPart(const PartSpec& old, const PartSpec& heir, Heir::Kind kind) {
    if (kind == Heir::Kind::ByPlace)
        return {TransferNote::Kind::ByPlace, old.name, nodeName(heir.node).empty() ? heir.name : nodeName(heir.node)};
    if (!old.enabled || old.spheres.empty()) return {TransferNote::Kind::PartDropped, old.name};
    TransferNote note{TransferNote::Kind::ShapesMoved, old.name, heir.name};
    for (const SphereSpec& shape : old.spheres) note.shapes.push_back(shape.name.empty() ? old.name : shape.name);
    return note;
}

BulletDirections withYAndZSwapped(BulletDirections bullets) {
    using enum BulletDirections;
    for (const auto& [one, other] : {std::pair(AlongY, AlongZ), {InPlaneXY, InPlaneXZ}})
        if (bullets == one || bullets == other) return bullets == one ? other : one;
    return bullets;
}

/// For all parts, and without the clips that the new model lacks.
std::optional<FitRecipe> inheritedFit(const Spec& source, std::size_t shapes) {
    try {
        std::optional<FitRecipe> recipe = lastFitOf(source);
        if (recipe && !std::exchange(recipe->parts, {}).empty()) recipe->settings.spheres = shapes;
        if (recipe && recipe->mirror != MirrorChoice::Off) recipe->mirror = MirrorChoice::Auto;
        return recipe;
    } catch (const SpecReadError&) {
        return std::nullopt; // Whoever repeats that fit is told.
    }
}

/// One shape for each, since a sword's default sphere would spoil the score of the whole.
void fitNewParts(Spec& spec, const model::Model& model, std::span<const std::size_t> parts, const PlaceWords& words,
                 model::StopToken stop) {
    constexpr std::size_t mostFitted = 64;
    const fit::Settings one{.spheres = 1, .generosity = 0.25, .effort = fit::Effort::Quick, .shapes = shapesLike(spec)};
    for (const std::size_t part : parts.first(std::min(parts.size(), mostFitted)))
        spec = autoFit(model, spec, {.settings = one, .parts = {part}, .words = words}, {}, stop).spec;
}

Transferred copied(const Spec& source, const model::Model& from, const model::Model& to, const TransferRequest& request,
                   model::StopToken stop) {
    const OnSkin onSkin = putOnSkin(source, from, to);
    Transferred result{onSkin.spec};
    for (const std::string& part : onSkin.dropped) result.notes.push_back({TransferNote::Kind::NotOnSkin, part});
    std::vector<std::size_t> newParts;
    for (std::size_t part = onSkin.firstNew; part < result.spec.parts.size(); ++part) {
        if (!result.spec.parts[part].enabled) continue;
        result.notes.push_back({TransferNote::Kind::NewPart, result.spec.parts[part].name});
        newParts.push_back(part);
    }
    fitNewParts(result.spec, to, newParts, request.words, stop);
    const std::optional<FitRecipe> recipe = inheritedFit(source, FitRecipe().settings.spheres);
    const bool isHandMade = hasHandMadeShapes(source);
    if (request.refine)
        result.spec = settled(result.spec, to, recipe.value_or(FitRecipe()), request.words, isHandMade, stop);
    if (recipe) rememberFit(result.spec, *recipe, isHandMade);
    return result;
}

/// On the same skeleton a locked shape is not resized.
void restoreLockedShapes(Spec& spec, const Spec& source) {
    for (PartSpec& part : spec.parts) {
        const auto isSame = [&](const PartSpec& other) { return nodeName(other.node) == nodeName(part.node); };
        const auto old = std::ranges::find_if(source.parts, isSame);
        if (old == source.parts.end()) continue;
        for (std::size_t index = 0; index < std::min(part.spheres.size(), old->spheres.size()); ++index)
            if (part.spheres[index].locked && old->spheres[index].locked)
                PartSpace(part).setFromNode(part.spheres[index], PartSpace(*old).inNode(old->spheres[index]));
    }
}

Transferred adapted(const Spec& source, const model::Model& from, const model::Model& to,
                    const TransferRequest& request, model::StopToken stop) {
    const std::vector<std::optional<Counterpart>> counterparts = counterpartsOf(from, to);
    const PartPairing pairing = pairParts(source, from, to, counterparts);
    Transferred result{pairing.spec};
    Spec& spec = result.spec;
    if (from.zIsUp != to.zIsUp) spec.bullets = withYAndZSwapped(spec.bullets);

    const Binding binding = bind(spec, to);
    const SpecScorer::Subject subject(spec, binding);
    std::vector<Load> loads = loadsOf(source, from, pairing, to);
    if (!subject.solidMeshes.empty())
        chooseWays(loads, fit::Scorer(trianglesOf(to, subject.solidMeshes), BulletDirections::Any, {64, 128}, stop),
                   stop);

    const std::vector<Shape> carried = shapesOf(loads, Strays::All);
    const std::optional<FitRecipe> recipe =
        inheritedFit(source, std::clamp<std::size_t>(carried.size(), 1, fit::mostSpheres));
    // Refining keeps to the source's budget, and spends it on new parts as it sees fit.
    const bool refines = request.refine && !carried.empty();
    std::vector<std::size_t> bareParts;
    for (std::size_t part = pairing.firstNew; part < spec.parts.size(); ++part) {
        if (!spec.parts[part].enabled) continue;
        const bool inherits = !loads[part].isEmpty();
        if (!inherits) result.notes.push_back({TransferNote::Kind::NewPart, spec.parts[part].name});
        // Gear comes off, so it cannot lean on the shapes of the body.
        if (inherits ||
            (!isGear(spec.parts[part]) && (refines || isMostlyHeld(to, binding.meshesOfPart[part], carried))))
            spec.parts[part].spheres.clear();
        else
            bareParts.push_back(part);
    }
    for (std::size_t index = 0; index < source.parts.size(); ++index) {
        const PartSpec& old = source.parts[index];
        const auto [heir, kind] = pairing.heirs[index];
        const bool isCounterpart = kind != Heir::Kind::Nearest;
        if (isCounterpart || old.enabled)
            carryShapes(spec.parts[heir], old, index, loads[heir].motion(), isCounterpart);
        if (isCounterpart) carrySwivel(spec.parts[heir], old, loads[heir].motion(), from, to, counterparts);
        if (!isCounterpart && swivelOf(old)) result.notes.push_back({TransferNote::Kind::SwivelDropped, old.name});
        if (kind != Heir::Kind::ByName) result.notes.push_back(noteOnOldPart(old, spec.parts[heir], kind));
    }
    std::stable_sort(result.notes.begin(), result.notes.end(),
                     [](const TransferNote& a, const TransferNote& b) { return a.kind < b.kind; });

    if (haveSameSkeleton(from, to)) restoreLockedShapes(spec, source);
    const bool isHandMade = hasHandMadeShapes(source);
    fitNewParts(spec, to, bareParts, request.words, stop);
    if (refines) spec = settled(spec, to, recipe.value_or(FitRecipe()), request.words, isHandMade, stop);
    // Only now, since a shape with a zone of its own would not have been refined.
    for (std::size_t part = 0; part < spec.parts.size(); ++part) {
        spec.parts[part].tag = 0;
        for (SphereSpec& shape : spec.parts[part].spheres)
            if (const std::uint64_t tag = std::exchange(shape.tag, 0);
                tag != 0 && pairing.heirs[tag - 1].kind == Heir::Kind::Nearest)
                keepZoneAndProperties(shape, source.parts[tag - 1], spec.parts[part]);
    }
    if (recipe) rememberFit(spec, *recipe, isHandMade);
    return result;
}

} // namespace

Transferred transfer(const Spec& source, const model::Model& from, const model::Model& to,
                     const TransferRequest& request, model::StopToken stop) {
    const bool copies = !request.adapts && isSkinFor(to, source, from);
    Transferred result = (copies ? copied : adapted)(source, from, to, request, stop);
    Spec& spec = result.spec;
    spec.sets = source.sets;
    spec.windows = source.windows;
    rebindWindows(spec, to);
    spec.model.clear();
    spec.clipFiles.clear();
    setKeptExports(spec, {});
    const SpecScore score = SpecScorer(to, {spec, bind(spec, to)}, ScoreDetail::wholeOnly(), stop).score(spec, stop);
    result.score = score.whole;
    result.shapes = score.spheres;
    return result;
}

} // namespace spherefit::authoring
