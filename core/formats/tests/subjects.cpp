#include "subjects.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/gtc/type_ptr.hpp>
#include <regex>
#include <sstream>

#include "authoring/parts/new_spec.hpp"
#include "formats/export/resolved_spec.hpp"
#include "model/import/import.hpp"
#include "spherefit/capsule_geometry.hpp"
#include "testing/arm.hpp"

namespace spherefit::test {
namespace {

std::string crookedGltf() {
    nlohmann::json gltf = nlohmann::json::parse(readText(fixture("same-names.gltf")));
    gltf["scenes"][0]["nodes"] = {0};
    gltf["nodes"] = nlohmann::json::parse(R"([
        {"name": "Ship", "children": [1, 2], "translation": [1, -2, 3], "rotation": [0.1, 0.7, 0.1, 0.7], "scale": [2, 2, 2]},
        {"name": "Hull", "mesh": 0, "translation": [3, 0, 1], "rotation": [0.6, 0, 0, 0.8], "scale": [0.5, 1, 2]},
        {"name": "Mast", "mesh": 0, "children": [3], "translation": [-2, 3, 0], "rotation": [0, 0, 0.28, 0.96]},
        {"name": "Flag", "mesh": 0, "translation": [0, 3, -2], "scale": [-1.5, 0.25, 0.5]}])");
    return gltf.dump();
}

std::string gltfOf(Case which) {
    if (which == Case::SameNames) return readText(fixture("same-names.gltf"));
    return which == Case::Arm ? armAsGltf().dump() : crookedGltf();
}

void giveAwkwardNames(Spec& spec) {
    const std::vector<std::string> names{"class",        "class", "two\nlines\r\ttab", "?\?/ ends in \\",
                                         "{0} %s $x ;#", "",      "ä1😀\xE2\x80\xA8",   "\\u0041 \"]\" */ \0017"};
    for (std::size_t index = 0; index < names.size(); ++index)
        spec.parts[index / 2].spheres[index % 2].name = names[index];
    spec.parts[0].name = spec.parts[1].name = "Wheel";
    spec.parts[2].name = names[2];
    spec.model = "2 \"odd\" names */ 機翼.gltf";
}

std::vector<Capsule> shapesOf(const BoundingPartList& list) {
    std::vector<Capsule> placed;
    for (std::size_t index = 0; index < list.spheres().size(); ++index) placed.push_back(list.shape(index));
    return placed;
}

void giveSpheres(Spec& spec) {
    Dice dice(7);
    for (PartSpec& part : spec.parts) {
        part.spheres = {{.name = "Fore"}, {.name = "Aft", .color = Color{255, 128, 0}}};
        for (SphereSpec& sphere : part.spheres)
            sphere.subdivision = {0.5F + dice.point(0.4F), dice.between(0.3F, 0.6F)};
    }
    spec.parts[0].properties.values = {{"damage", 2.5}, {"say \"hi\"", std::string("a\\b\n")}, {"armoured", true}};
}

} // namespace

Subject::Subject(Case which) : Subject("subject.gltf", gltfOf(which)) {
    if (which == Case::Whole) {
        spec.parts = authoring::newWholeSpec(model, "All").parts;
        giveSpheres(spec);
    }
    if (which == Case::SameNames) giveAwkwardNames(spec);
}

Subject::Subject(const std::string& fileName, const std::string& text)
    : model(model::importModel(folder.write(fileName, text))), spec(authoring::newSpec(model)) {
    spec.model = fileName;
    giveSpheres(spec);
}

formats::Export Subject::exportAs(std::string_view format, bool unrealNames) const {
    const formats::Exporter& exporter = exporterNamed(format);
    return exporter.write(spec,
                          {.scale = exporter.takesConversion ? std::optional(scale) : std::nullopt,
                           .unrealNames = unrealNames,
                           .specName = specName},
                          &model);
}

