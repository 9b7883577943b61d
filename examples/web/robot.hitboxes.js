// Hitboxes, exported by SphereFit. Edits are lost at the next export; change the spec 'examples/robot/robot.spheres.json'.
// @ts-check

/**
 * @typedef {{ x: number, y: number, z: number }} Point
 * @typedef {ArrayLike<number>} Matrix Sixteen numbers, with the translation at 12 to 14.
 * @typedef {Readonly<Record<string, number | string | boolean | null | undefined>>} Properties
 * @typedef {{ name: string, color: string, properties: Properties }} Zone
 *
 * @typedef {object} Shape A capsule in the space of its part's node, with both ends alike a sphere, or else a `box`.
 * @property {string} name
 * @property {string} color
 * @property {string} zone Empty for none.
 * @property {Properties} properties Its own before its part's, and those before its zone's.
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
 * @typedef {{ start: Point, end: Point, radius: number }} Capsule
 * @typedef {{ center: Point, axes: readonly Point[], halfSizes: readonly number[] }} Box
 * @typedef {Capsule & { part: Part, shape: Shape, box?: Box }} PlacedShape In world space.
 *
 * @typedef {object} Hit
 * @property {string} zone
 * @property {Properties} properties
 * @property {Part} part
 * @property {Shape} shape
 * @property {number} distance How far the bullet's centre travels; 0 when it starts inside.
 * @property {Point} point On the shape, or from inside the start.
 * @property {Point} normal Out of the shape, or from inside against the direction.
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
  { name: "head", color: "#ff5c5c", properties: {"damage":4} },
  { name: "body", color: "#ffc857", properties: {"damage":1} },
  { name: "arms", color: "#4da3ff", properties: {"damage":0.7} },
  { name: "legs", color: "#7dd957", properties: {"damage":0.5} },
  { name: "shield", color: "#b48cff", properties: {"damage":0} },
];

/** @type {readonly { name: string, parent: number, at?: readonly number[] }[]} The model file's, parents first. */
export const nodes = [
  { name: "hips", parent: -1 },
  { name: "chest", parent: 0 },
  { name: "head", parent: 1 },
  { name: "Visor", parent: 2 },
  { name: "upper_arm.L", parent: 1 },
  { name: "forearm.L", parent: 4 },
  { name: "Shield", parent: 5 },
  { name: "upper_arm.R", parent: 1 },
  { name: "forearm.R", parent: 7 },
  { name: "thigh.L", parent: 0 },
  { name: "shin.L", parent: 9 },
  { name: "thigh.R", parent: 0 },
  { name: "shin.R", parent: 11 },
  { name: "Body", parent: -1 },
];

