// The exports that are source code, compiled and run.
#include <fmt/format.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <regex>

#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "spherefit/capsule_geometry.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using formats::Format;
using ::testing::ElementsAreArray;
using ::testing::IsEmpty;

FOR_EVERY_SUBJECT(Code);

std::string identifierOf(const Subject& subject) {
    return formats::identifierFor(formats::modelName(subject.spec));
}

std::string engineFile(const std::string& name) {
    return sourceFile("core/formats/tests/engines/" + name).string();
}

std::string hostFor(const Subject& subject, const std::string& name) {
    return std::regex_replace(readText(engineFile(name)), std::regex("EXPORT"), identifierOf(subject));
}

/// Compiles the export with a host program, and gives a function that runs it on an input.
auto compileCSharp(const Subject& subject, const formats::Export& exported, const std::string& host,
                   const std::string& symbol = "UNITY_EDITOR") {
    const std::string program = (subject.folder / "host.exe").string();
    const Finished compiled = run("mcs", {"-langversion:4", "-warnaserror", "-nowarn:649", "-define:" + symbol,
                                          "-out:" + program, subject.folder.write("Export.cs", exported.text).string(),
                                          subject.folder.write("Host.cs", hostFor(subject, host)).string(),
                                          engineFile("Words.cs"), sourceFile("testing/XnaDoubles.cs").string()});
    EXPECT_EQ(compiled.status, 0) << compiled.err;
    return [&subject, program](const std::string& input) {
        const Finished finished = run("mono", {program, subject.folder.write("input", input).string()});
        EXPECT_EQ(finished.status, 0) << finished.err;
        return finished.out;
    };
}

/// Compiles the export with a host program, and gives its output.
std::string runCpp(const Subject& subject, const std::string& host, const std::string& standard) {
    subject.folder.write("export.hpp", subject.exportAs(Format::Cpp).text);
    const fs::path game = subject.folder / "game";
    const Finished compiled =
        run(SPHEREFIT_COMPILER,
            {"-std=" + standard, "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror",
             "-I" + sourceFile("core/runtime/include").string(), "-idirafter", SPHEREFIT_GLM_DIR, "-o", game.string(),
             subject.folder.write("game.cpp", hostFor(subject, host)).string()});
    EXPECT_EQ(compiled.status, 0) << compiled.err;
    return compiled.status == 0 ? run(game, {}).out : "";
}

TEST_P(Code, CppHoldsTheSpheresAndBuildsTheSpec) {
#ifdef _MSC_VER
    GTEST_SKIP() << "the test knows only the options of GCC and Clang";
#endif
    subject.spec.parts[0].spheres[0].name += std::string(
        "\0"
        "1",
        2);
    const std::string output = runCpp(subject, "cpp_game.cpp.in", "c++20");
    expectSameSpheres(spheresIn(output), subject.spheres());

    std::vector<Sphere> rebuilt;
    for (const std::string& line : linesTagged(output, "numbers")) {
        std::istringstream stream(line);
        const std::vector<float> n{std::istream_iterator<float>(stream), {}};
        ASSERT_EQ(n.size(), 24U);
        rebuilt.push_back(
            transform(resolve({glm::make_vec3(&n[16]), n[19]}, glm::make_vec4(&n[20])), glm::make_mat4(&n[0])));
    }
    expectSameSpheres(rebuilt, subject.spheres());

    std::vector<std::string> texts;
    for (const PartSpec& part : subject.spec.parts)
        for (const SphereSpec& sphere : part.spheres)
            texts.push_back(fmt::format("{} {} {} {} {}", hexWord(part.name), hexWord(part.node), hexWord(sphere.name),
                                        part.color.g, sphere.color ? sphere.color->g : -1));
    EXPECT_THAT(linesTagged(output, "text"), ElementsAreArray(texts));
}

TEST(Cpp, HoldsCapsulesAndBuildsThemIntoTheSpec) {
#ifdef _MSC_VER
    GTEST_SKIP() << "the test knows only the options of GCC and Clang";
#endif
    Subject ship(Case::Crooked);
    ship.addCapsules();
    ship.spec.parts[1].spheres[1].end = {0.1F, 0.2F, 0.3F};
    const std::string output = runCpp(ship, "cpp_capsule_game.cpp.in", "c++20");

    std::vector<Capsule> spheresThenCapsules = ship.shapes();
    std::stable_partition(spheresThenCapsules.begin(), spheresThenCapsules.end(), isSphere);
    expectSameShapes(shapesIn(output), spheresThenCapsules);

    std::vector<std::string> built;
    for (const PartSpec& part : ship.spec.parts)
        for (const SphereSpec& shape : part.spheres) {
            built.push_back(fmt::format("{} {:.9g}", shape.name, fmt::join(std::span(&shape.subdivision.x, 4), " ")));
            if (shape.end) built.back() += fmt::format(" {:.9g}", fmt::join(std::span(&shape.end->x, 3), " "));
        }
    EXPECT_THAT(linesTagged(output, "built"), ElementsAreArray(built));
}

