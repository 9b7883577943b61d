// Arrays and two classes for XNA, MonoGame and FNA, in the C# 4 that XNA's tools compile.
#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>

#include "formats/export/capsule_rows.hpp"
#include "formats/export/code_template.hpp"
#include "formats/export/export_parts.hpp"
#include "formats/export/literals.hpp"
#include "formats/export/writers.hpp"
#include "spherefit/node_path.hpp"
#include "spherefit/spec_version.hpp"

namespace spherefit::formats {
namespace {

constexpr std::string_view opening =
    R"(// Collision spheres, exported by SphereFit. Edit the spec and export again, or changes are lost.
using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace {}
{{
    /// <summary>Each array has one entry a part.</summary>
    public static class Data
    {{
{}    }}
)";

constexpr std::string_view classes = R"(
+    /// <summary>Percentages of the part's default sphere. A sphere ends at its centre.</summary>
+    public struct SubdivisionShape
+    {
+        public readonly Vector4 Subdivision;
+        public readonly Vector3 End;
+
+        public SubdivisionShape(float x, float y, float z, float w) : this(x, y, z, w, x, y, z) { }
+
+        public SubdivisionShape(float x, float y, float z, float w, float endX, float endY, float endZ)
+        {
+            Subdivision = new Vector4(x, y, z, w);
+            End = new Vector3(endX, endY, endZ);
+        }
+    }
+
+    /// <summary>All points within Radius of a line segment. With both ends alike it is a sphere.</summary>
+    public struct BoundingCapsule
+    {
+        public Vector3 Start, End;
+        public float Radius;
+
+        public BoundingCapsule(Vector3 start, Vector3 end, float radius)
+        {
+            Start = start;
+            End = end;
+            Radius = radius;
+        }
+
+        // How far a bullet goes before it touches; negative for a miss.
+        internal double Travel(Vector3 from, Vector3 to, float radius)
+        {
+            double first = BoundingPart.Travel(new BoundingSphere(Start, Radius), from, to, radius);
+            if (Start.X == End.X && Start.Y == End.Y && Start.Z == End.Z) return first;
+            double last = BoundingPart.Travel(new BoundingSphere(End, Radius), from, to, radius);
+            return Sooner(Sooner(first, last), TravelToSide(from, to, (double)Radius + radius));
+        }
+
+        static double Sooner(double a, double b)
+        {
+            return a >= 0 && !(b >= 0 && b < a) ? a : b;
+        }
+
+        // Seen along the axis, the side is a circle.
+        double TravelToSide(Vector3 from, Vector3 to, double reach)
+        {
+            Offset axis = new Offset(Start, End), place = new Offset(Start, from), path = new Offset(from, to);
+            double axisSquared = axis.Dot(axis);
+            double along = place.Dot(axis) / axisSquared, climb = path.Dot(axis) / axisSquared;
+            Offset aside = place.Plus(axis, -along), drift = path.Plus(axis, -climb);
+            double time = 0;
+            if (aside.Dot(aside) > reach * reach)
+            {
+                double speedSquared = drift.Dot(drift), nearest = -aside.Dot(drift) / speedSquared;
+                if (!(nearest > 0)) return -1;
+                Offset gap = aside.Plus(drift, nearest);
+                double halfChordSquared = reach * reach - gap.Dot(gap);
+                if (!(halfChordSquared >= 0)) return -1;
+                time = Math.Max(0, nearest - Math.Sqrt(halfChordSquared / speedSquared));
+            }
+            along += climb * time;
+            return time <= 1 && along >= 0 && along <= 1 ? time * Math.Sqrt(path.Dot(path)) : -1;
+        }
+
+        // Doubles keep the answer right far from the target.
+        struct Offset
+        {
+            double x, y, z;
+
+            public Offset(Vector3 from, Vector3 to)
+            {
+                x = (double)to.X - from.X;
+                y = (double)to.Y - from.Y;
+                z = (double)to.Z - from.Z;
+            }
+
+            public double Dot(Offset other) { return x * other.x + y * other.y + z * other.z; }
+
+            public Offset Plus(Offset other, double times)
+            {
+                return new Offset { x = x + other.x * times, y = y + other.y * times, z = z + other.z * times };
+            }
+        }
+    }
+
    public struct Hit
    {
        public BoundingPart Part;
+        /// <summary>The index in the part's Shapes, and in its Spheres.</summary>
        public int Sphere;
        /// <summary>How far the bullet's centre travels; 0 when it starts inside.</summary>
        public float Distance;
    }

    public sealed class BoundingPart
    {
        public readonly string Name;
        public readonly Color Color;
        /// <summary>Null when the part keeps its rest pose.</summary>
        public readonly ModelBone Bone;
        /// <summary>In world space, as last placed.</summary>
+        public readonly BoundingCapsule[] Shapes;
+        /// <summary>The same for code that knows only spheres: a row of them stands in for each capsule.</summary>
        public readonly BoundingSphere[] Spheres;

        readonly int index;

        internal BoundingPart(int index, ModelBone bone)
        {
            this.index = index;
            Name = Data.Names[index];
            Color = Data.Colors[index];
            Bone = bone;
            Spheres = new BoundingSphere[Data.Subdivisions[index].Length];
+            Shapes = new BoundingCapsule[Data.Shapes[index].Length];
        }

        /// <summary>Touching counts.</summary>
        public bool Intersects(BoundingSphere other)
        {
-            foreach (BoundingSphere sphere in Spheres)
-                if (Travel(sphere, other.Center, other.Center, other.Radius) >= 0) return true;
+            return Intersects(other.Center, other.Center, other.Radius);
+        }
+
+        /// <summary>Takes a capsule, such as one of the Shapes of any model.</summary>
+        public bool Intersects(Vector3 start, Vector3 end, float radius)
+        {
+            foreach (BoundingCapsule shape in Shapes)
+                if (shape.Travel(start, end, radius) >= 0) return true;
            return false;
        }

        internal void Place(Matrix world, Matrix[] bones)
        {
            Matrix bone = Bone == null || bones == null ? Data.RestTransforms[index] : bones[Bone.Index];
            BoundingSphere whole = Data.DefaultSpheres[index];
            float radius = whole.Radius * Growth(bone) * Growth(world);
            for (int i = 0; i < Spheres.Length; i++)
            {
                Vector4 share = Data.Subdivisions[index][i];
                Vector3 offset = new Vector3(2 * share.X - 1, 2 * share.Y - 1, 2 * share.Z - 1);
                Vector3 center = Vector3.Transform(whole.Center + offset * whole.Radius, bone);
                Spheres[i] = new BoundingSphere(Vector3.Transform(center, world), share.W * radius);
            }
+            for (int i = 0; i < Shapes.Length; i++)
+            {
+                SubdivisionShape shape = Data.Shapes[index][i];
+                Vector3 offset = new Vector3(2 * shape.End.X - 1, 2 * shape.End.Y - 1, 2 * shape.End.Z - 1);
+                Vector3 end = Vector3.Transform(Vector3.Transform(whole.Center + offset * whole.Radius, bone), world);
+                // A row starts where its capsule does.
+                Shapes[i] = new BoundingCapsule(Spheres[i].Center, end, shape.Subdivision.W * radius);
+            }
        }

        static float Growth(Matrix m)
        {
            return Math.Max(m.Right.Length(), Math.Max(m.Up.Length(), m.Backward.Length()));
        }

        // Negative for a miss. Doubles keep the answer right far from the target.
        internal static double Travel(BoundingSphere sphere, Vector3 from, Vector3 to, float radius)
        {
            double x = (double)sphere.Center.X - from.X, dx = (double)to.X - from.X;
            double y = (double)sphere.Center.Y - from.Y, dy = (double)to.Y - from.Y;
            double z = (double)sphere.Center.Z - from.Z, dz = (double)to.Z - from.Z;
            double reach = (double)sphere.Radius + radius;
            if (x * x + y * y + z * z <= reach * reach) return 0;
            double length = Math.Sqrt(dx * dx + dy * dy + dz * dz), along = (x * dx + y * dy + z * dz) / length;
            if (!(along > 0)) return -1;
            x -= dx * along / length;
            y -= dy * along / length;
            z -= dz * along / length;
            double travel = Math.Max(0, along - Math.Sqrt(reach * reach - (x * x + y * y + z * z)));
            return travel <= length ? travel : -1;
        }
    }

    /// <summary>One placed instance of the model, at first at the origin in its rest pose.</summary>
    public sealed class BoundingPartList
    {
        public readonly BoundingPart[] Parts = new BoundingPart[Data.Names.Length];
+        /// <summary>The spheres and capsules of all parts.</summary>
+        public readonly BoundingCapsule[] Shapes;
+        /// <summary>The same for code that knows only spheres: a row of them stands in for each capsule.</summary>
-        /// <summary>The spheres of all parts.</summary>
        public readonly BoundingSphere[] Spheres;
        /// <summary>Encloses them in the current pose.</summary>
        public BoundingSphere ProximitySphere { get; private set; }

        /// <summary>Binds the parts to the bones of a model in its rest pose, which may be null.</summary>
        public BoundingPartList(Model model)
        {
            Matrix[] rest = new Matrix[model == null ? 0 : model.Bones.Count];
            if (model != null) model.CopyAbsoluteBoneTransformsTo(rest);
            int count = 0;
            for (int i = 0; i < Parts.Length; i++)
            {
                Parts[i] = new BoundingPart(i, FindBone(model, rest, i));
                count += Parts[i].Spheres.Length;
            }
            Spheres = new BoundingSphere[count];
+            int shapeCount = 0;
+            foreach (BoundingPart part in Parts) shapeCount += part.Shapes.Length;
+            Shapes = new BoundingCapsule[shapeCount];
            Place(Matrix.Identity, null);
        }

        /// <summary>bones is what CopyAbsoluteBoneTransformsTo gives, or null for the rest pose.</summary>
        public void Place(Matrix world, Matrix[] bones)
        {
            int count = 0;
+            int shapeCount = 0;
            foreach (BoundingPart part in Parts)
            {
                part.Place(world, bones);
                part.Spheres.CopyTo(Spheres, count);
                count += part.Spheres.Length;
+                part.Shapes.CopyTo(Shapes, shapeCount);
+                shapeCount += part.Shapes.Length;
            }
            Vector3 center = Vector3.Zero;
            foreach (BoundingSphere sphere in Spheres) center += sphere.Center * (1f / count);
            float radius = 0;
            foreach (BoundingSphere sphere in Spheres)
                radius = Math.Max(radius, (sphere.Center - center).Length() + sphere.Radius);
            ProximitySphere = new BoundingSphere(center, radius * 1.0001f);
        }

        /// <summary>Sweeps a bullet along a segment. Of two hits at one distance, the first in order wins.</summary>
        public Hit? ClosestHit(Vector3 from, Vector3 to, float radius)
        {
            if (BoundingPart.Travel(ProximitySphere, from, to, radius) < 0) return null;
            Hit? closest = null;
            foreach (BoundingPart part in Parts)
-                for (int i = 0; i < part.Spheres.Length; i++)
+                for (int i = 0; i < part.Shapes.Length; i++)
                {
-                    float distance = (float)BoundingPart.Travel(part.Spheres[i], from, to, radius);
+                    float distance = (float)part.Shapes[i].Travel(from, to, radius);
                    if (distance >= 0 && (closest == null || distance < closest.Value.Distance))
                        closest = new Hit { Part = part, Sphere = i, Distance = distance };
                }
            return closest;
        }

        public bool Intersects(BoundingSphere other)
        {
            return ClosestHit(other.Center, other.Center, other.Radius) != null;
        }

+        /// <summary>Takes a capsule, such as one of the Shapes of any model.</summary>
+        public bool Intersects(Vector3 start, Vector3 end, float radius)
+        {
+            return ClosestHit(start, end, radius) != null;
+        }
+
        /// <summary>Takes the Spheres of another part or list, of any model.</summary>
        public bool Intersects(IList<BoundingSphere> others)
        {
            for (int i = 0; i < others.Count; i++)
                if (Intersects(others[i])) return true;
            return false;
        }

        // Of several bones with the name, the one that rests nearest to where the part does.
        static ModelBone FindBone(Model model, Matrix[] rest, int part)
        {
            ModelBone nearest = null;
            float least = float.PositiveInfinity;
            for (int i = 0; i < rest.Length; i++)
            {
                if ((model.Bones[i].Name ?? "") != Data.BoneNames[part]) continue;
                float distance = (rest[i].Translation - Data.RestTransforms[part].Translation).Length();
                if (distance >= least) continue;
                nearest = model.Bones[i];
                least = distance;
            }
            return nearest;
        }
    }
}
)";

std::string arrayOf(std::string_view declaration, const Spec& spec, std::string (*item)(const PartSpec&)) {
    std::string text = fmt::format("        {}\n        {{\n", declaration);
    for (const PartSpec& part : spec.parts) text += fmt::format("            {},\n", item(part));
    return text + "        };\n";
}

std::string nameOf(const PartSpec& part) {
    return csharpString(part.name);
}

std::string colorOf(const PartSpec& part) {
    return fmt::format("new Color({}, {}, {})", part.color.r, part.color.g, part.color.b);
}

std::string subdivisionsOf(const PartSpec& part) {
    std::string text = "new Vector4[]\n            {\n";
    for (const auto& [sphere, shape] : listAsSpheres(part))
        text += fmt::format("                new Vector4({}),\n",
                            floatLiterals(std::span(glm::value_ptr(sphere.subdivision), 4)));
    return text + "            }";
}

std::string shapesOf(const PartSpec& part) {
    std::string text = "new SubdivisionShape[]\n            {\n";
    for (const SphereSpec& shape : part.spheres)
        text += fmt::format("                new SubdivisionShape({}{}),\n",
                            floatLiterals(std::span(glm::value_ptr(shape.subdivision), 4)),
                            shape.end ? ", " + floatLiterals({shape.end->x, shape.end->y, shape.end->z}) : "");
    return text + "            }";
}

std::string defaultSphereOf(const PartSpec& part) {
    const auto [center, radius] = part.defaultSphere;
    return fmt::format("new BoundingSphere(new Vector3({}), {})", floatLiterals({center.x, center.y, center.z}),
                       floatLiterals({radius}));
}

std::string restTransformOf(const PartSpec& part) {
    return fmt::format("new Matrix({})", floatLiterals(std::span(glm::value_ptr(part.boneTransform), 16)));
}

std::string boneNameOf(const PartSpec& part) {
    return part.node.empty() ? "null" : csharpString(nodeName(part.node));
}

} // namespace

