// The Unity export, run against test doubles on the hierarchies that Unity's importers are known to make.
#include <fmt/format.h>

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "authoring/parts/new_spec.hpp"
#include "bouts.hpp"
#include "model/pose.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

FOR_EVERY_SUBJECT(UnityScript);

const glm::mat4 mirrorX = glm::scale(glm::mat4(1.0F), {-1, 1, 1});

struct UnityObject {
    std::string name;
    int parent = -1;
    glm::mat4 toModel{1.0F}; ///< Before the import mirrors and resizes it.
    model::Bounds mesh;
};

/// A root for the file, and an object at the pivot of each node. Geometric transforms go into the meshes.
std::vector<UnityObject> objectsOf(const model::Model& model) {
    std::vector<UnityObject> objects{{"subject"}};
    std::vector<int> objectOfNode;
    for (const model::Node& node : model.nodes) {
        const int parent = node.parent ? objectOfNode[*node.parent] : 0;
        objectOfNode.push_back(node.path.empty() ? parent : static_cast<int>(objects.size()));
        if (node.path.empty()) continue;
        glm::mat4 frame = node.kind == model::Node::Kind::GeometryOffset ? model.nodes[*node.parent].rest : node.rest;
        frame[3] = node.rest * glm::vec4(node.pivot, 1.0F);
        objects.push_back({node.name, parent, frame});
    }
    for (const model::Mesh& mesh : model.meshes) {
        UnityObject& object = objects[objectOfNode[mesh.node]];
        for (const glm::uvec3& triangle : model.trianglesOf(mesh))
            for (int corner = 0; corner < 3 && !model.nodes[mesh.node].isJoint; ++corner)
                object.mesh.add(
                    glm::vec3(glm::inverse(object.toModel) * glm::vec4(model.positions[triangle[corner]], 1)));
    }
    return objects;
}

/// The root's only child takes its place and its name.
void mergeTop(std::vector<UnityObject>& objects) {
    ASSERT_EQ(std::ranges::count(objects, 0, &UnityObject::parent), 1);
    objects.erase(objects.begin());
    for (UnityObject& object : objects) --object.parent;
    objects[0].name = "subject";
}

/// As Unity imports it, with an only top node merged.
std::vector<UnityObject> imported(const model::Model& model) {
    std::vector<UnityObject> objects = objectsOf(model);
    if (std::ranges::count(objects, 0, &UnityObject::parent) == 1) mergeTop(objects);
    return objects;
}

class UnityProject {
public:
    explicit UnityProject(const Subject& subject) : UnityProject(subject, subject.exportAs("unity")) {}

    /// The first start writes the component, and the project is then compiled with it.
    UnityProject(const Subject& subject, const formats::Export& exported) {
        const std::string doubles = engineFile("UnityDoubles.cs");
        const std::string physics = engineFile("UnityPhysics.cs");
        run_ = compileCSharp(subject, exported.text, "UnityEditor.cs", {"-define:UNITY_EDITOR", doubles, physics});
        const std::string first = addColliders({{"empty"}}, 1.0F);
        EXPECT_THAT(first, ::testing::AllOf(HasSubstr("refreshed"), HasSubstr("are not compiled yet")));
        run_ = compileCSharp(
            subject, exported.text, "UnityEditor.cs",
            {"-define:UNITY_EDITOR;HITBOX", doubles, physics, (subject.folder / "Assets/SphereFit/Hitbox.cs").string(),
             (subject.folder / "Assets/SphereFit/Hitboxes.cs").string(),
             subject.folder.write("Duel.cs", hostFor(subject, "UnityDuel.cs")).string()});
    }

    std::string addColliders(const std::vector<UnityObject>& objects, float factor) const {
        return run_(wordsOf(objects, factor));
    }

    std::string play(const std::vector<UnityObject>& objects, const std::string& bouts) const {
        return run_(wordsOf(objects, 1.0F) + wordsOf(objects, 1.0F) + bouts);
    }

