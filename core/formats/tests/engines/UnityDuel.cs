// A game in which two characters, each with a movement capsule, play clips in front of a wall.
using System.Linq;
using System.Reflection;
using SphereFit;
using UnityEditor;
using UnityEngine;

static class Duel
{
    static void Send(Hitboxes hitboxes, string message)
    {
        typeof(Hitboxes).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(hitboxes, null);
    }

    static Hitboxes Spawn(Transform model, string name)
    {
        Selection.activeTransform = model;
        EXPORT.AddToSelection();
        var body = new GameObject(name);
        CharacterController capsule = body.AddComponent<CharacterController>();
        capsule.center = Vector3.up;
        capsule.radius = 0.8f;
        capsule.height = 2.4f;
        model.SetParent(body.transform, false);
        model.gameObject.AddComponent<Animator>();
        return model.GetComponent<Hitboxes>();
    }

    public static void Play(Transform[] first, Words input)
    {
        Transform[][] nodes = { first, Editor.Import(input) };
        Hitboxes[] both = { Spawn(nodes[0][0], "attacker"), Spawn(nodes[1][0], "target") };
        BoxCollider wall = new GameObject("wall").AddComponent<BoxCollider>();
        wall.center = Vector3.forward * 20.5f;
        wall.size = new Vector3(99, 99, 1);
        int tick = 0;
        both[0].Struck += strike => Words.Print("strike", tick, strike.target.hitbox.part, strike.target.IsBlocked ? 1 : 0, strike.weapon.Number("damage"));
        foreach (Hitboxes one in both) Send(one, "OnEnable");
        Words.Print("quiet", Physics.Ignored.Count, both[0].animator.cullingMode);

        for (int bouts = input.Whole(); bouts > 0; bouts--)
        {
            Words.Print("strike", "bout");
            Time.deltaTime = input.Number();
            AnimationClip[] clips = both.Select(one => new AnimationClip { name = "Rig|" + input.Text(), length = 9 }).ToArray();
            int ticks = input.Whole();
            for (tick = 0; tick < ticks; tick++)
            {
                for (int side = 0; side < 2; side++)
                {
                    both[side].transform.parent.Local = input.Numbers(16);
                    foreach (Transform node in nodes[side]) node.Local = input.Numbers(16);
                    both[side].animator.Clip = clips[side];
                    both[side].animator.Seconds = tick * Time.deltaTime;
                }
                foreach (Hitboxes one in both) Send(one, "LateUpdate");
            }
        }

        // No frame passes between the move and the shot.
        both[1].transform.parent.localPosition = new Vector3(5, 0, 9);
        Vector3 eye = new Vector3(0, 1.62f, 0), head = new Vector3(5, 1.62f, 9);
        foreach (float radius in new[] { 0, 0.01f, 0.02f })
        {
            if (radius == 0.02f) foreach (string part in new[] { "head", "Visor" }) both[1].SwitchPart(part, false);
            Hitboxes.Hit hit;
            Hitboxes.Cast(eye, eye + (head - eye) * 9, out hit, radius, both[0].owner);
            Words.Print("shot", hit.owner.name, hit.Zone, hit.Number("damage"));
        }
    }
}