TEST(Cpp, GivesRowsToAGameAndARuntimeThatKnowOnlySpheres) {
#ifdef _MSC_VER
    GTEST_SKIP() << "the test knows only the options of GCC and Clang";
#endif
    Subject wheels(Case::SameNames);
    wheels.addCapsules();
    const std::string output = runCpp(wheels, "cpp_sphere_game.cpp.in", "c++17");
    expectCloseCover(spheresIn(output), wheels.shapes());
    EXPECT_THAT(linesTagged(output, "built"), ::testing::ElementsAre(std::to_string(spheresIn(output).size())));
}

/// Poses the model and shoots at it in a game with the symbol defined, expects the runtime's answers, and gives the
/// output.
std::string playInCSharp(const Subject& subject, const std::string& symbol) {
    std::vector<glm::mat4> partBones(subject.spec.parts.size(), glm::mat4(1.0F));
    std::string input = fmt::format("{}\n", subject.model.nodes.size());
    Dice dice(3);
    // Backwards, since a content pipeline need not keep the order of the bones.
    for (std::size_t index = subject.model.nodes.size(); index-- > 0;) {
        const model::Node& node = subject.model.nodes[index];
        const glm::mat4 posed =
            glm::translate(glm::rotate(glm::mat4(1.0F), 0.4F, dice.direction()), dice.point(1)) * node.rest;
        input += fmt::format("{} {} {}\n", hexWord(node.name), words(Subject::resized(node.rest, subject.scale)),
                             words(Subject::resized(posed, subject.scale)));
        for (std::size_t part = 0; part < partBones.size(); ++part)
            if (!node.path.empty() && subject.spec.parts[part].node == node.path) partBones[part] = posed;
    }
    const glm::mat4 world =
        glm::scale(glm::rotate(glm::translate(glm::mat4(1.0F), {40, -7, 3}), 1.0F, {1, 2, 3}), {1, 1.5, 0.8});
    BoundingPartList list(subject.spec);
    list.place(world * subject.scaling(), partBones);
    std::vector<Bullet> bullets = Subject::bulletsAt(list, 0.125F);
    for (std::size_t index = 0; index < list.spheres().size(); ++index) {
        const auto [start, end, radius] = list.shape(index);
        if (start == end) continue;
        bullets.push_back({glm::mix(start, end, -3.0F), end, 0.125F});                       // Down the axis.
        bullets.push_back({glm::mix(start, end, 0.5F), glm::mix(start, end, 9.0F), 0.125F}); // From inside.
    }
    input += fmt::format("{} {}\n", words(world), bullets.size());
    std::vector<std::string> touches;
    std::vector<std::string> overlaps;
    for (const auto& [from, to, radius] : bullets) {
        input += fmt::format("{} {} {} {} {} {} {}\n", from.x, from.y, from.z, to.x, to.y, to.z, radius);
        const Sphere ball{to, 10 * radius};
        touches.push_back(fmt::format("{:d} {:d}", list.anyHit(ball), list.part(0).anyHit(ball)));
        const Capsule capsule{from, to, radius};
        overlaps.push_back(fmt::format("{:d} {:d}", list.anyHit(capsule), list.part(0).anyHit(capsule)));
    }

    const std::string output = compileCSharp(subject, subject.exportAs(Format::CSharp), "XnaGame.cs", symbol)(input);
    if (symbol == "CAPSULES") EXPECT_THAT(linesTagged(output, "overlap"), ElementsAreArray(overlaps));
    expectSameHits(output, list, bullets);
    EXPECT_THAT(linesTagged(output, "touch"), ElementsAreArray(touches));
    std::vector<std::string> parts;
    for (const PartSpec& part : subject.spec.parts)
        parts.push_back(fmt::format("{} {} {} {}", hexWord(part.name), part.color.r, part.color.g, part.color.b));
    EXPECT_THAT(linesTagged(output, "part"), ElementsAreArray(parts));
    return output;
}

TEST_P(Code, CSharpHitsAsTheRuntimeDoesInAPose) {
    SKIP_WITHOUT_PROGRAM("mcs");
    expectSameSpheres(spheresIn(playInCSharp(subject, "SPHERES")), subject.spheres());
}

TEST_P(Code, CSharpHitsCapsulesAsTheRuntimeDoes) {
    SKIP_WITHOUT_PROGRAM("mcs");
    subject.addCapsules();
    expectSameShapes(shapesIn(playInCSharp(subject, "CAPSULES")), subject.shapes());
}

