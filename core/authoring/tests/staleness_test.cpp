#include "authoring/updating/staleness.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <sstream>

#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "model/tests/fbx_text.hpp"

namespace spherefit::test {
namespace {

using authoring::findStaleness;
using authoring::newSpec;
using authoring::newWholeSpec;

bool isFresh(const Spec& spec, const Model& model) {
    const authoring::Staleness staleness = findStaleness(spec, model);
    return !staleness.needsRebase() && staleness.orphanedParts.empty();
}

template <typename Item>
void shuffle(std::vector<Item>& items, Dice& dice) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[dice.below(left)]);
}

/// A model's triangles in one object. Assimp lists an OBJ file's vertices in the order of its faces.
struct Soup {
    std::vector<model::Triangle> triangles;

    explicit Soup(const Model& model) {
        for (std::size_t triangle = 0; triangle < model.triangles.size(); ++triangle)
            triangles.push_back(model.corners(triangle));
    }

    Soup shuffled(Dice& dice) const {
        Soup other = *this;
        shuffle(other.triangles, dice);
        for (model::Triangle& corners : other.triangles)
            std::rotate(corners.begin(), corners.begin() + static_cast<std::ptrdiff_t>(dice.below(3)), corners.end());
        return other;
    }

    Model import(const glm::mat4& transform = glm::mat4(1.0F)) const {
        std::ostringstream obj;
        obj.precision(9);
        obj << "o Hull\n";
        for (const model::Triangle& corners : triangles) {
            for (const glm::vec3& corner : corners) {
                const glm::vec3 moved = transform * glm::vec4(corner, 1.0F);
                obj << "v " << moved.x << ' ' << moved.y << ' ' << moved.z << '\n';
            }
            obj << "f -3 -2 -1\n";
        }
        return importModel(obj.str(), "hull.obj");
    }
};

Soup randomBoxes(Dice& dice) {
    std::vector<Box> boxes(1 + dice.below(30));
    for (Box& box : boxes) {
        const glm::vec3 low = dice.point(2);
        box = {"Box", low, low + glm::abs(dice.point(2)) + 0.1F};
    }
    return Soup(importModel(boxesAsObj(boxes), "boxes.obj"));
}

TEST(Staleness, TheOrderOfFacesAndVerticesIsNoChange) {
    Dice dice(21);
    int moved = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Soup soup = trial < 2 ? Soup(importModel(sampleModel())) : randomBoxes(dice);
        const Model before = soup.shuffled(dice).import();
        const Model after = soup.shuffled(dice).import();
        EXPECT_TRUE(isFresh(newSpec(before), after)) << trial;
        EXPECT_TRUE(isFresh(newWholeSpec(before, "All"), after)) << trial;
        moved += glm::distance(before.meshes[0].defaultSphere.center, after.meshes[0].defaultSphere.center) > 1e-2F;
    }
    EXPECT_GT(moved, 30);
}

TEST(Staleness, AMeshThatWasScaledMovedOrTurnedHasChangedInAnyOrder) {
    Dice dice(22);
    const glm::mat4 same(1.0F);
    for (int trial = 0; trial < 20; ++trial) {
        const Soup soup = trial < 1 ? Soup(importModel(sampleModel())) : randomBoxes(dice);
        const Model before = soup.import();
        for (const glm::mat4& edit : {glm::scale(same, glm::vec3(1.01F)), glm::scale(same, glm::vec3(0.99F)),
                                      glm::translate(same, 0.02F * before.bounds.radius() * dice.direction()),
                                      glm::rotate(same, dice.between(0.2F, 1.0F), dice.direction())}) {
            const Model after = soup.shuffled(dice).import(edit);
            EXPECT_FALSE(isFresh(newSpec(before), after)) << trial;
            EXPECT_FALSE(isFresh(newWholeSpec(before, "All"), after)) << trial;
        }
    }
}

