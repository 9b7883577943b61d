// What every exporter does to a spec's parts before it writes them.
#pragma once

#include <initializer_list>

#include "formats/exporters.hpp"

namespace spherefit::formats {

/// The spec for a model whose vertices and node positions were all multiplied by `scale`. Disabled parts lose their
/// spheres, with a warning. Throws ExportError.
Spec prepare(const Spec& spec, float scale, std::vector<ExportWarning>& warnings);

/// What the runtime tests in the rest pose.
Sphere inModelSpace(const PartSpec& part, const SphereSpec& sphere);

enum class Feature { Properties, SphereNames, SphereColors, Merging };

/// Warns of each enabled part that uses a feature which the format lacks.
void warnOfLacking(std::initializer_list<Feature> features, const Spec& spec, std::vector<ExportWarning>& warnings);

/// The model's file name without its folder and extension.
std::string modelName(const Spec& spec);

} // namespace spherefit::formats