/** @type {readonly Part[]} */
export const parts = [
  {
    name: "hips", color: "#4da3ff", node: 0,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0.95, 0, 1],
    shapes: [
      { name: "Middle", color: "#4da3ff", zone: "body", properties: {"damage":1}, start: [0.07757321, 0.01998514, 3.7550926e-06], end: [-0.07752768, 0.020024598, -1.3053417e-05], radius: 0.12429833 },
    ],
  },
  {
    name: "chest", color: "#ff705e", node: 1,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1.0799999, 0, 1],
    shapes: [
      { name: "Middle 1", color: "#ff705e", zone: "body", properties: {"damage":1}, start: [-0.051727816, 0.15027797, 5.9604645e-07], end: [0.051649153, 0.24952851, -4.1127205e-06], radius: 0.18812302 },
      { name: "Middle 2", color: "#ff705e", zone: "body", properties: {"damage":1}, start: [-0.055064023, 0.24479128, 8.776784e-05], end: [0.055171728, 0.15513659, 9.265542e-05], radius: 0.18855697 },
    ],
  },
  {
    name: "head", color: "#7dd957", node: 2,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1.5, 0, 1],
    shapes: [
      { name: "Middle", color: "#7dd957", zone: "head", properties: {"damage":4}, start: [1.8492341e-05, 0.15997529, 1.3962388e-05], end: [1.8492341e-05, 0.15997529, 1.3962388e-05], radius: 0.17907682 },
    ],
  },
  {
    name: "Visor", color: "#ffc247", node: 3,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1.5, 0, 1],
    shapes: [
      { name: "Back", color: "#ffc247", zone: "head", properties: {"damage":10}, start: [-0.037369244, 0.17021799, 0.060413286], end: [0.036833137, 0.16983676, 0.060778037], radius: 0.111417815 },
    ],
  },
  {
    name: "upper_arm.L", color: "#b98cff", node: 4,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.31, 1.42, 0, 1],
    shapes: [
      { name: "Middle", color: "#b98cff", zone: "arms", properties: {"damage":0.7}, start: [-0.003337592, -0.008183241, 9.715557e-06], end: [0.0033028573, -0.23188663, -1.4424324e-05], radius: 0.07225761 },
    ],
  },
  {
    name: "forearm.L", color: "#3fd6c8", node: 5,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.31, 1.13, 0, 1],
    shapes: [
      { name: "Middle", color: "#3fd6c8", zone: "arms", properties: {"damage":0.7}, start: [0.030298188, -0.05886984, 0.00022350252], end: [0.031873286, -0.28229845, -0.00027036667], radius: 0.09389744 },
    ],
  },
  {
    name: "Shield", color: "#ff85c2", node: 6,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.31, 1.13, 0, 1],
    shapes: [
      { name: "Front upper", color: "#ff85c2", zone: "shield", properties: {"damage":0}, start: [0.065432064, -0.19445449, 0.10581243], end: [0.06743831, -0.03655827, 0.09231952], radius: 0.070986405 },
      { name: "Front lower", color: "#ff85c2", zone: "shield", properties: {"damage":0}, start: [0.07193846, -0.30176592, 0.07103473], end: [0.06620199, -0.24531269, 0.10067877], radius: 0.072642155 },
      { name: "Middle", color: "#ff85c2", zone: "shield", properties: {"damage":0}, start: [0.05349394, -0.019168615, 0.007511407], end: [0.061864637, -0.3025365, -0.008480296], radius: 0.08861142 },
      { name: "Back 1", color: "#ff85c2", zone: "shield", properties: {"damage":0}, start: [0.08028417, -0.31465435, -0.084248856], end: [0.07752944, -0.022128224, -0.0776514], radius: 0.05746386 },
      { name: "Back 2", color: "#ff85c2", zone: "shield", properties: {"damage":0}, start: [0.083148666, -0.28976965, -0.13879734], end: [0.08349896, -0.04052174, -0.13513488], radius: 0.03363308 },
    ],
  },
  {
    name: "upper_arm.R", color: "#d4e05c", node: 7,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.31, 1.42, 0, 1],
    shapes: [
      { name: "Middle", color: "#d4e05c", zone: "arms", properties: {"damage":0.7}, start: [-5.8203936e-05, -0.2300824, 4.2676926e-05], end: [9.788573e-05, -0.009991765, -4.1246414e-05], radius: 0.07227227 },
    ],
  },
  {
    name: "forearm.R", color: "#8594ff", node: 8,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.31, 1.13, 0, 1],
    shapes: [
      { name: "Middle", color: "#8594ff", zone: "arms", properties: {"damage":0.7}, start: [-5.3226948e-05, -0.045708537, 4.5835972e-05], end: [5.7399273e-05, -0.2942056, -4.442036e-05], radius: 0.0666992 },
    ],
  },
  {
    name: "thigh.L", color: "#e0a070", node: 9,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.12, 0.88, 0, 1],
    shapes: [
      { name: "Middle", color: "#e0a070", zone: "legs", properties: {"damage":0.5}, start: [-0.00032903254, -0.07055086, -1.8030405e-05], end: [0.00032119453, -0.3293988, -1.0609627e-05], radius: 0.09449948 },
    ],
  },
  {
    name: "shin.L", color: "#4da3ff", node: 10,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.12, 0.47, 0, 1],
    shapes: [
      { name: "Middle", color: "#4da3ff", zone: "legs", properties: {"damage":0.5}, start: [-2.5779009e-05, -0.3873684, 4.7028065e-05], end: [1.7032027e-05, -0.06253147, -4.1738153e-05], radius: 0.083374426 },
    ],
  },
  {
    name: "thigh.R", color: "#ff705e", node: 11,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.12, 0.88, 0, 1],
    shapes: [
      { name: "Middle", color: "#ff705e", zone: "legs", properties: {"damage":0.5}, start: [-0.00036756694, -0.32943946, -0.000116318464], end: [0.00036354363, -0.07048839, 0.00011764467], radius: 0.0944876 },
    ],
  },
  {
    name: "shin.R", color: "#7dd957", node: 12,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.12, 0.47, 0, 1],
    shapes: [
      { name: "Middle", color: "#7dd957", zone: "legs", properties: {"damage":0.5}, start: [2.0965934e-05, -0.06252405, -2.4989247e-05], end: [-1.6704202e-05, -0.38736522, 2.3454428e-05], radius: 0.08337151 },
    ],
  },
];