TEST(Staleness, EitherWingTipCutOffOrLengthenedIsAChange) {
    const Soup fighter(importModel(sampleModel()));
    const Model before = fighter.import();
    for (const float side : {-1.0F, 1.0F})
        for (const float shift : {-0.05F, 0.05F}) {
            Soup edited = fighter;
            const float span = before.bounds.high.x;
            for (model::Triangle& corners : edited.triangles)
                for (glm::vec3& corner : corners)
                    if (side * corner.x > 0.85F * span) corner.x += side * shift * span;
            EXPECT_FALSE(isFresh(newSpec(before), edited.import())) << side << ", " << shift;
        }
}

TEST(Staleness, ASphereThatOnlyHoldsAndTouchesTheMeshIsNotItsDefaultSphere) {
    const Model cube = importModel(boxesAsObj({{"Cube"}}), "cube.obj");
    Spec spec = newSpec(cube);
    spec.parts[0].defaultSphere = {glm::vec3(1.0F), 2.0F * std::sqrt(3.0F)};
    EXPECT_FALSE(isFresh(spec, cube));
}

TEST(Staleness, PartsThatRelease1RecordedStayFresh) {
    const nlohmann::json recorded = nlohmann::json::parse(readText(fixture("release1-parts.json")));
    for (const auto& [name, parts] : recorded.items()) {
        Spec spec;
        for (const nlohmann::json& part : parts)
            spec.parts.push_back(
                {.node = part["node"],
                 .boneTransform = glm::make_mat4(part["boneTransform"].get<std::array<float, 16>>().data()),
                 .defaultSphere = {glm::make_vec3(part["defaultSphere"]["center"].get<std::array<float, 3>>().data()),
                                   part["defaultSphere"]["radius"]}});
        EXPECT_TRUE(isFresh(spec, importModel(fixture(name)))) << name;
    }
}

TEST(Staleness, ASkinnedColliderThatIsNowLeftOutIsNoChange) {
    const auto bodyWith = [](const std::string& name) {
        FbxText fbx;
        const int hips = fbx.model("Hips");
        fbx.skin(fbx.cube(fbx.model("Body")), hips);
        fbx.skin(fbx.cube(fbx.model(name), {0, 1, 0}, 3), hips);
        return fbx.import();
    };
    const Model former = bodyWith("Cloak");
    const Model model = bodyWith("Body_collider");
    ASSERT_EQ(model.triangles.size(), 12);
    EXPECT_TRUE(isFresh(newSpec(former), model));
    EXPECT_TRUE(isFresh(newWholeSpec(former, "All"), model));
}

TEST(Staleness, WhatNowStartsDisabledOrHasItsNameStaysInASavedSpec) {
    // `former` is the model as release 2 read it.
    for (const auto& [file, now, then] :
         {std::tuple("clear-sheet.gltf", "BLEND", "OPAQUE"), {"collider-suffix.gltf", "_collider", "_collider"}}) {
        const std::string text = readText(fixture(file));
        const Model model = importText("a.gltf", text);
        EXPECT_FALSE(newSpec(model).parts.at(1).enabled) << file;
        Model former = importText("a.gltf", replaced(text, now, then));
        for (model::Mesh& mesh : former.meshes) mesh.role = model::Mesh::Role::Seen;
        for (const Spec& saved : {newSpec(former), newWholeSpec(former, "All")}) {
            EXPECT_TRUE(isFresh(saved, model)) << file;
            EXPECT_TRUE(solidMeshes(saved, authoring::bind(saved, model))(1)) << file;
        }
    }
    const std::string crate = readText(fixture("collider-suffix.gltf"));
    const Spec unnamed = newSpec(importText("a.gltf", replaced(crate, "\"Crate\"", "\"\"")));
    ASSERT_EQ(unnamed.parts[0].node, "#1");
    EXPECT_TRUE(isFresh(unnamed, importText("a.gltf", replaced(crate, "\"Crate\"", "\"$gun\""))));
}

} // namespace
} // namespace spherefit::test
