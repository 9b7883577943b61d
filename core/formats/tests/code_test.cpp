// The C++ and C# exports, compiled and run.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "bouts.hpp"
#include "model/pose.hpp"
#include "subjects.hpp"

namespace spherefit::test {
namespace {

using ::testing::ElementsAreArray;

FOR_EVERY_SUBJECT(Code);

/// Compiles the export with a host program, and gives its output.
std::string runCpp(const Subject& subject, const std::string& host) {
    subject.folder.write("export.hpp", subject.exportAs("cpp").text);
    const fs::path game = subject.folder / "game";
    const Finished alone =
        run(SPHEREFIT_COMPILER, {"-std=c++17", "-Wpedantic", "-Werror", "-fsyntax-only",
                                 subject.folder.write("alone.cpp", "#include \"export.hpp\"\n").string()});
    EXPECT_EQ(alone.status, 0) << alone.err;
    const Finished compiled = run(
        SPHEREFIT_COMPILER, {"-std=c++20", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror",
                             "-I" + sourceFile("core/runtime/include").string(), "-idirafter", SPHEREFIT_GLM_DIR, "-o",
                             game.string(), subject.folder.write("game.cpp", hostFor(subject, host)).string()});
    EXPECT_EQ(compiled.status, 0) << compiled.err;
    return compiled.status == 0 ? run(game, {}).out : "";
}

TEST_P(Code, CppHoldsTheSpheresAndBuildsTheSpec) {
    SKIP_WITHOUT_PROGRAM(SPHEREFIT_COMPILER); // MSVC's, or a cross compiler under Wine, answers no --version.
    subject.spec.parts[0].spheres[0].name += std::string(
        "\0"
        "1",
        2);
    const std::string output = runCpp(subject, "cpp_game.cpp.in");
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
    SKIP_WITHOUT_PROGRAM(SPHEREFIT_COMPILER);
    Subject ship(Case::Crooked);
    ship.addCapsules();
    ship.spec.parts[1].spheres[1].end = {0.1F, 0.2F, 0.3F};
    ship.addZones();
    const std::string output = runCpp(ship, "cpp_capsule_game.cpp.in");
    EXPECT_EQ(linesTagged(output, "answer"), answersOf(ship.spec));
    EXPECT_EQ(linesTagged(output, "listed"), answersOf(ship.spec));
    expectSameShapes(shapesIn(output), ship.shapes());

    std::vector<std::string> built;
    for (const PartSpec& part : ship.spec.parts)
        for (const SphereSpec& shape : part.spheres) {
            built.push_back(fmt::format("{} {:.9g}", shape.name, fmt::join(std::span(&shape.subdivision.x, 4), " ")));
            if (shape.end) built.back() += fmt::format(" {:.9g}", fmt::join(std::span(&shape.end->x, 3), " "));
        }
    EXPECT_THAT(linesTagged(output, "built"), ElementsAreArray(built));
}

TEST(Cpp, HoldsSetsAndWindowsAndBuildsThemIntoTheSpec) {
    SKIP_WITHOUT_PROGRAM(SPHEREFIT_COMPILER);
    EXPECT_THAT(
        linesTagged(runCpp(Fighter(), "cpp_sets_game.cpp.in"), "built"),
        ::testing::ElementsAre("fist 2 0 1", "guard 1 0 0", "body 0 1 0", "Punch fist 0.3 0.5 1",
                               "Block guard 0.133333 0.733333 1", "Dodge body 0.2 0.6 0", "Guard guard", "Fist fist"));
}

auto compileForXna(const Subject& subject, const formats::Export& exported, const std::string& symbols) {
    return compileCSharp(subject, exported.text, "XnaGame.cs",
                         {"-define:" + symbols, sourceFile("testing/XnaDoubles.cs").string()});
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

    const std::string output = compileForXna(subject, subject.exportAs("csharp"), symbol)(input);
    EXPECT_THAT(linesTagged(output, "overlap"), ElementsAreArray(overlaps));
    expectSameHits(output, list, bullets);
    std::vector<std::string> crashes;
    for (int step = 0; step < 12; ++step) {
        BoundingPartList other(subject.spec);
        other.place(glm::translate(glm::mat4(1.0F), {step * step, 0, 0}) * world * subject.scaling(), partBones);
        crashes.push_back(fmt::format("{:d} {:d}", other.anyHit(list), other.anyHit(list.part(0))));
    }
    EXPECT_EQ(linesTagged(output, "crash"), crashes);
    EXPECT_THAT(crashes, ::testing::Contains("0 0"));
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

TEST_P(Code, CSharpHitsBoxesAsTheRuntimeDoes) {
    SKIP_WITHOUT_PROGRAM("mcs");
    subject.addBoxes();
    BoundingPartList list(subject.spec);
    list.place(subject.scaling());
    expectSameBoxes(playInCSharp(subject, "BOXES"), list);
}

TEST(Cpp, HoldsBoxesAndBuildsThemIntoTheSpec) {
    SKIP_WITHOUT_PROGRAM(SPHEREFIT_COMPILER);
    Subject ship(Case::Crooked);
    ship.addBoxes();
    std::swap(ship.spec.parts[1].spheres[0], ship.spec.parts[1].spheres[1]);
    const std::string output = runCpp(ship, "cpp_box_game.cpp.in");
    BoundingPartList list(ship.spec);
    list.place(ship.scaling());
    expectSameBoxes(output, list);
    std::vector<std::string> built;
    for (const PartSpec& part : ship.spec.parts)
        for (const SphereSpec& shape : part.spheres) {
            const auto [half, turn] = shape.box.value_or(BoxSpec());
            built.push_back(
                fmt::format("{} {:.9g} {:.9g} {:.9g} {:.9g}", shape.name, shape.subdivision.y, half.z, turn.x, turn.w));
        }
    EXPECT_EQ(linesTagged(output, "built"), built);
}

TEST(CSharp, AGameThatReadsOnlySpheresDoesNotBuildWithCapsules) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject ship(Case::Crooked);
    ship.addCapsules();
    const Finished compiled = run("mcs", {"-define:SPHERES", "-out:" + (ship.folder / "game.exe").string(),
                                          ship.folder.write("Export.cs", ship.exportAs("csharp").text).string(),
                                          ship.folder.write("Host.cs", hostFor(ship, "XnaGame.cs")).string(),
                                          engineFile("Words.cs"), sourceFile("testing/XnaDoubles.cs").string()});
    EXPECT_NE(compiled.status, 0);
    EXPECT_THAT(compiled.err, ::testing::HasSubstr("Spheres"));
}

TEST_P(Code, CSharpAnswersWithZonesAndProperties) {
    SKIP_WITHOUT_PROGRAM("mcs");
    subject.addCapsules();
    subject.addZones();
    EXPECT_EQ(linesTagged(playInCSharp(subject, "CAPSULES"), "answer"), answersOf(subject.spec));
}

/// The line of a bone for XnaGame.cs.
std::string boneLine(const std::string& name, const glm::mat4& rest, const glm::mat4& posed) {
    return fmt::format("{} {} {}\n", hexWord(name), words(rest), words(posed));
}

TEST(CSharp, FollowsAModelThatTheProcessorHasTurnedAndScaled) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject arm(Case::Arm);
    arm.addCapsules();
    // The processor turns about z, x and y in that order, and rewrites every vertex and every bone.
    const glm::mat4 turn = glm::rotate(glm::rotate(glm::rotate(glm::mat4(1.0F), glm::radians(25.0F), {0, 1, 0}),
                                                   glm::radians(-90.0F), {1, 0, 0}),
                                       glm::radians(140.0F), {0, 0, 1}) *
                           arm.scaling();
    const std::vector<glm::mat4> posed = model::nodeTransformsAt(arm.model, {0, 1.5});
    std::string input = fmt::format("{}\n", posed.size());
    for (std::size_t node = 0; node < posed.size(); ++node)
        input += boneLine(arm.model.nodes[node].name, turn * arm.model.nodes[node].rest * glm::inverse(turn),
                          turn * posed[node] * glm::inverse(turn));
    const formats::Export exported =
        exporterNamed("csharp").write(arm.spec, {.scale = arm.scale, .rotation = glm::vec3(-90, 25, 140)}, &arm.model);
    const std::string output = compileForXna(arm, exported, "CAPSULES")(input + words(glm::mat4(1.0F)) + " 0");
    expectSameShapes(shapesIn(output), arm.shapes(turn));
    expectSameShapes(shapesIn(output, "posed"), arm.posedShapes(turn, posed));
}

TEST(CSharp, BindsToASkinningPlayersBonesWhichLackTheSword) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject arm(Case::Arm);
    arm.addCapsules();
    const std::vector<glm::mat4> posed = model::nodeTransformsAt(arm.model, {0, 1.5});
    std::string input = "2\n";
    for (const char* path : {"Upper/Lower", "Upper"}) {
        const model::Index node = arm.model.findNode(path).value();
        input += boneLine(arm.model.nodes[node].name, glm::mat4(1.0F), Subject::resized(posed[node], arm.scale));
    }
    const std::string output =
        compileForXna(arm, arm.exportAs("csharp"), "SKELETON")(input + words(glm::mat4(1.0F)) + " 0");
    expectSameShapes(shapesIn(output, "posed"), arm.posedShapes(arm.scaling(), posed));
}