Export writeCSharp(const Spec& spec, const ExportOptions& options, const model::Model* /*model*/) {
    Export result;
    const Spec scaled = prepare(spec, options.scale, result.warnings);
    warnOfLacking({Feature::Properties, Feature::SphereNames, Feature::SphereColors, Feature::Merging}, scaled,
                  result.warnings);
    warnOfAmbiguousNodes(scaled, result.warnings);
    warnOfLooseRows(scaled, result.warnings);
    // BoneNames is a List, so that the importer, which goes by type, cannot take it for the parts' names.
    std::vector arrays{
        arrayOf("public static readonly string[] Names =", scaled, nameOf),
        arrayOf("public static readonly Color[] Colors =", scaled, colorOf),
        arrayOf("public static readonly Vector4[][] Subdivisions =", scaled, subdivisionsOf),
        arrayOf("public static readonly BoundingSphere[] DefaultSpheres =", scaled, defaultSphereOf),
        arrayOf("internal static readonly Matrix[] RestTransforms =", scaled, restTransformOf),
        arrayOf("internal static readonly List<string> BoneNames = new List<string>", scaled, boneNameOf)};
    if (hasCapsules(scaled))
        arrays.push_back(
            "        /// <summary>The spheres and capsules. Subdivisions has a row of spheres for each "
            "capsule.</summary>\n" +
            arrayOf("public static readonly SubdivisionShape[][] Shapes =", scaled, shapesOf));
    result.text = fmt::format(opening, identifierFor(modelName(spec)), fmt::join(arrays, "\n"));
    result.text += templateFor(scaled, classes);
    return result;
}

} // namespace spherefit::formats
