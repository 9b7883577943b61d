// What a format, or its engine, cannot make of a spec's parts.
#pragma once

#include <initializer_list>

#include "formats/export/resolved_spec.hpp"

namespace spherefit::formats {

/// For each part, the model's node that it moves with, or null. Warns of nodes that are gone.
std::vector<const model::Node*> nodesOfParts(const ResolvedSpec& spec, const model::Model* model,
                                             std::vector<ExportWarning>& warnings);

/// For a format without joints. Also warns of nodes that are gone.
void warnOfJoints(const ResolvedSpec& spec, const model::Model* model, std::vector<ExportWarning>& warnings);

/// Warns of each part with shapes whose node cannot be told from the others by its name.
void warnOfAmbiguousNodes(const ResolvedSpec& spec, std::vector<ExportWarning>& warnings);

enum class Feature { Properties, Zones, ShapeNames, ShapeColors, Merging, Capsules };

/// Warns of each enabled part that uses a feature which the format lacks.
void warnOfLacking(std::initializer_list<Feature> features, const ResolvedSpec& spec,
                   std::vector<ExportWarning>& warnings);

} // namespace spherefit::formats