void Subject::addZones() {
    spec.zones = {{"head \"1\"\n</script> EXPORT 頭", {255, 0, 0}, {{{"damage", std::int64_t{4}}, {"__proto__", 1.5}}}},
                  {"// PARTS", {0, 0, 255}, {{{"damage", 0.75}, {"armoured", true}, {"none", std::monostate()}}}}};
    for (std::size_t index = 0; index < spec.parts.size() && index < 2; ++index)
        spec.parts[index].zone = spec.zones[index].name;
    spec.parts[0].spheres[1].zone = spec.zones[1].name;
    spec.parts[0].spheres[1].properties.values = {{"damage", std::string("a lot")}};
    spec.parts.back().spheres[0].properties.values = {{"armoured", false}, {"damage", std::int64_t{-7}}};
}

void Subject::addCapsules() {
    Dice dice(5);
    for (PartSpec& part : spec.parts) {
        SphereSpec& shape = part.spheres[0];
        const glm::vec3 direction = &part == &spec.parts[0] ? glm::vec3(0, -1, 0) : dice.direction();
        shape.subdivision.w *= 0.7F;
        shape.end = glm::vec3(shape.subdivision) + dice.between(0.4F, 0.8F) * direction;
    }
}

void Subject::addBoxes() {
    Dice dice(6);
    for (PartSpec& part : spec.parts) {
        part.spheres[1].subdivision.w = 1.0F;
        BoxSpec& box = part.spheres[1].box.emplace(BoxSpec{dice.point(0.2F) + 0.4F});
        if (&part != &spec.parts[0]) box.rotation = {1.0F, dice.point(2)};
    }
}

std::vector<Capsule> Subject::shapes(const glm::mat4& world) const {
    BoundingPartList list(spec);
    list.place(world);
    return shapesOf(list);
}

BoundingPartList Subject::posedList(const glm::mat4& world, std::span<const glm::mat4> nodes) const {
    std::vector<glm::mat4> bones;
    for (const PartSpec& part : spec.parts)
        bones.push_back(part.node.empty() ? part.boneTransform : nodes[model.findNode(part.node).value()]);
    BoundingPartList list(spec);
    list.place(world, bones);
    return list;
}

std::vector<Capsule> Subject::posedShapes(const glm::mat4& world, std::span<const glm::mat4> nodes) const {
    return shapesOf(posedList(world, nodes));
}

glm::mat4 Subject::scaling() const {
    return glm::mat3(scale);
}

glm::mat4 Subject::resized(glm::mat4 transform, float factor) {
    transform[3] *= glm::vec4(factor, factor, factor, 1.0F);
    return transform;
}

std::vector<Sphere> Subject::spheres() const {
    BoundingPartList list(spec);
    list.place(scaling());
    return {list.spheres().begin(), list.spheres().end()};
}

std::vector<Bullet> Subject::bulletsAt(const BoundingPartList& list, float radius) {
    Dice dice(11);
    std::vector<Bullet> bullets;
    while (bullets.size() < 200) {
        const Sphere target = list.spheres()[dice.below(list.spheres().size())];
        const glm::vec3 aim = target.center + dice.point(2.0F * target.radius);
        const glm::vec3 from = list.proximitySphere().center + 1.5F * list.proximitySphere().radius * dice.direction();
        bullets.push_back({from, glm::mix(from, aim, dice.between(0.7F, 2.0F)), radius});
    }
    return bullets;
}

std::string nameOfCase(const ::testing::TestParamInfo<Case>& info) {
    return std::array{"Crooked", "Whole", "SameNames", "Arm"}.at(static_cast<std::size_t>(info.param));
}

std::vector<formats::Exporter> shapeExporters() {
    std::vector<formats::Exporter> all(formats::exporters().begin(), formats::exporters().end());
    std::erase_if(all, [](const formats::Exporter& exporter) { return exporter.name == "clips"; });
    return all;
}

std::vector<formats::Exporter> convertingExporters() {
    std::vector<formats::Exporter> all = shapeExporters();
    std::erase_if(all, [](const formats::Exporter& exporter) { return !exporter.takesConversion; });
    return all;
}

