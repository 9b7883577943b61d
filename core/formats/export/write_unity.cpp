// An editor script that hangs SphereColliders and CapsuleColliders on the transforms of an imported model.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/export/code_template.hpp"
#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/writers.hpp"
#include "spherefit/node_path.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::formats {
namespace {

constexpr std::string_view scriptOpening =
    R"(// Collision spheres, exported by SphereFit. Edit the spec and export again, or changes are lost.
#if UNITY_EDITOR
using System.Linq;
using UnityEditor;
using UnityEngine;

public static class {name}
{{
    const string Prefix = "{name}: ";
    const string Command = "Tools/SphereFit/Add {name}";

    // Unity merges a model's only top node into the object that stands for the file.
    static readonly bool TopMayBeRoot = {topMayBeRoot};

    // A length in the file's units, to learn what the import has multiplied them by.
    static readonly object[] Yardstick = {yardstick};
    static readonly bool YardstickIsMesh = {isMesh};
    static readonly float YardstickLength = {length};

    static void AddSpheres(Transform root, float unit)
    {{
        Transform node;
{spheres}    }}
)";

constexpr std::string_view closing = R"(
    /// <summary>Gives the selected model its spheres, in place of those that an earlier run added.</summary>
    [MenuItem(Command)]
    public static void AddToSelection()
    {
        Transform root = Selection.activeTransform;
        if (root == null)
        {
            Debug.LogError(Prefix + "select the model in the scene first.");
            return;
        }
        foreach (SphereCollider old in root.GetComponentsInChildren<SphereCollider>(true))
            if (old.name.StartsWith(Prefix, System.StringComparison.Ordinal)) Undo.DestroyObjectImmediate(old.gameObject);
        AddSpheres(root, MeasureUnit(root));
    }

    static float MeasureUnit(Transform root)
    {
        Transform node = Yardstick == null ? null : Find(root, Yardstick);
        if (node != null && !YardstickIsMesh) return node.localPosition.magnitude / YardstickLength;
        MeshFilter filter = node == null ? null : node.GetComponent<MeshFilter>();
        if (filter != null && filter.sharedMesh != null) return filter.sharedMesh.bounds.size.magnitude / YardstickLength;
        Debug.LogWarning(Prefix + "the import scale could not be measured; the spheres keep the scale of the export.");
        return 1;
    }

    // A path is pairs of a name and the count of earlier siblings that share it.
    static Transform Find(Transform root, params object[] path)
    {
        Transform node = Walk(root, path, 0);
        if (node == null && TopMayBeRoot) node = Walk(root, path, 2);
        if (node == null) Debug.LogWarning(Prefix + "the selection has no node \"" + path[path.Length - 2] + "\".");
        return node;
    }

    static Transform Walk(Transform node, object[] path, int at)
    {
        if (node == null || at >= path.Length) return node;
        var namesakes = node.Cast<Transform>().Where(child => child.name == (string)path[at]);
        return Walk(namesakes.ElementAtOrDefault((int)path[at + 1]), path, at + 2);
    }

    // Unity is left-handed: its import negates x.
    static void Add(Transform node, float unit, string name, float x, float y, float z, float radius)
    {
        if (node == null) return;
        GameObject holder = new GameObject(Prefix + name);
        holder.layer = node.gameObject.layer;
        holder.transform.SetParent(node, false);
        SphereCollider collider = holder.AddComponent<SphereCollider>();
        collider.center = new Vector3(-x * unit, y * unit, z * unit);
        collider.radius = radius * unit;
        Undo.RegisterCreatedObjectUndo(holder, "Add collision spheres");
    }
+
+    static void Add(Transform node, float unit, string name, float x, float y, float z, float endX, float endY, float endZ, float radius)
+    {
+        if (node == null) return;
+        Vector3 start = node.TransformPoint(new Vector3(-x * unit, y * unit, z * unit));
+        Vector3 end = node.TransformPoint(new Vector3(-endX * unit, endY * unit, endZ * unit));
+        GameObject holder = new GameObject(Prefix + name);
+        holder.layer = node.gameObject.layer;
+        holder.transform.SetParent(node, false);
+        holder.transform.localPosition = new Vector3(-(x + endX), y + endY, z + endZ) * (unit / 2);
+        holder.transform.rotation = Quaternion.FromToRotation(Vector3.up, end - start);
+
+        // Unity scales a capsule's height and radius apart, so both are measured in the world and divided back.
+        Vector3 outer = node.lossyScale, own = holder.transform.lossyScale;
+        float worldRadius = radius * unit * Longest(outer.x, outer.y, outer.z);
+        CapsuleCollider collider = holder.AddComponent<CapsuleCollider>();
+        collider.direction = 1;
+        collider.radius = worldRadius / Longest(own.x, own.z);
+        collider.height = ((end - start).magnitude + 2 * worldRadius) / Longest(own.y);
+
+        // Every export finds what an earlier one added by its SphereCollider, also an export without capsules.
+        SphereCollider marker = holder.AddComponent<SphereCollider>();
+        marker.radius = worldRadius / Longest(own.x, own.y, own.z);
+        marker.enabled = false;
+        Undo.RegisterCreatedObjectUndo(holder, "Add collision spheres");
+    }
+
+    // Never 0, so that it can divide.
+    static float Longest(params float[] scales)
+    {
+        return scales.Max(scale => System.Math.Max(System.Math.Abs(scale), 1e-20f));
+    }
}
#endif
)";