TEST(CSharp, MeasuresAProcessorThatTheExportWasNotToldOfAndATurnedRoot) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Subject ship(Case::Crooked);
    ship.addCapsules();
    const auto game = compileForXna(ship, ship.exportAs("csharp"), "CAPSULES");
    const glm::mat4 processor = 7.0F * glm::mat3(0, 1, 0, 0, 0, 1, 1, 0, 0);
    const glm::mat4 root = glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0);
    std::string input = fmt::format("{}\n", ship.model.nodes.size());
    for (const model::Node& node : ship.model.nodes) {
        const glm::mat4 rest = root * processor * node.rest * glm::inverse(processor);
        input += boneLine(node.name, rest, rest);
    }
    expectSameShapes(shapesIn(game(input + words(glm::mat4(1.0F)) + " 0"), "posed"), ship.shapes(root * processor));
}

TEST(CSharp, BringsASkeletonOutOfItsMeshsSpaceAndRefusesAnother) {
    SKIP_WITHOUT_PROGRAM("mcs");
    Fighter robot;
    for (PartSpec& part : robot.spec.parts)
        std::erase_if(part.spheres, [](const SphereSpec& shape) { return !shape.set.empty(); });
    const auto game = compileForXna(robot, robot.exportAs("csharp"), "CAPSULES");
    const glm::mat4 toMesh = 0.01F * glm::mat3(1, 0, 0, 0, 0, 1, 0, -1, 0);
    const std::vector<glm::mat4> posed = robot.nodesAt(bouts()[0], 0, 24);
    const auto outputWith = [&](float stretch) {
        std::string input = fmt::format("{}\n", posed.size());
        for (std::size_t index = 0; index < posed.size(); ++index) {
            const model::Node& node = robot.model.nodes[index];
            const glm::mat4 space = node.isJoint || node.path.find('/') != std::string::npos ? toMesh : glm::mat4(1.0F);
            glm::mat4 rest = node.rest;
            rest[3].x *= stretch;
            input += boneLine(node.name, space * rest, space * posed[index]);
        }
        return game(input + words(glm::mat4(1.0F)) + " 0");
    };
    expectSameShapes(shapesIn(outputWith(1.0F), "posed"), robot.posedShapes(glm::mat4(1.0F), posed));
    EXPECT_THAT(linesTagged(outputWith(1.5F), "refused"),
                ::testing::ElementsAre(::testing::HasSubstr("other lengths or axes")));
}

