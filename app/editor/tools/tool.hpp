// Tools turn a pointer in a view into edits. They know no widgets.
#pragma once

#include <QPainter>
#include <memory>

#include "editor/document/document.hpp"
#include "editor/options.hpp"
#include "editor/tools/gizmo.hpp"

namespace spherefit::editor {

class FiringRange;

struct Pointer {
    QPointF position;
    Qt::KeyboardModifiers modifiers;
};

/// What a tool adds to the 3D scene while the pointer rests.
struct Hover {
    Id sphere = 0;
    std::vector<Shape> ghosts;
    Color ghostColor;
    Qt::CursorShape cursor = Qt::ArrowCursor;

    bool operator==(const Hover&) const = default;
};

/// One press, move and release. Destroying it before `end` cancels it.
class Drag {
public:
    virtual ~Drag() = default;
    virtual void update(const Pointer& pointer) = 0;
    /// A typed distance, angle or factor, in place of the pointer's.
    virtual void enter(double /*amount*/) {}
    virtual void end() = 0;

    /// Only in the view where it began.
    virtual void paint(QPainter& /*painter*/) const {}
};

/// An edit that shows while it is dragged, and is one undo step.
class EditDrag : public Drag {
public:
    EditDrag(Document& document, const QString& label) : transaction_(document, label) {}

    void end() final { transaction_.commit(); }

protected:
    Document::Transaction transaction_;
};

class Tool {
public:
    Tool(Document& document, const Options& options, FiringRange& range)
        : document_(document), options_(options), range_(range) {}
    virtual ~Tool() = default;

    /// For the status bar.
    virtual QString hint() const = 0;

    virtual Hover hover(const View& /*view*/, const Pointer& /*pointer*/) { return {.cursor = Qt::CrossCursor}; }
    virtual void leave() {}
    virtual void click(const View& /*view*/, const Pointer& /*pointer*/) {}

    /// Nothing if the tool has no use for a drag from there.
    virtual std::unique_ptr<Drag> beginDrag(const View& view, const Pointer& pressed) = 0;

    virtual void paint(QPainter& /*painter*/, const View& /*view*/) const {}

    /// The options after the wheel has turned during a drag.
    virtual Options scrolled(Options options, int /*notches*/) const { return options; }

protected:
    Document& document_;
    const Options& options_;
    FiringRange& range_;
};

template <typename Kind>
std::unique_ptr<Tool> makeTool(Document& document, const Options& options, FiringRange& range) {
    return std::make_unique<Kind>(document, options, range);
}

/// All that the menus, the toolbar and the manual know of a tool. Each is defined beside its tool.
struct ToolType {
    /// The toolbar must fit a small screen.
    enum class Place { NamedButton, Button, MenuOnly };

    QString (*name)();
    QString (*tip)();
    const char* keys;
    const char* mayaKeys = nullptr; ///< Without them, `keys`.
    const char* icon;
    Place place = Place::NamedButton;
    bool opensRange = false;
    std::optional<Gizmo::Mode> modal; ///< What its first key starts, with Blender's controls.
    std::unique_ptr<Tool> (*make)(Document&, const Options&, FiringRange&);
};

extern const ToolType moveTool, rotateTool, scaleTool;
extern const ToolType addTool, capsuleTool, boxTool, chainTool;
extern const ToolType swivelTool;
extern const ToolType shootTool, pushTool;

/// In the order of the toolbar.
inline constexpr std::array allTools{&moveTool, &rotateTool, &scaleTool,  &addTool,   &capsuleTool,
                                     &boxTool,  &chainTool,  &swivelTool, &shootTool, &pushTool};

/// A line of plain text on a dark plate, beside `at` and within the painter's viewport.
void paintLabel(QPainter& painter, QPointF at, const QString& text, const QColor& color = Qt::white);

/// What a drag that shapes one shows.
QString lengthLabel(const Capsule& capsule);
QString sizeLabel(const Shape& box);

double lengthOf(QPointF offset);

} // namespace spherefit::editor