TEST(CSharp, GivesExactHitsAndRowsToAGameThatKnowsOnlySpheres) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject ship(Case::Crooked);
    ship.addCapsules();
    expectCloseCover(spheresIn(playInCSharp(ship, "SPHERES")), ship.shapes());
}

const glm::mat4 mirrorX = glm::scale(glm::mat4(1.0F), {-1, 1, 1});

/// The hierarchy as Unity imports it: mirrored, resized, and with the first node named after the file.
std::string asUnityImports(const model::Model& model, float factor, bool withMeshes) {
    std::vector<glm::vec3> sizes(model.nodes.size(), glm::vec3(0.0F));
    for (const model::Mesh& part : model.meshes) {
        if (!withMeshes || model.nodes[part.node].isJoint) continue;
        model::Bounds bounds;
        for (const glm::uvec3& triangle : model.trianglesOf(part))
            for (int corner = 0; corner < 3; ++corner)
                bounds.add(glm::vec3(glm::inverse(model.nodes[part.node].rest) *
                                     glm::vec4(model.positions[triangle[corner]], 1)));
        sizes[part.node] = factor * (bounds.high - bounds.low);
    }
    std::string input = fmt::format("{}\n", model.nodes.size());
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        const model::Node& node = model.nodes[index];
        input += fmt::format("{} {} {} {} {} {}\n", hexWord(node.parent ? node.name : "subject"),
                             node.parent ? static_cast<int>(*node.parent) : -1,
                             words(mirrorX * Subject::resized(node.local, factor) * mirrorX), sizes[index].x,
                             sizes[index].y, sizes[index].z);
    }
    return input;
}

std::vector<Sphere> unitySpheres(const Subject& subject, float factor) {
    BoundingPartList list(subject.spec);
    list.place(mirrorX * glm::mat4(glm::mat3(factor)));
    return {list.spheres().begin(), list.spheres().end()};
}

TEST_P(Code, UnityAddsCollidersAtTheImportedSize) {
    SKIP_WITHOUT_PROGRAM("mcs");
    const auto runEditor = compileCSharp(subject, subject.exportAs(Format::Unity), "UnityEditor.cs");
    const std::string output = runEditor(asUnityImports(subject.model, 0.01F, true));
    EXPECT_THAT(linesTagged(output, "log"), IsEmpty());
    expectSameSpheres(spheresIn(output), unitySpheres(subject, 0.01F));
    std::vector<std::string> names;
    for (const PartSpec& part : subject.spec.parts)
        for (const SphereSpec& sphere : part.spheres)
            names.push_back(
                hexWord(identifierOf(subject) + ": " + part.name + (sphere.name.empty() ? "" : ": " + sphere.name)));
    EXPECT_THAT(linesTagged(output, "name"), ElementsAreArray(names));

    const std::string unmeasured = runEditor(asUnityImports(subject.model, subject.scale, false));
    EXPECT_THAT(unmeasured, ::testing::HasSubstr("could not be measured"));
    expectSameSpheres(spheresIn(unmeasured), unitySpheres(subject, subject.scale));
}

TEST_P(Code, UnityAddsCapsuleColliders) {
    SKIP_WITHOUT_PROGRAM("mcs");
    subject.addCapsules();
    const auto runEditor = compileCSharp(subject, subject.exportAs(Format::Unity), "UnityEditor.cs");
    const std::string output = runEditor(asUnityImports(subject.model, 0.01F, true));
    EXPECT_THAT(linesTagged(output, "log"), IsEmpty());
    expectSameShapes(shapesIn(output), subject.shapes(mirrorX * glm::mat4(glm::mat3(0.01F))));
}

TEST(Unity, MeasuresASkinByItsJoints) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject arm(Case::Arm);
    std::erase_if(arm.model.meshes, [&](const model::Mesh& part) { return !arm.model.nodes[part.node].isJoint; });
    const auto runEditor = compileCSharp(arm, arm.exportAs(Format::Unity), "UnityEditor.cs");
    expectSameSpheres(spheresIn(runEditor(asUnityImports(arm.model, 0.01F, false))), unitySpheres(arm, 0.01F));
}

TEST(Unity, NamesTheNodesThatTheSelectionLacks) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject ship(Case::Crooked);
    const auto runEditor =
        compileCSharp(ship, exporterOf(Format::Unity).write(ship.spec, {}, nullptr), "UnityEditor.cs");
    ship.model.nodes.back().name = "Banner";
    const std::string output = runEditor(asUnityImports(ship.model, 1.0F, true));
    EXPECT_THAT(output, ::testing::HasSubstr("has no node \"Flag\""));
    ship.spec.parts.pop_back();
    expectSameSpheres(spheresIn(output), unitySpheres(ship, 1.0F));
}

} // namespace
} // namespace spherefit::test