std::string pathLiteral(std::string_view path) {
    std::vector<std::string> steps;
    for (const PathStep& step : stepsOf(path))
        steps.push_back(fmt::format("{}, {}", csharpString(step.name), step.occurrence - 1));
    return fmt::to_string(fmt::join(steps, ", "));
}

/// The diagonal of a mesh's bounds, or a joint's distance from its parent.
struct Yardstick {
    const model::Node* node = nullptr;
    bool isMesh = false;
    float length = 0.0F;
};

Yardstick meshYardstick(const model::Model& model, const model::Mesh& mesh) {
    const model::Node& node = model.nodes[mesh.node];
    const glm::dmat4 toNode = safeInverse(node.rest);
    model::Bounds bounds;
    for (std::size_t triangle = 0; triangle < mesh.triangleCount; ++triangle)
        for (const glm::vec3& corner : model.corners(mesh.firstTriangle + triangle))
            bounds.add(glm::vec3(toNode * glm::dvec4(corner, 1.0)));
    return {&node, true, 2.0F * bounds.radius()};
}

Yardstick jointYardstick(const model::Model& model, const model::Node& joint) {
    std::optional<model::Index> parent = joint.parent;
    while (parent && model.nodes[*parent].path.empty()) parent = model.nodes[*parent].parent;
    if (!parent || !model.nodes[*parent].isJoint) return {};
    const glm::dvec3 offset = safeInverse(model.nodes[*parent].rest) * glm::dvec4(joint.rest[3]);
    return {&joint, false, static_cast<float>(glm::length(offset))};
}

/// The longest, from the meshes if there is a rigid one: a pose cannot change those.
Yardstick yardstickOf(const model::Model& model) {
    Yardstick best;
    for (const model::Mesh& part : model.meshes) {
        const model::Node& node = model.nodes[part.node];
        const Yardstick next = node.isJoint ? jointYardstick(model, node) : meshYardstick(model, part);
        if (next.length > 0.0F && !node.name.empty() &&
            std::pair(next.isMesh, next.length) > std::pair(best.isMesh, best.length))
            best = next;
    }
    return best;
}

const model::Node* onlyTopNode(const model::Model& model) {
    const auto isTop = [](const model::Node& node) { return stepsOf(node.path).size() == 1; };
    return std::ranges::count_if(model.nodes, isTop) == 1 ? &*std::ranges::find_if(model.nodes, isTop) : nullptr;
}

bool partsShareTopNode(const Spec& spec) {
    std::set<std::pair<std::string, int>> tops;
    for (const PartSpec& part : spec.parts)
        if (const std::vector<PathStep> steps = stepsOf(part.node); !steps.empty())
            tops.emplace(steps[0].name, steps[0].occurrence);
    return tops.size() == 1;
}

/// Model space has no transform in Unity once the top node is merged, so a part without a node goes on that one.
std::string statementsFor(const PartSpec& part, const model::Node* top, float scale) {
    const bool movesToTop = part.node.empty() && top != nullptr;
    glm::mat4 hostBone = movesToTop ? top->rest : glm::mat4(1.0F);
    hostBone[3] *= glm::vec4(scale, scale, scale, 1.0F);
    const std::string& path = movesToTop ? top->path : part.node;
    std::string text =
        fmt::format("        node = {};\n", path.empty() ? "root" : "Find(root, " + pathLiteral(path) + ")");
    for (const SphereSpec& sphere : part.spheres) {
        const PartSpace space(part);
        const auto [start, end, radius] =
            part.node.empty() ? SphereTransform::between(hostBone, glm::mat4(1.0F)).apply(space.shapeInModel(sphere))
                              : space.shapeInNode(sphere);
        text += fmt::format("        Add(node, unit, {}, {});\n",
                            csharpString(sphere.name.empty() ? part.name : part.name + ": " + sphere.name),
                            sphere.end ? floatLiterals({start.x, start.y, start.z, end.x, end.y, end.z, radius})
                                       : floatLiterals({start.x, start.y, start.z, radius}));
    }
    return text;
}

} // namespace

Export writeUnity(const Spec& spec, const ExportOptions& options, const model::Model* model) {
    Export result;
    const Spec scaled = prepare(spec, options.scale, result.warnings);
    warnOfLacking({Feature::Properties, Feature::SphereColors}, scaled, result.warnings);
    warnOfAmbiguousNodes(scaled, result.warnings);
    nodesOfParts(scaled, model, result.warnings);
    if (model == nullptr) result.warnings.push_back({ExportWarning::Kind::ModelNotAvailable});

    const model::Node* top = model != nullptr ? onlyTopNode(*model) : nullptr;
    const Yardstick yardstick = model != nullptr ? yardstickOf(*model) : Yardstick();
    const float length = yardstick.length * options.scale;
    if (yardstick.node != nullptr && !std::isnormal(length))
        throw ExportError(ExportError::Kind::OutOfRange, yardstick.node->name);
    std::string spheres;
    for (const PartSpec& part : scaled.parts)
        if (!part.spheres.empty()) spheres += statementsFor(part, top, options.scale);
    result.text = fmt::format(
        scriptOpening, fmt::arg("name", identifierFor(modelName(spec))),
        fmt::arg("topMayBeRoot", model != nullptr ? top != nullptr : partsShareTopNode(spec)),
        fmt::arg("yardstick", yardstick.node != nullptr ? "{ " + pathLiteral(yardstick.node->path) + " }" : "null"),
        fmt::arg("isMesh", yardstick.isMesh), fmt::arg("length", floatLiterals({length})),
        fmt::arg("spheres", spheres));
    result.text += templateFor(scaled, closing);
    return result;
}

} // namespace spherefit::formats