std::vector<std::string> answersOf(const Spec& spec) {
    std::vector<std::string> lines;
    for (const PartSpec& part : spec.parts)
        for (const SphereSpec& shape : part.spheres) {
            Spec alone = spec;
            alone.parts = {part};
            alone.parts[0].spheres = {shape};
            const BoundingPartList list(alone);
            const Hit hit = list.closestHit(list.proximitySphere()).value();
            lines.push_back(fmt::format("{} {} {:d} {}", hexWord(hit.zone != nullptr ? hit.zone->name : ""),
                                        hit.number("damage", -1), hit.flag("armoured"),
                                        hexWord(hit.text("say \"hi\""))));
        }
    return lines;
}

std::string answerIn(const std::string& zone, const nlohmann::json& properties) {
    const nlohmann::json damage = properties.value("damage", nlohmann::json());
    return fmt::format("{} {} {:d} {}", hexWord(zone), damage.is_number() ? damage.get<double>() : -1.0,
                       properties.value("armoured", false), hexWord(properties.value("say \"hi\"", "")));
}

std::string engineFile(const std::string& name) {
    return sourceFile("core/formats/tests/engines/" + name).string();
}

std::string identifierOf(const Subject& subject) {
    std::vector<formats::ExportWarning> ignored;
    return formats::resolveSpec(subject.spec, {}, ignored).identifier;
}

std::string hostFor(const Subject& subject, const std::string& name) {
    return std::regex_replace(readText(engineFile(name)), std::regex("EXPORT"), identifierOf(subject));
}

std::function<std::string(const std::string&)> compileCSharp(const Subject& subject, const std::string& exported,
                                                             const std::string& host,
                                                             std::vector<std::string> moreArguments) {
    const std::string program = (subject.folder / "host.exe").string();
    moreArguments.insert(moreArguments.end(),
                         {"-langversion:4", "-warnaserror", "-nowarn:649", "-out:" + program,
                          subject.folder.write("Export.cs", exported).string(),
                          subject.folder.write("Host.cs", hostFor(subject, host)).string(), engineFile("Words.cs")});
    const Finished compiled = run("mcs", moreArguments);
    EXPECT_EQ(compiled.status, 0) << compiled.err;
    return [&subject, program](const std::string& input) {
        subject.folder.write("input", input);
        const Finished finished = run("env", {"-C", subject.folder.path().string(), "mono", program, "input"});
        EXPECT_EQ(finished.status, 0) << finished.err;
        return finished.out;
    };
}

void expectSameSpheres(const std::vector<Sphere>& actual, const std::vector<Sphere>& expected) {
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t index = 0; index < actual.size(); ++index) {
        const double tolerance = 1e-4 * expected[index].radius;
        EXPECT_TRUE(isNear(actual[index].center, expected[index].center, tolerance)) << "sphere " << index;
        EXPECT_NEAR(actual[index].radius, expected[index].radius, tolerance) << "sphere " << index;
    }
}

void expectSameShapes(const std::vector<Capsule>& actual, const std::vector<Capsule>& expected) {
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t index = 0; index < actual.size(); ++index) {
        auto [start, end, radius] = actual[index];
        const Capsule& wanted = expected[index];
        if (glm::distance(end, wanted.start) < glm::distance(start, wanted.start)) std::swap(start, end);
        const double tolerance = 1e-4 * wanted.radius;
        EXPECT_TRUE(isNear(start, wanted.start, tolerance)) << "shape " << index;
        EXPECT_TRUE(isNear(end, wanted.end, tolerance)) << "shape " << index;
        EXPECT_NEAR(radius, wanted.radius, tolerance) << "shape " << index;
    }
}

void expectSameBoxes(const std::string& output, const BoundingPartList& list) {
    const std::vector<std::string> lines = linesTagged(output, "box");
    auto line = lines.begin();
    for (std::size_t index = 0; index < list.spheres().size(); ++index) {
        const Shape wanted = Shape::of(list.geometry(index));
        if (!wanted.isBox()) continue;
        ASSERT_NE(line, lines.end());
        std::istringstream stream(*line++);
        ExactBox box;
        stream >> box.center.x >> box.center.y >> box.center.z;
        for (int axis = 0; axis < 3; ++axis) {
            stream >> box.axes[axis].x >> box.axes[axis].y >> box.axes[axis].z;
            box.axes[axis] /= box.half[axis] = glm::length(box.axes[axis]);
        }
        EXPECT_LT(differenceOf(wanted, Shape::of(box)), 1e-3 * wanted.thickness()) << "shape " << index;
    }
    EXPECT_TRUE(line == lines.end() && !lines.empty());
}

