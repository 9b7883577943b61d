// Random use of the real window, while loads, reloads and fits land.
#include <QAbstractItemView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>

#include "spherefit/spec_io.hpp"
#include "testing/arm.hpp"
#include "ui/tests/window.hpp"

namespace spherefit::ui {
namespace {

class Monkey : public WindowTest, public testing::WithParamInterface<int> {
public:
    /// Nothing here looks at pixels, and filling them in software would be most of the time.
    static void SetUpTestSuite() { qputenv("LP_NO_RAST", "1"); }

protected:
    template <typename Widget>
    Widget* any() {
        QList<Widget*> widgets = window.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[static_cast<qsizetype>(dice.below(widgets.size()))];
    }

    QPoint anywhereIn(const QWidget& widget, int mostHeight = 9999) {
        return widget.mapTo(&window,
                            QPoint(dice.below(widget.width()), dice.below(std::min(widget.height(), mostHeight))));
    }

    /// Mostly without Enter.
    void typeSomething(QWidget* field) {
        if (field == nullptr) return;
        field->setFocus();
        if (auto* line = qobject_cast<QLineEdit*>(field)) line->selectAll();
        QTest::keyClicks(field, std::array{"3", "0,4", "7", "Nose", "<b>&", ""}[dice.below(6)]);
        if (dice.below(4) == 0 && QApplication::focusWidget() != nullptr)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    }

    /// Down the menus as a hand goes, so that those which fill themselves do.
    void useAMenu() {
        QList<QAction*> actions = window.menuBar()->actions().mid(0, dice.below(2) == 0 ? 3 : 7);
        while (!actions.isEmpty()) {
            QAction* action = actions[static_cast<qsizetype>(dice.below(actions.size()))];
            if (action->menu() == nullptr) return action->text() == "Quit" ? void() : action->trigger();
            emit action->menu()->aboutToShow();
            actions = action->menu()->actions();
        }
    }

    void act(std::size_t kind) {
        switch (kind) {
            case 0: return bench.fitter.fit();
            case 1: return press(dice.below(2) == 0 ? "F5" : "Shift+F5");
            case 2: return dice.below(3) == 0 ? bench.session.open(dice.below(2) == 0 ? plane : arm) : void();
            case 3: return writeText(plane, planeOfLength(dice.between(3, 6)));
            case 4: return click(anywhereIn(viewport));
            case 5: return drag(anywhereIn(viewport), anywhereIn(viewport));
            case 6:
            case 7: {
                auto* view = any<QAbstractItemView>();
                if (view == nullptr || view->viewport()->rect().isEmpty()) return;
                click(anywhereIn(*view->viewport(), 100));
                if (dice.below(2) == 0) QTest::keyClick(view, Qt::Key_F2);
                return typeSomething(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
            }
            case 8:
            case 9:
            case 10: return typeSomething(any<QLineEdit>());
            case 11:
                if (auto* button = any<QPushButton>(); button != nullptr && button->menu() == nullptr) button->click();
                return;
            default: return useAMenu();
        }
    }

    void dealWithDialog() {
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog->inherits("QProgressDialog")) return;
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box == nullptr) return dialog->reject();
        box->buttons()[static_cast<qsizetype>(answers.below(box->buttons().size()))]->click();
    }

    static std::string planeOfLength(float length) {
        return boxesAsObj({{"Body", {-1, -1, -length}, {1, 1, length}}, {"Wing", {-5, -0.2F, -1}, {5, 0.2F, 1}}});
    }

    Dice dice{static_cast<std::uint64_t>(GetParam())};
    Dice answers{static_cast<std::uint64_t>(GetParam())};
    const fs::path plane = folder.write("plane.obj", planeOfLength(4));
    const fs::path arm = folder.write("arm.gltf", armAsGltf().dump());
};

TEST_P(Monkey, LeavesASoundDocument) {
    window.resize(1000, 700);
    open(plane);
    QTimer doorman;
    doorman.callOnTimeout([this] { dealWithDialog(); });
    doorman.start(5);
    int landedFits = 0;
    QObject::connect(&document, &editor::Document::historyChanged, &doorman, [&] {
        landedFits += document.history().canUndo() && document.history().undoLabel() == "Auto-fit" ? 1 : 0;
    });
    for (int step = 0; step < 300 || (landedFits == 0 && step < 3000); ++step) {
        bench.fitter.setChoices({.spheres = 4, .poses = editor::FitPoses::RestPose, .effort = fit::Effort::Quick});
        const std::size_t kind = dice.below(16);
        SCOPED_TRACE(testing::Message() << "step " << step << ", of kind " << kind);
        act(kind);
        QCoreApplication::processEvents();
        if (dice.below(8) == 0)
            ASSERT_TRUE(waitUntil([&] { return !bench.fitter.isRunning() && !bench.session.isLoading(); }));
        if (QApplication::activeWindow() == nullptr) window.activateWindow();
        ASSERT_TRUE(parseSpec(toJson(document.spec())));
        ASSERT_FALSE(document.isBeingEdited());
        ASSERT_EQ(document.draft().selectedParts().size() + document.draft().selectedSpheres().size(),
                  document.draft().selection.size());
    }
    EXPECT_GT(landedFits, 0);

    document.finishTyping();
    while (document.history().canRedo()) document.redo();
    const std::string last = toJson(document.spec());
    while (document.history().canUndo()) document.undo();
    while (document.history().canRedo()) document.redo();
    EXPECT_EQ(toJson(document.spec()), last);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, testing::Range(0, 3));

} // namespace
} // namespace spherefit::ui
