// The window's own work for one step of a drag, drawing aside, on a light and on a heavy model.
#include <fmt/format.h>

#include <QApplication>
#include <QMouseEvent>
#include <QTest>

#include "benchmarks/meshes.hpp"
#include "testing/support.hpp"
#include "ui/main_window.hpp"
#include "ui/theme.hpp"
#include "ui/viewport/viewport.hpp"

namespace spherefit::bench {
namespace {

double secondsPerStep(const std::filesystem::path& model) {
    editor::Workbench workbench;
    const ui::MainWindow window(workbench, ui::Language::English);
    const auto waitUntilIdle = [&] {
        return QTest::qWaitFor(
            [&] {
                return !workbench.session.isLoading() && !workbench.fitter.isRunning() && workbench.score.isCurrent();
            },
            600'000);
    };
    workbench.session.open(model);
    waitUntilIdle();
    workbench.fitter.fit();
    waitUntilIdle();
    workbench.setTool(editor::moveTool);
    const editor::PlacedShape grabbed = workbench.document.spheres().at(0);
    workbench.document.select({grabbed.id});

    const QPointF start = workbench.activeView().view().project(grabbed.shape.center).value();
    const auto send = [&](QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(window.findChild<ui::Viewport*>(), &event);
        QApplication::processEvents();
    };
    send(QEvent::MouseButtonPress, start);
    constexpr int steps = 500;
    const double seconds = secondsOf(
        [&] {
            for (int step = 0; step < steps; ++step) send(QEvent::MouseMove, start + QPointF(10 + step % 50, 0));
        },
        5);
    if (workbench.document.spheres().at(0).shape == grabbed.shape) throw std::runtime_error("the drag moved nothing");
    return seconds / steps;
}

} // namespace
} // namespace spherefit::bench

int main(int argc, char** argv) {
    using namespace spherefit;
    const test::ScratchFolder folder;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) qputenv(name, folder.path().string().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    ui::prepareApplication();
    const QApplication application(argc, argv);
    ui::applyTheme();
    bench::writeRing(folder / "light.obj", 10'000);
    bench::writeRing(folder / "heavy.obj", 1'000'000);
    const double light = bench::secondsPerStep(folder / "light.obj");
    const double heavy = bench::secondsPerStep(folder / "heavy.obj");
    fmt::print("One drag step: {:.0f} us on 10,000 triangles, {:.0f} us on a million; ratio {:.2f}\n", 1e6 * light,
               1e6 * heavy, heavy / light);
}
