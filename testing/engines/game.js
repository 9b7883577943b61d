// examples/godot, played without a display and held to `shoot` and `strike`; and what its hitboxes cost.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { complaintsIn, exampleWith } from "./godot.js";
import { root, spherefit } from "./subjects.js";

const spec = path.join(root, "examples/robot/robot.spheres.json");
const physicsEngines = ["GodotPhysics3D", "Jolt Physics"];

const shots = [["Walk", 0.3], ["Punch", 0.4], ["Block", 0.5], ["Dodge", 0.4]].flatMap(([clip, time]) =>
  [[0, 1.62], [0.1, 1.3], [-0.3, 1.35], [0.12, 0.6], [0.38, 0.3]].map(([x, y], index) =>
    ({ clip, time, from: [x, y, 3], to: [x, y, -3], radius: index % 2 * 0.02 })));

const bouts = [{ clip: "", at: [0, 0, 0.9] }, { clip: "Block", at: [0, 0, 0.9] }, { clip: "Dodge", at: [0, 0, 0.9] },
  { clip: "", at: [0, 0, 2] }, { clip: "", at: [0, -0.3, 0.8] }];

/** @type {(...words: unknown[]) => Record<string, any>} */
const answerTo = (...words) => JSON.parse(spherefit(...words.map(String), "--json").stdout);

/** @type {(ours: Record<string, unknown>, theirs: Record<string, unknown>, measure: string, tolerance: number) => boolean} */
const agree = (ours, theirs, measure, tolerance) =>
  Object.keys(theirs).every((key) => (key === measure ? Math.abs(Number(ours[key]) - Number(theirs[key])) <= tolerance : ours[key] === theirs[key]));

export function complaintsOfTheGame() {
  return physicsEngines.flatMap((physics) => {
    const { project, play } = exampleWith(physics, "play4.gd");
    fs.writeFileSync(path.join(project, "input.json"), JSON.stringify({ shots, bouts }));
    const complaints = complaintsIn(play());
    if (!fs.existsSync(path.join(project, "played.json"))) return [...complaints, `${physics}: the game did not finish`];
    const played = JSON.parse(fs.readFileSync(path.join(project, "played.json"), "utf8"));
    /** @type {(isRight: boolean, what: unknown, found: unknown, wanted: unknown) => void} */
    const expect = (isRight, what, found, wanted) => {
      if (!isRight) complaints.push(`${physics}: ${[what, found, wanted].map((one) => JSON.stringify(one)).join(" / ")}`);
    };
    shots.forEach((shot, index) => {
      const ours = answerTo("shoot", spec, `--from=${shot.from}`, `--to=${shot.to}`, "--radius", shot.radius, "--clip", shot.clip, "--time", shot.time);
      const theirs = played.shots[index];
      expect(ours.hit === ("part" in theirs) && agree(ours, theirs, "distance", 0.005), shot, theirs, ours);
    });
    bouts.forEach((bout, index) => {
      const ours = answerTo("strike", spec, "--clip", "Punch", "--target", spec, `--at=${bout.at}`, "--turn", 180, ...(bout.clip ? ["--target-clip", bout.clip] : []));
      const theirs = played.bouts[index];
      expect(theirs.length === Number(ours.hit) && agree(ours, theirs[0] ?? {}, "time", 1 / 60), bout, theirs, ours);
    });
    // A pillar shields the enemy; it moves and is shot at once; a shot grazes its movement capsule; one passes the player.
    // A punch is paused, stopped, sought, played to its end, and stopped there.
    const wanted = { trigger: ["Player is on the repair pad"], news: ["Hit the pillar", "Enemy: head, 40 damage", "Hit the wall", "Hit the wall"],
      fist: [true, false, true, false, false] };
    for (const [key, lines] of Object.entries(wanted)) expect(isDeepStrictEqual(played[key], lines), key, played[key], lines);
    expect(played.bounce === 1, "a punch that bounces strikes once", played.bounce, 1);
    expect(played.health < 100, "the enemy comes and punches", played.health, "under 100");
    return complaints;
  });
}

/** What the hitboxes of 64 walking robots add to a frame, beside those of release 2. */
export function complaintsOfTheCost() {
  return physicsEngines.flatMap((physics) => {
    const { project, play } = exampleWith(physics, "cost4.gd");
    fs.writeFileSync(path.join(project, "release2.hitboxes.tscn"), execFileSync("git", ["show", "cc9ad25:examples/godot/robot.hitboxes.tscn"], { cwd: root }));
    const output = play();
    const { none, release2, robot } = JSON.parse(/^cost (.*)/m.exec(output)?.[1] ?? "{}");
    const share = (robot - none) / (release2 - none);
    console.log(`${physics}: 64 robots take ${none?.toFixed(2)} ms bare, ${robot?.toFixed(2)} ms with hitboxes, and ${release2?.toFixed(2)} ms with release 2's: ${share.toFixed(2)} of the cost`);
    return share <= 1 / 3 ? complaintsIn(output) : [`${physics}: the hitboxes cost more than a third of release 2's`];
  });
}
