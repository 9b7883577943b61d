// Test doubles for the little of Unity that an export uses.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public float magnitude { get { return (float)Math.Sqrt(x * x + y * y + z * z); } }
        public static Vector3 zero { get { return new Vector3(); } }
        public static Vector3 up { get { return new Vector3(0, 1, 0); } }
        public static Vector3 right { get { return new Vector3(1, 0, 0); } }
        public static Vector3 forward { get { return new Vector3(0, 0, 1); } }
        public static Vector3 operator +(Vector3 a, Vector3 b) { return new Vector3(a.x + b.x, a.y + b.y, a.z + b.z); }
        public static Vector3 operator -(Vector3 a, Vector3 b) { return a + b * -1; }
        public static Vector3 operator *(Vector3 a, float s) { return new Vector3(a.x * s, a.y * s, a.z * s); }
        public static float Dot(Vector3 a, Vector3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
        public static Vector3 Cross(Vector3 a, Vector3 b) { return new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x); }
        public Vector3 normalized { get { return this * (1 / magnitude); } }
    }

    // Kept as where it takes the three axes.
    public class Quaternion
    {
        internal Vector3[] Axes;

        public static Vector3 operator *(Quaternion turn, Vector3 v) { return turn.Axes[0] * v.x + turn.Axes[1] * v.y + turn.Axes[2] * v.z; }

        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            Vector3 z = forward.normalized, x = Vector3.Cross(upwards, z).normalized;
            return new Quaternion { Axes = new[] { x, Vector3.Cross(z, x), z } };
        }

        public static Quaternion FromToRotation(Vector3 from, Vector3 to)
        {
            if (from.y != 1) throw new NotSupportedException();
            Vector3 y = to.normalized, z = Vector3.Cross(new Vector3(0.3f, 0.5f, 0.7f), y).normalized;
            return new Quaternion { Axes = new[] { Vector3.Cross(y, z), y, z } };
        }
    }

    public struct Bounds
    {
        public Vector3 center, size;

        public void Encapsulate(Bounds other)
        {
            var corners = new[] { this, other }.SelectMany(b => new[] { b.center - b.size * 0.5f, b.center + b.size * 0.5f }).ToList();
            var low = new Vector3(corners.Min(c => c.x), corners.Min(c => c.y), corners.Min(c => c.z));
            var high = new Vector3(corners.Max(c => c.x), corners.Max(c => c.y), corners.Max(c => c.z));
            center = (low + high) * 0.5f;
            size = high - low;
        }
    }

    public class DisallowMultipleComponent : Attribute { }
    public class MonoBehaviour : Component { }
    public class Collider : Component { public bool enabled = true, isTrigger; }
    public class Mesh { public Bounds bounds; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class SphereCollider : Collider { public Vector3 center; public float radius; }
    public class BoxCollider : Collider { public Vector3 center, size; }
    public class CapsuleCollider : Collider { public Vector3 center; public float radius, height; public int direction; }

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

        public T AddComponent<T>() where T : Component { return (T)AddComponent(typeof(T)); }

        public Component AddComponent(Type type)
        {
            var component = (Component)Activator.CreateInstance(type);
            component.gameObject = this;
            Components.Add(component);
            return component;
        }
    }

    public class Transform : Component, IEnumerable
    {
        internal float[] Local = { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 };
        internal Transform Parent;
        internal readonly List<Transform> Children = new List<Transform>();
        public Transform parent { get { return Parent; } }
        public Quaternion rotation;
        public Vector3 TransformPoint(Vector3 point) { return ToWorld(point, 1); }

        public Vector3 TransformVector(Vector3 vector) { return ToWorld(vector, 0); }

        public Vector3 localPosition
        {
            get { return new Vector3(Local[12], Local[13], Local[14]); }
            set { Local[12] = value.x; Local[13] = value.y; Local[14] = value.z; }
        }

        // What is left of the world matrix's diagonal once the rotation is taken out. A mirror makes x negative.
        public Vector3 lossyScale
        {
            get
            {
                var basis = new[] { new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1) }.Select(axis => ToWorld(axis, 0)).ToArray();
                float[] scales = rotation == null
                    ? basis.Select(b => b.magnitude).ToArray()
                    : rotation.Axes.Select(axis => basis.Sum(b => Vector3.Dot(b, axis) * Vector3.Dot(b.normalized, axis))).ToArray();
                float handedness = Math.Sign(Vector3.Dot(Vector3.Cross(basis[0], basis[1]), basis[2]));
                return new Vector3(handedness * scales[0], scales[1], scales[2]);
            }
        }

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
    public class InitializeOnLoadMethod : Attribute { }
    public static class AssetDatabase { public static void Refresh() { Words.Print("refreshed", 1); } }
    public static class EditorApplication { public static Action delayCall; }
    public static class Selection { public static Transform activeTransform; }

    public static class Undo
    {
        internal static readonly List<GameObject> Created = new List<GameObject>();

        public static void RegisterCreatedObjectUndo(GameObject created, string name) { Created.Add(created); }

        public static void DestroyObjectImmediate(GameObject old)
        {
            old.transform.Parent.Children.Remove(old.transform);
            Created.Remove(old);
        }
    }
}
