// A game that plays the bouts of its second argument with the export of its first.
import fs from "node:fs";
import { pathToFileURL } from "node:url";

/** @type {typeof import("../../export/scripts/web/hitboxes.js")} */
const { Hitboxes, parts } = await import(pathToFileURL(process.argv[2]).href);
/** @type {{ clips: string[], rate: number, worlds: number[][], ticks: number[][][][] }[]} */
const bouts = JSON.parse(fs.readFileSync(process.argv[3], "utf8"));

for (const { clips, rate, worlds, ticks } of bouts) {
  console.log("strike bout");
  const both = [new Hitboxes(), new Hitboxes()];
  ticks.forEach((bones, tick) => {
    both.forEach((one, side) => {
      one.place(worlds[side], (part) => bones[side][parts.indexOf(part)]);
      one.applyWindows(`Rig|${clips[side]}`, Math.max(tick - 1, 0) / rate, tick / rate);
    });
    for (const { part, blocked, weapon } of both[0].strike(both)) console.log("strike", tick, part.name, Number(blocked), weapon.properties.damage);
    const around = { center: { x: 0, y: 1.2, z: 0.5 }, radius: 0.3 };
    console.log("overlaps", both[1].overlaps(both[0]).length, both[1].overlaps(around, (shape) => shape.zone !== "arms").length);
  });
}

const robot = new Hitboxes();
const shoot = () => console.log("shot", robot.raycast({ x: 0, y: 1.62, z: 5 }, { x: 0, y: 0, z: -1 })?.part.name ?? "miss");
robot.switchPart("Visor", false);
shoot();
robot.switchSet("body", false);
shoot();
for (const [from, to] of [[0.95, 0.35], [0.55, 0.9], [0.1, 0.6]]) {
  robot.applyWindows("Punch", from, to, 1);
  console.log("live", robot.isLive("fist"));
}
