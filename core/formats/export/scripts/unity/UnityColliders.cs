// BANNER
#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

public static class EXPORT
{
    const string Prefix = "EXPORT: ";
    const string Command = "Tools/SphereFit/Add EXPORT";
    const string Folder = "Assets/SphereFit/";
    const bool SendsTriggerEvents = TRIGGERS;
    const int HurtLayer = FIRST_LAYER; // Blocks are on the next, and attacks on the one after.

    // How many of the first nodes an import may merge into the object that stands for the file.
    const int MergeableNodes = MERGEABLE;

    // Lengths are in the export's units, and x is negated as by Unity's import.
    class Node
    {
        public string Name = "";
        public int Parent = -1;
        public Vector3 Pivot = Vector3.zero, MeshCenter = Vector3.zero, MeshSize = Vector3.zero;
        public Vector3 Offset = Vector3.zero; // From its parent's pivot to its own, in the parent's space.
        public Vector3 TopMeshCenter = Vector3.zero; // In the model's space, if it has no parent.
    }

    // What the import has done to the export's lengths and axes.
    class Import
    {
        public float Unit = 1;
        public Vector3[] Axes = { Vector3.right, Vector3.up, Vector3.forward };

        public Vector3 Of(Vector3 vector) { return (Axes[0] * vector.x + Axes[1] * vector.y + Axes[2] * vector.z) * Unit; }
    }

    // A vector of the export, and the same as the import has it. A size has no signs.
    class Measure
    {
        public Vector3 Ours, Theirs;
        public bool IsSize = false;

        public bool Fits(Import import)
        {
            Vector3 v = import.Of(Ours);
            if (IsSize) v = new Vector3(Math.Abs(v.x), Math.Abs(v.y), Math.Abs(v.z));
            return (v - Theirs).magnitude <= 0.02f * v.magnitude;
        }
    }

    class Shape
    {
        public string Part = "", Name = "", Zone = "";
        public object[] Properties = null;
        public int Node = -1, Set = 0;
        public Vector3 Start = Vector3.zero;
        public Vector3? End = null;
        public float Radius = 0;
        public Vector3[] Sides = null; // Of a box around Start: from there to a face, the longest first.
    }

    static readonly Node[] Nodes =
    {
        // NODES
    };

    static readonly Shape[] Shapes =
    {
        // SHAPES
    };

    // Each has its name, its role (0 to be hurt, 1 to block, 2 to attack), and whether it is on at first.
    static readonly object[][] Sets =
    {
        // SETS
    };

    // Each has its clip, set, start, end, whether it turns the set on, and its properties.
    static readonly object[][] Windows =
    {
        // WINDOWS
    };

    /// <summary>Gives the selected model its colliders, in place of those that an earlier run added.</summary>
    [MenuItem(Command)]
    public static void AddToSelection()
    {
        Transform root = Selection.activeTransform;
        string refusal = root == null ? "select the model in the scene first." : Obstacle() ?? AddToModelOrItsPrefab(root);
        if (refusal != null) Debug.LogError(Prefix + "nothing was changed: " + refusal);
    }

    static string Obstacle()
    {
        if (TypeNamed("Hitbox") == null || TypeNamed("Hitboxes") == null)
            return "the scripts in " + Folder + " are not compiled yet. Run this again once they are.";
        for (int layer = HurtLayer; layer < HurtLayer + 3; layer++)
        {
            string name = LayerMask.LayerToName(layer);
            if (name != "" && !Regex.IsMatch(name, "hit|hurt|block|attack", RegexOptions.IgnoreCase))
                return "layer " + layer + " is your \"" + name + "\". Export with --layer and the first of three free layers.";
        }
        return null;
    }

    static List<GameObject> EarlierShapes(Transform root)
    {
        return root.GetComponentsInChildren<SphereCollider>(true).Where(IsOurs).Select(old => old.gameObject).ToList();
    }

    static bool IsOurs(Component one) { return one.name.StartsWith(Prefix, StringComparison.Ordinal); }

    // An instance cannot lose its prefab's children, so shapes that the prefab has are replaced there.
    static string AddToModelOrItsPrefab(Transform root)
    {
        GameObject inPrefab = EarlierShapes(root).FirstOrDefault(PrefabUtility.IsPartOfPrefabInstance);
        if (inPrefab == null) return AddTo(root, true);
        string path = AssetDatabase.GetAssetPath(PrefabUtility.GetCorrespondingObjectFromOriginalSource(inPrefab));
        Transform source = PrefabUtility.GetCorrespondingObjectFromSourceAtPath(root, path);
        if (source == null) return "its shapes belong to " + path + ". Select the model within that prefab.";
        var steps = new Stack<int>();
        for (; source.parent != null; source = source.parent) steps.Push(source.GetSiblingIndex());
        GameObject contents = PrefabUtility.LoadPrefabContents(path);
        string refusal = AddTo(steps.Aggregate(contents.transform, (above, step) => above.GetChild(step)), false);
        if (refusal == null) PrefabUtility.SaveAsPrefabAsset(contents, path);
        PrefabUtility.UnloadPrefabContents(contents);
        return refusal;
    }

