#include "ui/tests/window.hpp"

#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableWidget>

#include "cli/tests/cli.hpp"
#include "editor/document/edits.hpp"
#include "spherefit/spec_io.hpp"
#include "ui/panels/budget_chart.hpp"
#include "ui/panels/outliner.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

class Window : public WindowTest {
protected:
    Shape selected() const { return document.draft().selectedSpheres().at(0).shape; }

    /// The whole job, from an opened model to a spec that the command line shoots at.
    void authorAndShoot(const fs::path& model) {
        open(folder.copy(model));
        const glm::dvec3 middle = document.bounds().center();
        const int uploads = (drawnAt(middle), viewport.meshUploads());
        click(pixelOf(middle));
        ASSERT_EQ(steps(), 1);
        const Shape added = selected();

        trigger("Move");
        const glm::dmat3 axes = bench.activeView().view().camera.basis();
        const double pixel = bench.activeView().view().pixelSizeAt(added.center);
        drag(pixelOf(added.center), pixelOf(added.center) + QPoint(0, -12));
        EXPECT_TRUE(isNear(selected().center, glm::dvec3(added.center) + 12.0 * pixel * axes[1], pixel));
        for (int larger = 0; larger < 99 && selected().radius < 40.0 * pixel; ++larger) press("]");
        const int beforeResizing = steps();
        const Shape small = selected();
        drag(pixelOf(glm::dvec3(small.center) - double{small.radius} * axes[1]),
             pixelOf(glm::dvec3(small.center) - 1.5 * small.radius * axes[1]));
        EXPECT_NEAR(selected().radius, 1.5 * small.radius, 3.0 * pixel);
        EXPECT_EQ(steps(), beforeResizing + 1);

        click(middleOf(named<QLineEdit>("Name")));
        press("Ctrl+A");
        type("Core <b>");
        const glm::dvec3 onSphere = glm::dvec3(selected().center) - 0.85 * selected().radius * axes[1];
        const QColor before = drawnAt(onSphere);
        QToolButton& color = named<QToolButton>("Colour");
        QTimer::singleShot(0, [&] {
            QTest::mouseClick(color.menu(), Qt::LeftButton, {},
                              color.menu()->actionGeometry(color.menu()->actions()[5]).center());
        });
        click(middleOf(color));
        settle();
        const QColor after = drawnAt(onSphere);
        EXPECT_GT(after.green() - after.red(), before.green() - before.red() + 10) << "teal";
        press("Ctrl+Z");
        EXPECT_EQ(drawnAt(onSphere), before);
        press("Ctrl+Shift+Z");
        EXPECT_EQ(drawnAt(onSphere), after);
        EXPECT_EQ(named<QTreeWidget>("Parts and spheres").selectedItems().at(0)->text(0), "Core <b>");
        EXPECT_EQ(viewport.meshUploads(), uploads);

        click(middleOf(named<NumberField>("Model units Radius")));
        type(QString::number(1.6 * document.bounds().radius()));
        viewport.setFocus();
        press("B");
        for (int shot = 0; shot < 9; ++shot)
            click(pixelOf(selected().center) + QPoint(75 * (shot % 3 - 1), 60 * (shot / 3 - 1)));
        click(viewport.mapTo(&window, QPoint(5, viewport.height() - 5)));
        ASSERT_TRUE(waitUntil([&] { return bench.range.shots().size() == 10; }));
        EXPECT_TRUE(window.isWindowModified());
        press("Ctrl+S");
        EXPECT_FALSE(window.isWindowModified());
        expectTheSameHitsOnTheCommandLine();
    }

    void expectTheSameHitsOnTheCommandLine() {
        const auto text = [](const glm::vec3& point) {
            return QString::asprintf("%.9g,%.9g,%.9g", point.x, point.y, point.z).toStdString();
        };
        int onCore = 0;
        for (const editor::Shot& shot : bench.range.shots()) {
            const nlohmann::json told = cliJson({"shoot", bench.session.origin().spec.file.string(),
                                                 "--from=" + text(shot.path.from), "--to=" + text(shot.path.to)});
            const std::optional<Hit>& shown = shot.verdict.onSpheres;
            ASSERT_EQ(told["hit"], shown.has_value());
            if (!shown) continue;
            EXPECT_EQ(told["part"], shown->part->name);
            EXPECT_EQ(told["sphere"], shown->sphere->name);
            EXPECT_FLOAT_EQ(told["distance"], shown->distance);
            onCore += told["sphere"] == "Core <b>" ? 1 : 0;
        }
        EXPECT_GT(onCore, 0);
    }
};

