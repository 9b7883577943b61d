// An editor that loads an export, runs its command on a model, again, and again once that is a prefab, and prints the colliders.
using System;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

static class Editor
{
    // Its height goes by the scale along its direction, and its radius by the larger of the other two.
    static void PrintCapsule(Transform transform, CapsuleCollider collider)
    {
        Vector3 lossy = transform.lossyScale;
        float[] scales = { Math.Abs(lossy.x), Math.Abs(lossy.y), Math.Abs(lossy.z) };
        int along = collider.direction;
        float radius = collider.radius * Math.Max(scales[(along + 1) % 3], scales[(along + 2) % 3]);
        Vector3 half = transform.rotation.Axes[along] * Math.Max(0, collider.height * scales[along] / 2 - radius);
        Vector3 center = transform.ToWorld(collider.center, 1), start = center - half, end = center + half;
        Words.Print("shape", start.x, start.y, start.z, end.x, end.y, end.z, radius);
    }

    static void PrintBox(Transform transform, BoxCollider collider)
    {
        Vector3 lossy = transform.lossyScale, center = transform.ToWorld(collider.center, 1), half = collider.size * 0.5f;
        Vector3[] axes = transform.rotation.Axes;
        Vector3 x = axes[0] * (half.x * lossy.x), y = axes[1] * (half.y * lossy.y), z = axes[2] * (half.z * lossy.z);
        Words.Print("box", center.x, center.y, center.z, x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y, z.z);
    }

    internal static Vector3 Point(Words input) { return new Vector3(input.Number(), input.Number(), input.Number()); }

    internal static Transform[] Import(Words input)
    {
        var nodes = new Transform[input.Whole()];
        for (int i = 0; i < nodes.Length; i++)
        {
            nodes[i] = new GameObject(input.Text()).transform;
            int parent = input.Whole();
            if (parent >= 0) nodes[i].SetParent(nodes[parent], false);
            nodes[i].Local = input.Numbers(16);
            var bounds = new Bounds { center = Point(input), size = Point(input) };
            if (bounds.size.magnitude > 0) nodes[i].gameObject.AddComponent<MeshFilter>().sharedMesh = new Mesh { bounds = bounds };
        }
        return nodes;
    }

    static void Main(string[] arguments)
    {
        var input = new Words(arguments[0]);
        Transform[] nodes = Import(input);
#if HITBOX
        if (input.HasMore)
        {
            Duel.Play(nodes, input);
            return;
        }
#endif
        foreach (MethodInfo method in typeof(EXPORT).GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
            if (method.IsDefined(typeof(InitializeOnLoadMethod), false)) method.Invoke(null, null);
        if (EditorApplication.delayCall != null) EditorApplication.delayCall();

        Selection.activeTransform = nodes[0];
        EXPORT.AddToSelection();
        EXPORT.AddToSelection();
        PrefabUtility.Mark(true);
        EXPORT.AddToSelection();
        foreach (GameObject holder in GameObject.Made.Where(one => one.transform.GetComponent<SphereCollider>() != null))
        {
            Transform transform = holder.transform;
            var collider = transform.GetComponent<SphereCollider>();
            if (transform.GetComponent<CapsuleCollider>() != null) PrintCapsule(transform, transform.GetComponent<CapsuleCollider>());
            if (transform.GetComponent<BoxCollider>() != null) PrintBox(transform, transform.GetComponent<BoxCollider>());
            Words.Print("trigger", holder.Components.OfType<Collider>().Single(one => one.enabled).isTrigger, transform.GetComponent<Rigidbody>().isKinematic, holder.layer);
#if HITBOX
            var hitbox = collider.GetComponent<SphereFit.Hitbox>();
            Words.Print("answer", Words.Hex(hitbox.zone), hitbox.Number("damage", -1), hitbox.Flag("armoured") ? 1 : 0, Words.Hex(hitbox.Text("say \"hi\"")));
#endif
            if (!collider.enabled) continue;
            Vector3 center = transform.ToWorld(collider.center, 1);
            var axes = new[] { new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1) };
            float growth = axes.Max(axis => transform.ToWorld(axis, 0).magnitude);
            Words.Print("sphere", center.x, center.y, center.z, collider.radius * growth);
            Words.Print("shape", center.x, center.y, center.z, center.x, center.y, center.z, collider.radius * growth);
            Words.Print("name", Words.Hex(holder.name));
        }
    }
}