    static string AddTo(Transform root, bool canUndo)
    {
        Transform[] found = Enumerable.Range(0, MergeableNodes + 1).Select(merged => FindNodes(root, merged))
            .OrderByDescending(nodes => nodes.Count(node => node != null)).First();
        Bounds?[] meshes = found.Select(node => MeshBounds(node, found)).ToArray();
        List<Measure> measures = MeasuresOf(found, meshes);
        if (measures.Count == 0 && Nodes.Any(node => node.MeshSize.magnitude > 0 || (node.Parent >= 0 && node.Offset.magnitude > 0)))
            return "the selection has no mesh or bone of the export's model to measure.";
        Import inNodes = BestImport(measures, CentresOf(meshes)), inModel = BestImport(TopMeasuresOf(root, found, meshes), null);
        // A pose may have moved a few bones.
        if (4 * measures.Count(measure => measure.Fits(inNodes)) < 3 * measures.Count)
            return "the selection's bones or meshes differ from the spec's rest pose. Select the model that the spec is for, or update the spec.";
        if (measures.Count == 0) Debug.LogWarning(Prefix + "the import scale could not be measured; the shapes keep the scale of the export.");
        inModel.Unit = inNodes.Unit;

        foreach (GameObject old in EarlierShapes(root))
            if (canUndo) Undo.DestroyObjectImmediate(old);
            else UnityEngine.Object.DestroyImmediate(old);
        Type type = TypeNamed("Hitboxes");
        Component hitboxes = root.GetComponent(type);
        if (hitboxes == null) hitboxes = canUndo ? Undo.AddComponent(root.gameObject, type) : root.gameObject.AddComponent(type);
        if (canUndo) Undo.RecordObject(hitboxes, "Add hitboxes");
        Call(hitboxes, "Describe", HurtLayer, SendsTriggerEvents, Sets, Windows);
        var added = new List<GameObject>();
        foreach (var group in Shapes.GroupBy(shape => shape.Node))
        {
            int index = group.Key;
            if (index >= 0 && found[index] == null)
            {
                Debug.LogWarning(Prefix + "the selection has no node \"" + Nodes[index].Name + "\" for the part \"" +
                                 group.First().Part + "\". With Optimize Game Objects, expose its transform.");
                continue;
            }
            Vector3 origin = index < 0 ? Vector3.zero : FileOrigin(Nodes[index], meshes[index], inNodes);
            foreach (Shape shape in group) added.Add(Add(shape, index < 0 ? root : found[index], origin, index < 0 ? inModel : inNodes, hitboxes));
        }
        if (!canUndo) return null;
        PrefabUtility.RecordPrefabInstancePropertyModifications(hitboxes);
        foreach (GameObject holder in added) Undo.RegisterCreatedObjectUndo(holder, "Add hitboxes");
        return null;
    }

    static Transform[] FindNodes(Transform root, int merged)
    {
        var found = new Transform[Nodes.Length];
        var taken = new HashSet<Transform>();
        var byName = Nodes.ToLookup(node => node.Name);
        var byParent = Nodes.ToLookup(node => node.Parent);
        var everywhere = root.GetComponentsInChildren<Transform>(true).Where(one => one != root).ToLookup(one => one.name);
        if (merged > 0) found[merged - 1] = root;
        for (int i = merged; i < Nodes.Length; i++)
        {
            Node node = Nodes[i];
            Transform parent = node.Parent < 0 ? root : found[node.Parent];
            if (parent != null)
                found[i] = parent.Cast<Transform>().FirstOrDefault(child => !taken.Contains(child) && !IsOurs(child) && IsNode(child.name, node, byParent[node.Parent]));
            // Optimize Game Objects puts the exposed transforms right under the root.
            if (found[i] == null && byName[node.Name].Count() == 1) found[i] = everywhere[node.Name].FirstOrDefault(one => !taken.Contains(one));
            taken.Add(found[i]);
        }
        return found;
    }

    // Importers number a name that repeats, and make one up for a node that has none.
    static bool IsNode(string name, Node node, IEnumerable<Node> siblings)
    {
        if (name == node.Name) return true;
        if (siblings.Any(sibling => sibling.Name == name)) return false;
        string stem = Regex.Replace(name, @"( \d+|_\d+| \(\d+\))$", "");
        return node.Name == "" ? siblings.All(sibling => sibling.Name != stem) : node.Name == stem;
    }

