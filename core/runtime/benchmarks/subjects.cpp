#include "subjects.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <map>
#include <stdexcept>

namespace spherefit::bench {
namespace {

namespace fs = std::filesystem;

Spec specFrom(std::vector<std::string> arguments) {
    const test::ScratchFolder folder;
    const fs::path file = folder / "model.spheres.json";
    arguments.insert(arguments.end(), {"-o", file.string()});
    const test::Finished finished = test::run(test::program("spherefit"), arguments);
    if (finished.status != 0) throw std::runtime_error("spherefit failed: " + finished.err);
    return *loadSpec(file);
}

std::string wordFor(ShapeKind kind) {
    return kind == ShapeKind::Box ? "boxes" : kind == ShapeKind::Capsule ? "capsules" : "spheres";
}

BoundingPartList fit(const Subject& subject) {
    const auto& [model, count, shapes] = subject;
    const Sphere bounds = specFrom({"init", model.string(), "--whole"}).parts.at(0).defaultSphere;
    const glm::mat4 toStandard =
        glm::translate(glm::scale(glm::mat4(1), glm::vec3(modelRadius / bounds.radius)), -bounds.center);
    std::vector<std::string> arguments{"fit", model.string(), "--spheres", std::to_string(count), "--effort", "quick"};
    arguments.insert(arguments.end(), {"--shapes", wordFor(shapes), "--mode", "match"});
    Spec spec = specFrom(arguments);
    for (PartSpec& part : spec.parts) part.boneTransform = toStandard * part.boneTransform;
    return BoundingPartList(std::move(spec));
}

} // namespace

std::vector<fs::path> modelFiles() {
    std::vector<fs::path> files;
    for (const std::string name : {"airplane.glb", "milktruck.glb", "fox.glb"})
        if (const fs::path file = test::sharedFile("models/" + name); fs::exists(file)) files.push_back(file);
    if (files.empty()) files.push_back(test::sampleModel());
    return files;
}

fs::path characterFile() {
    const fs::path knight = test::sharedFile("models/knight.glb");
    return fs::exists(knight) ? knight : test::sampleModel();
}

const BoundingPartList& bakedCharacter() {
    static const BoundingPartList character = [] {
        const test::ScratchFolder folder;
        const std::string spec = (folder / "model.spheres.json").string();
        const std::string clips = (folder / "model.clips").string();
        test::run(test::program("spherefit"), {"fit", characterFile().string(), "--effort", "quick", "-o", spec});
        const test::Finished baked =
            test::run(test::program("spherefit"), {"export", spec, "--format", "clips", "-o", clips});
        if (baked.status != 0) throw std::runtime_error("spherefit failed: " + baked.err);
        BoundingPartList list(*loadSpec(spec));
        if (const std::optional<SpecError> fault = list.loadClips(clips)) throw std::runtime_error(fault->message());
        return list;
    }();
    return character;
}

std::string Subject::name() const {
    return model.stem().string() + ":" + std::to_string(count) +
           wordFor(shapes).substr(0, shapes == ShapeKind::Sphere ? 0 : 1);
}

const BoundingPartList& Subject::list() const {
    static std::map<std::string, BoundingPartList> fitted;
    if (!fitted.contains(name())) fitted.emplace(name(), fit(*this));
    return fitted.at(name());
}

std::vector<Geometry> Subject::restShapes() const {
    std::vector<Geometry> placed;
    while (placed.size() < list().spheres().size()) placed.push_back(list().geometry(placed.size()));
    return placed;
}

glm::vec3 pointInBall(test::Dice& dice, float radius) {
    return dice.direction() * radius * std::cbrt(dice.between(0, 1));
}

glm::mat4 turnedAt(test::Dice& dice, const glm::vec3& position) {
    const float angle = dice.between(0, glm::two_pi<float>());
    return glm::rotate(glm::translate(glm::mat4(1), position), angle, dice.direction());
}

} // namespace spherefit::bench
