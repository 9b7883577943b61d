// A text scene with an area for each part and set, a collision shape for each shape, and a script that makes them
// follow the model. Godot 3 and 4 differ in spelling, and in how they measure a capsule.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <map>
#include <set>

#include "formats/export/banner.hpp"
#include "formats/export/code_template.hpp"
#include "formats/export/godot3_names.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/misreadings.hpp"
#include "formats/export/resolved_spec.hpp"
#include "formats/export/rig.hpp"
#include "formats/export/scripts.hpp"
#include "formats/export/set_rows.hpp"

namespace spherefit::formats {
namespace {

enum class Godot { Three, Four };

constexpr LayerRange godotLayers{1, 30};
constexpr std::string_view notInNodeNames = R"(.:@/"%)";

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
        const std::string stem = wanted.empty() ? fallback : withUnderscoresFor(notInNodeNames, wanted);
        std::string name = stem;
        while (!taken_.insert(name).second) name = fmt::format("{} {}", stem, 1 + ++repeats_[stem]);
        if (!wanted.empty() && name != wanted) warn(warnings, ExportWarning::Kind::NameChanged, wanted);
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

using Metadata = std::vector<std::pair<std::string_view, std::string>>;

/// Godot's strings and dictionaries read as JSON's do.
Metadata metadataOf(const std::string& name, Color color, const Properties& properties, const std::string& zone) {
    const glm::vec3 shares = glm::vec3(color.r, color.g, color.b) / 255.0F;
    return {{"name", jsonString(name)},
            {"color", fmt::format("Color({:.4}, {:.4}, {:.4}, 1)", shares.r, shares.g, shares.b)},
            {"properties", jsonObject(properties)},
            {"zone", jsonString(zone)}};
}

std::string dictionaryOf(const Metadata& entries) {
    std::vector<std::string> pairs;
    for (const auto& [key, value] : entries) pairs.push_back(fmt::format(R"("{}": {})", key, value));
    return fmt::format("{{{}}}", fmt::join(pairs, ", "));
}

/// As a string of a scene file, which may run over lines. Unlike a comment, its banner is kept when Godot saves.
std::string scriptFor(bool isFour, const std::string& banner, int layer) {
    std::string script =
        fmt::format("{}\n\n{}\n\n{}\n\n{}\n\n{}", scripts::godotHitboxes, scripts::godotStrikes,
                    scripts::godotFollowModel, scripts::godotCarry, isFour ? scripts::godot4 : scripts::godot3);
    if (!isFour)
        script = filledIn(script, {{"@tool", "tool"},
                                   {"Node3D", "Spatial"},
                                   {"3D", ""},
                                   {"_3d", ""},
                                   {"RefCounted", "Reference"},
                                   {"frame.basis.is_conformal()", "false"},
                                   {"is_ancestor_of", "is_a_parent_of"},
                                   {"struck(hit: Hit)", "struck(hit)"},
                                   {".remove_at(", ".remove("}});
    return '"' +
           filledIn(script,
                    {{"BANNER", banner}, {"FIRST_LAYER", fmt::to_string(layer)}, {"\\", "\\\\"}, {"\"", "\\\""}}) +
           '"';
}

/// The least that a step of a sweep may pass over.
float thicknessOf(const ExactShape& shape) {
    switch (shape.kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: break;
        case ShapeKind::Box: return glm::length(shape.halfSides()[2]);
    }
    return shape.capsule.radius;
}

/// Its ray tests take a squared radius under 1e-5 for none: they skip a capsule's barrel, and hit a sphere's middle.
bool isTooThinForGodotPhysics(const ExactShape& shape) {
    constexpr float leastRadius = 0.0032F;
    switch (shape.kind) {
        case ShapeKind::Sphere:
        case ShapeKind::Capsule: break;
        case ShapeKind::Box: return false;
    }
    return shape.capsule.radius < leastRadius;
}

struct GodotShape {
    std::string kind;       ///< "Sphere" for a SphereShape.
    std::string properties; ///< The lines of its resource.
    glm::mat4 placement{1.0F};
};

GodotShape godotShapeOf(const ExactShape& shape, bool isFour) {
    switch (shape.kind) {
        case ShapeKind::Sphere:
            return {"Sphere", fmt::format("radius = {}\n", shape.capsule.radius),
                    glm::translate(glm::mat4(1.0F), shape.capsule.start)};
        case ShapeKind::Capsule: {
            // Godot 4's lies along y and is measured from tip to tip; Godot 3's along z, without its ends.
            const CenteredCapsule capsule(shape.capsule, isFour ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1));
            glm::mat4 placement = glm::mat4_cast(capsule.turn);
            placement[3] = {capsule.center, 1.0F};
            return {
                "Capsule",
                fmt::format("radius = {}\nheight = {}\n", capsule.radius, isFour ? capsule.height() : capsule.length),
                placement};
        }
        case ShapeKind::Box: {
            glm::mat4 placement{glm::mat3(shape.box.axes)};
            placement[3] = {shape.box.center, 1.0F};
            // Jolt and Bullet round its corners by the margin, which in Godot 3 cannot be 0.
            const glm::vec3 half = shape.box.half;
            return {"Box",
                    isFour ? fmt::format("margin = 0.0\nsize = Vector3({})\n", plainNumbers(2.0F * half))
                           : fmt::format("margin = 0.001\nextents = Vector3({})\n", plainNumbers(half)),
                    placement};
        }
    }
    return {};
}