    // glTFast may give some of a mesh's materials to children of its own.
    static Bounds? MeshBounds(Transform node, Transform[] found)
    {
        if (node == null) return null;
        var pieces = node.Cast<Transform>().Where(child => child.localPosition.magnitude == 0 && !found.Contains(child));
        Bounds? all = null;
        foreach (Transform piece in pieces.Concat(new[] { node }))
        {
            MeshFilter filter = piece.GetComponent<MeshFilter>();
            if (filter == null || filter.sharedMesh == null) continue;
            Bounds bounds = filter.sharedMesh.bounds;
            if (all != null) bounds.Encapsulate(all.Value);
            all = bounds;
        }
        return all;
    }

    // No turn of a pose changes these.
    static List<Measure> MeasuresOf(Transform[] found, Bounds?[] meshes)
    {
        float longest = Nodes.Where(node => node.Parent >= 0).Select(node => node.Offset.magnitude).DefaultIfEmpty().Max();
        var measures = new List<Measure>();
        for (int i = 0; i < Nodes.Length; i++)
        {
            Node node = Nodes[i];
            if (node.MeshSize.magnitude > 0 && meshes[i] != null)
                measures.Add(new Measure { Ours = node.MeshSize, Theirs = meshes[i].Value.size, IsSize = true });
            if (node.Parent >= 0 && node.Offset.magnitude > 0.01f * longest && found[i] != null && found[node.Parent] != null)
                measures.Add(new Measure { Ours = node.Offset, Theirs = found[node.Parent].InverseTransformPoint(found[i].position) });
        }
        return measures;
    }

    // An import may put a mesh's origin elsewhere, so these only choose between axes that fit alike.
    static List<Measure> CentresOf(Bounds?[] meshes)
    {
        return Enumerable.Range(0, Nodes.Length).Where(i => meshes[i] != null)
            .Where(i => (Nodes[i].MeshCenter - Nodes[i].Pivot).magnitude > 0.001f * Nodes[i].MeshSize.magnitude)
            .Select(i => new Measure { Ours = Nodes[i].MeshCenter - Nodes[i].Pivot, Theirs = meshes[i].Value.center }).ToList();
    }

    static List<Measure> TopMeasuresOf(Transform root, Transform[] found, Bounds?[] meshes)
    {
        return Enumerable.Range(0, Nodes.Length).Where(i => Nodes[i].Parent < 0 && found[i] != null && found[i] != root)
            .Select(i => meshes[i] == null
                ? new Measure { Ours = Nodes[i].Offset, Theirs = root.InverseTransformPoint(found[i].position) }
                : new Measure { Ours = Nodes[i].TopMeshCenter, Theirs = root.InverseTransformPoint(found[i].TransformPoint(meshes[i].Value.center)) })
            .Where(measure => measure.Ours.magnitude > 0).ToList();
    }

    // Of the 24 quarter turns, with none first: Bake Axis Conversion and VRM 0 each bring one.
    static Import BestImport(List<Measure> measures, List<Measure> hints)
    {
        var ratios = measures.Select(measure => measure.Theirs.magnitude / measure.Ours.magnitude).OrderBy(ratio => ratio).ToList();
        float unit = ratios.Count == 0 ? 1 : ratios[ratios.Count / 2];
        Vector3[] ways = { Vector3.right, Vector3.up, Vector3.forward, Vector3.right * -1, Vector3.up * -1, Vector3.forward * -1 };
        return ways.SelectMany(x => ways.Where(y => Vector3.Dot(x, y) == 0).OrderByDescending(y => y.y)
                .Select(y => new Import { Unit = unit, Axes = new[] { x, y, Vector3.Cross(x, y) } }))
            .OrderByDescending(import => measures.Count(measure => measure.Fits(import)))
            .ThenByDescending(import => hints == null ? 0 : hints.Count(hint => hint.Fits(import)))
            .ThenByDescending(import => import.Axes[1].y).First();
    }

    // Where the file has the node's origin. Unity's transform sits at the pivot, and a mesh shows how far that is.
    static Vector3 FileOrigin(Node node, Bounds? mesh, Import import)
    {
        float size = node.MeshSize.magnitude * import.Unit;
        bool isSameMesh = mesh != null && Math.Abs(mesh.Value.size.magnitude - size) < 0.001f * size;
        return isSameMesh ? mesh.Value.center - import.Of(node.MeshCenter) : import.Of(node.Pivot) * -1;
    }