    static std::string wordsOf(const std::vector<UnityObject>& objects, float factor) {
        std::string input = fmt::format("{}\n", objects.size());
        for (const auto& [name, parent, toModel, mesh] : objects) {
            const glm::mat4 local = parent < 0 ? toModel : glm::inverse(objects[parent].toModel) * toModel;
            const glm::vec3 center = mesh.empty() ? glm::vec3(0.0F) : factor * mesh.center();
            const glm::vec3 size = mesh.empty() ? glm::vec3(0.0F) : factor * (mesh.high - mesh.low);
            input += fmt::format("{} {} {} {} {} {} {} {} {}\n", hexWord(name), parent,
                                 words(mirrorX * Subject::resized(local, factor) * mirrorX), -center.x, center.y,
                                 center.z, size.x, size.y, size.z);
        }
        return input;
    }

    /// With no complaint, where the runtime has them.
    void expectShapesOf(const Subject& subject, const std::vector<UnityObject>& objects) const {
        const std::string output = addColliders(objects, 0.01F);
        EXPECT_THAT(linesTagged(output, "log"), IsEmpty());
        expectSameShapes(shapesIn(output), subject.shapes(mirrorX * glm::mat4(glm::mat3(0.01F))));
    }

private:
    std::function<std::string(const std::string&)> run_;
};

TEST_P(UnityScript, AddsCollidersAtTheImportedSize) {
    SKIP_WITHOUT_PROGRAM("mcs");
    const UnityProject project(subject);
    std::vector<UnityObject> objects = imported(subject.model);
    project.expectShapesOf(subject, objects);
    std::vector<std::string> names;
    for (const PartSpec& part : subject.spec.parts)
        for (const SphereSpec& sphere : part.spheres)
            names.push_back(
                hexWord(identifierOf(subject) + ": " + part.name + (sphere.name.empty() ? "" : ": " + sphere.name)));
    const std::string output = project.addColliders(objects, 1.0F);
    EXPECT_EQ(linesTagged(output, "name"), names);
    EXPECT_THAT(linesTagged(output, "trigger"),
                ::testing::AllOf(Each("True True 18"), ::testing::SizeIs(names.size())));

    // Without meshes the arm is measured by its bones.
    for (UnityObject& object : objects) object.mesh = {};
    if (GetParam() == Case::Arm) return project.expectShapesOf(subject, objects);
    for (UnityObject& object : objects) object.name += "?";
    EXPECT_THAT(project.addColliders(objects, 1.0F),
                ::testing::AllOf(HasSubstr("nothing was changed"), ::testing::Not(HasSubstr("shape "))));
}

TEST(Unity, MeasuresAnImportThatTurnsTheAxesOfEveryNode) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject ship(Case::Crooked);
    ship.addCapsules();
    const UnityProject project(ship);
    // As Bake Axis Conversion and VRM 0 do.
    for (const glm::mat4 turn : {glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0), glm::mat3(-1, 0, 0, 0, 1, 0, 0, 0, -1)}) {
        std::vector<UnityObject> objects = imported(ship.model);
        for (UnityObject& object : objects) {
            object.toModel = turn * object.toModel * glm::transpose(turn);
            const model::Bounds mesh = std::exchange(object.mesh, {});
            for (const glm::vec3& corner : {mesh.low, mesh.high})
                if (!mesh.empty()) object.mesh.add(glm::mat3(turn) * corner);
        }
        expectSameShapes(shapesIn(project.addColliders(objects, 3.0F)),
                         ship.shapes(mirrorX * glm::mat4(glm::mat3(3.0F)) * turn));
    }
}