TEST(CSharp, ObeysWindowsAsTheRuntimeDoes) {
    SKIP_WITHOUT_PROGRAM("mcs");
    const Fighter robot;
    std::string input = fmt::format("{}", robot.model.nodes.size());
    for (const model::Node& node : robot.model.nodes) input += " " + hexWord(node.name);
    std::vector<std::string> ticks;
    for (const Bout& bout : bouts())
        for (int tick = 0; tick < bout.ticks(); tick += 2) {
            std::vector<BoundingPartList> both(2, BoundingPartList(robot.spec));
            for (const int side : {0, 1}) {
                const ClipSpan span{bout.clips[side], {bout.timeAt(tick) - 0.021, bout.timeAt(tick)}};
                both[side].place(bout.worldOf(side), robot.bonesAt(bout, side, tick));
                both[side].applyWindows({&span, 1});
                input += fmt::format("\n{} {} {} {}", hexWord(span.clip), span.time.start, span.time.end,
                                     words(bout.worldOf(side)));
                for (const glm::mat4& node : robot.nodesAt(bout, side, tick)) input += " " + words(node);
            }
            const std::optional<Hit> shot = both[1].closestHit(Bullet{{-0.2F, 1.3F, -5}, {-0.2F, 1.3F, 5}, 0.05F});
            const std::optional<Hit> fist = both[0].closestHit(both[1], {.roles = attackRole});
            ticks.push_back(fmt::format("{} {}", shot ? shot->set->name : "miss", fist ? fist->number("damage") : 0.0));
        }
    EXPECT_THAT(ticks, ::testing::IsSupersetOf({"body 0", "body 35", "guard 35", "miss 0"}));
    const auto game = compileCSharp(robot, robot.exportAs("csharp").text, "XnaSets.cs",
                                    {sourceFile("testing/XnaDoubles.cs").string()});
    const auto said = game(input);
    EXPECT_EQ(linesTagged(said, "tick"), ticks);
    EXPECT_THAT(linesTagged(said, "lap"), ::testing::ElementsAre("off", "on", "off"));
}

} // namespace
} // namespace spherefit::test
