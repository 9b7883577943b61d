// What a team does to every model of a kind, as a file NAME.preset.json. docs/spec-format.md describes its keys.
#pragma once

#include "authoring/parts/mesh_choice.hpp"
#include "authoring/parts/zoning.hpp"
#include "authoring/place/fit_recipe.hpp"

namespace spherefit::authoring {

struct Preset {
    struct Rule {
        std::string parts; ///< A pattern for their names or their nodes' names, with * and ?, in any case.
        std::optional<bool> enabled;
        std::optional<std::string> zone;
        Properties properties;
        std::optional<std::string> set;
        std::optional<std::string> secondShape; ///< The set that it is in.

        bool matches(const PartSpec& part) const;
        bool operator==(const Rule&) const = default;
    };

    std::optional<FitRecipe> fit;
    std::optional<Zoning> zoning;
    std::vector<ZoneSpec> zones;
    std::vector<Rule> rules;
    std::vector<SetSpec> sets;
    std::vector<WindowSpec> windows;

    /// A rule that enables or disables also speaks of skinned meshes. They apply when the model is loaded.
    std::vector<MeshRule> meshRules() const;
    bool operator==(const Preset&) const = default;
};

/// All but its fit: it makes the zones, follows the rules in order, and gives the zones their colours and properties.
/// Tells what it asked for in vain.
std::vector<Message> applyPreset(Spec& spec, const model::Model& model, const Preset& preset);

/// The preset that gives a new spec of the model this one's zones, sets, windows, properties and disabled parts.
Preset presetOf(const Spec& spec, const model::Model& model);

} // namespace spherefit::authoring
