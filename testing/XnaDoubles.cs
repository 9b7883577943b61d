// Test doubles for the little of XNA that an export uses.
using System;
using System.Collections.Generic;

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

        public static float Dot(Vector3 a, Vector3 b) { return a.X * b.X + a.Y * b.Y + a.Z * b.Z; }
        public static Vector3 Cross(Vector3 a, Vector3 b) { return new Vector3(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X); }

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

        public float Determinant() { return Vector3.Dot(Vector3.Cross(Right, Up), Backward); }

        // The first is applied first.
        public static Matrix operator *(Matrix a, Matrix b)
        {
            Func<Vector3, Vector3> turned = v => b.Right * v.X + b.Up * v.Y + b.Backward * v.Z;
            return new Matrix { Right = turned(a.Right), Up = turned(a.Up), Backward = turned(a.Backward), Translation = Vector3.Transform(a.Translation, b) };
        }

        public static Matrix Invert(Matrix m)
        {
            float by = 1 / m.Determinant();
            Vector3 a = Vector3.Cross(m.Up, m.Backward) * by, b = Vector3.Cross(m.Backward, m.Right) * by, c = Vector3.Cross(m.Right, m.Up) * by;
            var inverse = new Matrix(a.X, b.X, c.X, 0, a.Y, b.Y, c.Y, 0, a.Z, b.Z, c.Z, 0, 0, 0, 0, 1);
            inverse.Translation = Vector3.Transform(m.Translation, inverse) * -1;
            return inverse;
        }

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

    public class ModelMesh
    {
        public ModelBone ParentBone;
        public BoundingSphere BoundingSphere;
    }

    public class Model
    {
        public readonly List<ModelMesh> Meshes = new List<ModelMesh>();
        public readonly List<ModelBone> Bones = new List<ModelBone>();
        internal readonly List<Matrix> Rest = new List<Matrix>();
        public void CopyAbsoluteBoneTransformsTo(Matrix[] destination) { Rest.CopyTo(destination); }
    }
}