    static GameObject Add(Shape shape, Transform node, Vector3 origin, Import import, Component hitboxes)
    {
        GameObject holder = new GameObject(Prefix + shape.Part + (shape.Name == "" ? "" : ": " + shape.Name));
        holder.layer = HurtLayer + (int)Sets[shape.Set][1];
        holder.transform.SetParent(node, false);
        // Otherwise it would be a piece of the character's own body.
        holder.AddComponent<Rigidbody>().isKinematic = true;
        // Every export finds what an earlier one added by its SphereCollider.
        SphereCollider sphere = holder.AddComponent<SphereCollider>();
        sphere.radius = shape.Radius * import.Unit;
        sphere.enabled = false;
        Vector3 start = origin + import.Of(shape.Start);
        Collider collider = sphere;
        if (shape.Sides != null) collider = AddBox(holder, start, shape.Sides.Select(side => node.TransformVector(import.Of(side))).ToArray());
        else if (shape.End != null) collider = AddCapsule(holder, node, start, origin + import.Of(shape.End.Value), sphere.radius);
        else sphere.center = start;
        collider.isTrigger = true;
        collider.enabled = (bool)Sets[shape.Set][2];
        Component hitbox = holder.AddComponent(TypeNamed("Hitbox"));
        Call(hitbox, "Describe", shape.Zone, shape.Part, shape.Name, shape.Properties);
        Call(hitboxes, "AddShape", collider, hitbox, shape.Set);
        return holder;
    }

    static Collider AddCapsule(GameObject holder, Transform node, Vector3 start, Vector3 end, float radius)
    {
        Vector3 axis = node.TransformPoint(end) - node.TransformPoint(start);
        holder.transform.localPosition = (start + end) * 0.5f;
        holder.transform.rotation = Quaternion.FromToRotation(Vector3.up, axis);

        // Unity scales a capsule's height and radius apart, so both are measured in the world and divided back.
        Vector3 outer = node.lossyScale, own = holder.transform.lossyScale;
        float worldRadius = radius * Longest(outer.x, outer.y, outer.z);
        CapsuleCollider capsule = holder.AddComponent<CapsuleCollider>();
        capsule.direction = 1;
        capsule.radius = worldRadius / Longest(own.x, own.z);
        capsule.height = (axis.magnitude + 2 * worldRadius) / Longest(own.y);
        return capsule;
    }

    // The sides are in the world. Under shear the first keeps its direction, and the box grows to hold the sheared one.
    static Collider AddBox(GameObject holder, Vector3 center, Vector3[] sides)
    {
        Quaternion turn = Quaternion.LookRotation(Direction(sides[0]), Direction(sides[1]));
        holder.transform.localPosition = center;
        holder.transform.rotation = turn;
        Func<Vector3, float> lengthAlong = axis => 2 * sides.Sum(side => Math.Abs(Vector3.Dot(side, turn * axis)));
        Vector3 own = holder.transform.lossyScale;
        BoxCollider box = holder.AddComponent<BoxCollider>();
        box.size = new Vector3(lengthAlong(Vector3.right) / Longest(own.x), lengthAlong(Vector3.up) / Longest(own.y), lengthAlong(Vector3.forward) / Longest(own.z));
        return box;
    }

    // Unity's own takes a short vector for none.
    static Vector3 Direction(Vector3 vector)
    {
        return vector * (1 / Longest(vector.magnitude));
    }

    // Never 0, so that it can divide.
    static float Longest(params float[] scales)
    {
        return scales.Max(scale => Math.Max(Math.Abs(scale), 1e-20f));
    }

    // This file compiles before the components exist, so it knows them only by name.
    static Type TypeNamed(string name)
    {
        return AppDomain.CurrentDomain.GetAssemblies().Select(assembly => assembly.GetType("SphereFit." + name)).FirstOrDefault(type => type != null);
    }

    static void Call(Component component, string method, params object[] arguments)
    {
        component.GetType().GetMethod(method, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(component, arguments);
    }

    // A component must be in a file of its name, outside Editor folders, and once in a project.
    [InitializeOnLoadMethod]
    static void WriteComponents()
    {
        foreach (var component in new Dictionary<string, string> { { "Hitbox", HitboxSource }, { "Hitboxes", HitboxesSource } })
        {
            string file = Folder + component.Key + ".cs";
            if (TypeNamed(component.Key) != null || File.Exists(file)) continue;
            Directory.CreateDirectory(Folder);
            File.WriteAllText(file, component.Value);
            EditorApplication.delayCall += AssetDatabase.Refresh;
        }
    }

    const string HitboxSource = @"OF_A_SHAPE";

    const string HitboxesSource = @"OF_A_CHARACTER";
}
#endif