TEST(Unity, RefusesAnotherRigAndALayerThatIsTaken) {
    SKIP_WITHOUT_PROGRAM("mcs");
    const Subject ship(Case::Crooked);
    std::vector<UnityObject> objects = imported(ship.model);
    EXPECT_THAT(UnityProject(ship, exporterNamed("unity").write(ship.spec, {.layer = 8}, &ship.model))
                    .addColliders(objects, 1.0F),
                HasSubstr("layer 9 is your \"Water plants\""));
    for (UnityObject& object : objects) object.toModel[3].x *= 1.5F;
    const Subject twin(Case::Crooked);
    const std::string output = UnityProject(twin).addColliders(objects, 1.0F);
    EXPECT_THAT(output, HasSubstr("differ from the spec's rest pose"));
    EXPECT_THAT(shapesIn(output), IsEmpty());
}

TEST(Unity, PlaysBoutsAsTheRuntimeDoesAndShootsPastMovementCapsules) {
    SKIP_WITHOUT_PROGRAM("mcs");
    const Fighter robot;
    std::string input = fmt::format("{}\n", bouts().size());
    for (const Bout& bout : bouts()) {
        input +=
            fmt::format("{} {} {} {}\n", 1.0 / bout.rate, hexWord(bout.clips[0]), hexWord(bout.clips[1]), bout.ticks());
        for (int tick = 0; tick < bout.ticks(); ++tick)
            for (const int side : {0, 1}) {
                model::Model posed{.nodes = robot.model.nodes};
                const std::vector<glm::mat4> nodes = robot.nodesAt(bout, side, tick);
                for (std::size_t node = 0; node < nodes.size(); ++node) posed.nodes[node].rest = nodes[node];
                const std::vector<UnityObject> objects = objectsOf(posed);
                input += words(mirrorX * bout.worldOf(side) * mirrorX) + "\n";
                for (const auto& [name, parent, toModel, mesh] : objects)
                    input += words(mirrorX * (parent < 0 ? toModel : glm::inverse(objects[parent].toModel) * toModel) *
                                   mirrorX) +
                             "\n";
            }
    }
    const std::string output = UnityProject(robot).play(objectsOf(robot.model), input);
    EXPECT_EQ(linesTagged(output, "strike"), robot.strikes());
    EXPECT_THAT(linesTagged(output, "quiet"), ::testing::ElementsAre("96 AlwaysAnimate"));
    EXPECT_THAT(linesTagged(output, "shot"), ::testing::ElementsAre("target head 4", "target head 4", "wall  0"));
}

TEST_P(UnityScript, AddsCapsulesAndTriggersWithZonesAndProperties) {
    SKIP_WITHOUT_PROGRAM("mcs");
    subject.addCapsules();
    subject.addZones();
    const UnityProject project(
        subject, exporterNamed("unity").write(subject.spec, {.triggers = true, .layer = 12}, &subject.model));
    project.expectShapesOf(subject, imported(subject.model));
    const std::string output = project.addColliders(imported(subject.model), 1.0F);
    EXPECT_EQ(linesTagged(output, "answer"), answersOf(subject.spec));
    EXPECT_THAT(linesTagged(output, "trigger"), Each("True True 12"));
    EXPECT_THAT(linesTagged(output, "saved"), ::testing::ElementsAre("Assets/Hero.prefab"));
}

TEST_P(UnityScript, AddsBoxes) {
    SKIP_WITHOUT_PROGRAM("mcs");
    subject.addBoxes();
    BoundingPartList list(subject.spec);
    list.place(mirrorX * glm::mat4(glm::mat3(0.01F)));
    expectSameBoxes(UnityProject(subject).addColliders(imported(subject.model), 0.01F), list);
}

TEST(Unity, NamesTheNodesThatTheSelectionLacks) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject ship(Case::Crooked);
    ship.spec.model.clear();
    const UnityProject project(ship, exporterNamed("unity").write(ship.spec, {}, nullptr));
    ship.model.nodes.back().name = "Banner";
    const std::string output = project.addColliders(imported(ship.model), 1.0F);
    EXPECT_THAT(output, HasSubstr("has no node \"Flag\""));
    ship.spec.parts.pop_back();
    expectSameShapes(shapesIn(output), ship.shapes(mirrorX));
}

