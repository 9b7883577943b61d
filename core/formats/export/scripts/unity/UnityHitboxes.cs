// The hitboxes of one character, as SphereFit exports them. All models share this file.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace SphereFit
{
    [DisallowMultipleComponent, DefaultExecutionOrder(10000)]
    public sealed class Hitboxes : MonoBehaviour
    {
        public enum Role { Hurt, Block, Attack }

        [Serializable]
        public sealed class Set
        {
            public string name = "";
            public Role role;
            public bool on;
            [NonSerialized] internal List<Hitboxes> struck;
        }

        [Serializable]
        public sealed class Window
        {
            public string clip = "";
            public int set;
            public float from, to;
            public bool on;
            public List<Hitbox.Property> properties = new List<Hitbox.Property>();
        }

        [Serializable]
        public sealed class Shape
        {
            public Collider collider;
            public Hitbox hitbox;
            public int set;
            [NonSerialized] internal Hitboxes hitboxes;
            [NonSerialized] internal bool isOff;
            [NonSerialized] internal Vector3 positionBefore; // Of its bone.
            [NonSerialized] internal Quaternion rotationBefore;
        }

        /// <summary>A shape that was touched, or a wall.</summary>
        public struct Hit
        {
            public GameObject owner;
            public Collider collider;
            /// <summary>Null for a wall, like the set.</summary>
            public Hitbox hitbox;
            public Set set;
            /// <summary>The one that holds the set on, if any.</summary>
            public Window window;
            public Vector3 point, normal;
            public float distance;

            public string Zone { get { return hitbox == null ? "" : hitbox.zone; } }
            public bool IsBlocked { get { return set != null && set.role == Role.Block; } }

            /// <summary>The window's properties come before the shape's.</summary>
            public float Number(string key, float fallback = 0) { var found = Find(key, Hitbox.Kind.Number); return found == null ? fallback : found.Value.number; }
            public bool Flag(string key, bool fallback = false) { var found = Find(key, Hitbox.Kind.Flag); return found == null ? fallback : found.Value.flag; }
            public string Text(string key, string fallback = "") { var found = Find(key, Hitbox.Kind.Text); return found == null ? fallback : found.Value.text; }

            Hitbox.Property? Find(string key, Hitbox.Kind kind)
            {
                return (window == null ? null : Find(window.properties, key, kind)) ?? (hitbox == null ? null : Find(hitbox.properties, key, kind));
            }

            static Hitbox.Property? Find(List<Hitbox.Property> properties, string key, Hitbox.Kind kind)
            {
                foreach (Hitbox.Property property in properties)
                    if (property.kind == kind && property.key == key) return property;
                return null;
            }
        }

        public struct Strike
        {
            public Hit target, weapon;
        }

        // A window between two shares of the frame.
        struct Open
        {
            public Window window;
            public float first, last, reached;
            public List<Hitboxes> struck;
        }

        /// <summary>An attack of this character has touched another, and another's this one.</summary>
        public event Action<Strike> Struck, WasStruck;

        /// <summary>What a hit names: by default the nearest object from here up with a controller or a body. Bullets pass its own colliders.</summary>
        public GameObject owner;
        /// <summary>Its clips open the windows. By default the model's.</summary>
        public Animator animator;

        [SerializeField] int hurtLayer;
        [SerializeField] bool sendsTriggerEvents;
        [SerializeField] List<Set> sets = new List<Set>();
        [SerializeField] List<Window> windows = new List<Window>();
        [SerializeField] List<Shape> shapes = new List<Shape>();

        const float Leeway = 1e-5f;
        const int MostSteps = 64;

        static readonly Dictionary<Collider, Shape> ShapeOf = new Dictionary<Collider, Shape>();
        static readonly List<Hitboxes> All = new List<Hitboxes>();
        static readonly List<AnimatorClipInfo> Clips = new List<AnimatorClipInfo>();
        static readonly Collider[] Overlaps = new Collider[256];
        static RaycastHit[] casts = new RaycastHit[64];

        List<Open> open = new List<Open>(), opening = new List<Open>();
        readonly Dictionary<int, KeyValuePair<AnimationClip, float>> playedOnLayer = new Dictionary<int, KeyValuePair<AnimationClip, float>>();

        /// <summary>What a ray, or a bullet with a radius, hits first: a solid collider among the walls, or any character's hitbox.</summary>
        public static bool Cast(Vector3 from, Vector3 to, out Hit hit, float radius = 0, GameObject shooter = null, int walls = Physics.DefaultRaycastLayers)
        {
            Physics.SyncTransforms();
            Vector3 direction = (to - from).normalized;
            float length = (to - from).magnitude;
            int count;
            while ((count = radius > 0
                       ? Physics.SphereCastNonAlloc(from, radius, direction, casts, length, walls | TargetLayers(), QueryTriggerInteraction.Collide)
                       : Physics.RaycastNonAlloc(from, direction, casts, length, walls | TargetLayers(), QueryTriggerInteraction.Collide)) == casts.Length)
                casts = new RaycastHit[2 * count];
            hit = new Hit { distance = float.PositiveInfinity };
            for (int i = 0; i < count; i++)
            {
                RaycastHit cast = casts[i];
                if (cast.distance >= hit.distance || (shooter != null && cast.collider.transform.IsChildOf(shooter.transform))) continue;
                Shape shape;
                if (ShapeOf.TryGetValue(cast.collider, out shape) ? shape.hitboxes.sets[shape.set].role == Role.Attack : !IsWall(cast.collider, walls)) continue;
                hit = shape != null ? shape.hitboxes.HitOn(shape) : new Hit { owner = cast.collider.gameObject, collider = cast.collider };
                hit.point = cast.distance > 0 ? cast.point : from;
                hit.normal = cast.normal;
                hit.distance = cast.distance;
            }
            return hit.collider != null;
        }

        /// <summary>Takes gear off, or puts it on again.</summary>
        public void SwitchPart(string part, bool on)
        {
            List<Shape> ofPart = shapes.FindAll(shape => shape.hitbox != null && shape.hitbox.part == part);
            if (ofPart.Count == 0) throw new ArgumentException(name + " has no part \"" + part + "\".");
            foreach (Shape shape in ofPart) shape.isOff = !on;
            ShowSets();
        }

        /// <summary>An attack that is switched on strikes each target once.</summary>
        public void SwitchSet(string set, bool on)
        {
            Set found = sets[IndexOf(set)];
            if (found.on != on) found.struck = null;
            found.on = on;
            ShowSets();
        }

        /// <summary>By its switch and the windows.</summary>
        public bool IsLive(string set) { return IsLive(IndexOf(set)); }

        /// <summary>
        /// For a game without an Animator: what has played in this frame, in seconds. Across the end of a loop the time
        /// goes on counting, and loop is the clip's duration.
        /// </summary>
        public void PlayWindows(string clip, float from, float to, float loop = 0)
        {
            foreach (Window window in windows)
            {
                bool isOfClip = clip.EndsWith(window.clip, StringComparison.Ordinal) &&
                                (clip.Length == window.clip.Length || clip[clip.Length - window.clip.Length - 1] == '|');
                if (!isOfClip || (loop > 0 && window.from > loop + Leeway)) continue;
                float lapStart = loop > 0 ? loop * (float)Math.Floor((to + Leeway - window.from) / loop) : 0;
                if (loop > 0 && lapStart > 0 && from < to) OpenIfMet(window, from - lapStart + loop, to - lapStart + loop);
                if (lapStart >= 0) OpenIfMet(window, from - lapStart, to - lapStart);
            }
        }

        void OnEnable()
        {
            All.Add(this);
            if (owner == null) owner = FindOwner();
            if (animator == null) animator = GetComponentInParent<Animator>();
            if (animator == null) animator = GetComponentInChildren<Animator>();
            // Off screen it would otherwise leave the bones where they are.
            if (animator != null) animator.cullingMode = AnimatorCullingMode.AlwaysAnimate;
            for (int layer = 0; layer < 3 * 32 && !sendsTriggerEvents; layer++) Physics.IgnoreLayerCollision(hurtLayer + layer / 32, layer % 32);
            foreach (Shape shape in shapes)
            {
                shape.hitboxes = this;
                if (shape.collider != null) ShapeOf[shape.collider] = shape;
            }
            RememberPose();
            ShowSets();
        }

        void OnDisable()
        {
            All.Remove(this);
            foreach (Shape shape in shapes)
                if (!ReferenceEquals(shape.collider, null)) ShapeOf.Remove(shape.collider);
        }

        // The first serves all, so that no strike meets a target's sets of the frame before.
        void LateUpdate()
        {
            if (All[0] != this) return;
            foreach (Hitboxes one in All) one.FollowClips();
            Physics.SyncTransforms();
            // An event may take characters away.
            for (int i = All.Count - 1; i >= 0; i = Math.Min(i, All.Count) - 1) All[i].Attack();
        }

        GameObject FindOwner()
        {
            for (Transform above = transform; above != null; above = above.parent)
                if (above.GetComponent<CharacterController>() != null || above.GetComponent<Rigidbody>() != null) return above.gameObject;
            return gameObject;
        }

        static bool IsWall(Collider collider, int walls)
        {
            if (collider.isTrigger || (walls >> collider.gameObject.layer & 1) == 0) return false;
            foreach (Hitboxes one in All)
                if (one.owner == collider.gameObject) return false;
            return true;
        }

        static int TargetLayers()
        {
            int layers = 0;
            foreach (Hitboxes one in All) layers |= 3 << one.hurtLayer;
            return layers;
        }

        int IndexOf(string set)
        {
            for (int i = 0; i < sets.Count; i++)
                if (sets[i].name == set) return i;
            throw new ArgumentException(name + " has no set \"" + set + "\".");
        }

        bool IsLive(int set)
        {
            bool isOpened = false;
            foreach (Open one in open)
                if (one.window.set == set && !(isOpened = one.window.on)) return false;
            return isOpened || sets[set].on;
        }

        void ShowSets()
        {
            foreach (Shape shape in shapes)
                if (shape.collider != null) shape.collider.enabled = !shape.isOff && IsLive(shape.set);
        }

        Hit HitOn(Shape shape)
        {
            var hit = new Hit { owner = owner, collider = shape.collider, hitbox = shape.hitbox, set = sets[shape.set] };
            foreach (Open one in open)
                if (one.window.set == shape.set) hit.window = one.window;
            return hit;
        }

        void FollowClips()
        {
            for (int layer = 0; windows.Count > 0 && animator != null && animator.isActiveAndEnabled && layer < animator.layerCount; layer++)
                if (layer == 0 || animator.GetLayerWeight(layer) > 0) FollowLayer(layer);
            List<Open> former = open;
            open = opening;
            opening = former;
            if (open.Count + former.Count > 0) ShowSets();
            opening.Clear();
        }

        // Of a cross-fade the coming state counts, and of a blend the heaviest clip.
        void FollowLayer(int layer)
        {
            bool fades = animator.IsInTransition(layer);
            if (fades) animator.GetNextAnimatorClipInfo(layer, Clips);
            else animator.GetCurrentAnimatorClipInfo(layer, Clips);
            AnimationClip clip = null;
            float heaviest = 0;
            foreach (AnimatorClipInfo playing in Clips)
            {
                if (playing.weight <= heaviest) continue;
                clip = playing.clip;
                heaviest = playing.weight;
            }
            if (clip == null) return;
            float time = (fades ? animator.GetNextAnimatorStateInfo(layer) : animator.GetCurrentAnimatorStateInfo(layer)).normalizedTime * clip.length;
            KeyValuePair<AnimationClip, float> before;
            bool goesOn = playedOnLayer.TryGetValue(layer, out before) && before.Key == clip && !StartsAgain(before.Value, time);
            playedOnLayer[layer] = new KeyValuePair<AnimationClip, float>(clip, time);
            PlayWindows(clip.name, goesOn ? Math.Min(before.Value, time) : Math.Max(0, time - 2 * Time.deltaTime), time, clip.isLooping ? clip.length : 0);
        }

        // A smaller step back is a correction, or the clip in reverse.
        static bool StartsAgain(float before, float now) { return before - now > Math.Max(now, 0.1f); }

        void OpenIfMet(Window window, float start, float end)
        {
            bool isMoment = end - start <= Leeway;
            if (window.from > end + Leeway || window.to <= (isMoment ? end - Leeway : start + Leeway)) return;
            var one = new Open { window = window, last = 1, reached = end };
            if (!isMoment) one.first = Mathf.Clamp01((window.from - start) / (end - start));
            if (!isMoment) one.last = Mathf.Clamp01((window.to - start) / (end - start));
            foreach (Open former in open)
                if (former.window == window && former.reached <= window.to + Leeway && window.from <= start + Leeway && !StartsAgain(former.reached, end))
                    one.struck = former.struck;
            one.struck = one.struck ?? new List<Hitboxes>();
            opening.Add(one);
        }

        void Attack()
        {
            for (int set = 0; set < sets.Count; set++)
            {
                if (sets[set].role != Role.Attack || !IsLive(set)) continue;
                bool hasWindow = false;
                foreach (Open one in open)
                    if (one.window.set == set)
                    {
                        hasWindow = true;
                        Sweep(set, one);
                    }
                if (!hasWindow) Sweep(set, new Open { last = 1, struck = sets[set].struck ?? (sets[set].struck = new List<Hitboxes>()) });
            }
            RememberPose();
        }

        void RememberPose()
        {
            foreach (Shape shape in shapes)
            {
                if (shape.collider == null || sets[shape.set].role != Role.Attack) continue;
                shape.positionBefore = shape.collider.transform.parent.position;
                shape.rotationBefore = shape.collider.transform.parent.rotation;
            }
        }

        // Goes in steps that are small beside the blades, and then halves the step in which one met a target. A strike
        // that was blocked spares everyone, and so counts its own character as struck.
        void Sweep(int set, Open swing)
        {
            int steps = 1;
            foreach (Shape blade in shapes)
                if (IsBlade(blade, set)) steps = Math.Max(steps, new Solid(blade).Steps(swing.last - swing.first));
            float clear = swing.first;
            for (int step = 0; step <= steps && !swing.struck.Contains(this);)
            {
                float share = swing.first + (swing.last - swing.first) * step / steps;
                Strike strike, sooner;
                if (!Touches(set, swing, share, out strike))
                {
                    clear = share;
                    step++;
                    continue;
                }
                for (int halving = 0; halving < 8; halving++)
                {
                    float middle = (clear + share) / 2;
                    if (!Touches(set, swing, middle, out sooner)) { clear = middle; continue; }
                    strike = sooner;
                    share = middle;
                }
                Hitboxes target = ShapeOf[strike.target.collider].hitboxes;
                swing.struck.Add(strike.target.IsBlocked ? this : target);
                if (Struck != null) Struck(strike);
                if (target.WasStruck != null) target.WasStruck(strike);
            }
        }

        static bool IsBlade(Shape shape, int set) { return shape.set == set && shape.collider != null && shape.collider.enabled; }

        // Of several shapes that are touched at once, a block counts.
        bool Touches(int set, Open swing, float share, out Strike strike)
        {
            strike = new Strike();
            foreach (Shape blade in shapes)
            {
                if (!IsBlade(blade, set)) continue;
                Vector3 center;
                for (int i = new Solid(blade).Overlap(share, TargetLayers(), out center) - 1; i >= 0; i--)
                {
                    Shape shape;
                    if (!ShapeOf.TryGetValue(Overlaps[i], out shape) || shape.hitboxes.owner == owner || swing.struck.Contains(shape.hitboxes)) continue;
                    Hit hit = shape.hitboxes.HitOn(shape);
                    if (hit.set.role == Role.Attack || (strike.target.collider != null && !hit.IsBlocked)) continue;
                    strike = new Strike { target = hit, weapon = HitOn(blade) };
                    strike.weapon.window = swing.window;
                    strike.target.point = strike.weapon.point = shape.collider.ClosestPoint(center);
                }
            }
            return strike.target.collider != null;
        }

        // A blade in the world as it is now. It goes with its bone from where that was.
        struct Solid
        {
            readonly Shape shape;
            readonly Transform place;
            readonly Vector3 center, half;
            readonly float radius; // Of a box, 0.

            public Solid(Shape blade)
            {
                shape = blade;
                place = blade.collider.transform;
                Vector3 lossy = place.lossyScale, scale = new Vector3(Math.Abs(lossy.x), Math.Abs(lossy.y), Math.Abs(lossy.z));
                var box = blade.collider as BoxCollider;
                var capsule = blade.collider as CapsuleCollider;
                var sphere = blade.collider as SphereCollider;
                center = place.TransformPoint(box != null ? box.center : capsule != null ? capsule.center : sphere.center);
                radius = box != null ? 0 : capsule != null ? capsule.radius * Math.Max(scale.x, scale.z) : sphere.radius * Math.Max(scale.x, Math.Max(scale.y, scale.z));
                half = box != null ? Vector3.Scale(box.size, scale) * 0.5f : Vector3.up * (capsule != null ? Math.Max(0, capsule.height * scale.y / 2 - radius) : 0);
            }

            public int Steps(float shares)
            {
                Transform bone = place.parent;
                float reach = (center - bone.position).magnitude + half.magnitude;
                float travel = (bone.position - shape.positionBefore).magnitude + reach * Mathf.Deg2Rad * Quaternion.Angle(shape.rotationBefore, bone.rotation);
                return (int)Math.Min(Math.Ceiling(2 * shares * travel / (radius + Math.Min(half.x, Math.Min(half.y, half.z)) + 1e-9f)), MostSteps);
            }

            public int Overlap(float share, int layers, out Vector3 then)
            {
                Transform bone = place.parent;
                Quaternion back = Quaternion.Slerp(shape.rotationBefore, bone.rotation, share) * Quaternion.Inverse(bone.rotation);
                then = Vector3.Lerp(shape.positionBefore, bone.position, share) + back * (center - bone.position);
                if (radius == 0) return Physics.OverlapBoxNonAlloc(then, half, Overlaps, back * place.rotation, layers, QueryTriggerInteraction.Collide);
                Vector3 along = back * place.rotation * half;
                return Physics.OverlapCapsuleNonAlloc(then - along, then + along, radius, Overlaps, layers, QueryTriggerInteraction.Collide);
            }
        }

        // Exports call these by name, since they compile before this file exists.
        internal void Describe(int layer, bool triggerEvents, object[][] setRows, object[][] windowRows)
        {
            hurtLayer = layer;
            sendsTriggerEvents = triggerEvents;
            shapes.Clear();
            sets = new List<Set>(Array.ConvertAll(setRows, row => new Set { name = (string)row[0], role = (Role)(int)row[1], on = (bool)row[2] }));
            windows = new List<Window>(Array.ConvertAll(windowRows, WindowOf));
        }

        internal void AddShape(Collider collider, Hitbox hitbox, int set)
        {
            shapes.Add(new Shape { collider = collider, hitbox = hitbox, set = set });
        }

        static Window WindowOf(object[] row)
        {
            var window = new Window { clip = (string)row[0], set = (int)row[1], from = (float)(double)row[2], to = (float)(double)row[3], on = (bool)row[4] };
            for (int i = 5; i < row.Length; i += 2)
            {
                string key = (string)row[i];
                object value = row[i + 1];
                if (value is double) window.properties.Add(new Hitbox.Property { key = key, kind = Hitbox.Kind.Number, number = (float)(double)value });
                if (value is bool) window.properties.Add(new Hitbox.Property { key = key, kind = Hitbox.Kind.Flag, flag = (bool)value });
                if (value is string) window.properties.Add(new Hitbox.Property { key = key, kind = Hitbox.Kind.Text, text = (string)value });
            }
            return window;
        }
    }
}
