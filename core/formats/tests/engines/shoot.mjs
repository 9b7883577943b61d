// A game that poses the export named by its first argument as its second says, and shoots at it.
import fs from "node:fs";
import { pathToFileURL } from "node:url";

/** @type {typeof import("../../export/scripts/web/hitboxes.js")} */
const { Hitboxes, parts, zones } = await import(pathToFileURL(process.argv[2]).href);
/** @type {{ world: number[], bones: number[][], bullets: number[][] }} */
const { world, bones, bullets } = JSON.parse(fs.readFileSync(process.argv[3], "utf8"));

const hex = (/** @type {unknown} */ text) => `x${Buffer.from(typeof text === "string" ? text : "").toString("hex")}`;
const pointOf = (/** @type {number[]} */ [x, y, z]) => ({ x, y, z });
const listed = (/** @type {{ x: number, y: number, z: number }} */ { x, y, z }) => [x, y, z];

const hitboxes = new Hitboxes();
for (const { part, shape, start, end, radius } of hitboxes.shapes) {
  const { damage, armoured } = shape.properties;
  console.log("shape", ...listed(start), ...listed(end), radius);
  console.log("name", hex(part.name), hex(shape.name));
  console.log("answer", hex(shape.zone), typeof damage === "number" ? damage : -1, Number(armoured === true), hex(shape.properties['say "hi"']));
}
for (const { name, properties } of zones) console.log("zone", hex(name), ...Object.keys(properties));

hitboxes.place(world, (part) => bones[parts.indexOf(part)]);
for (const numbers of bullets) {
  const [from, to, radius] = [pointOf(numbers), pointOf(numbers.slice(3)), numbers[6]];
  const heading = pointOf([to.x - from.x, to.y - from.y, to.z - from.z]);
  for (const [tag, hit] of Object.entries({ shot: hitboxes.sweep(from, to, radius), ray: hitboxes.raycast(from, heading) })) {
    if (!hit) console.log(tag, -1);
    else console.log(tag, parts.indexOf(hit.part), hit.part.shapes.indexOf(hit.shape), hit.distance, ...listed(hit.point), ...listed(hit.normal));
  }
}

const inside = hitboxes.shapes[0].start;
const unreal = [
  hitboxes.sweep(inside, inside, -1), hitboxes.sweep(inside, inside, NaN), hitboxes.raycast(inside, pointOf([NaN, 0, 0])),
  hitboxes.raycast(pointOf([Infinity, 0, 0]), pointOf([-1, 0, 0])),
];
console.log("unreal", unreal.filter((hit) => hit).length);
