#include <glm/gtc/matrix_transform.hpp>

#include "editor/document/clipboard.hpp"
#include "editor/document/shape_numbers.hpp"
#include "editor/tests/bench.hpp"
#include "editor/tools/gizmo.hpp"

namespace spherefit::editor {
namespace {

class Boxes : public BenchTest {
protected:
    PlacedShape placed() const { return document.draft().selectedSpheres().at(0); }
    Id addBox(std::size_t part, const OrientedBox& box) { return add(part, Shape::of(box)); }

    static testing::AssertionResult is(const Shape& shape, const OrientedBox& box, double within = 1e-3) {
        if (shape.isBox() && differenceOf(shape, Shape::of(box)) < within) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "it is off by " << differenceOf(shape, Shape::of(box));
    }

    const glm::quat askew = glm::angleAxis(0.5F, glm::normalize(glm::vec3(1, 2, 3)));
};

TEST_F(Boxes, AClickFillsAFlatFaceAndADragARectangleOfItToTheMeshsDepth) {
    lookFrom(Side::Top);
    bench.setTool(boxTool);
    click(pixelOf({4, 0.2, 0.3}));
    EXPECT_TRUE(is(placed().shape, {{5, 0, 0}, {4, 0.2F, 1}}));
    EXPECT_EQ(document.draft().at(placed()).name, "Box 1");
    EXPECT_EQ(document.draft().at(placed()).box->rotation, BoxSpec().rotation);

    drag(pixelOf({-0.5, 1, -4}), pixelOf({0.8, 1, 2}));
    EXPECT_TRUE(is(placed().shape, {{0.15F, 0, -1}, {0.65F, 1, 3}}));
    click(pixelOf({5, 0, 5}));
    EXPECT_EQ(steps(), 2);
}

TEST_F(Boxes, OnATurnedCrateOneLiesAlongItsEdges) {
    const ExactBox crate = ExactBox::of({{0, 0, 0}, {1, 2, 3}, askew});
    std::string obj;
    for (int corner = 0; corner < 8; ++corner)
        obj += QString("v %1 %2 %3\n")
                   .arg(crate.corner(corner).x)
                   .arg(crate.corner(corner).y)
                   .arg(crate.corner(corner).z)
                   .toStdString();
    open(folder.write("crate.obj", obj + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n"));
    bench.setTool(boxTool);
    click(pixelOf({0.2, 0.1, 0}));
    EXPECT_TRUE(is(placed().shape, crate.rounded()));
}

TEST_F(Boxes, AClickFillsASoftTopFromItsBevelTooAndOneArmOfAnL) {
    // A cushion's profile, pulled along z: bevels of 45 degrees, and a top that rises by 3 to its middle.
    std::string obj;
    for (const char* z : {"-3", "3"})
        for (const char* xy : {"-2.2 0", "-2.2 0.8", "-2 1", "0 1.1", "2 1", "2.2 0.8", "2.2 0"})
            obj += std::string("v ") + xy + " " + z + "\n";
    for (int corner = 1; corner <= 7; ++corner)
        obj += QString("f %1 %2 %3 %4\n")
                   .arg(corner)
                   .arg(corner + 7)
                   .arg(corner % 7 + 8)
                   .arg(corner % 7 + 1)
                   .toStdString();
    open(folder.write("cushion.obj", obj + "f 1 2 3 4 5 6 7\nf 14 13 12 11 10 9 8\n"));
    lookFrom(Side::Top);
    bench.setTool(boxTool);
    for (const double x : {1.0, -2.1}) {
        click(pixelOf({x, 1, 0.5}));
        EXPECT_TRUE(isNear(placed().shape.halfSizes, {2, 0.525, 3}, 0.06)) << x;
        EXPECT_EQ(document.draft().at(placed()).box->rotation, BoxSpec().rotation) << x;
        document.undo();
    }

    obj.clear();
    for (const char* y : {"0", "2"})
        for (const char* xz : {"0 Y 0", "7 Y 0", "7 Y 1", "1 Y 1", "1 Y 5", "0 Y 5"})
            obj += "v " + QString(xz).replace('Y', y).toStdString() + "\n";
    open(folder.write("corner.obj", obj + "f 1 2 3 4 5 6\nf 12 11 10 9 8 7\nf 1 7 8 2\nf 2 8 9 3\nf 3 9 10 4\n"
                                          "f 4 10 11 5\nf 5 11 12 6\nf 6 12 7 1\n"));
    lookFrom(Side::Top);
    bench.setTool(boxTool);
    click(pixelOf({0.4, 2, 4}));
    EXPECT_TRUE(is(placed().shape, {{0.5F, 1, 2.5F}, {0.5F, 1, 2.5F}}));
}

TEST_F(Boxes, AFaceMovesAloneAndSticksToTheSurface) {
    lookFrom(Side::Top);
    addBox(1, {{5, 0, 0}, {3, 0.1F, 0.5F}});
    drag(pixelOf({8, 0, 0}), pixelOf({7, 0, 2}));
    EXPECT_TRUE(is(placed().shape, {{4.5F, 0, 0}, {2.5F, 0.1F, 0.5F}}));
    drag(pixelOf({7, 0, 0}), pixelOf({9, 0, 0}) + QPointF(4, 0));
    EXPECT_TRUE(is(placed().shape, {{5.5F, 0, 0}, {3.5F, 0.1F, 0.5F}}));
    drag(pixelOf({9, 0, 0}), pixelOf({-3, 0, 0}));
    EXPECT_GT(placed().shape.center.x, 2) << "it stops at the opposite face";
    document.undo();
    snapSelectionToSurface(document);
    EXPECT_TRUE(is(placed().shape, {{5, 0, 0}, {4, 0.2F, 1}}));
}

TEST_F(Boxes, OneIsPickedByItsOwnOutlineAndTurnedByARing) {
    lookFrom(Side::Top);
    const Id id = addBox(0, {{0, 0, 0}, {1, 1, 4}});
    for (const auto& [x, isOn] : {std::pair(0.95, true), {1.2, false}}) {
        document.select({});
        click(pixelOf({x, 1, 3.9}));
        EXPECT_EQ(document.draft().isSelected(id), isOn);
    }
    document.select({id});
    bench.setTool(rotateTool);
    const QPointF middle = pixelOf({0, 0, 0});
    const QPointF ring =
        Gizmo(Gizmo::Mode::Rotate, view.view(), {0, 0, 0}).pixelOf({Handle::Kind::ViewRing}).value() - middle;
    drag(middle + ring, middle + QPointF(-ring.y(), ring.x()));
    EXPECT_TRUE(is(placed().shape, {{0, 0, 0}, {4, 1, 1}}));
}

TEST_F(Boxes, SizesAndAnglesAreTypedAndTheOthersKeepTheirDigits) {
    addBox(0, {{0, 0, 1}, {1, 2, 3}});
    const auto type = [&](ShapeNumber number, float value) {
        document.edit("Type", [&](Draft& draft) { setNumber(draft, placed(), NumberSpace::Model, number, value); });
    };
    const SphereSpec before = document.draft().at(placed());
    const std::vector<std::pair<ShapeNumber, float>> angles{
        {ShapeNumber::AngleY, 40.0F}, {ShapeNumber::AngleX, -25.0F}, {ShapeNumber::AngleZ, 130.0F}};
    for (const auto& [number, degrees] : angles) type(number, degrees);
    const glm::quat turn = document.draft().at(placed()).box->rotation;
    type(ShapeNumber::SizeY, 1);
    for (const auto& [number, degrees] : angles)
        EXPECT_EQ(numberOf(document.draft(), placed(), NumberSpace::Model, number), degrees);
    const auto about = [](float degrees, const glm::vec3& axis) { return glm::angleAxis(glm::radians(degrees), axis); };
    EXPECT_TRUE(is(placed().shape,
                   {{0, 0, 1}, {1, 0.5F, 3}, about(40, {0, 1, 0}) * about(-25, {1, 0, 0}) * about(130, {0, 0, 1})}));
    EXPECT_EQ(document.draft().at(placed()).subdivision, before.subdivision);
    EXPECT_EQ(document.draft().at(placed()).box->rotation, turn);
    EXPECT_FALSE(numberOf(document.draft(), placed(), NumberSpace::Model, ShapeNumber::Radius));
}

TEST_F(Boxes, AnyKindTurnsIntoAnyOther) {
    add(0, {{0, 0, 1}, 1});
    turnSelectionInto(document, ShapeKind::Box);
    EXPECT_TRUE(is(placed().shape, {{0, 0, 1}, {1, 1, 1}}));
    turnSelectionInto(document, ShapeKind::Sphere);
    EXPECT_LT(differenceOf(placed().shape, {{0, 0, 1}, 1}), 1e-5);
    addBox(0, {{0, 0, 0}, {1, 1, 4}});
    toggleCapsules(document);
    EXPECT_LT(differenceOf(placed().shape, {{0, 0, 0}, 1, {0, 0, 3}}), 1e-5);
    EXPECT_FALSE(document.draft().at(placed()).box);
    turnSelectionInto(document, ShapeKind::Box);
    EXPECT_TRUE(is(placed().shape, {{0, 0, 0}, {1, 1, 4}}));
    EXPECT_FALSE(document.draft().at(placed()).end);
}

TEST_F(Boxes, ANumberedNameFollowsTheKindAndAnyOtherStays) {
    add(0, {{0, 0, 1}, 1});
    for (const auto& [before, after] :
         {std::pair("Sphere 12", "Box 12"), {"Sphere 12 left", "Sphere 12 left"}, {"Lid", "Lid"}}) {
        turnSelectionInto(document, ShapeKind::Sphere);
        document.edit("Rename", [&, name = before](Draft& draft) { draft.at(placed()).name = name; });
        turnSelectionInto(document, ShapeKind::Box);
        EXPECT_EQ(document.draft().at(placed()).name, after);
    }
}

TEST_F(Boxes, SymmetryTheClipboardAndAFileKeepThem) {
    document.setSymmetry(document.mirrorPlane(), true);
    const OrientedBox box{{5, 0, 0}, {2, 0.3F, 1}, askew};
    addBox(1, box);
    nudgeSelection(document, {1, 0, 0});
    ASSERT_EQ(document.spec().parts[2].spheres.size(), 1U);
    EXPECT_TRUE(is(document.spheres()[2].shape, {{-6, 0, 0}, box.halfSizes, {askew.w, askew.x, -askew.y, -askew.z}}));
    nudgeSelection(document, {-1, 0, 0});
    const QString copied = copyText(document);
    addBox(0, {{0.02F, 0, 0}, {1, 1, 4}, glm::angleAxis(0.01F, glm::vec3(0, 1, 0))});
    EXPECT_TRUE(is(placed().shape, {{0, 0, 0}, {1, 1, 4}})) << "it sticks to the plane";

    document.setSymmetry(document.mirrorPlane(), false);
    EXPECT_EQ(pasteText(document, copied, Paste::InPlace).refusal, QString());
    EXPECT_EQ(placed().part, 0U);
    EXPECT_TRUE(is(placed().shape, box));
    bench.session.save(specFile);
    open(specFile);
    EXPECT_TRUE(is(document.spheres()[1].shape, box));
    EXPECT_EQ(bench.fitter.choices().shapes, fit::Shapes::Mixed);
}

} // namespace
} // namespace spherefit::editor