class SceneWriter {
public:
    SceneWriter(Godot version, int layer, const ResolvedSpec& spec, const Rig& rig,
                std::vector<ExportWarning>& warnings)
        : isFour_(version == Godot::Four),
          layer_(layer),
          suffix_(isFour_ ? "3D" : ""),
          spec_(spec),
          rig_(rig),
          warnings_(warnings) {}

    void addPart(const RigPart& rigged) {
        const ResolvedPart& part = *rigged.resolved;
        for (std::size_t set = 0; set < spec_.sets.size(); ++set)
            if (std::ranges::count(part.shapes, set, &ResolvedShape::set) > 0) addArea(rigged, set);
        if (std::ranges::any_of(part.shapes, isTooThinForGodotPhysics, &ResolvedShape::inRigidFrame))
            warn(warnings_, ExportWarning::Kind::TooThinForGodotPhysics, part.name);
    }

    std::string text(const std::string& banner) const {
        std::vector<std::string> names;
        for (const RigNode& node : rig_.nodes) names.push_back(jsonString(importedName(node)));
        std::vector<std::string> sets = setRows(spec_);
        for (std::size_t set = 0; set < sets.size(); ++set)
            sets[set].insert(0, jsonString(spec_.sets[set].name) + ": ");
        const Metadata metadata{{"_node_names", fmt::format("[{}]", fmt::join(names, ", "))},
                                {"_sets", fmt::format("{{{}}}", fmt::join(sets, ", "))},
                                {"_windows", fmt::format("[{}]", fmt::join(windowRows(spec_), ", "))}};
        const std::string script = isFour_ ? R"("FollowModel")" : fmt::to_string(shapeCount_ + 1);
        return fmt::format(
            "[gd_scene load_steps={} format={}]\n; {}\n{}\n[sub_resource type=\"GDScript\" id={}]\nscript/source = {}\n"
            "\n[node name=\"{}\" type=\"{}\"]\nscript = SubResource({})\n{}{}",
            shapeCount_ + 2, isFour_ ? 3 : 2, banner, shapes_, script, scriptFor(isFour_, banner, layer_),
            spec_.identifier, isFour_ ? "Node3D" : "Spatial", script, linesOf(metadata), nodes_);
    }

private:
    void addArea(const RigPart& rigged, std::size_t setIndex) {
        const ResolvedPart& part = *rigged.resolved;
        const SetSpec& set = spec_.sets[setIndex];
        const bool isFirst = std::ranges::min(part.shapes, {}, &ResolvedShape::set).set == setIndex;
        const std::string name = partNames_.next(
            isFirst ? part.name : "", isFirst ? "Part" : withUnderscoresFor(notInNodeNames, part.name + " " + set.name),
            warnings_);
        const glm::dmat4& frame = part.rigidFrame;
        std::string area = name;
        if (rigged.node && rig_.nodes[*rigged.node].isJoint) {
            // A skeleton gives the attachment the bone's whole transform, so the area undoes its scale.
            addNode(name, "BoneAttachment", ".", rigged.rest);
            nodes_ += fmt::format("bone_name = {}\n", jsonString(importedName(rig_.nodes[*rigged.node])));
            addNode(name, "Area", name, safeInverse(rigged.rest) * frame);
            area += "/" + name;
        } else {
            addNode(name, "Area", ".", frame);
        }
        const std::uint32_t layer = 1U << (layer_ - 1 + static_cast<int>(set.role));
        nodes_ += fmt::format(
            "collision_layer = {}\ncollision_mask = 0\ninput_ray_pickable = false\nmonitoring = false\nmonitorable = "
            "false\n",
            set.isOnAtFirst() ? layer : 0);
        Metadata metadata = metadataOf(part.name, part.color, part.properties, part.zone);
        metadata.emplace_back("set", jsonString(set.name));
        if (rigged.node && spec_.hasNodeTransforms()) metadata.emplace_back("_node", nodeFacts(rigged, frame));
        if (set.role == SetRole::Attack) {
            float reach = 0.0F;
            float thickness = std::numeric_limits<float>::max();
            for (const ResolvedShape& shape : part.shapes)
                if (shape.set == setIndex) {
                    reach = std::max(reach, shape.inRigidFrame.reach());
                    thickness = std::min(thickness, thicknessOf(shape.inRigidFrame));
                }
            metadata.insert(metadata.end(),
                            {{"_reach", fmt::to_string(reach)}, {"_thickness", fmt::to_string(thickness)}});
        }
        nodes_ += linesOf(metadata);

        SiblingNames shapeNames;
        for (const ResolvedShape& shape : part.shapes)
            if (shape.set == setIndex) addShape(shape, shapeNames, area);
    }

