// The drags that move, turn and size the selected spheres.
#pragma once

#include "editor/tools/gizmo.hpp"
#include "editor/tools/tool.hpp"

namespace spherefit::editor {

struct DragStart {
    Document& document;
    const Options& options;
    View view;
    QPointF pixel;
};

std::unique_ptr<Drag> dragHandle(const DragStart& start, const Handle& handle);

/// Keeps the grabbed sphere's outline under the pointer, and sizes the other selected spheres in proportion.
std::unique_ptr<Drag> dragOutline(const DragStart& start, const PlacedSphere& grabbed);

} // namespace spherefit::editor
