// The tools of the firing range.
#pragma once

#include "editor/range/firing_range.hpp"
#include "editor/tools/tool.hpp"

namespace spherefit::editor {

/// In model space: where the shot met a sphere, or else the mesh, or else came abreast of the model.
glm::dvec3 impactOf(const Shot& shot);

/// Names the selected shot's outcome beside it.
void paintSelectedShot(QPainter& painter, const View& view, const FiringRange& range);

} // namespace spherefit::editor