const zero = { x: 0, y: 0, z: 0 };
const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
/** @type {Matrix} */
const modelToTop = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
/** @type {Matrix} */
const modelToRoot = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** One instance of the model, at first at the origin in its rest pose. */
export class Hitboxes {
  /** @type {readonly PlacedShape[]} As last placed, in the order of the parts. */
  shapes = [];

  constructor() {
    this.place(identity);
  }

  /**
   * @param {Matrix} world
   * @param {(part: Part) => Matrix | undefined} [boneOf] From the part's node to the model; by default its `rest`.
   */
  place(world, boneOf) {
    this.shapes = parts.flatMap((part) => {
      const bone = boneOf?.(part) ?? part.rest;
      const growth = growthOf(bone) * growthOf(world);
      const placed = (/** @type {readonly number[]} */ at) => moved(world, moved(bone, pointOf(at)));
      return part.shapes.map((shape) => {
        if (!shape.box) return { part, shape, start: placed(shape.start), end: placed(shape.end), radius: shape.radius * growth };
        const box = boxHolding(placed(shape.box.center), shape.box.sides.map((side) => turned(world, turned(bone, pointOf(side)))));
        const [length, width, height] = box.halfSizes;
        const [start, end] = [-length, length].map((way) => along(box.center, box.axes[0], way));
        return { part, shape, start, end, radius: Math.hypot(width, height), box };
      });
    });
  }

  /**
   * The closest hit of a ray. The direction may have any length.
   * @param {Point} origin
   * @param {Point} direction
   * @returns {Hit | null}
   */
  raycast(origin, direction, maxDistance = Infinity) {
    return closestHit(this.shapes, origin, direction, maxDistance, 0);
  }

