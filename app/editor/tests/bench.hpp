// A workbench to drive with gestures, and no window.
#pragma once

#include <QTest>

#include "editor/document/edits.hpp"
#include "editor/text/text.hpp"
#include "editor/workbench.hpp"
#include "spherefit/spec_io.hpp"
#include "testing/qt_support.hpp"

namespace spherefit::editor {

using namespace test;

/// A body along Z between two wings, each a part.
inline const std::vector<Box> aircraft{{"Body", {-1, -1, -6}, {1, 1, 6}},
                                       {"Wing.L", {1, -0.2F, -1}, {9, 0.2F, 1}},
                                       {"Wing.R", {-9, -0.2F, -1}, {-1, 0.2F, 1}}};

class BenchTest : public testing::Test {
protected:
    BenchTest() { open(modelFile); }

    void open(const fs::path& file) {
        bench.session.open(file);
        ASSERT_TRUE(waitUntil([&] { return !bench.session.isLoading(); }));
    }

    void lookFrom(Side side) { view.lookFrom(directionOf(side, UpAxis::Y)); }
    QPointF pixelOf(const glm::dvec3& point) const { return view.view().project(point).value(); }

    void click(QPointF pixel, Qt::KeyboardModifiers modifiers = {}) {
        view.press(Qt::LeftButton, {pixel, modifiers});
        view.release(Qt::LeftButton, {pixel, modifiers});
    }

    void beginDrag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton) {
        view.press(button, {from, modifiers});
        for (int step = 1; step <= 4; ++step) view.move({from + (to - from) * step / 4.0, modifiers});
    }

    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) {
        beginDrag(from, to, modifiers, button);
        view.release(button, {to, modifiers});
    }

    /// Adds it and selects it alone, with the move tool.
    Id add(std::size_t part, const Shape& sphere) {
        document.edit("Add", [&](Draft& draft) { draft.selection = {draft.add(part, {}, sphere)}; });
        bench.setTool(moveTool);
        return document.draft().selection.at(0);
    }

    Shape sphere(Id id) const { return document.draft().findSphere(id).value().shape; }
    int steps() const { return static_cast<int>(document.history().stepsDone()); }
    bool hasNotice(Notice::Topic topic) const { return bench.notices.all().contains(topic); }
    void choose(Notice::Topic topic) { std::function(bench.notices.all().at(topic).choices.at(0).act)(); }

    template <typename Value>
    void set(Value Options::*option, Value value) {
        Options options = bench.options();
        options.*option = value;
        bench.setOptions(options);
    }

    const ScratchFolder folder;
    const fs::path modelFile = folder.write("plane.obj", boxesAsObj(aircraft));
    const fs::path specFile = folder / "plane.spheres.json";
    Workbench bench;
    Document& document = bench.document;
    ViewController& view = bench.activeView();
};

} // namespace spherefit::editor
