// Test doubles for the little of Unity that an export uses, and an editor that runs its command twice on a model.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public float magnitude { get { return (float)Math.Sqrt(x * x + y * y + z * z); } }
    }

    public struct Bounds { public Vector3 size; }
    public class Mesh { public Bounds bounds; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class SphereCollider : Component { public Vector3 center; public float radius; }

    public static class Debug
    {
        public static void LogWarning(object message) { Words.Print("log", message); }
        public static void LogError(object message) { Words.Print("log", message); }
    }

    public class Component
    {
        public GameObject gameObject;
        public string name { get { return gameObject.name; } }
        public T GetComponent<T>() { return gameObject.Components.OfType<T>().FirstOrDefault(); }

        public T[] GetComponentsInChildren<T>(bool includeInactive)
        {
            var below = gameObject.transform.Children.SelectMany(child => child.GetComponentsInChildren<T>(includeInactive));
            return gameObject.Components.OfType<T>().Concat(below).ToArray();
        }
    }

    public class GameObject
    {
        public string name;
        public int layer;
        public readonly Transform transform;
        internal readonly List<Component> Components = new List<Component>();
        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }

        public T AddComponent<T>() where T : Component, new()
        {
            var component = new T { gameObject = this };
            Components.Add(component);
            return component;
        }
    }

    public class Transform : Component, IEnumerable
    {
        internal float[] Local = { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 };
        internal Transform Parent;
        internal readonly List<Transform> Children = new List<Transform>();
        public Vector3 localPosition { get { return new Vector3(Local[12], Local[13], Local[14]); } }
        public IEnumerator GetEnumerator() { return Children.GetEnumerator(); }
        public void SetParent(Transform parent, bool worldPositionStays) { (Parent = parent).Children.Add(this); }

        internal Vector3 ToWorld(Vector3 v, float w)
        {
            Func<int, float> row = i => Local[i] * v.x + Local[4 + i] * v.y + Local[8 + i] * v.z + Local[12 + i] * w;
            var moved = new Vector3(row(0), row(1), row(2));
            return Parent == null ? moved : Parent.ToWorld(moved, w);
        }
    }
}

namespace UnityEditor
{
    public class MenuItem : Attribute { public MenuItem(string path) { } }
    public static class Selection { public static Transform activeTransform; }

    public static class Undo
    {
        public static void RegisterCreatedObjectUndo(GameObject created, string name) { Editor.Created.Add(created); }

        public static void DestroyObjectImmediate(GameObject old)
        {
            old.transform.Parent.Children.Remove(old.transform);
            Editor.Created.Remove(old);
        }
    }
}

static class Editor
{
    internal static readonly List<GameObject> Created = new List<GameObject>();

    static void Main(string[] arguments)
    {
        var input = new Words(arguments[0]);
        var nodes = new Transform[input.Whole()];
        for (int i = 0; i < nodes.Length; i++)
        {
            nodes[i] = new GameObject(input.Text()).transform;
            int parent = input.Whole();
            if (parent >= 0) nodes[i].SetParent(nodes[parent], false);
            nodes[i].Local = input.Numbers(16);
            var bounds = new Bounds { size = new Vector3(input.Number(), input.Number(), input.Number()) };
            if (bounds.size.magnitude > 0) nodes[i].gameObject.AddComponent<MeshFilter>().sharedMesh = new Mesh { bounds = bounds };
        }

        Selection.activeTransform = nodes[0];
        EXPORT.AddToSelection();
        EXPORT.AddToSelection();
        foreach (GameObject holder in Created)
        {
            Transform transform = holder.transform;
            var collider = transform.GetComponent<SphereCollider>();
            Vector3 center = transform.ToWorld(collider.center, 1);
            var axes = new[] { new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1) };
            float growth = axes.Max(axis => transform.ToWorld(axis, 0).magnitude);
            Words.Print("sphere", center.x, center.y, center.z, collider.radius * growth);
            Words.Print("name", Words.Hex(holder.name));
        }
    }
}
