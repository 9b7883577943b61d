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
        public static Vector3 Scale(Vector3 a, Vector3 b) { return new Vector3(a.x * b.x, a.y * b.y, a.z * b.z); }
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) { return a + (b - a) * t; }
        public Vector3 normalized { get { return this * (1 / magnitude); } }
    }

    // Kept as where it takes the three axes.
    public struct Quaternion
    {
        internal Vector3[] Axes;

        public static Vector3 operator *(Quaternion turn, Vector3 v) { return turn.Axes[0] * v.x + turn.Axes[1] * v.y + turn.Axes[2] * v.z; }

        public static Quaternion operator *(Quaternion a, Quaternion b) { return new Quaternion { Axes = b.Axes.Select(axis => a * axis).ToArray() }; }

        public static Quaternion Inverse(Quaternion turn)
        {
            return new Quaternion { Axes = new[] { Vector3.right, Vector3.up, Vector3.forward }.Select(turn.Undo).ToArray() };
        }

        internal Vector3 Undo(Vector3 v) { return new Vector3(Vector3.Dot(v, Axes[0]), Vector3.Dot(v, Axes[1]), Vector3.Dot(v, Axes[2])); }

        static Vector3 Spin(Quaternion a, Quaternion b) { return a.Axes.Zip(b.Axes, Vector3.Cross).Aggregate((sum, one) => sum + one); }

        public static float Angle(Quaternion a, Quaternion b)
        {
            return (float)Math.Atan2(Spin(a, b).magnitude, a.Axes.Zip(b.Axes, Vector3.Dot).Sum() - 1) / Mathf.Deg2Rad;
        }

        public static Quaternion Slerp(Quaternion a, Quaternion b, float t)
        {
            double angle = Angle(a, b) * Mathf.Deg2Rad * t;
            if (angle < 1e-6) return a;
            Vector3 axis = Spin(a, b).normalized;
            Func<Vector3, Vector3> spun = v => v + Vector3.Cross(axis, v) * (float)Math.Sin(angle) + Vector3.Cross(axis, Vector3.Cross(axis, v)) * (float)(1 - Math.Cos(angle));
            return new Quaternion { Axes = a.Axes.Select(spun).ToArray() };
        }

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
    public class SerializeField : Attribute { }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class MonoBehaviour : Component { }
    public class Rigidbody : Component { public bool isKinematic; }
    public class CharacterController : CapsuleCollider { }
    public static class Time { public static float deltaTime; }

    public static class Mathf
    {
        public const float Deg2Rad = (float)(Math.PI / 180);
        public static float Clamp01(float value) { return Math.Min(Math.Max(value, 0), 1); }
    }

    public static class LayerMask
    {
        public static string LayerToName(int layer) { return layer == 9 ? "Water plants" : ""; }
    }

    public static class Object
    {
        public static void DestroyImmediate(GameObject old)
        {
            if (old.IsOfPrefab) throw new InvalidOperationException("Destroying a GameObject inside a Prefab instance is not allowed.");
            old.transform.Parent.Children.Remove(old.transform);
            GameObject.Made.Remove(old);
        }
    }

    public enum AnimatorCullingMode { AlwaysAnimate, CullUpdateTransforms }
    public class AnimationClip { public string name; public float length; public bool isLooping; }
    public struct AnimatorClipInfo { public AnimationClip clip; public float weight; }
    public struct AnimatorStateInfo { public float normalizedTime; }

    public class Animator : Component
    {
        public AnimatorCullingMode cullingMode = AnimatorCullingMode.CullUpdateTransforms;
        public bool isActiveAndEnabled = true;
        public int layerCount = 1;
        internal AnimationClip Clip;
        internal float Seconds;

        public float GetLayerWeight(int layer) { return 0; }
        public bool IsInTransition(int layer) { return false; }
        public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layer) { return new AnimatorStateInfo { normalizedTime = Seconds / Clip.length }; }
        public AnimatorStateInfo GetNextAnimatorStateInfo(int layer) { return new AnimatorStateInfo(); }
        public void GetNextAnimatorClipInfo(int layer, List<AnimatorClipInfo> clips) { clips.Clear(); }

        public void GetCurrentAnimatorClipInfo(int layer, List<AnimatorClipInfo> clips)
        {
            clips.Clear();
            if (Clip != null) clips.Add(new AnimatorClipInfo { clip = Clip, weight = 1 });
        }
    }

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
        public Transform transform { get { return gameObject.transform; } }
        public Component GetComponent(Type type) { return gameObject.Components.FirstOrDefault(type.IsInstanceOfType); }
        public T GetComponentInChildren<T>() { return GetComponentsInChildren<T>(false).FirstOrDefault(); }
        public T GetComponentInParent<T>() where T : class { return GetComponent<T>() ?? (transform.parent == null ? null : transform.parent.GetComponentInParent<T>()); }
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
        internal bool IsOfPrefab;
        public readonly Transform transform;
        internal readonly List<Component> Components = new List<Component>();
        internal static readonly List<GameObject> Made = new List<GameObject>();
        public GameObject(string name) { Made.Add(this); this.name = name; transform = AddComponent<Transform>(); }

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
        Quaternion? turn; // Beside the parent's.
        public Vector3 position { get { return ToWorld(Vector3.zero, 1); } }
        public bool IsChildOf(Transform other) { return this == other || (Parent != null && Parent.IsChildOf(other)); }
        public int GetSiblingIndex() { return Parent.Children.IndexOf(this); }
        public Transform GetChild(int index) { return Children[index]; }

        public Quaternion rotation
        {
            get { return turn != null ? Parent.rotation * turn.Value : Quaternion.LookRotation(ToWorld(Vector3.forward, 0), ToWorld(Vector3.up, 0)); }
            set { turn = Quaternion.Inverse(Parent.rotation) * value; }
        }

        public Vector3 InverseTransformPoint(Vector3 point)
        {
            Vector3 x = ToWorld(Vector3.right, 0), y = ToWorld(Vector3.up, 0), z = ToWorld(Vector3.forward, 0), v = point - position;
            Func<Vector3, Vector3, Vector3, float> volume = (a, b, c) => Vector3.Dot(Vector3.Cross(a, b), c);
            return new Vector3(volume(v, y, z), volume(x, v, z), volume(x, y, v)) * (1 / volume(x, y, z));
        }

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
                float[] scales = turn == null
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

    public static class AssetDatabase
    {
        public static void Refresh() { Words.Print("refreshed", 1); }
        public static string GetAssetPath(GameObject asset) { return "Assets/Hero.prefab"; }
    }

    // The selection stands for the prefab too, and is no instance while that is loaded.
    public static class PrefabUtility
    {
        public static bool IsPartOfPrefabInstance(GameObject one) { return one.IsOfPrefab; }
        public static T GetCorrespondingObjectFromOriginalSource<T>(T one) { return one; }
        public static T GetCorrespondingObjectFromSourceAtPath<T>(T one, string path) { return one; }
        public static void RecordPrefabInstancePropertyModifications(Component one) { }
        public static void SaveAsPrefabAsset(GameObject root, string path) { Words.Print("saved", path); }
        public static void UnloadPrefabContents(GameObject root) { Mark(true); }
        public static GameObject LoadPrefabContents(string path) { return Mark(false); }

        internal static GameObject Mark(bool isInstance)
        {
            foreach (Transform one in Selection.activeTransform.GetComponentsInChildren<Transform>(true)) one.gameObject.IsOfPrefab = isInstance;
            return Selection.activeTransform.gameObject;
        }
    }

    public static class EditorApplication { public static Action delayCall; }
    public static class Selection { public static Transform activeTransform; }

    public static class Undo
    {
        public static void RegisterCreatedObjectUndo(GameObject created, string name) { }
        public static void RecordObject(Component changed, string name) { }
        public static Component AddComponent(GameObject holder, Type type) { return holder.AddComponent(type); }
        public static void DestroyObjectImmediate(GameObject old) { UnityEngine.Object.DestroyImmediate(old); }
    }
}