    void addShape(const ResolvedShape& shape, SiblingNames& names, const std::string& area) {
        const auto [kind, properties, placement] = godotShapeOf(shape.inRigidFrame, isFour_);
        ++shapeCount_;
        const std::string id =
            isFour_ ? fmt::format("\"{}Shape3D_{}\"", kind, shapeCount_) : fmt::to_string(shapeCount_);
        shapes_ += fmt::format("\n[sub_resource type=\"{}Shape{}\" id={}]\n{}", kind, suffix_, id, properties);
        addNode(names.next(shape.name, kind, warnings_), "CollisionShape", area, placement);
        Metadata metadata = metadataOf(shape.name, shape.color, shape.properties, shape.zone);
        metadata.emplace_back("hit_properties", jsonObject(shape.hitProperties));
        nodes_ += fmt::format("shape = SubResource({})\n{}", id, linesOf(metadata));
    }

    std::string importedName(const RigNode& node) const {
        if (!node.isJoint) return node.name;
        const std::string& extension = spec_.modelExtension;
        const bool isGltf = extension == ".gltf" || extension == ".glb";
        return !isFour_ && isGltf ? godot3BoneName(node.name) : withUnderscoresFor(":/", node.name);
    }

    /// scripts/godot/follow_model.gd says what each is.
    std::string nodeFacts(const RigPart& part, const glm::dmat4& areaFrame) const {
        const RigNode& node = rig_.nodes[*part.node];
        float reach = 0.0F;
        for (const ExactShape& shape : part.shapes) reach = std::max(reach, shape.reach());
        Metadata facts{{"path", jsonString(part.resolved->node)},
                       {"name", jsonString(importedName(node))},
                       {"is_joint", fmt::to_string(node.isJoint)},
                       {"rest", transformOf(part.rest)},
                       {"area", transformOf(safeInverse(part.rest) * areaFrame)},
                       {"reach", fmt::to_string(reach)},
                       {"pivot", fmt::format("Vector3({})", plainNumbers(node.pivot))}};
        if (!node.box.empty())
            facts.emplace_back("box", fmt::format("AABB({}, {})", plainNumbers(node.box.low),
                                                  plainNumbers(node.box.high - node.box.low)));
        if (node.bind) facts.emplace_back("bind", transformOf(*node.bind));
        return dictionaryOf(facts);
    }

