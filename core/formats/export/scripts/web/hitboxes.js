// BANNER
// @ts-check

// IMPORTS
import { along, contactOn, distance, growthOf, identity, lengthOf, meetingOf, moved, pointOf, product, screwBetween, solidBox, travelInto, turned, unit, zero } from "./geometry.js";
/**
 * @typedef {import("./geometry.js").Matrix} Matrix
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./geometry.js").Solid} Solid
 */
// END OF IMPORTS

/**
 * @typedef {Readonly<Record<string, number | string | boolean | null | undefined>>} Properties
 * @typedef {{ name: string, color: string, properties: Properties }} Zone
 * @typedef {{ name: string, role: "hurt" | "block" | "attack", on: boolean, properties: Properties }} ShapeSet
 * @typedef {{ clip: string, set: string, from: number, to: number, on: boolean, properties: Properties }} ClipWindow
 * @typedef {{ window: ClipWindow, first: number, last: number, reached: number, struck: Set<Hitboxes> }} OpenWindow
 *   It is open between two shares of the frame.
 * @typedef {(shape: Shape, part: Part) => boolean} Filter
 *
 * @typedef {object} Shape A capsule in the space of its part's node, with both ends alike a sphere, or else a `box`.
 * @property {string} name
 * @property {string} color
 * @property {string} zone Empty for none.
 * @property {ShapeSet} set
 * @property {Properties} properties Its own, and then its part's, its set's and its zone's.
 * @property {readonly number[]} start
 * @property {readonly number[]} end
 * @property {number} radius
 * @property {{ center: readonly number[], sides: readonly (readonly number[])[] }} [box] Each side goes from the centre
 *   to a face, the longest first. The capsule then only lies around it.
 *
 * @typedef {object} Part
 * @property {string} name
 * @property {string} color
 * @property {number} node Its index in `nodes`, or -1 for the model itself.
 * @property {Matrix} rest From the node's space to the model's.
 * @property {readonly Shape[]} shapes
 *
 * @typedef {Solid & { part: Part, shape: Shape }} PlacedShape In world space.
 *
 * @typedef {object} Touch
 * @property {string} zone
 * @property {Properties} properties Those of an open window before the shape's.
 * @property {Part} part
 * @property {Shape} shape
 * @property {Point} point On the shape, or of a bullet from inside its start.
 *
 * @typedef {Touch & { distance: number, normal: Point }} Hit The distance is that of the bullet's centre, and 0 from
 *   inside. The normal points out of the shape, or from inside against the direction.
 * @typedef {Touch & { target: Hitboxes, weapon: Touch, blocked: boolean, share: number }} Strike It came at that share
 *   of the frame.
 *
 * @typedef {object} SceneObject What is used of a three.js Object3D.
 * @property {string} name
 * @property {Record<string, unknown>} userData
 * @property {SceneObject | null} parent
 * @property {readonly SceneObject[]} children
 * @property {Point} position
 * @property {{ elements: Matrix }} matrix
 * @property {{ elements: Matrix }} matrixWorld
 * @property {(updateParents: boolean, updateChildren: boolean) => void} updateWorldMatrix
 */

/** @type {readonly Zone[]} */
export const zones = [
  // ZONES
];

/** @type {readonly ShapeSet[]} The body first. */
export const sets = [
  // SETS
];

/** @type {readonly ClipWindow[]} */
export const windows = [
  // WINDOWS
];

/** @type {readonly { name: string, parent: number, at?: readonly number[] }[]} The model file's, parents first. */
export const nodes = [
  // NODES
];

/** @type {readonly Part[]} */
export const parts = [
  // PARTS
];

const windowLeeway = 1e-6;
/** @type {Matrix} */
const modelToTop = [/* MODEL TO TOP */];
/** @type {Matrix} */
const modelToRoot = [/* MODEL TO ROOT */];

/** One instance of the model, at first at the origin in its rest pose. */
export class Hitboxes {
  /** @type {readonly PlacedShape[]} As last placed, in the order of the parts, live or not. */
  shapes = [];

