// three.js loads each model itself, and binds the `js` export as the manual says.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { AnimationMixer, Box3, LoadingManager, Mesh, Texture, TextureLoader, Vector3 } from "three";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { spherefit, work } from "./subjects.js";

/**
 * @typedef {import("three").Object3D} Object3D
 * @typedef {import("../../core/formats/export/scripts/web/hitboxes.js").Hitboxes} Hitboxes
 */

/** Node.js has no images, and shapes need none. */
class NoTextures extends TextureLoader {
  /** @override */
  load() {
    return /** @type {Texture<HTMLImageElement>} */ (new Texture());
  }
}

/** @param {string} file */
async function load(file) {
  const bytes = new Uint8Array(fs.readFileSync(file)).buffer;
  Object.assign(globalThis, { window: globalThis, self: globalThis, ProgressEvent: Event });
  if (file.endsWith(".fbx")) {
    const scene = new FBXLoader(new LoadingManager().addHandler(/./, new NoTextures())).parse(bytes, "");
    return { scene, animations: scene.animations };
  }
  const withoutTextures = () => ({ name: "withoutTextures", loadTexture: () => Promise.resolve(new Texture()) });
  return new GLTFLoader().register(withoutTextures).parseAsync(bytes, "");
}

/**
 * @param {string} clip
 * @param {Object3D} model
 * @param {Hitboxes} hitboxes
 * @returns {import("./judge.js").Moment}
 */
function observe(clip, model, hitboxes) {
  /** @type {Vector3[]} */
  const points = [];
  model.updateMatrixWorld(true);
  model.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    for (let index = 0; index < (object.geometry.attributes.position?.count ?? 0); index++)
      points.push(object.localToWorld(object.getVertexPosition(index, new Vector3())));
  });
  const reach = 3 * new Box3().setFromPoints(points).getSize(new Vector3()).length();
  const listed = (/** @type {{ x: number, y: number, z: number }} */ { x, y, z }) => [x, y, z];
  const shots = hitboxes.shapes.map((shape, index) => {
    const start = shape.box?.center ?? shape.start;
    const direction = new Vector3(Math.sin(2.4 * index), Math.sin(1.7 * index + 1), Math.cos(2.4 * index)).normalize();
    const from = new Vector3().copy(start).addScaledVector(direction, -reach);
    const hit = hitboxes.raycast(from, direction);
    const answer = hit ? { point: listed(hit.point), zone: hit.zone, damage: Number(hit.properties.damage) } : {};
    return { from: listed(from), to: listed(start), ...answer };
  });
  const shapes = hitboxes.shapes.map(({ start, end, radius, box }) => box
    ? { center: listed(box.center), sides: box.axes.map((axis, index) => listed(axis).map((share) => share * box.halfSizes[index])) }
    : { start: listed(start), end: listed(end), radius });
  return { clip, vertices: points.flatMap(listed), shapes, shots };
}

/**
 * @param {import("./subjects.js").Subject} subject
 * @returns {Promise<import("./judge.js").Report>}
 */
export async function inThree(subject) {
  const exported = path.join(work, "three", `${subject.name}.hitboxes.mjs`);
  fs.mkdirSync(path.dirname(exported), { recursive: true });
  spherefit("export", subject.specFile, "--format", "js", "-o", exported);
  /** @type {typeof import("../../core/formats/export/scripts/web/hitboxes.js")} */
  const { bind } = await import(pathToFileURL(exported).href);
  const { warn } = console;
  console.warn = () => {}; // Of materials and lights.
  const { scene, animations } = await load(subject.model).finally(() => (console.warn = warn));

  const resting = bind(scene);
  const moments = [observe("", scene, resting)];
  const clips = animations.filter(({ duration }) => duration > 0);
  for (const clip of clips.filter((_, index) => index % Math.ceil(clips.length / 4) === 0)) {
    const instance = clone(scene);
    const hitboxes = bind(instance);
    instance.position.x += 3;
    instance.rotateY(1).scale.multiplyScalar(0.5);
    const mixer = new AnimationMixer(instance);
    mixer.clipAction(clip).play();
    mixer.update(clip.duration / 2);
    hitboxes.update();
    moments.push(observe(clip.name, instance, hitboxes));
  }
  return { complaints: resting.missing.map((part) => `no node for "${part}"`), moments };
}