void expectCloseCover(const std::vector<Sphere>& spheres, const std::vector<Capsule>& shapes) {
    Dice dice(13);
    for (const Capsule& shape : shapes) {
        for (int sample = 0; sample < 2000; ++sample) {
            const glm::vec3 point =
                glm::mix(shape.start, shape.end, std::clamp(dice.between(-0.1F, 1.1F), 0.0F, 1.0F)) +
                0.999F * shape.radius * dice.direction();
            const auto holds = [&](const Sphere& sphere) {
                return glm::distance(sphere.center, point) <= sphere.radius;
            };
            ASSERT_TRUE(std::ranges::any_of(spheres, holds)) << "shape " << &shape - shapes.data();
        }
    }
    for (const Sphere& sphere : spheres) {
        const auto isClose = [&](const Capsule& shape) {
            return glm::distance(nearestOnAxis(shape, sphere.center), glm::dvec3(sphere.center)) + sphere.radius <=
                   1.0501 * shape.radius;
        };
        EXPECT_TRUE(std::ranges::any_of(shapes, isClose)) << "sphere " << &sphere - spheres.data();
    }
}

std::string hexWord(std::string_view text) {
    std::string word = "x";
    for (const char byte : text) word += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return word;
}

std::string words(const glm::mat4& matrix) {
    return fmt::to_string(fmt::join(std::span(glm::value_ptr(matrix), 16), " "));
}

std::vector<std::string> linesTagged(const std::string& output, const std::string& tag) {
    std::vector<std::string> lines;
    std::istringstream stream(output);
    for (std::string line; std::getline(stream, line);) {
        std::erase(line, '\r');
        if (line.starts_with(tag + " ")) lines.push_back(line.substr(tag.size() + 1));
    }
    return lines;
}

std::vector<Sphere> spheresIn(const std::string& output) {
    std::vector<Sphere> spheres;
    for (const std::string& line : linesTagged(output, "sphere")) {
        Sphere& sphere = spheres.emplace_back();
        std::istringstream(line) >> sphere.center.x >> sphere.center.y >> sphere.center.z >> sphere.radius;
    }
    return spheres;
}

std::vector<Capsule> shapesIn(const std::string& output, const std::string& tag) {
    std::vector<Capsule> shapes;
    for (const std::string& line : linesTagged(output, tag)) {
        auto& [start, end, radius] = shapes.emplace_back();
        std::istringstream(line) >> start.x >> start.y >> start.z >> end.x >> end.y >> end.z >> radius;
    }
    return shapes;
}

void expectSameHits(const std::string& output, const BoundingPartList& list, const std::vector<Bullet>& bullets) {
    const std::vector<std::string> lines = linesTagged(output, "shot");
    ASSERT_EQ(lines.size(), bullets.size()) << output;
    std::size_t hits = 0;
    for (std::size_t index = 0; index < bullets.size(); ++index) {
        int part = 0;
        std::size_t sphere = 0;
        float distance = 0.0F;
        std::istringstream(lines[index]) >> part >> sphere >> distance;
        const std::optional<Hit> hit = list.closestHit(bullets[index]);
        ASSERT_EQ(part, hit ? static_cast<int>(hit->partIndex) : -1) << "bullet " << index;
        if (!hit) continue;
        ++hits;
        EXPECT_EQ(sphere, hit->sphereIndex) << "bullet " << index;
        EXPECT_NEAR(distance, hit->distance, 1e-3 * list.proximitySphere().radius) << "bullet " << index;
    }
    EXPECT_GT(hits, bullets.size() / 10);
    EXPECT_LT(hits, bullets.size() * 9 / 10);
}

} // namespace spherefit::test
