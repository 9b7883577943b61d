// A game that plays bouts, and says at each tick what a shot and the fist touch.
using Microsoft.Xna.Framework;

static class Game
{
    static Matrix Transform(Words input)
    {
        float[] m = input.Numbers(16);
        return new Matrix(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11], m[12], m[13], m[14], m[15]);
    }

    static void Main(string[] arguments)
    {
        var input = new Words(arguments[0]);
        var names = new string[input.Whole()];
        for (int i = 0; i < names.Length; i++) names[i] = input.Text();
        var both = new[] { EXPORT.BoundingPartList.ForSkeleton(names), EXPORT.BoundingPartList.ForSkeleton(names) };
        while (input.HasMore)
        {
            foreach (var one in both)
            {
                one.ApplyWindows(input.Text(), input.Number(), input.Number());
                one.Place(Transform(input), System.Array.ConvertAll(names, name => Transform(input)));
            }
            var hit = both[1].ClosestHit(new Vector3(-0.2f, 1.3f, -5), new Vector3(-0.2f, 1.3f, 5), 0.05f);
            EXPORT.HitTraits attack = both[0].Attacks(both[1].Intersects);
            Words.Print("tick", hit == null ? "miss" : hit.Value.Part.SetOf(hit.Value.Sphere), attack == null ? 0 : attack.Number("damage"));
        }
        // In so short a loop, the fist's window goes on across its end.
        foreach (double from in new[] { 0, 0.4, 0.55 })
        {
            both[0].ApplyWindows("Punch", from, from + 0.05, 0.4);
            Words.Print("lap", both[0].IsLive("fist") ? "on" : "off");
        }
    }
}
