#region Hit spheres
/* A cart with two wheels */
string[] labels = { "Hull \"A\" \u00e4\U0001F600\n", @"Left ""wheel""", "Right" };
var tints = new[] { Color.SteelBlue, new Color(0xFF, (byte)8, 0, 255), new Color(1f, .5f, 0) };
static readonly Vector4[][] balls = new Vector4[3][] {
    new Vector4[] { new Vector4(0.5f, -.25F, 5e-1f, (float)0.75), new(1, 0, 0, 1), }, // bow
    [new Microsoft.Xna.Framework.Vector4(0.5f, 0.5f, 0.5f, 1)],
    new Vector4[0]
};
char quote = '"';
#endregion
