#include "authoring/reuse/settling.hpp"

#include <algorithm>

#include "authoring/place/names.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {
namespace {

struct Placed {
    std::size_t part = 0;
    SphereSpec stored;
    Shape shape;
};

/// Takes the shapes that a fit moves out of the spec.
std::vector<Placed> takeMovableShapes(Spec& spec, std::span<const std::size_t> parts) {
    std::vector<Placed> taken;
    for (const std::size_t index : parts) {
        PartSpec& part = spec.parts[index];
        for (const SphereSpec& shape : part.spheres)
            if (!isKeptByFit(shape)) taken.push_back({index, shape, PartSpace(part).inModel(shape)});
        std::erase_if(part.spheres, std::not_fn(isKeptByFit));
    }
    return taken;
}

/// For each old shape, a new one: in the same part if there is one, and the nearest first.
std::vector<std::optional<std::size_t>> successorsOf(std::span<const Placed> old, std::span<const Placed> now) {
    std::vector<std::tuple<bool, float, std::size_t, std::size_t>> candidates;
    for (std::size_t a = 0; a < old.size(); ++a)
        for (std::size_t b = 0; b < now.size(); ++b)
            candidates.emplace_back(old[a].part != now[b].part, differenceOf(old[a].shape, now[b].shape), a, b);
    std::sort(candidates.begin(), candidates.end());
    std::vector<std::optional<std::size_t>> successors(old.size());
    std::vector<bool> isTaken(now.size());
    for (const auto& [changesPart, difference, a, b] : candidates) {
        if (successors[a] || isTaken[b]) continue;
        successors[a] = b;
        isTaken[b] = true;
    }
    return successors;
}

Spec withOldNames(Fitted traded, Spec refined, bool keepsNames) {
    const std::vector<Placed> old = takeMovableShapes(refined, traded.parts);
    const std::vector<Placed> now = takeMovableShapes(traded.spec, traded.parts);
    const std::vector<std::optional<std::size_t>> successors = successorsOf(old, now);
    std::vector<Placed> newcomers;
    for (std::size_t index = 0; index < old.size(); ++index) {
        Placed placed = successors[index] ? now[*successors[index]] : old[index];
        SphereSpec renamed = old[index].stored;
        copyGeometry(placed.stored, renamed);
        if (placed.part == old[index].part) {
            traded.spec.parts[placed.part].spheres.push_back(std::move(renamed));
            continue;
        }
        if (keepsNames) placed.stored = std::move(renamed);
        placed.stored.tag = 0;
        newcomers.push_back(std::move(placed));
    }
    for (std::size_t index = 0; index < now.size(); ++index)
        if (std::ranges::count(successors, std::optional(index)) == 0) newcomers.push_back(now[index]);
    for (Placed& placed : newcomers) {
        PartSpec& part = traded.spec.parts[placed.part];
        placed.stored.name = unusedName(part, placed.stored.name);
        part.spheres.push_back(std::move(placed.stored));
    }
    return std::move(traded.spec);
}

} // namespace

Spec settled(const Spec& spec, const model::Model& model, FitRecipe recipe, const PlaceWords& words, bool keepsNames,
             model::StopToken stop) {
    constexpr double clearGain = 0.005;
    recipe.refine = true;
    try {
        FitRequest request = prepareFit(recipe, spec, model).request;
        request.words = words;
        const Fitted refined = autoFit(model, spec, request, {}, stop);
        const auto keepsAll = [&](std::size_t part) {
            return std::ranges::all_of(spec.parts[part].spheres, isKeptByFit);
        };
        if (request.layout == LayoutChoice::Skeleton || std::ranges::all_of(refined.parts, keepsAll))
            return refined.spec;
        request.refine = false;
        request.startsFromShapes = true;
        Fitted traded = autoFit(model, refined.spec, request, {}, stop);
        if (traded.score.agreement < refined.score.agreement + clearGain) return refined.spec;
        return withOldNames(std::move(traded), refined.spec, keepsNames);
    } catch (const NothingToFit&) {
        return spec;
    }
}

} // namespace spherefit::authoring
