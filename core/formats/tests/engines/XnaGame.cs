// A game that poses a model and shoots at it.
using System;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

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
        try { Play(new Words(arguments[0])); }
        catch (ArgumentException refusal) { Words.Print("refused", refusal.Message); }
    }

    static void Play(Words input)
    {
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
#if SPHERES
        foreach (BoundingSphere s in resting.Spheres) Words.Print("sphere", s.Center.X, s.Center.Y, s.Center.Z, s.Radius);
#endif
        foreach (EXPORT.BoundingCapsule s in resting.Shapes)
            Words.Print("shape", s.Start.X, s.Start.Y, s.Start.Z, s.End.X, s.End.Y, s.End.Z, s.Radius);
#if BOXES
        foreach (var part in resting.Parts)
        {
            EXPORT.OrientedBox box = part.Box(1).Value;
            Vector3 x = box.AxisX * box.HalfSizes.X, y = box.AxisY * box.HalfSizes.Y, z = box.AxisZ * box.HalfSizes.Z;
            Words.Print("box", box.Center.X, box.Center.Y, box.Center.Z, x.X, x.Y, x.Z, y.X, y.Y, y.Z, z.X, z.Y, z.Z);
        }
#endif
#if SKELETON
        var list = EXPORT.BoundingPartList.ForSkeleton(model.Bones.ConvertAll(bone => bone.Name));
#else
        var list = new EXPORT.BoundingPartList(model);
#endif
        foreach (var part in list.Parts) Words.Print("part", Words.Hex(part.Name), part.Color.R, part.Color.G, part.Color.B);
        Matrix world = Transform(input);
        list.Place(world, pose);
        foreach (EXPORT.BoundingCapsule s in list.Shapes)
            Words.Print("posed", s.Start.X, s.Start.Y, s.Start.Z, s.End.X, s.End.Y, s.End.Z, s.Radius);
        foreach (var part in list.Parts)
            for (int i = 0; i < part.Shapes.Length; i++)
            {
                EXPORT.HitTraits traits = new EXPORT.Hit { Part = part, Sphere = i }.Traits;
                Words.Print("answer", Words.Hex(traits.Zone), traits.Number("damage", -1), traits.Flag("armoured") ? 1 : 0, Words.Hex(traits.Text("say \"hi\"")));
            }

        var other = new EXPORT.BoundingPartList(model);
        for (int step = 0; step < 12; step++)
        {
            Matrix aside = world;
            aside.Translation += new Vector3(step * step, 0, 0);
            other.Place(aside, pose);
#if BOXES
            Words.Print("crash", other.Touches(list.Intersects) || list.Touches(other.Intersects) ? 1 : 0,
                        other.Touches(list.Parts[0].Intersects) || list.Parts[0].Touches(other.Intersects) ? 1 : 0);
#else
            Words.Print("crash", other.Intersects(list.Intersects) ? 1 : 0, other.Intersects(list.Parts[0].Intersects) ? 1 : 0);
#endif
        }

        for (int shots = input.Whole(); shots > 0; shots--)
        {
            Vector3 from = Point(input), to = Point(input);
            float radius = input.Number();
            var hit = list.ClosestHit(from, to, radius);
            if (hit == null) Words.Print("shot", -1);
            else Words.Print("shot", Array.IndexOf(list.Parts, hit.Value.Part), hit.Value.Sphere, hit.Value.Distance);
            var ball = new BoundingSphere(to, 10 * radius);
            Words.Print("touch", list.Intersects(new[] { ball }) ? 1 : 0, list.Parts[0].Intersects(ball) ? 1 : 0);
            Words.Print("overlap", list.Intersects(from, to, radius) ? 1 : 0, list.Parts[0].Intersects(from, to, radius) ? 1 : 0);
        }
    }
}
