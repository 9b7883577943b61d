// The models that every engine imports, each with a spec that covers it and has zones.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Box3, Quaternion, Vector3 } from "three";
import { atRestOnly } from "./exceptions.js";

/**
 * @typedef {Record<string, number>} Properties
 * @typedef {{ zone?: string, properties?: Properties }} Owner
 * @typedef {Owner & { name: string, enabled?: boolean, spheres: Owner[] }} PartSpec
 * @typedef {{ version: number, zones: { name: string, properties: Properties }[], parts: PartSpec[] }} Spec
 *
 * @typedef {object} Subject
 * @property {string} name
 * @property {string} model
 * @property {string} specFile
 * @property {Spec} spec
 * @property {number} metresPerUnit
 * @property {Box3} meshBox In model space, at rest.
 * @property {Box3} shapesBox Likewise.
 */

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const work = path.join(root, "build/engines");

/** @param {string[]} words */
export function spherefit(...words) {
  const { status, stdout, stderr, error } = spawnSync(path.join(root, "build/bin/spherefit"), words, { encoding: "utf8", maxBuffer: 1 << 28 });
  if (status !== 0) throw error ?? new Error(stderr);
  return { stdout, stderr };
}

/** Our own, and those of SPHEREFIT_DATA_DIR. */
export function modelFiles() {
  const own = ["frozen-pivot.fbx", "metres-z-up.fbx", "same-names.gltf", "scaled-and-mirrored.gltf", "one-mesh-two-skins.gltf"];
  const data = process.env.SPHEREFIT_DATA_DIR;
  const folders = data ? [path.join(data, "models"), path.join(data, "fbx")] : [];
  return [
    path.join(root, "examples/robot/robot.glb"),
    path.join(root, "resources/sample/fighter.glb"),
    ...own.map((name) => path.join(root, "testing/data", name)),
    ...fs.readdirSync(path.join(root, "testing/engines/models")).map((name) => path.join(root, "testing/engines/models", name)),
    ...folders.flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name))),
  ].filter((file) => /\.(glb|gltf|fbx|dae)$/.test(file));
}

/** @type {(file: string) => Spec} */
const readSpec = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

/**
 * Fits the model, unless an earlier run has; remove build/engines/subjects to fit again.
 * @param {string} file
 * @returns {Subject}
 */
export function subjectOf(file) {
  const name = path.parse(file).name;
  const model = path.join(work, "subjects", path.basename(file));
  const specFile = path.join(work, "subjects", `${name}.spheres.json`);
  if (!fs.existsSync(specFile) || !fs.readFileSync(model).equals(fs.readFileSync(file))) {
    const draft = path.join(work, "subjects", "draft.json");
    fs.mkdirSync(path.dirname(model), { recursive: true });
    fs.writeFileSync(model, fs.readFileSync(file));
    spherefit("init", model, "-o", draft, "--force");
    const budget = Math.max(12, readSpec(draft).parts.length + 8);
    const poses = name in atRestOnly ? ["--rest-pose"] : [];
    spherefit("fit", draft, "--mode", "cover", "--shapes", "mixed", "--effort", "quick", "--spheres", `${budget}`, ...poses);
    fs.writeFileSync(specFile, JSON.stringify(withZones(readSpec(draft))));
  }
  const { bounds, metresPerUnit } = JSON.parse(spherefit("info", model, "--json").stdout);
  const meshBox = new Box3().setFromArray([...bounds.min, ...bounds.max]);
  /** @type {{ spheres?: number[][], capsules?: import("./judge.js").Shape[], boxes?: Record<string, number[]>[] }} */
  const { spheres = [], capsules = [], boxes = [] } = JSON.parse(spherefit("export", specFile, "--format", "json").stdout);
  const shapes = [
    ...spheres.map((sphere) => ({ start: sphere, end: sphere, radius: sphere[3] })),
    ...capsules,
    ...boxes.map(({ center, halfSizes, rotation }) => ({
      center,
      sides: halfSizes.map((half, axis) => new Vector3().setComponent(axis, half).applyQuaternion(new Quaternion().fromArray(rotation)).toArray()),
    })),
  ];
  return { name, model, specFile, spec: readSpec(specFile), metresPerUnit, meshBox, shapesBox: boxAround(shapes) };
}

/** @param {import("./judge.js").Shape[]} shapes */
export function boxAround(shapes) {
  return new Box3().setFromPoints(shapes.flatMap((shape) => {
    if ("sides" in shape)
      return shape.sides.reduce(
        (corners, side) => corners.flatMap((corner) => [1, -1].map((way) => corner.clone().addScaledVector(new Vector3().fromArray(side), way))),
        [new Vector3().fromArray(shape.center)]);
    return [shape.start, shape.end].flatMap((center) => [1, -1].map((way) => new Vector3().fromArray(center).addScalar(way * shape.radius)));
  }));
}

/** @type {(box: Box3) => number} */
export const diagonalOf = (box) => box.min.distanceTo(box.max);

/**
 * A zone for each part, and damage on all three levels.
 * @param {Spec} spec
 */
function withZones(spec) {
  spec.version = Math.max(spec.version, 2);
  spec.zones = [{ name: 'weak "spot"', properties: { damage: 9 } }];
  spec.parts.forEach((part, index) => {
    part.zone = `zone ${index}`;
    spec.zones.push({ name: part.zone, properties: { damage: 10 + index } });
    if (index % 3 === 1) part.properties = { damage: 0.5 };
    if (part.spheres[1]) part.spheres[1].zone = spec.zones[0].name;
    if (part.spheres[2]) part.spheres[2].properties = { damage: 2.5 };
  });
  return spec;
}

/**
 * What a hit on each shape must answer, in the spec's order.
 * @param {Spec} spec
 */
export function answersOf(spec) {
  return spec.parts.filter((part) => part.enabled !== false).flatMap((part) => part.spheres.map((shape) => {
    const zone = shape.zone ?? part.zone;
    const owners = [shape, part, spec.zones.find(({ name }) => name === zone)];
    return { zone, damage: owners.map((owner) => owner?.properties?.damage).find((damage) => damage !== undefined) };
  }));
}
