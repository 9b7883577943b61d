// The tools of the firing range.
#pragma once

#include "editor/range/firing_range.hpp"
#include "editor/tools/tool.hpp"

namespace spherefit::editor {

/// Fires from the camera through the pointer.
class BulletTool : public Tool {
public:
    explicit BulletTool(FiringRange& range) : range_(range) {}

    QString hint() const override;
    Hover hover(const View& /*view*/, const Pointer& /*pointer*/) override { return {.cursor = Qt::CrossCursor}; }
    void click(const View& view, const Pointer& pointer) override { range_.fire(view.rayAt(pointer.position)); }
    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override;

private:
    FiringRange& range_;
};

/// Drags the target, or the second model against it.
class StageTool : public Tool {
public:
    StageTool(const Document& document, FiringRange& range) : document_(document), range_(range) {}

    QString hint() const override;
    Hover hover(const View& /*view*/, const Pointer& /*pointer*/) override { return {.cursor = Qt::OpenHandCursor}; }
    void click(const View& /*view*/, const Pointer& /*pointer*/) override {}
    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override;

private:
    const Document& document_;
    FiringRange& range_;
};

/// In model space: where the shot met a sphere, or else the mesh, or else came abreast of the model.
glm::dvec3 impactOf(const Shot& shot);

/// Names the selected shot's outcome beside it.
void paintSelectedShot(QPainter& painter, const View& view, const FiringRange& range);

extern const ToolType shootTool;
extern const ToolType pushTool;

} // namespace spherefit::editor