TEST(Unity, FindsTheTransformsThatOptimisingLeavesUnderTheRoot) {
    SKIP_WITHOUT_PROGRAM("mcs");
    const Subject arm(Case::Arm);
    std::vector<UnityObject> objects = imported(arm.model);
    for (UnityObject& object : objects) object.parent = std::min(object.parent, 0);
    UnityProject(arm).expectShapesOf(arm, objects);
}

TEST(Unity, FollowsPivotsAndGeometricTransforms) {
    SKIP_WITHOUT_PROGRAM("mcs");
    std::string text = readText(fixture("frozen-pivot.fbx"));
    text.insert(text.find("P: \"RotationPivot\""), R"(P: "GeometricRotation", "", "", "",20,30,40
        P: "GeometricTranslation", "", "", "",1,2,3
        P: "Lcl Rotation", "", "", "A",0,50,0
        )");
    Subject turret("turret.fbx", text);
    turret.addCapsules();
    std::vector<UnityObject> objects = imported(turret.model);
    ASSERT_GT(glm::length(turret.model.nodes.back().pivot), 1.0F);
    const UnityProject project(turret);
    project.expectShapesOf(turret, objects);

    // The mesh has the last word, should an import put the origin elsewhere.
    objects[0].toModel = glm::translate(objects[0].toModel, {3, 0, -1});
    objects[0].mesh = {objects[0].mesh.low - glm::vec3(3, 0, -1), objects[0].mesh.high - glm::vec3(3, 0, -1)};
    project.expectShapesOf(turret, objects);
}

Subject wrappedTruck() {
    nlohmann::json gltf = nlohmann::json::parse(readText(fixture("same-names.gltf")));
    gltf["scenes"][0]["nodes"] = {0};
    gltf["nodes"] = nlohmann::json::parse(R"([
        {"name": "Scene", "children": [1], "rotation": [0.6, 0, 0, 0.8]},
        {"children": [2], "scale": [2, 2, 2]},
        {"name": "Truck", "children": [3, 4, 5, 6, 7], "translation": [1, 2, 3]},
        {"translation": [9, 9, 9]},
        {"name": "Wheel", "mesh": 0, "translation": [-2, 0, 0]},
        {"mesh": 0, "translation": [0, 2, 0]},
        {"name": "Wheel", "mesh": 0, "translation": [2, 0, 0]},
        {"name": "Wheel_1", "mesh": 0, "translation": [0, 0, 4]}])");
    return {"truck.gltf", gltf.dump()};
}

TEST(Unity, TakesAnyNumberOfStrippedWrappersAsUnityGltfLeavesThem) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject truck = wrappedTruck();
    truck.spec.parts.push_back(authoring::newWholeSpec(truck.model, "All").parts[0]);
    const UnityProject project(truck);
    std::vector<UnityObject> objects = objectsOf(truck.model);
    for (UnityObject& object : objects)
        if (object.name.empty()) object.name = fmt::format("Node{}", &object - objects.data());
    for (int stripped = 0; stripped <= 3; ++stripped) {
        SCOPED_TRACE(stripped);
        if (stripped > 0) mergeTop(objects);
        project.expectShapesOf(truck, objects);
    }
}

TEST(Unity, TakesTheNamesAndSplitMeshesOfGltfast) {
    SKIP_WITHOUT_PROGRAM("mcs");
    const Subject truck = wrappedTruck();
    std::vector<UnityObject> objects = imported(truck.model);
    objects[1].name = "Node-1";
    objects[3].name = "Node-3";
    objects[5].name = "Cube";
    objects[6].name = "Wheel_0";
    for (int split = 4; split < 8; ++split) {
        UnityObject piece{"Primitive_1", split, objects[split].toModel, objects[split].mesh};
        piece.mesh.low.x = objects[split].mesh.high.x = piece.mesh.center().x;
        objects.push_back(piece);
    }
    UnityProject(truck).expectShapesOf(truck, objects);
}

} // namespace
} // namespace spherefit::test
