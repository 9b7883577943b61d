// A text scene with an area for each part and a collision shape for each sphere or capsule. Godot 3 and 4 differ in
// spelling, and in how they measure a capsule.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/writers.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::formats {
namespace {

enum class Version { Three, Four };

std::string withUnderscoresFor(std::string_view forbidden, std::string name) {
    const auto isForbidden = [&](char character) {
        return static_cast<unsigned char>(character) < ' ' || forbidden.find(character) != std::string_view::npos;
    };
    std::ranges::replace_if(name, isForbidden, '_');
    return name;
}

/// Names the children of one node.
class SiblingNames {
public:
    std::string next(const std::string& wanted, const std::string& fallback, std::vector<ExportWarning>& warnings) {
        const std::string stem = wanted.empty() ? fallback : withUnderscoresFor(R"(.:@/"%)", wanted);
        std::string name = stem;
        while (!taken_.insert(name).second) name = fmt::format("{} {}", stem, 1 + ++repeats_[stem]);
        if (!wanted.empty() && name != wanted) warnings.push_back({ExportWarning::Kind::NameChanged, wanted});
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

class SceneWriter {
public:
    SceneWriter(Version version, std::vector<ExportWarning>& warnings)
        : version_(version), suffix_(version == Version::Four ? "3D" : ""), warnings_(warnings) {}

    void addPart(const PartSpec& part, const model::Node* node) {
        const std::string name = partNames_.next(part.name, "Part", warnings_);
        const glm::dmat4 frame = rigidFrame(part.boneTransform);
        std::string area = name;
        if (node != nullptr && node->isJoint) {
            // A skeleton gives the attachment the bone's whole transform, so the area undoes its scale.
            addNode(name, "BoneAttachment", ".", part.boneTransform);
            nodes_ += fmt::format("bone_name = {}\n", jsonString(withUnderscoresFor(":/", node->name)));
            addNode(name, "Area", name, safeInverse(glm::dmat3(part.boneTransform)) * glm::dmat4(glm::dmat3(frame)));
            area += "/" + name;
        } else {
            addNode(name, "Area", ".", frame);
        }
        addMetadata(part.name, part.color, part.properties);

        SiblingNames sphereNames;
        for (const SphereSpec& sphere : part.spheres) {
            const Capsule shape = inRigidFrame(part, sphere);
            const std::string kind = sphere.end ? "Capsule" : "Sphere";
            const std::string id = nextShapeId(kind);
            shapes_ += fmt::format("\n[sub_resource type=\"{}Shape{}\" id={}]\nradius = {}\n", kind, suffix_, id,
                                   shape.radius);
            glm::mat4 placement(1.0F);
            placement[3] = {shape.start, 1.0F};
            if (sphere.end) {
                // Godot 4's lies along y and is measured from tip to tip; Godot 3's along z, without its ends.
                const bool four = version_ == Version::Four;
                const CenteredCapsule capsule(shape, four ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1));
                shapes_ += fmt::format("height = {}\n", four ? capsule.height() : capsule.length);
                placement = glm::mat4_cast(capsule.turn);
                placement[3] = {capsule.center, 1.0F};
            }
            addNode(sphereNames.next(sphere.name, kind, warnings_), "CollisionShape", area, placement);
            nodes_ += fmt::format("shape = SubResource({})\n", id);
            addMetadata(sphere.name, sphere.color.value_or(part.color), sphere.properties);
        }
    }

    std::string text(const std::string& rootName) const {
        const bool four = version_ == Version::Four;
        return fmt::format("[gd_scene load_steps={} format={}]\n{}\n[node name=\"{}\" type=\"{}\"]\n{}",
                           shapeCount_ + 1, four ? 3 : 2, shapes_, rootName, four ? "Node3D" : "Spatial", nodes_);
    }

private:
    std::string nextShapeId(std::string_view kind) {
        ++shapeCount_;
        return version_ == Version::Four ? fmt::format("\"{}Shape3D_{}\"", kind, shapeCount_)
                                         : fmt::to_string(shapeCount_);
    }

    /// Godot writes a basis row by row, and then the origin.
    void addNode(const std::string& name, std::string_view type, const std::string& parent, const glm::mat4& local) {
        std::vector<float> numbers;
        for (int row = 0; row < 3; ++row) numbers.insert(numbers.end(), {local[0][row], local[1][row], local[2][row]});
        numbers.insert(numbers.end(), {local[3].x, local[3].y, local[3].z});
        nodes_ += fmt::format("\n[node name={} type=\"{}{}\" parent={}]\ntransform = Transform{}({})\n",
                              jsonString(name), type, suffix_, jsonString(parent), suffix_, fmt::join(numbers, ", "));
    }

    /// Godot's strings and dictionaries read as JSON's do.
    void addMetadata(const std::string& name, Color color, const Properties& properties) {
        const glm::vec3 shares = glm::vec3(color.r, color.g, color.b) / 255.0F;
        const std::string tint = fmt::format("Color({:.4}, {:.4}, {:.4}, 1)", shares.r, shares.g, shares.b);
        if (version_ == Version::Four)
            nodes_ += fmt::format("metadata/name = {}\nmetadata/color = {}\nmetadata/properties = {}\n",
                                  jsonString(name), tint, jsonObject(properties));
        else
            nodes_ += fmt::format("__meta__ = {{\"name\": {}, \"color\": {}, \"properties\": {}}}\n", jsonString(name),
                                  tint, jsonObject(properties));
    }

    Version version_;
    std::string_view suffix_;
    std::vector<ExportWarning>& warnings_;
    SiblingNames partNames_;
    std::size_t shapeCount_ = 0;
    std::string shapes_;
    std::string nodes_;
};

Export writeScene(Version version, const Spec& spec, float scale, const model::Model* model) {
    Export result;
    const Spec scaled = prepare(spec, scale, result.warnings);
    if (model == nullptr) result.warnings.push_back({ExportWarning::Kind::ModelNotAvailable});
    const std::vector<const model::Node*> nodes = nodesOfParts(scaled, model, result.warnings);
    SceneWriter scene(version, result.warnings);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (!scaled.parts[index].spheres.empty()) scene.addPart(scaled.parts[index], nodes[index]);
    result.text = scene.text(identifierFor(modelName(spec)));
    return result;
}

} // namespace

Export writeGodot3(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    return writeScene(Version::Three, spec, options.scale, model);
}

Export writeGodot4(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    return writeScene(Version::Four, spec, options.scale, model);
}

} // namespace spherefit::formats