TEST_F(Window, AuthorsAndShootsTheDrone) {
    SKIP_WITHOUT_SHARED_DATA();
    authorAndShoot(sharedFile("models/drone.glb"));
}

TEST_F(Window, AuthorsAndShootsABox) {
    authorAndShoot(ScratchFolder().write("box.obj", boxesAsObj({{"Hull", {-3, -0.4F, -2}, {3, 0.4F, 2}}})));
}

TEST_F(Window, TheOverlayPaintsPhantomAndMissedHits) {
    open(folder.write("box.obj", boxesAsObj({{"Hull"}})));
    document.edit("Move", [](editor::Draft& draft) { draft.place(draft.spheres()[0], {{1, 0, 0}, 0.7F}); });
    press("1");
    press("O");
    const QColor missed = drawnAt({-0.6, 0, 1});
    const QColor phantom = drawnAt({1.25, 0, 0});
    const QColor agreed = drawnAt({0.7, 0, 1});
    EXPECT_GT(missed.red(), missed.blue() + 120);
    EXPECT_GT(phantom.blue(), phantom.red() + 50);
    EXPECT_LT(std::abs(agreed.red() - agreed.blue()), 25);
    EXPECT_EQ(missed.alpha(), 255);
    ASSERT_TRUE(waitUntil([&] { return bench.score.isCurrent(); }));
    press("Shift+O");
    EXPECT_NEAR(std::abs(glm::dot(glm::vec3(bench.activeView().view().camera.basis()[2]),
                                  bench.score.score()->whole.worstDirection)),
                1.0, 1e-4);
}

TEST_F(Window, ACapsuleIsDrawnToItsOutlineAndItsEndCanBeTyped) {
    open(folder.write("box.obj", boxesAsObj({{"Hull"}})));
    document.edit("Stretch", [](editor::Draft& draft) {
        draft.place(draft.spheres()[0], Shape::of({{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 0}, 0.3F}));
    });
    press("1");
    press("O");
    const auto isMissed = [&](const glm::dvec3& point) { return drawnAt(point).red() > drawnAt(point).blue() + 120; };
    for (const glm::dvec3& inside : {glm::dvec3(0.18, -0.18, 1), {0.68, 0.68, 1}, {-0.75, -0.5, 1}})
        EXPECT_FALSE(isMissed(inside));
    for (const glm::dvec3& outside : {glm::dvec3(0.25, -0.25, 1), {0.75, 0.75, 1}, {-0.85, -0.5, 1}})
        EXPECT_TRUE(isMissed(outside));

    document.select({document.spheres()[0].id});
    settle();
    click(middleOf(named<NumberField>("Model units End Y")));
    type("2");
    EXPECT_TRUE(isNear(document.spheres()[0].shape.capsule().start, {-0.5, -0.5, 0}, 1e-5));
    EXPECT_TRUE(isNear(document.spheres()[0].shape.capsule().end, {0.5, 2, 0}, 1e-5));
}

TEST_F(Window, TheInspectorEditsSeveralSpheresByTypingAndScrubbing) {
    open(sampleSpec());
    const std::vector<SphereSpec>& wing = document.spec().parts[1].spheres;
    document.select({wing[0].tag, wing[1].tag});
    settle();
    const auto radii = [&] {
        return std::pair(document.spec().parts[1].spheres[0].subdivision.w,
                         document.spec().parts[1].spheres[1].subdivision.w);
    };
    NumberField& radius = named<NumberField>("Vector4 Radius");
    EXPECT_EQ(radius.text(), "");
    drag(middleOf(radius), middleOf(radius) + QPoint(40, 0));
    EXPECT_NEAR(radii().first, 0.25, 1e-6);
    EXPECT_NEAR(radii().second, 0.30, 1e-6);
    EXPECT_EQ(steps(), 1);
    click(middleOf(radius));
    type("0,125");
    EXPECT_EQ(radii(), std::pair(0.125F, 0.125F));
    press("Ctrl+A");
    type("-3");
    EXPECT_EQ(radius.text(), "0.125");
    press("Ctrl+Z");
    EXPECT_EQ(steps(), 1);

    QTableWidget& table = named<QTableWidget>("Properties");
    for (const auto& [column, text] : {std::pair(0, "damage"), {1, "2,5"}}) {
        table.editItem(table.item(0, column));
        type(text);
        settle();
    }
    for (const editor::PlacedShape& sphere : document.draft().selectedSpheres())
        EXPECT_EQ(document.draft().at(sphere).properties.number("damage"), 2.5);
}

