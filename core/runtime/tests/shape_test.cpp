#include <glm/gtc/matrix_transform.hpp>

#include "shapes.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::test {
namespace {

TEST(Shape, EachKindMeasuresAsItsClosedFormSays) {
    const Shape sphere = Shape::of(Sphere{{1, 0, 0}, 2});
    const Shape capsule = Shape::of(Capsule{{1, -3, 0}, {1, 3, 0}, 2});
    EXPECT_EQ(sphere.kind(), ShapeKind::Sphere);
    EXPECT_EQ(capsule.kind(), ShapeKind::Capsule);
    EXPECT_EQ(Shape::of(Capsule{{1, 0, 0}, {1, 0, 0}, 2}), sphere);
    EXPECT_EQ(sphere.gapTo({4, 4, 0}), 3);
    EXPECT_EQ(capsule.gapTo({4, 2, 0}), 1);
    EXPECT_EQ(capsule.gapTo({4, 7, 0}), 3);
    EXPECT_EQ(capsule.thickened(0.5).hullSpheres(), (std::vector<Sphere>{{{1, -3, 0}, 1}, {{1, 3, 0}, 1}}));
    EXPECT_EQ(capsule.transformed({0, 0, 5}, glm::dmat3(2.0), 3).capsule(), (Capsule{{0, -6, 5}, {0, 6, 5}, 6}));
    EXPECT_EQ(differenceOf(capsule, Shape::of(Capsule{{1, 3, 0}, {1, -3, 0}, 2})), 0);
    EXPECT_EQ(differenceOf(sphere, capsule), 3);

    const Shape box = Shape::of(OrientedBox{{1, 0, 0}, {1, 2, 3}, {1, 0, 0, 1}}); // A quarter turn about z.
    EXPECT_EQ(box.kind(), ShapeKind::Box);
    EXPECT_EQ(box.gapTo({6, 5, 0}), 5);
    EXPECT_EQ(box.widened(1).gapTo({6, 5, 0}), 4);
    EXPECT_EQ(differenceOf(box, Shape::of(OrientedBox{{1, 0, 0}, {2, 1, 3}})), 0);
}

TEST(Shape, StoredInAnyPartItIsWhatTheHitTestsMeet) {
    Dice dice(11);
    PartSpec part{.spheres = {{.name = "Kept"}}}; // Each round overwrites the other kind.
    for (int round = 0; round < 200; ++round) {
        const glm::mat4 turned =
            glm::rotate(glm::translate(glm::mat4(1.0F), dice.point(5)), dice.between(0, 6), dice.direction());
        part.boneTransform = glm::scale(turned, {dice.between(0.5F, 2), -1, dice.between(0.5F, 2)});
        part.defaultSphere = {dice.point(2), dice.between(0.5F, 3)};
        Shape shape{dice.point(5), dice.between(0.1F, 2), round % 2 == 0 ? dice.point(2) : glm::vec3(0)};
        if (round % 3 == 0)
            shape = PartSpace(part).inModel({.box = BoxSpec{dice.point(0.4F) + 0.5F, {1, dice.point(2)}}});
        PartSpace(part).setFromModel(part.spheres[0], shape);
        EXPECT_EQ(kindOf(part.spheres[0]), shape.kind());
        EXPECT_EQ(part.spheres[0].name, "Kept");
        EXPECT_LT(differenceOf(PartSpace(part).inModel(part.spheres[0]), shape), 1e-4);
        const Shape inNode = PartSpace(part).inNode(part.spheres[0]);
        EXPECT_LT(differenceOf(SphereTransform::by(part.boneTransform).apply(inNode), shape), 1e-4);

        const glm::vec3 outside = shape.center + 20.0F * dice.direction();
        const Hit hit =
            BoundingPartList(Spec{.parts = {part}}).closestHit(Ray{outside, shape.center - outside}).value();
        EXPECT_NEAR(shape.gapTo(hit.point), 0, 1e-4);
    }
}

} // namespace
} // namespace spherefit::test
