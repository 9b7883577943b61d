#include "authoring/parts/mesh_choice.hpp"

#include <algorithm>
#include <set>

#include "authoring/anatomy/bodies.hpp"
#include "authoring/keys/tool_keys.hpp"
#include "model/leave_out.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {

namespace {

constexpr ToolKey withoutKey{withoutKeyName, [](const Json& json) {
                                 return json.is_array() && std::all_of(json.begin(), json.end(), [](const Json& item) {
                                            return item.is_string();
                                        });
                             }};

std::string namesOfSources(std::span<const model::Index> sources, const model::Model& model) {
    std::vector<std::string> names;
    for (const model::Index source : sources) names.push_back(model.sources[source].name);
    return model::listOfNames(names);
}

/// Gives the sources that the rules ask for.
std::set<model::Index> followMeshRules(model::Model& model, std::span<const MeshRule> rules) {
    std::set<model::Index> wanted;
    for (const MeshRule& rule : rules) {
        const std::vector<model::Index> sources = rule.sourcesIn(model);
        if (sources.empty() && rule.kind == MeshRule::Kind::Given)
            throw Failure(Message::tr("There is no mesh “%1”. It has: %2.")
                              .arg(rule.meshes, namesOfSources(MeshRule{"*"}.sourcesIn(model), model)));
        for (const model::Index source : sources) {
            model.sources[source].isLeftOut = !rule.counts;
            if (rule.counts) wanted.insert(source);
        }
    }
    return wanted;
}

void chooseBodies(model::Model& model, const std::set<model::Index>& wanted, bool isNew) {
    const bool hasChosen = std::ranges::any_of(model.sources, &model::SourceMesh::isLeftOut);
    for (std::vector<model::Index> others : bodiesInOnePlace(model)) {
        std::vector<model::Index> kept;
        std::ranges::set_intersection(others, wanted, std::back_inserter(kept));
        if (kept.empty() && isNew) kept = {others.front()};
        if (kept.empty() && !hasChosen)
            model.notes.push_back({model::Note::Kind::SeveralBodies, others.size(), namesOfSources(others, model)});
        std::erase_if(others,
                      [&](model::Index source) { return kept.empty() || std::ranges::binary_search(kept, source); });
        for (const model::Index source : others) model.sources[source].isLeftOut = true;
        if (!others.empty())
            model.notes.push_back({model::Note::Kind::OtherBodies, others.size(), namesOfSources(others, model),
                                   namesOfSources(kept, model)});
    }
}

} // namespace

std::vector<std::string> leftOutMeshesOf(const Spec& spec) {
    return withoutKey.read(spec.unknownKeys).value_or(Json::array());
}

void setLeftOutMeshes(Spec& spec, const std::vector<std::string>& names) {
    if (names != leftOutMeshesOf(spec))
        withoutKey.write(spec.unknownKeys, names.empty() ? std::nullopt : std::make_optional(Json(names)));
}

std::vector<model::Index> MeshRule::sourcesIn(const model::Model& model) const {
    std::vector<model::Index> named;
    std::vector<model::Index> matching;
    for (model::Index index = 0; index < model.sources.size(); ++index) {
        const model::SourceMesh& source = model.sources[index];
        if (kind == Kind::OfPreset && !source.isSkinned) continue;
        if (source.name == meshes || model.nodes[source.node].path == meshes) named.push_back(index);
        if (model::fitsPattern(meshes, source.name)) matching.push_back(index);
    }
    const bool meansEverySkin =
        std::ssize(matching) == std::ranges::count_if(model.sources, &model::SourceMesh::isSkinned);
    if (kind == Kind::OfPreset && meansEverySkin) return {};
    return named.empty() ? matching : named;
}

std::vector<std::string> leaveMeshesOut(model::Model& model, const Spec& spec, std::span<const MeshRule> rules) {
    const bool isNew = spec.parts.empty();
    std::vector<std::string> names;
    for (const std::string& name : leftOutMeshesOf(spec)) {
        const std::vector<model::Index> sources = MeshRule{name}.sourcesIn(model);
        for (const model::Index source : sources) model.sources[source].isLeftOut = true;
        if (sources.empty() && !isNew) names.push_back(name);
    }
    if (!names.empty())
        model.notes.push_back({model::Note::Kind::UnknownLeftOut, names.size(), model::listOfNames(names)});
    chooseBodies(model, followMeshRules(model, rules), isNew);
    if (std::ranges::all_of(model.sources, &model::SourceMesh::isLeftOut))
        throw Failure(Message::tr("Every mesh would be left out. At least one must count."));
    model::dropLeftOutSources(model);
    if (!isNew && rules.empty()) return leftOutMeshesOf(spec);
    for (const model::SourceMesh& source : model.sources)
        if (source.isLeftOut) names.push_back(source.name);
    return names;
}

} // namespace spherefit::authoring