  /** @type {{ matrix: Matrix, growth: number }[][]} Of each part, in the last pose but one and in the last. */
  #poses = [];
  /** @type {Map<ShapeSet, Set<Hitboxes>>} The sets that are switched on, and whom each has struck since. */
  #switchedOn = new Map(sets.filter((set) => set.on).map((set) => [set, new Set()]));
  /** @type {Set<Part>} */
  #partsOff = new Set();
  /** @type {OpenWindow[]} */
  #open = [];

  constructor() {
    this.place(identity);
    this.#poses = [];
  }

  /**
   * @param {Matrix} world
   * @param {(part: Part) => Matrix | undefined} [boneOf] From the part's node to the model; by default its `rest`.
   */
  place(world, boneOf) {
    const pose = parts.map((part) => {
      const bone = boneOf?.(part) ?? part.rest;
      return { matrix: product(world, bone), growth: growthOf(bone) * growthOf(world) };
    });
    this.#poses = [this.#poses[1] ?? pose, pose];
    this.shapes = parts.flatMap((part, i) => part.shapes.map((shape) => placedBy(pose[i].matrix, pose[i].growth, part, shape)));
  }

  /** @type {(name: string, on: boolean) => void} Takes gear off, or puts it on again. */
  switchPart(name, on) {
    for (const part of named(parts, name)) this.#partsOff[on ? "delete" : "add"](part);
  }

  /** @type {(name: string, on: boolean) => void} An attack that is switched on strikes each target once. */
  switchSet(name, on) {
    const [set] = named(sets, name);
    if (on) this.#switchedOn.set(set, this.#switchedOn.get(set) ?? new Set());
    else this.#switchedOn.delete(set);
  }

  /** @type {(name: string) => boolean} By its switch and the windows. */
  isLive(name) {
    return this.#isOn(named(sets, name)[0]);
  }

