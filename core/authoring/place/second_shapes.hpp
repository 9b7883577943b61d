// A limb that attacks or blocks stays in the body, and has a copy of its shapes in the other set.
#pragma once

#include "model/model.hpp"
#include "model/stop_token.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// The attacks and blocks in which the part has such copies.
std::vector<std::string> setsOfSecondShapes(const Spec& spec, const PartSpec& part);

/// Unless it has a shape in that set.
void addSecondShapes(PartSpec& part, const std::string& set);

/// Before that set is removed, since in the body they would only double their limbs.
void removeSecondShapes(Spec& spec, const std::string& set);

/// One shape, for that role, around the part's own mesh. A default sphere is far too large to strike with.
std::vector<SphereSpec> shapesToFightWith(PartSpec part, SetRole role, const model::Model& model,
                                          model::StopToken stop = {});

/// Second shapes that are still default spheres. They wait outside the spec while a fit places their limbs.
class UnplacedSecondShapes {
public:
    /// Takes them out.
    UnplacedSecondShapes(Spec& spec, const model::Model& model);

    void putBack(Spec& fitted, model::StopToken stop) const;

private:
    const model::Model& model_;
    std::vector<std::pair<model::Index, std::string>> meshesAndSets_;
};

} // namespace spherefit::authoring