TEST_F(Window, TheOutlinerFiltersSelectsAndSwitchesAmongFiveHundredParts) {
    std::vector<Box> boxes;
    for (int index = 0; index < 500; ++index)
        boxes.push_back({"Brick" + std::to_string(index), glm::vec3(index % 25, 0, index / 25),
                         glm::vec3(index % 25, 0, index / 25) + 0.5F});
    open(folder.write("wall.obj", boxesAsObj(boxes)));
    press("Ctrl+F");
    type("brick499");
    QTreeWidget& tree = named<QTreeWidget>("Parts and spheres");
    const QTreeWidgetItem* item = tree.topLevelItem(499);
    EXPECT_TRUE(tree.topLevelItem(498)->isHidden());
    const auto cell = [&](int column) {
        return tree.viewport()->mapTo(&window,
                                      QPoint(tree.columnViewportPosition(column) + tree.columnWidth(column) / 2,
                                             tree.visualItemRect(item).center().y()));
    };
    click(cell(Outliner::Switch));
    click(cell(Outliner::Eye));
    EXPECT_FALSE(document.spec().parts[499].enabled);
    EXPECT_FALSE(document.isMeshShown(499));
    press("F2");
    type("Keystone");
    settle();
    EXPECT_EQ(named<QLineEdit>("Name").text(), "Keystone");
    EXPECT_EQ(tree.topLevelItem(499), item) << "an edit must not rebuild the rows";
}

TEST_F(Window, TheChartPicksABudgetAndTheCommandListFits) {
    open(sampleSpec());
    ASSERT_TRUE(waitUntil([&] { return !bench.fitter.curve().points().empty(); }));
    const QWidget& chart = named<QWidget>("Agreement by number of spheres");
    click(chart.mapTo(&window, QPoint(chart.width() / 4, 60)));
    EXPECT_NEAR(bench.fitter.choices().spheres, 15, 2);
    press("F3");
    ASSERT_TRUE(waitUntil([] { return QApplication::activePopupWidget() != nullptr; }));
    type("auto-f");
    ASSERT_TRUE(waitUntil([&] { return steps() == 1; }));
    EXPECT_EQ(document.spheres().size(), bench.fitter.choices().spheres);
}

TEST_F(Window, AsksBeforeItLosesOrOverwritesWork) {
    folder.copy(sampleModel());
    const fs::path spec = folder.copy(sampleSpec());
    open(spec);
    editor::rename(document, document.spec().parts[0].tag, "Mine");
    answer("Cancel");
    EXPECT_FALSE(window.close());
    writeText(spec, "theirs");
    answer("Cancel");
    trigger("Save");
    EXPECT_EQ(readText(spec), "theirs");
    answer("Overwrite");
    trigger("Save");
    EXPECT_EQ(loadSpec(spec)->parts[0].name, "Mine");

    writeText(spec, "// Do not touch.\n" + readText(spec));
    open(spec);
    answer("Cancel");
    trigger("Save");
    EXPECT_THAT(readText(spec), testing::StartsWith("// Do not touch."));
}

TEST_F(Window, OpensADroppedFileAndPreviewsEveryExport) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQt(sampleSpec()))});
    QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &drop);
    ASSERT_TRUE(waitUntil([&] { return bench.session.isOpen(); }));
    EXPECT_EQ(FileActions::recentFiles().at(0), sampleSpec());
    trigger("Export…");
    for (int format = 0; format < std::ssize(formats::exporters()); ++format) {
        named<QComboBox>("Format").setCurrentIndex(format);
        const char* held = formats::exporters()[format].name == "clips" ? "0 clips" : "Fuselage";
        EXPECT_TRUE(named<QPlainTextEdit>("Preview").toPlainText().contains(held)) << format;
    }
}

TEST_F(Window, ShowsAllOfAnExportsWarningThatWraps) {
    open(sampleSpec());
    bench.exports.setPlan({formats::findExporter("godot"), {.scale = 1e-4F}});
    trigger("Export…");
    auto& warnings = named<QPlainTextEdit>("What this format cannot hold");
    warnings.setFixedWidth(warnings.fontMetrics().horizontalAdvance(warnings.toPlainText()) / 2);
    ASSERT_TRUE(waitUntil([&] { return warnings.document()->lineCount() > warnings.blockCount(); }));
    warnings.moveCursor(QTextCursor::End);
    EXPECT_TRUE(waitUntil([&] {
        return warnings.verticalScrollBar()->maximum() == 0 &&
               warnings.viewport()->rect().contains(warnings.cursorRect());
    }));
}

} // namespace
} // namespace spherefit::ui
