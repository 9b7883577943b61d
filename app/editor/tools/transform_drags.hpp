// The drags that move, turn and size the selected spheres.
#pragma once

#include "editor/tools/tool.hpp"
#include "editor/view/picking.hpp"

namespace spherefit::editor {

struct DragStart {
    Document& document;
    const Options& options;
    View view;
    QPointF pixel;
};

std::unique_ptr<Drag> dragHandle(const DragStart& start, const Handle& handle);

/// An end moves across the view, and a face along its normal.
std::unique_ptr<Drag> dragGrip(const DragStart& start, const Grip& grabbed);

/// Keeps the grabbed sphere's outline under the pointer, and sizes the other selected spheres in proportion.
std::unique_ptr<Drag> dragOutline(const DragStart& start, const PlacedShape& grabbed);

} // namespace spherefit::editor
