// The tools that put new spheres and capsules into the mesh.
#pragma once

#include "editor/tools/tool.hpp"

namespace spherefit::editor {

/// A click adds a sphere inside the mesh; a drag sizes it as well.
class AddTool : public Tool {
public:
    explicit AddTool(Document& document) : document_(document) {}

    QString hint() const override;
    Hover hover(const View& view, const Pointer& pointer) override;
    void click(const View& view, const Pointer& pointer) override;
    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override;

private:
    Document& document_;
};

/// A drag along the mesh adds a capsule in its middle.
class CapsuleTool : public Tool {
public:
    explicit CapsuleTool(Document& document) : document_(document) {}

    QString hint() const override;
    Hover hover(const View& view, const Pointer& pointer) override;
    void click(const View& /*view*/, const Pointer& /*pointer*/) override {}
    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override;

private:
    Document& document_;
};

/// A drag along the mesh adds evenly spaced spheres, each sized to the mesh where it stands.
class ChainTool : public Tool {
public:
    ChainTool(Document& document, const Options& options) : document_(document), options_(options) {}

    QString hint() const override;
    Hover hover(const View& view, const Pointer& pointer) override;
    void click(const View& /*view*/, const Pointer& /*pointer*/) override {}
    std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) override;
    Options scrolled(Options options, int notches) const override;

private:
    Document& document_;
    const Options& options_;
};

extern const ToolType addTool;
extern const ToolType capsuleTool;
extern const ToolType chainTool;

} // namespace spherefit::editor