  /**
   * The closest hit of a bullet that moves from one point to another.
   * @param {Point} from
   * @param {Point} to
   * @returns {Hit | null}
   */
  sweep(from, to, radius = 0) {
    const path = along(to, from, -1);
    return closestHit(this.shapes, from, path, lengthOf(path), radius);
  }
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

/**
 * Of two hits at one distance, the first in order wins.
 * @param {readonly PlacedShape[]} shapes
 * @param {Point} from
 * @param {Point} heading
 * @param {number} range
 * @param {number} radius
 * @returns {Hit | null}
 */
function closestHit(shapes, from, heading, range, radius) {
  if (!Number.isFinite(lengthOf(from) + lengthOf(heading) + radius) || radius < 0) return null;
  const direction = unit(heading);
  /** @type {PlacedShape | undefined} */
  let struck;
  let least = Infinity;
  for (const placed of shapes) {
    const travel = placed.box ? travelToBox(placed.box, from, direction, radius) : travelTo(placed, from, direction, placed.radius + radius);
    if (travel < least && travel <= range) [struck, least] = [placed, travel];
  }
  if (!struck) return null;
  const { part, shape } = struck;
  const center = along(from, direction, least);
  const { point, normal } = least > 0 ? contactOn(struck, center) : { point: center, normal: along(zero, direction, -1) };
  return { zone: shape.zone, properties: shape.properties, part, shape, distance: least, point, normal };
}

/**
 * The point of a shape that is nearest to one outside it or on it, and the normal there.
 * @type {(shape: PlacedShape, near: Point) => { point: Point, normal: Point }}
 */
function contactOn(shape, near) {
  const { box } = shape;
  if (!box) {
    const onAxis = nearestOnAxis(shape, near);
    const normal = unit(along(near, onAxis, -1));
    return { point: along(onAxis, normal, shape.radius), normal };
  }
  const local = box.axes.map((axis) => dot(along(near, box.center, -1), axis));
  const beyond = local.map((place, i) => Math.abs(place) - box.halfSizes[i]);
  const furthest = Math.max(...beyond);
  const isOnSurface = furthest < 1e-9 * (lengthOf(near) + box.halfSizes[0]);
  const out = beyond.map((gap, i) => Math.sign(local[i]) * (isOnSurface ? Number(i === beyond.indexOf(furthest)) : Math.max(gap, 0)));
  const point = placeIn(box, local.map((place, i) => place - Math.sign(place) * Math.max(beyond[i], 0)));
  return { point, normal: unit(placeIn({ ...box, center: zero }, out)) };
}

/**
 * Under shear the first side keeps its direction, and the box grows to hold the sheared one.
 * @type {(center: Point, sides: Point[]) => Box}
 */
function boxHolding(center, sides) {
  /** @type {Point[]} */
  const axes = [];
  for (const side of [...sides, ...[[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(pointOf)]) {
    const rest = axes.reduce((left, axis) => along(left, axis, -dot(left, axis)), side);
    if (axes.length < 3 && !(lengthOf(rest) <= 1e-8 * lengthOf(side))) axes.push(unit(rest));
  }
  return { center, axes, halfSizes: axes.map((axis) => reachOf(sides, axis)) };
}

/** @type {(sides: readonly Point[], direction: Point) => number} */
function reachOf(sides, direction) {
  return sides.reduce((sum, side) => sum + Math.abs(dot(side, direction)), 0);
}

/** @type {(box: Box, local: readonly number[]) => Point} */
function placeIn({ center, axes }, local) {
  return axes.reduce((point, axis, i) => along(point, axis, local[i]), center);
}

/** @type {(box: Box) => Capsule[]} */
function edgesOf(box) {
  const corner = (/** @type {number} */ bits) => placeIn(box, box.halfSizes.map((half, i) => (bits >> i & 1 ? half : -half)));
  return [0, 1, 2, 3, 4, 5, 6].flatMap((from) =>
    [1, 2, 4].filter((bit) => !(from & bit)).map((bit) => ({ start: corner(from), end: corner(from | bit), radius: 0 })));
}

/**
 * A bullet touches a box when its centre reaches a face that is moved out by its radius, or comes that near an edge.
 * @type {(box: Box, from: Point, direction: Point, radius: number) => number}
 */
function travelToBox(box, from, direction, radius) {
  const toFaces = (/** @type {(axis: number) => number} */ growthAlong) => {
    let [entry, exit] = [0, Infinity];
    box.axes.forEach((axis, i) => {
      const [place, speed, half] = [dot(along(from, box.center, -1), axis), dot(direction, axis), box.halfSizes[i] + growthAlong(i)];
      const times = speed === 0 ? [-Infinity, Math.abs(place) <= half ? Infinity : -Infinity] : [(-half - place) / speed, (half - place) / speed];
      [entry, exit] = [Math.max(entry, Math.min(...times)), Math.min(exit, Math.max(...times))];
    });
    return entry <= exit ? entry : Infinity;
  };
  const toAround = toFaces(() => radius);
  if (radius === 0 || toAround === Infinity) return toAround;
  const toSides = [0, 1, 2].map((grown) => toFaces((axis) => (axis === grown ? radius : 0)));
  return Math.min(...toSides, ...edgesOf(box).map((edge) => travelTo(edge, from, direction, radius)));
}

/**
 * How far a point goes in a unit direction before it is within reach of the shape's axis; Infinity if never.
 * @type {(shape: Capsule, from: Point, direction: Point, reach: number) => number}
 */
function travelTo(shape, from, direction, reach) {
  if (distance(from, nearestOnAxis(shape, from)) <= reach) return 0;
  const offset = along(from, shape.start, -1);
  const toEnds = Math.min(timeToBall(offset, direction, reach), timeToBall(along(from, shape.end, -1), direction, reach));
  // Seen along the axis, the side is a circle.
  const axis = along(shape.end, shape.start, -1);
  const share = dot(offset, axis) / dot(axis, axis);
  const climb = dot(direction, axis) / dot(axis, axis);
  const toSide = timeToBall(along(offset, axis, -share), along(direction, axis, -climb), reach);
  const shareThen = share + climb * toSide;
  return shareThen >= 0 && shareThen <= 1 ? Math.min(toEnds, toSide) : toEnds;
}

/**
 * When a point enters a ball at the origin from outside; Infinity if never.
 * @type {(from: Point, velocity: Point, radius: number) => number}
 */
function timeToBall(from, velocity, radius) {
  const nearest = -dot(from, velocity) / dot(velocity, velocity);
  const gap = along(from, velocity, nearest);
  const time = nearest - Math.sqrt((radius * radius - dot(gap, gap)) / dot(velocity, velocity));
  return time >= 0 ? time : Infinity;
}

/** @type {(shape: Capsule, point: Point) => Point} */
function nearestOnAxis({ start, end }, point) {
  const axis = along(end, start, -1);
  return along(start, axis, Math.min(Math.max(dot(along(point, start, -1), axis) / dot(axis, axis) || 0, 0), 1));
}

/** @type {(from: Point, step: Point, times: number) => Point} */
function along(from, step, times) {
  return { x: from.x + step.x * times, y: from.y + step.y * times, z: from.z + step.z * times };
}

/** @type {(a: Point, b: Point) => number} */
function dot(a, b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** @type {(vector: Point) => number} */
function lengthOf(vector) {
  return Math.sqrt(dot(vector, vector));
}

/** @type {(a: Point, b: Point) => number} */
function distance(a, b) {
  return lengthOf(along(a, b, -1));
}

/** @type {(vector: Point) => Point} */
function unit(vector) {
  const length = lengthOf(vector) || 1;
  return { x: vector.x / length, y: vector.y / length, z: vector.z / length };
}

/** @type {(numbers: readonly number[]) => Point} */
function pointOf([x, y, z]) {
  return { x, y, z };
}

/** @type {(m: Matrix, point: Point) => Point} */
function moved(m, point) {
  return along(turned(m, point), { x: m[12], y: m[13], z: m[14] }, 1);
}

/** @type {(m: Matrix, vector: Point) => Point} */
function turned(m, { x, y, z }) {
  return { x: m[0] * x + m[4] * y + m[8] * z, y: m[1] * x + m[5] * y + m[9] * z, z: m[2] * x + m[6] * y + m[10] * z };
}

/** @type {(a: Matrix, b: Matrix) => Matrix} */
function product(a, b) {
  return identity.map((_, index) => {
    const row = index % 4;
    const column = index - row;
    return a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3];
  });
}

/**
 * A matrix multiplies a radius by the length of its longest basis vector.
 * @type {(m: Matrix) => number}
 */
function growthOf(m) {
  return Math.max(Math.hypot(m[0], m[1], m[2]), Math.hypot(m[4], m[5], m[6]), Math.hypot(m[8], m[9], m[10]));
}