  /** @type {(filter?: Filter) => PlacedShape[]} Those that a bullet hits. */
  liveShapes(filter) {
    const live = new Set(sets.filter((set) => set.role !== "attack" && this.#isOn(set)));
    return this.shapes.filter(({ part, shape }) => live.has(shape.set) && !this.#partsOff.has(part) && (filter?.(shape, part) ?? true));
  }

  /**
   * Obeys the windows of the stretch of a clip that has played in this frame, in seconds.
   * @param {string} clip
   * @param {number} from
   * @param {number} to Across the end of a loop it goes on counting, or starts again.
   * @param {number} loop The clip's duration, if it loops.
   */
  applyWindows(clip, from, to = from, loop = 0) {
    const [start, end] = to >= from ? [from, to] : loop > 0 && from - to > loop / 2 ? [from, to + loop] : [startsAgain(from, to) ? 0 : to, to];
    const former = new Set(this.#open);
    this.#open = [];
    for (const window of windows) {
      if ((window.clip !== clip && window.clip !== clip.slice(clip.lastIndexOf("|") + 1)) || (loop > 0 && window.from > loop + windowLeeway)) continue;
      const lastLap = Math.floor((end + windowLeeway - window.from) / loop);
      const isMoment = end - start <= windowLeeway;
      for (const lapStart of loop <= 0 ? [0] : isMoment ? [lastLap * loop] : [(lastLap - 1) * loop, lastLap * loop]) {
        const [opens, closes, reached] = [window.from + lapStart, window.to + lapStart, end - lapStart];
        if (opens > end + windowLeeway || (isMoment ? closes < end - windowLeeway : closes <= start + windowLeeway)) continue;
        const [first, last] = isMoment ? [0, 1] : [opens, closes].map((time) => Math.min(Math.max((time - start) / (end - start), 0), 1));
        const same = [...former].find((open) => open.window === window && open.reached <= window.to + windowLeeway &&
          opens <= start + windowLeeway && !startsAgain(open.reached, reached));
        if (!same && lapStart < 0) continue;
        if (same) former.delete(same);
        this.#open.push({ window, first, last, reached, struck: same?.struck ?? new Set() });
      }
    }
  }

  /**
   * The closest hit of a ray. The direction may have any length.
   * @param {Point} origin
   * @param {Point} direction
   * @param {number} maxDistance
   * @param {Filter} [filter]
   */
  raycast(origin, direction, maxDistance = Infinity, filter) {
    return this.#closestHit(origin, direction, maxDistance, 0, filter);
  }

  /**
   * The closest hit of a bullet that moves from one point to another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} radius
   * @param {Filter} [filter]
   */
  sweep(from, to, radius = 0, filter) {
    const path = along(to, from, -1);
    return this.#closestHit(from, path, lengthOf(path), radius, filter);
  }

  /**
   * Each shape that touches a sphere, a capsule, one of another model's `shapes`, or any that a bullet would hit.
   * @param {{ center: Point, radius: number } | Solid | Hitboxes} other
   * @param {Filter} [filter] For this model's shapes.
   * @returns {Touch[]}
   */
  overlaps(other, filter) {
    const solids = "liveShapes" in other ? other.liveShapes() :
      "center" in other ? [{ start: other.center, end: other.center, radius: other.radius }] : [other];
    return this.liveShapes(filter).flatMap((placed) => {
      for (const solid of solids) {
        const point = solid.radius >= 0 && meetingOf(solid, placed);
        if (point) return [this.#touchOn(placed, point)];
      }
      return [];
    });
  }

  /**
   * Sweeps the live attack shapes from the last pose but one to the last, while the targets move likewise. A strike
   * gives each target once, the earliest first, and ends at a block.
   * @param {readonly Hitboxes[]} targets This one may be among them.
   * @param {Filter} [filter] For their shapes.
   * @returns {Strike[]}
   */
  strike(targets, filter) {
    return sets.filter((set) => set.role === "attack").flatMap((set) => {
      const open = this.#open.filter(({ window }) => window.on && window.set === set.name);
      const struck = this.#switchedOn.get(set);
      return (open.length === 0 && struck ? [{ first: 0, last: 1, struck }] : open).flatMap((swing) => {
        // A strike that was blocked spares everyone, and so counts its own model as struck.
        const left = swing.struck.has(this) ? [] : targets.filter((target) => target !== this && !swing.struck.has(target));
        const found = left.flatMap((target) => this.#firstTouch(set, swing, target, filter) ?? []);
        found.sort((a, b) => a.share - b.share || Number(b.blocked) - Number(a.blocked));
        const landed = found.slice(0, found.findIndex((one) => one.blocked) + 1 || found.length);
        for (const one of landed) swing.struck.add(one.blocked ? this : one.target);
        return landed;
      });
    }).sort((a, b) => a.share - b.share);
  }

  /**
   * What a strike needs of a target, which may come from another model's module.
   * @param {Filter} [filter]
   * @returns {Moving[]}
   */
  movingShapes(filter) {
    const [before, now] = this.#poses;
    return this.shapes.filter(({ part, shape }) => !this.#partsOff.has(part) && (filter?.(shape, part) ?? true)).map((placed) => {
      const { part, shape } = placed;
      const index = parts.indexOf(part);
      const matrixAt = now && screwBetween(before[index].matrix, now[index].matrix);
      return {
        at: (share) => (now ? placedBy(matrixAt(share), now[index].growth, part, shape) : placed),
        isOnAt: (share) => this.#isOn(shape.set, share),
        touchAt: (point, share) => this.#touchOn(placed, point, share),
      };
    });
  }

  /** @type {(set: ShapeSet, swing: { first: number, last: number }, target: Hitboxes, filter?: Filter) => Strike | undefined} */
  #firstTouch(set, { first, last }, target, filter) {
    const theirs = target.movingShapes((shape, part) => shape.set.role !== "attack" && (filter?.(shape, part) ?? true));
    /** @type {Strike | undefined} */
    let earliest;
    for (const blade of this.movingShapes((shape) => shape.set === set))
      for (const other of theirs) {
        const meeting = firstMeeting(blade, other, first, earliest?.share ?? last);
        if (!meeting) continue;
        const { point, share } = meeting;
        const touch = other.touchAt(point, share);
        const blocked = touch.shape.set.role === "block";
        if (!earliest || share < earliest.share - 1e-4 || blocked > earliest.blocked)
          earliest = { ...touch, target, weapon: blade.touchAt(point, share), blocked, share };
      }
    return earliest;
  }

  /** @type {(set: ShapeSet, share?: number) => OpenWindow[]} Without a share, at any time of the frame. */
  #windowsOf(set, share) {
    return this.#open.filter(({ window, first, last }) => window.set === set.name && (share === undefined || (first <= share && share <= last)));
  }

  /** @type {(set: ShapeSet, share?: number) => boolean} */
  #isOn(set, share) {
    const open = this.#windowsOf(set, share);
    return open.length > 0 ? open.every(({ window }) => window.on) : this.#switchedOn.has(set);
  }

  /** @type {(placed: PlacedShape, point: Point, share?: number) => Touch} */
  #touchOn({ part, shape }, point, share) {
    const [open] = this.#windowsOf(shape.set, share);
    return { zone: shape.zone, properties: open ? { ...shape.properties, ...open.window.properties } : shape.properties, part, shape, point };
  }

  /**
   * Of two hits at one distance, the first in order wins.
   * @type {(from: Point, heading: Point, range: number, radius: number, filter?: Filter) => Hit | null}
   */
  #closestHit(from, heading, range, radius, filter) {
    if (!Number.isFinite(lengthOf(from) + lengthOf(heading) + radius) || radius < 0) return null;
    const direction = unit(heading);
    /** @type {PlacedShape | undefined} */
    let struck;
    let least = Infinity;
    for (const placed of this.liveShapes(filter)) {
      const travel = travelInto(placed, from, direction, radius);
      if (travel < least && travel <= range) [struck, least] = [placed, travel];
    }
    if (!struck) return null;
    const center = along(from, direction, least);
    const { point, normal } = least > 0 ? contactOn(struck, center) : { point: center, normal: along(zero, direction, -1) };
    return { ...this.#touchOn(struck, point), distance: least, normal };
  }
}

/** @type {(before: number, now: number) => boolean} A smaller step back is a correction, or the clip in reverse. */
function startsAgain(before, now) {
  return before - now > Math.max(now, 0.1);
}

/**
 * @typedef {object} Moving A shape through the frame.
 * @property {(share: number) => Solid} at
 * @property {(share: number) => boolean} isOnAt
 * @property {(point: Point, share: number) => Touch} touchAt
 */

/**
 * Goes in steps that are small beside the shapes, and then halves the step in which they met.
 * @type {(one: Moving, other: Moving, first: number, last: number) => { point: Point, share: number } | undefined}
 */
function firstMeeting(one, other, first, last) {
  const [ours, theirs] = [one, other].map(({ at }) => {
    const [before, middle, after] = [first, (first + last) / 2, last].map(at);
    const way = (/** @type {"start" | "end"} */ tip) => distance(before[tip], middle[tip]) + distance(middle[tip], after[tip]);
    const travel = 1.2 * Math.max(way("start"), way("end"));
    return { travel, thickness: Math.min(middle.radius, ...(middle.box?.halfSizes ?? [])), reach: { ...middle, radius: middle.radius + travel, box: undefined } };
  });
  if (!meetingOf(ours.reach, theirs.reach)) return undefined;
  const pointAt = (/** @type {number} */ share) => (one.isOnAt(share) && other.isOnAt(share) ? meetingOf(one.at(share), other.at(share)) : undefined);
  const steps = Math.min(Math.ceil(4 * (ours.travel + theirs.travel) / (ours.thickness + theirs.thickness)) || 1, 256);
  for (let step = 0, clear = first; step <= steps; ++step) {
    let share = step < steps ? first + (last - first) * step / steps : last;
    let point = pointAt(share);
    for (let halving = 0; point && halving < 12; ++halving) {
      const sooner = pointAt((clear + share) / 2);
      if (sooner) [point, share] = [sooner, (clear + share) / 2];
      else clear = (clear + share) / 2;
    }
    if (point) return { point, share };
    clear = share;
  }
  return undefined;
}

/** @type {(matrix: Matrix, growth: number, part: Part, shape: Shape) => PlacedShape} */
function placedBy(matrix, growth, part, shape) {
  const { box, start, end, radius } = shape;
  if (box) return { part, shape, ...solidBox(moved(matrix, pointOf(box.center)), box.sides.map((side) => turned(matrix, pointOf(side)))) };
  return { part, shape, start: moved(matrix, pointOf(start)), end: moved(matrix, pointOf(end)), radius: radius * growth };
}

/**
 * @template {{ name: string }} Item
 * @param {readonly Item[]} items
 * @param {string} name
 */
function named(items, name) {
  const found = items.filter((item) => item.name === name);
  if (found.length === 0) throw new RangeError(`SphereFit: "${name}" is not among ${items.map((item) => item.name).join(", ")}.`);
  return found;
}

/** Hitboxes that follow a three.js object. */
class BoundHitboxes extends Hitboxes {
  /** @type {readonly string[]} The names of the parts whose nodes the object lacks. They keep their rest pose. */
  missing;

