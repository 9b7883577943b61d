// Keeping a spec true to a model that has changed since it was written.
#pragma once

#include "authoring/updating/lost_parts.hpp"
#include "authoring/updating/staleness.hpp"
#include "model/stop_token.hpp"

namespace spherefit::authoring {

/// What a part's spheres keep when its default sphere or its bone changes.
enum class Rebasing {
    WithNode, ///< Their place in the node: right when the mesh moved with it.
    InModel,  ///< Their place in model space: right when a transform was applied, or an origin moved.
    Scaled    ///< Their percentages, so that they follow the new default sphere.
};

void moveToSpace(PartSpec& part, const PartSpace& space, Rebasing rebasing);

/// WithNode or InModel, whichever leaves the spheres on the part's meshes as they are now.
Rebasing rebasingThatFits(const PartSpec& part, const PartSpace& space, const model::Model& model,
                          std::span<const model::Index> meshes, model::StopToken stop = {});

/// Takes default spheres and bone transforms from the model, gives adrift parts a node, and adds a part for each new
/// mesh. Orphaned parts stay.
Spec rebase(const Spec& spec, const model::Model& model, Rebasing rebasing);

/// A re-based spec, with all that the artist should be told of it.
struct Rebased {
    struct Alternative {
        Rebasing rebasing;
        Spec spec;
        double agreement = 0.0;
    };

    Spec spec;
    std::optional<Rebasing> forced;
    std::vector<std::size_t> renamedParts; ///< They found their nodes under other paths.
    LostParts lost;
    Staleness staleness; ///< Of the old spec, once it had those paths.
    double agreement = 0.0;
    /// The parts for which the choice mattered, by what was chosen.
    std::size_t movedWithNode = 0;
    std::size_t keptInModel = 0;
    std::vector<Alternative> alternatives; ///< Those that put spheres elsewhere.
    /// It agrees much less than an alternative, than the old spec would, or than default spheres.
    bool isPoor = false;

    /// Whether the artist may want the old spec again.
    bool deservesBackup() const { return isPoor || movedWithNode + keptInModel > 0 || !staleness.adriftParts.empty(); }
};

/// Whether its shapes may miss the model until it has followed that.
bool isStale(const Spec& spec, const model::Model& model);

/// Nothing when the spec is up to date. Parts find their renamed nodes, and those whose meshes are gone are disabled.
/// Unless `forced`, each is re-based in the way that fits it. Slow for a large model. Throws model::Stopped.
std::optional<Rebased> followModel(const Spec& given, const model::Model& model,
                                   std::optional<Rebasing> forced = std::nullopt, model::StopToken stop = {});

} // namespace spherefit::authoring
