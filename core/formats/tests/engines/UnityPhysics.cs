// Test doubles for Unity's physics. As with Auto Sync Transforms off, it sees a move only after SyncTransforms.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { Collide }
    public struct RaycastHit { public Collider collider; public Vector3 point, normal; public float distance; }

    // All points within Radius of a box.
    class RoundedBox
    {
        public Vector3 Center, Half;
        public Quaternion Turn;
        public float Radius;

        public Vector3 NearestOfCore(Vector3 point)
        {
            Vector3 v = Turn.Undo(point - Center);
            Func<float, float, float> held = (x, half) => Math.Min(Math.Max(x, -half), half);
            return Center + Turn * new Vector3(held(v.x, Half.x), held(v.y, Half.y), held(v.z, Half.z));
        }

        public bool Touches(RoundedBox other)
        {
            if ((Center - other.Center).magnitude > Half.magnitude + Radius + other.Half.magnitude + other.Radius) return false;
            Vector3 ours = Center, theirs = other.Center;
            for (int round = 0; round < 60; round++) ours = NearestOfCore(theirs = other.NearestOfCore(ours));
            return (ours - theirs).magnitude <= Radius + other.Radius + 1e-5f;
        }
    }

    public class Collider : Component
    {
        public bool enabled = true, isTrigger;
        internal RoundedBox Synced;

        public Vector3 ClosestPoint(Vector3 point)
        {
            Vector3 core = Synced.NearestOfCore(point), way = point - core;
            return way.magnitude <= Synced.Radius ? point : core + way.normalized * Synced.Radius;
        }
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = ~4;
        internal static readonly HashSet<int> Ignored = new HashSet<int>();
        static Collider[] all = new Collider[0];

        public static void IgnoreLayerCollision(int one, int other) { Ignored.Add(32 * one + other); }

        public static void SyncTransforms()
        {
            all = GameObject.Made.SelectMany(one => one.Components.OfType<Collider>()).ToArray();
            foreach (Collider collider in all)
            {
                Transform place = collider.transform;
                float scale = Math.Abs(place.lossyScale.y);
                var box = collider as BoxCollider;
                var capsule = collider as CapsuleCollider;
                var sphere = collider as SphereCollider;
                collider.Synced = new RoundedBox
                {
                    Center = place.TransformPoint(box != null ? box.center : capsule != null ? capsule.center : sphere.center),
                    Half = (box != null ? box.size * 0.5f : Vector3.up * (capsule != null ? capsule.height / 2 - capsule.radius : 0)) * scale,
                    Radius = (box != null ? 0 : capsule != null ? capsule.radius : sphere.radius) * scale,
                    Turn = place.rotation,
                };
            }
        }

        static IEnumerable<Collider> On(int layers) { return all.Where(one => one.enabled && (layers >> one.gameObject.layer & 1) != 0); }

        static int Fill<T>(T[] room, IEnumerable<T> found)
        {
            T[] some = found.Take(room.Length).ToArray();
            some.CopyTo(room, 0);
            return some.Length;
        }

        public static int RaycastNonAlloc(Vector3 from, Vector3 direction, RaycastHit[] room, float length, int layers, QueryTriggerInteraction triggers)
        {
            return SphereCastNonAlloc(from, 0, direction, room, length, layers, triggers);
        }

        public static int SphereCastNonAlloc(Vector3 from, float radius, Vector3 direction, RaycastHit[] room, float length, int layers, QueryTriggerInteraction triggers)
        {
            return Fill(room, On(layers).Select(collider =>
            {
                for (float travel = 0, gap; travel <= length; travel += gap)
                {
                    Vector3 at = from + direction * travel, point = collider.ClosestPoint(at);
                    gap = (at - point).magnitude - radius;
                    if (gap < 1e-5f) return new RaycastHit { collider = collider, point = point, distance = travel };
                }
                return new RaycastHit();
            }).Where(hit => hit.collider != null));
        }

        public static int OverlapBoxNonAlloc(Vector3 center, Vector3 half, Collider[] room, Quaternion turn, int layers, QueryTriggerInteraction triggers)
        {
            return Fill(room, On(layers).Where(one => one.Synced.Touches(new RoundedBox { Center = center, Half = half, Turn = turn })));
        }

        public static int OverlapCapsuleNonAlloc(Vector3 start, Vector3 end, float radius, Collider[] room, int layers, QueryTriggerInteraction triggers)
        {
            Vector3 axis = end - start;
            var solid = new RoundedBox
            {
                Center = (start + end) * 0.5f, Half = Vector3.up * (axis.magnitude / 2), Radius = radius,
                Turn = Quaternion.FromToRotation(Vector3.up, axis.magnitude > 0 ? axis : Vector3.up),
            };
            return Fill(room, On(layers).Where(one => one.Synced.Touches(solid)));
        }
    }
}
