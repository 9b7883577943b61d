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
    const string HitboxFile = "Assets/SphereFit/Hitbox.cs";
    const bool AreTriggers = TRIGGERS;

    // How many of the first nodes an import may merge into the object that stands for the file.
    const int MergeableNodes = MERGEABLE;

    // Lengths are in the export's units, and x is negated as by Unity's import.
    class Node
    {
        public string Name = "";
        public int Parent = -1;
        public Vector3 Pivot = Vector3.zero, MeshCenter = Vector3.zero;
        public float MeshSize = 0, BoneLength = 0;
    }

    class Shape
    {
        public string Part = "", Name = "", Zone = "";
        public object[] Properties = null;
        public int Node = -1;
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

    /// <summary>Gives the selected model its colliders, in place of those that an earlier run added.</summary>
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
            if (old.name.StartsWith(Prefix, StringComparison.Ordinal)) Undo.DestroyObjectImmediate(old.gameObject);

        Transform[] found = Enumerable.Range(0, MergeableNodes + 1).Select(merged => FindNodes(root, merged))
            .OrderByDescending(nodes => nodes.Count(node => node != null)).First();
        Bounds?[] meshes = found.Select(node => MeshBounds(node, found)).ToArray();
        float unit = MeasureUnit(found, meshes);
        Type hitbox = HitboxType();
        if (hitbox == null)
            Debug.LogWarning(Prefix + HitboxFile + " is not compiled yet, so the colliders have no zones. Run this again once it is.");
        foreach (var group in Shapes.GroupBy(shape => shape.Node))
        {
            int index = group.Key;
            if (index >= 0 && found[index] == null)
            {
                Debug.LogWarning(Prefix + "the selection has no node \"" + Nodes[index].Name + "\" for the part \"" +
                                 group.First().Part + "\". With Optimize Game Objects, expose its transform.");
                continue;
            }
            Vector3 origin = index < 0 ? Vector3.zero : FileOrigin(Nodes[index], meshes[index], unit);
            foreach (Shape shape in group) Add(shape, index < 0 ? root : found[index], origin, unit, hitbox);
        }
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
                found[i] = parent.Cast<Transform>().FirstOrDefault(child => !taken.Contains(child) && IsNode(child.name, node, byParent[node.Parent]));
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

    // What the import has multiplied the export's lengths by: by the rigid meshes, since no pose changes those, or else by the bones.
    static float MeasureUnit(Transform[] found, Bounds?[] meshes)
    {
        var all = Enumerable.Range(0, Nodes.Length);
        var ratios = all.Where(i => Nodes[i].MeshSize > 0 && meshes[i] != null)
            .Select(i => meshes[i].Value.size.magnitude / Nodes[i].MeshSize).ToList();
        float longest = Nodes.Select(node => node.BoneLength).DefaultIfEmpty().Max();
        if (ratios.Count == 0)
            ratios = all.Where(i => Nodes[i].BoneLength > 0.01f * longest && found[i] != null && found[i].parent == found[Nodes[i].Parent])
                .Select(i => found[i].localPosition.magnitude / Nodes[i].BoneLength).ToList();
        if (ratios.Count > 0) return ratios.OrderBy(ratio => ratio).ElementAt(ratios.Count / 2);
        Debug.LogWarning(Prefix + "the import scale could not be measured; the spheres keep the scale of the export.");
        return 1;
    }

    // Where the file has the node's origin. Unity's transform sits at the pivot, and a mesh shows how far that is.
    static Vector3 FileOrigin(Node node, Bounds? mesh, float unit)
    {
        bool isSameMesh = mesh != null && Math.Abs(mesh.Value.size.magnitude - node.MeshSize * unit) < 0.001f * node.MeshSize * unit;
        return isSameMesh ? mesh.Value.center - node.MeshCenter * unit : node.Pivot * -unit;
    }

    static void Add(Shape shape, Transform node, Vector3 origin, float unit, Type hitbox)
    {
        GameObject holder = new GameObject(Prefix + shape.Part + (shape.Name == "" ? "" : ": " + shape.Name));
        holder.layer = node.gameObject.layer;
        holder.transform.SetParent(node, false);
        SphereCollider sphere = holder.AddComponent<SphereCollider>();
        sphere.isTrigger = AreTriggers;
        sphere.radius = shape.Radius * unit;
        // Every export finds what an earlier one added by its SphereCollider.
        sphere.enabled = shape.End == null && shape.Sides == null;
        Vector3 start = origin + shape.Start * unit;
        if (shape.Sides != null) AddBox(holder, start, shape.Sides.Select(side => node.TransformVector(side * unit)).ToArray());
        else if (shape.End != null) AddCapsule(holder, node, start, origin + shape.End.Value * unit, sphere.radius);
        else sphere.center = start;
        if (hitbox != null)
            hitbox.GetMethod("Describe", BindingFlags.Instance | BindingFlags.NonPublic)
                .Invoke(holder.AddComponent(hitbox), new object[] { shape.Zone, shape.Part, shape.Name, shape.Properties });
        Undo.RegisterCreatedObjectUndo(holder, "Add collision spheres");
    }

    static void AddCapsule(GameObject holder, Transform node, Vector3 start, Vector3 end, float radius)
    {
        Vector3 axis = node.TransformPoint(end) - node.TransformPoint(start);
        holder.transform.localPosition = (start + end) * 0.5f;
        holder.transform.rotation = Quaternion.FromToRotation(Vector3.up, axis);

        // Unity scales a capsule's height and radius apart, so both are measured in the world and divided back.
        Vector3 outer = node.lossyScale, own = holder.transform.lossyScale;
        float worldRadius = radius * Longest(outer.x, outer.y, outer.z);
        CapsuleCollider capsule = holder.AddComponent<CapsuleCollider>();
        capsule.isTrigger = AreTriggers;
        capsule.direction = 1;
        capsule.radius = worldRadius / Longest(own.x, own.z);
        capsule.height = (axis.magnitude + 2 * worldRadius) / Longest(own.y);
    }

    // The sides are in the world. Under shear the first keeps its direction, and the box grows to hold the sheared one.
    static void AddBox(GameObject holder, Vector3 center, Vector3[] sides)
    {
        Quaternion turn = Quaternion.LookRotation(Direction(sides[0]), Direction(sides[1]));
        holder.transform.localPosition = center;
        holder.transform.rotation = turn;
        Func<Vector3, float> lengthAlong = axis => 2 * sides.Sum(side => Math.Abs(Vector3.Dot(side, turn * axis)));
        Vector3 own = holder.transform.lossyScale;
        BoxCollider box = holder.AddComponent<BoxCollider>();
        box.isTrigger = AreTriggers;
        box.size = new Vector3(lengthAlong(Vector3.right) / Longest(own.x), lengthAlong(Vector3.up) / Longest(own.y), lengthAlong(Vector3.forward) / Longest(own.z));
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

    static Type HitboxType()
    {
        return AppDomain.CurrentDomain.GetAssemblies().Select(assembly => assembly.GetType("SphereFit.Hitbox")).FirstOrDefault(type => type != null);
    }

    // A component must be in a file of its name, outside Editor folders, and once in a project.
    [InitializeOnLoadMethod]
    static void WriteHitboxFile()
    {
        if (HitboxType() != null || File.Exists(HitboxFile)) return;
        Directory.CreateDirectory(Path.GetDirectoryName(HitboxFile));
        File.WriteAllText(HitboxFile, HitboxSource);
        EditorApplication.delayCall += AssetDatabase.Refresh;
    }

    const string HitboxSource = @"COMPONENT";
}
#endif
