#pragma once

#include "editor/tools/gizmo.hpp"
#include "editor/tools/tool.hpp"

namespace spherefit::editor {

/// Selects, moves and resizes spheres, with the handles of one mode. It picks capsules' ends first, then handles,
/// then the outlines of selected spheres, then spheres, then the mesh.
class TransformTool : public Tool {
public:
    TransformTool(Document& document, const Options& options, Gizmo::Mode mode)
        : document_(document), options_(options), mode_(mode) {}

    QString hint() const override;
    Hover hover(const View& view, const Pointer& pointer) override;
    void leave() override { lit_.reset(); }
    void click(const View& view, const Pointer& pointer) override;
    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override;
    void paint(QPainter& painter, const View& view) const override;

private:
    std::optional<Gizmo> gizmo(const View& view) const;
    std::optional<Handle> handleAt(const View& view, QPointF pixel) const;
    Id clickedAt(const View& view, const Pointer& pointer) const;

    Document& document_;
    const Options& options_;
    Gizmo::Mode mode_;
    std::optional<Handle> lit_;
    std::optional<QPointF> lastClick_;
};

extern const ToolType moveTool;
extern const ToolType rotateTool;
extern const ToolType scaleTool;

} // namespace spherefit::editor
