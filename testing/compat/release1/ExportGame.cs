// A game as written against release 1's C# export of specs/fighter-editor.spheres.json. Never change it.
using System;
using FighterHitboxes;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

static class ExportGame
{
    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static void Main()
    {
        string[] names = Data.Names;
        Color[] colors = Data.Colors;
        Vector4[][] subdivisions = Data.Subdivisions;
        BoundingSphere[] defaults = Data.DefaultSpheres;
        Check(names[1] == "Wing" && colors[1].R == 255 && subdivisions[1][3].X == 0.7f && defaults[1].Radius == 5.5f, "data");

        var list = new BoundingPartList(null);
        Hit? hit = list.ClosestHit(new Vector3(2.5f, 0, -100), new Vector3(2.5f, 0, 100), 0.05f);
        Check(hit.HasValue && hit.Value.Part.Name == "Wing" && hit.Value.Sphere == 3, "the struck sphere");
        Check(Math.Abs(hit.Value.Distance - 99.8468f) < 1e-3f, "the distance");
        BoundingPart wing = list.Parts[1];
        BoundingSphere left = wing.Spheres[3];
        Check(wing.Bone == null && wing.Color.R == 255 && left.Radius == 1.375f && list.Spheres.Length == 11, "the parts");
        Check(wing.Intersects(left) && list.Intersects(left) && list.Intersects(wing.Spheres), "touching");
        Check(list.ProximitySphere.Radius > 5, "the proximity sphere");

        var model = new Model();
        var bones = new Matrix[names.Length];
        for (int i = 0; i < bones.Length; i++)
        {
            model.Bones.Add(new ModelBone { Name = names[i], Index = i });
            model.Rest.Add(bones[i] = Matrix.Identity);
        }
        bones[1].Translation = new Vector3(0, 50, 0);
        var posed = new BoundingPartList(model);
        posed.Place(Matrix.Identity, bones);
        Check(posed.Parts[1].Bone.Index == 1 && Math.Abs(posed.Parts[1].Spheres[3].Center.Y - 50.035f) < 1e-3f, "the pose");
    }
}
