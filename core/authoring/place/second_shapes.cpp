#include "authoring/place/second_shapes.hpp"

#include <algorithm>

#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/set_roles.hpp"
#include "authoring/place/auto_fit.hpp"
#include "authoring/place/names.hpp"

namespace spherefit::authoring {
namespace {

bool followsItsPart(const SphereSpec& shape) {
    return shape.set.empty();
}

void addToSet(PartSpec& part, std::vector<SphereSpec> shapes, const std::string& set) {
    for (SphereSpec& shape : shapes) {
        shape.name = unusedName(part, shape.name);
        shape.set = set;
        shape.tag = 0;
        part.spheres.push_back(std::move(shape));
    }
}

} // namespace

std::vector<std::string> setsOfSecondShapes(const Spec& spec, const PartSpec& part) {
    std::vector<std::string> sets;
    for (const SphereSpec& shape : part.spheres)
        if (!followsItsPart(shape) && !isFittedApart(spec, part) && setNamed(spec, shape.set).role != SetRole::Hurt &&
            std::ranges::count(sets, shape.set) == 0)
            sets.push_back(shape.set);
    return sets;
}

void addSecondShapes(PartSpec& part, const std::string& set) {
    if (std::ranges::count(part.spheres, set, &SphereSpec::set) > 0) return;
    std::vector<SphereSpec> copies;
    std::ranges::copy_if(part.spheres, std::back_inserter(copies), followsItsPart);
    if (copies.empty()) copies.emplace_back();
    addToSet(part, std::move(copies), set);
}

void removeSecondShapes(Spec& spec, const std::string& set) {
    const auto isIn = [&](const SphereSpec& shape) { return shape.set == set; };
    for (PartSpec& part : spec.parts)
        if (std::ranges::count(setsOfSecondShapes(spec, part), set) > 0 && !std::ranges::all_of(part.spheres, isIn))
            std::erase_if(part.spheres, isIn);
}

std::vector<SphereSpec> shapesToFightWith(PartSpec part, SetRole role, const model::Model& model,
                                          model::StopToken stop) {
    const fit::Settings settings{.spheres = 1,
                                 .generosity = 0.25,
                                 .effort = fit::Effort::Quick,
                                 .shapes = role == SetRole::Block ? fit::Shapes::Mixed : fit::Shapes::Capsules};
    part.spheres.clear();
    return autoFit(model, {.parts = {std::move(part)}}, {.settings = settings}, {}, stop).spec.parts[0].spheres;
}

UnplacedSecondShapes::UnplacedSecondShapes(Spec& spec, const model::Model& model) : model_(model) {
    if (spec.sets.empty()) return;
    const Binding binding = bind(spec, model);
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        PartSpec& part = spec.parts[index];
        if (!part.enabled || binding.meshesOfPart[index].empty()) continue;
        for (const std::string& set : setsOfSecondShapes(spec, part))
            if (std::erase_if(part.spheres,
                              [&](const SphereSpec& shape) { return shape.set == set && isDefaultSphere(shape); }) > 0)
                meshesAndSets_.emplace_back(binding.meshesOfPart[index].front(), set);
    }
}

void UnplacedSecondShapes::putBack(Spec& fitted, model::StopToken stop) const {
    if (meshesAndSets_.empty()) return;
    const Binding binding = bind(fitted, model_);
    for (const auto& [mesh, set] : meshesAndSets_) {
        PartSpec& part = fitted.parts[binding.partOfMesh[mesh].value()];
        if (std::ranges::any_of(part.spheres, followsItsPart))
            addSecondShapes(part, set);
        else
            addToSet(part, shapesToFightWith(part, setNamed(fitted, set).role, model_, stop), set);
    }
}

} // namespace spherefit::authoring