    /// Godot writes a basis row by row, and then the origin.
    std::string transformOf(const glm::mat4& matrix) const {
        const glm::mat3 rows = glm::transpose(glm::mat3(matrix));
        return fmt::format("Transform{}({}, {}, {}, {})", suffix_, plainNumbers(rows[0]), plainNumbers(rows[1]),
                           plainNumbers(rows[2]), plainNumbers(glm::vec3(matrix[3])));
    }

    void addNode(const std::string& name, std::string_view type, const std::string& parent, const glm::mat4& local) {
        nodes_ += fmt::format("\n[node name={} type=\"{}{}\" parent={}]\ntransform = {}\n", jsonString(name), type,
                              suffix_, jsonString(parent), transformOf(local));
    }

    std::string linesOf(const Metadata& metadata) const {
        if (!isFour_) return fmt::format("__meta__ = {}\n", dictionaryOf(metadata));
        std::string lines;
        for (const auto& [key, value] : metadata) lines += fmt::format("metadata/{} = {}\n", key, value);
        return lines;
    }

    bool isFour_;
    int layer_;
    std::string_view suffix_;
    const ResolvedSpec& spec_;
    const Rig& rig_;
    std::vector<ExportWarning>& warnings_;
    SiblingNames partNames_;
    std::size_t shapeCount_ = 0;
    std::string shapes_;
    std::string nodes_;
};

template <Godot version>
Export writeScene(const Spec& stored, const ExportOptions& options, const model::Model* model) {
    Export result;
    const EngineImport engine{.ofFbx = Conversion::Reason::MetresAndYUp, .bakesColladaRoot = true};
    const GameSpace space = gameSpaceFor(engine, stored, options, model, result);
    const ResolvedSpec spec = resolveSpec(stored, space, result.warnings);
    requireModel(stored, model, result.warnings);
    using enum Misreading;
    if (version == Godot::Four)
        warnOfMisreadings({UnweightedVertices, OffsetInstances, DefaultMorphs, UnevenScaleCompensation}, spec, model,
                          result.warnings);
    else
        warnOfMisreadings({UnweightedVertices, SeveralSkins}, spec, model, result.warnings);
    const Rig rig = rigOf(spec, space, model, result.warnings);
    SceneWriter scene(version, layerOf(options, godotLayers), spec, rig, result.warnings);
    for (const RigPart& part : rig.parts)
        if (!part.shapes.empty()) scene.addPart(part);
    result.text = scene.text(bannerFor(options.specName));
    return result;
}

} // namespace

Exporter godot3Exporter() {
    return {.name = "godot3",
            .suffix = ".hitboxes.tscn",
            .title = Message::tr("Godot %1 scene").arg(3),
            .layers = godotLayers,
            .write = writeScene<Godot::Three>};
}

Exporter godot4Exporter() {
    return {.name = "godot",
            .suffix = ".hitboxes.tscn",
            .title = Message::tr("Godot %1 scene").arg(4),
            .layers = godotLayers,
            .write = writeScene<Godot::Four>};
}

} // namespace spherefit::formats
