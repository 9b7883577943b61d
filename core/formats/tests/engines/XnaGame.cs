// Test doubles for the little of XNA that an export uses, and a game that poses a model and shoots at it.
using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Microsoft.Xna.Framework
{
    public struct Vector3
    {
        public float X, Y, Z;
        public Vector3(float x, float y, float z) { X = x; Y = y; Z = z; }
        public static Vector3 Zero { get { return new Vector3(); } }
        public float Length() { return (float)Math.Sqrt(X * X + Y * Y + Z * Z); }
        public static Vector3 operator +(Vector3 a, Vector3 b) { return new Vector3(a.X + b.X, a.Y + b.Y, a.Z + b.Z); }
        public static Vector3 operator -(Vector3 a, Vector3 b) { return a + b * -1; }
        public static Vector3 operator *(Vector3 a, float s) { return new Vector3(a.X * s, a.Y * s, a.Z * s); }

        public static Vector3 Transform(Vector3 v, Matrix m)
        {
            return m.Right * v.X + m.Up * v.Y + m.Backward * v.Z + m.Translation;
        }
    }

    public struct Vector4
    {
        public float X, Y, Z, W;
        public Vector4(float x, float y, float z, float w) { X = x; Y = y; Z = z; W = w; }
    }

    public struct Color
    {
        public byte R, G, B;
        public Color(int r, int g, int b) { R = (byte)r; G = (byte)g; B = (byte)b; }
    }

    public struct BoundingSphere
    {
        public Vector3 Center;
        public float Radius;
        public BoundingSphere(Vector3 center, float radius) { Center = center; Radius = radius; }
    }

    public struct Matrix
    {
        public Vector3 Right, Up, Backward, Translation;
        public static Matrix Identity { get { return new Matrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1); } }

        public Matrix(float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24,
                      float m31, float m32, float m33, float m34, float m41, float m42, float m43, float m44)
        {
            Right = new Vector3(m11, m12, m13);
            Up = new Vector3(m21, m22, m23);
            Backward = new Vector3(m31, m32, m33);
            Translation = new Vector3(m41, m42, m43);
        }
    }
}

namespace Microsoft.Xna.Framework.Graphics
{
    public class ModelBone
    {
        public string Name;
        public int Index;
    }

    public class Model
    {
        public readonly List<ModelBone> Bones = new List<ModelBone>();
        internal readonly List<Matrix> Rest = new List<Matrix>();
        public void CopyAbsoluteBoneTransformsTo(Matrix[] destination) { Rest.CopyTo(destination); }
    }
}

static class Game
{
    static Vector3 Point(Words input) { return new Vector3(input.Number(), input.Number(), input.Number()); }

    static Matrix Transform(Words input)
    {
        float[] m = input.Numbers(16);
        return new Matrix(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11], m[12], m[13], m[14], m[15]);
    }

    static void Main(string[] arguments)
    {
        var input = new Words(arguments[0]);
        var model = new Model();
        var pose = new Matrix[input.Whole()];
        for (int i = 0; i < pose.Length; i++)
        {
            string name = input.Text();
            model.Bones.Add(new ModelBone { Name = name == "" ? null : name, Index = i });
            model.Rest.Add(Transform(input));
            pose[i] = Transform(input);
        }

        var resting = new EXPORT.BoundingPartList(null);
        foreach (BoundingSphere s in resting.Spheres) Words.Print("sphere", s.Center.X, s.Center.Y, s.Center.Z, s.Radius);
        var list = new EXPORT.BoundingPartList(model);
        foreach (var part in list.Parts) Words.Print("part", Words.Hex(part.Name), part.Color.R, part.Color.G, part.Color.B);
        list.Place(Transform(input), pose);

        for (int shots = input.Whole(); shots > 0; shots--)
        {
            Vector3 from = Point(input), to = Point(input);
            float radius = input.Number();
            var hit = list.ClosestHit(from, to, radius);
            if (hit == null) Words.Print("shot", -1);
            else Words.Print("shot", Array.IndexOf(list.Parts, hit.Value.Part), hit.Value.Sphere, hit.Value.Distance);
            var ball = new BoundingSphere(to, 10 * radius);
            Words.Print("touch", list.Intersects(new[] { ball }) ? 1 : 0, list.Parts[0].Intersects(ball) ? 1 : 0);
        }
    }
}
