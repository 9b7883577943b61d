// The real window, driven by the mouse and the keyboard.
#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTest>
#include <QTimer>
#include <QWindow>

#include "editor/text/text.hpp"
#include "testing/qt_support.hpp"
#include "ui/main_window.hpp"
#include "ui/viewport/viewport.hpp"

namespace spherefit::ui {

using namespace test;

class WindowTest : public testing::Test {
protected:
    WindowTest() {
        window.resize(1280, 720);
        window.show();
        window.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window, 60'000));
    }

    void open(const fs::path& file) {
        bench.session.open(file);
        ASSERT_TRUE(waitUntil([&] { return !bench.session.isLoading() && bench.score.isCurrent(); }));
        settle();
    }

    void settle() {
        QTest::qWait(30);
        if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr) return;
        window.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window, 60'000));
    }

    template <typename Widget>
    Widget& named(const QString& accessibleName) const {
        for (QWidget* child : window.findChildren<QWidget*>()) // Qt finds by type only a class with Q_OBJECT.
            if (auto* widget = dynamic_cast<Widget*>(child); widget && child->accessibleName() == accessibleName)
                return *widget;
        throw std::runtime_error("no widget " + accessibleName.toStdString());
    }

    void trigger(const QString& text) {
        std::ranges::find(window.commands().entries(), text, [](const auto& entry) {
            return entry.command.text;
        })->action->trigger();
    }

    QPoint inView(const glm::dvec3& point) {
        return viewport.pictureOf(bench.activeIndex()).topLeft() +
               bench.activeView().view().project(point).value().toPoint();
    }
    QPoint pixelOf(const glm::dvec3& point) { return viewport.mapTo(&window, inView(point)); }
    QPoint middleOf(const QWidget& widget) const { return widget.mapTo(&window, widget.rect().center()); }

    void click(QPoint at) { QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, at); }
    void doubleClick(QPoint at) { QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, at); }
    /// Unlike `type`, through the window, so that a shortcut may take a key.
    void keys(const QString& text) {
        for (const QChar key : text) QTest::keyClick(window.windowHandle(), key.toLatin1());
    }
    void enter(const QString& text) {
        keys(text);
        press("Return");
        settle();
    }
    void press(const char* sequence) { QTest::keySequence(window.windowHandle(), QKeySequence(sequence)); }

    void type(const QString& text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        // A list takes what was typed only on the next turn of the event loop.
        QCoreApplication::processEvents();
    }

    void drag(QPoint from, QPoint to) {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 4; ++step) QTest::mouseMove(window.windowHandle(), from + (to - from) * step / 4.0);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, to);
    }

    /// Deals with the next dialog once it is open, and says that it came.
    template <typename Dialog>
    void onDialog(std::function<void(Dialog&)> deal) {
        auto* timer = new QTimer(&window);
        timer->callOnTimeout([this, timer, deal] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) return;
            timer->stop();
            ++dialogs;
            deal(*dialog);
        });
        timer->start(5);
    }

    void answer(const QString& text) {
        onDialog<QMessageBox>([text](QMessageBox& box) {
            for (QAbstractButton* button : box.buttons())
                if (button->text().remove('&') == text) button->click();
        });
    }

    QColor drawnAt(const glm::dvec3& point) {
        return viewport.grabFramebuffer().pixelColor(inView(point) * viewport.devicePixelRatioF());
    }
    int steps() const { return static_cast<int>(document.history().stepsDone()); }

    int dialogs = 0;
    const ScratchFolder folder;
    editor::Workbench bench;
    editor::Document& document = bench.document;
    const Translation english{Language::English};
    MainWindow window{bench, Language::English};
    Viewport& viewport = *window.findChild<Viewport*>();
};

} // namespace spherefit::ui