  #root;
  #objects;
  #modelToRoot;

  /** @param {SceneObject} root */
  constructor(root) {
    super();
    this.#root = root;
    this.#objects = findNodes(root);
    this.#modelToRoot = this.#objects[0] === root ? modelToTop : modelToRoot;
    const lost = parts.filter((part) => part.node >= 0 && part.shapes.length > 0 && !this.#objects[part.node]);
    this.missing = lost.map((part) => part.name);
    if (lost.length > 0) console.warn("SphereFit: the model has no node for these parts:", this.missing.join(", "));
    this.update();
  }

  /** Call it after the model has moved or its mixer has run. A part whose node was taken away is not hit. */
  update() {
    this.#root.updateWorldMatrix(true, true);
    /** @type {Map<SceneObject | null, Matrix>} */
    const known = new Map();
    known.set(this.#root, identity).set(null, identity.map(() => NaN));
    /** @type {(object: SceneObject | null) => Matrix} */
    const toRoot = (object) => {
      if (object && !known.has(object)) known.set(object, product(toRoot(object.parent), object.matrix.elements));
      return known.get(object) ?? identity;
    };
    this.place(this.#root.matrixWorld.elements, (part) => {
      const object = this.#objects[part.node];
      return object ? toRoot(object) : product(this.#modelToRoot, part.rest);
    });
  }
}

/**
 * @param {SceneObject} model What the loader gave, such as `gltf.scene`, or a clone of it.
 * @returns {BoundHitboxes}
 */
export function bind(model) {
  return new BoundHitboxes(model);
}

/**
 * The object of each of `nodes`.
 * @param {SceneObject} root
 */
function findNodes(root) {
  /** @type {(SceneObject | undefined)[]} */
  const objects = [];
  /** @type {Set<SceneObject | undefined>} */
  const taken = new Set();
  /** @type {(object: SceneObject) => SceneObject[]} */
  const below = (object) => object.children.flatMap((child) => [child, ...below(child)]);
  for (const { name, parent, at } of nodes) {
    const among = (/** @type {readonly SceneObject[]} */ list) => namesakes(name, list.filter((one) => !taken.has(one)));
    let found = among((parent < 0 ? root : objects[parent])?.children ?? []);
    if (parent < 0 && name !== "" && fileNameOf(root) === name && !taken.has(root)) {
      found = [root];
    } else if (name === "") {
      // The meshes of a node with several materials have no names either, and come before its children.
      const left = nodes.slice(objects.length).filter((node) => node.parent === parent && node.name === "").length;
      found = found.slice(-left);
    } else if (found.length === 0 && (parent < 0 || nodes.filter((node) => node.name === name).length === 1)) {
      found = among(below(root));
    }
    if (at) found.sort((a, b) => distance(a.position, pointOf(at)) - distance(b.position, pointOf(at)));
    objects.push(found[0]);
    taken.add(found[0]);
  }
  return objects;
}

/**
 * Loaders take some characters out of a name and number repeats, but keep the file's name.
 * @param {SceneObject} object
 */
function fileNameOf({ userData }) {
  return userData.originalName ?? userData.name ?? "";
}

/**
 * @param {string} name
 * @param {readonly SceneObject[]} objects
 */
function namesakes(name, objects) {
  const exact = objects.filter((object) => fileNameOf(object) === name);
  const cleaned = name.replace(/\s/g, "_").replace(/[[\].:/]/g, "");
  return exact.length > 0 ? exact : objects.filter((object) => object.name === name || object.name === cleaned);
}
