// Hitboxes, exported by SphereFit. Edits are lost at the next export; change the spec 'examples/robot/robot.spheres.json'.
// @ts-check

/**
 * @typedef {{ x: number, y: number, z: number }} Point
 * @typedef {ArrayLike<number>} Matrix Sixteen numbers, with the translation at 12 to 14.
 * @typedef {{ start: Point, end: Point, radius: number }} Capsule
 * @typedef {{ center: Point, axes: readonly Point[], halfSizes: readonly number[] }} Box
 * @typedef {Capsule & { box?: Box }} Solid Of a box, the capsule only lies around it.
 */

const zero = { x: 0, y: 0, z: 0 };
const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/**
 * How far a bullet's centre goes in a unit direction before it touches; Infinity if never.
 * @type {(shape: Solid, from: Point, direction: Point, radius: number) => number}
 */
function travelInto(shape, from, direction, radius) {
  return shape.box ? travelToBox(shape.box, from, direction, radius) : travelTo(shape, from, direction, shape.radius + radius);
}

/**
 * A point of the second shape where the two meet. A box meets another only where an edge of one does.
 * @type {(one: Solid, other: Solid) => Point | undefined}
 */
function meetingOf(one, other) {
  const gap = distance(along(one.start, one.end, 1), along(other.start, other.end, 1)) - distance(one.start, one.end) - distance(other.start, other.end);
  if (!(gap <= 2 * (one.radius + other.radius))) return undefined;
  /** @type {(edges: Capsule[], shape: Solid) => Point | undefined} */
  const firstOf = (edges, shape) => {
    for (const { start, end, radius } of edges) {
      const direction = unit(along(end, start, -1));
      const travel = travelInto(shape, start, direction, radius);
      if (travel <= distance(start, end)) return along(start, direction, travel);
    }
    return undefined;
  };
  const near = !one.box ? firstOf([one], other) :
    !other.box ? firstOf([other], one) : firstOf(edgesOf(one.box), other) ?? firstOf(edgesOf(other.box), one);
  return near && contactOn(other, near).point;
}

/** @type {(center: Point, sides: Point[]) => Solid} */
function solidBox(center, sides) {
  const box = boxHolding(center, sides);
  const [length, width, height] = box.halfSizes;
  const [start, end] = [-length, length].map((way) => along(center, box.axes[0], way));
  return { start, end, radius: Math.hypot(width, height), box };
}

/**
 * A matrix on its way to another, as a rigid body goes: it turns about one axis, and slides along it.
 * @type {(from: Matrix, to: Matrix) => (share: number) => Matrix}
 */
function screwBetween(from, to) {
  const columnsOf = (/** @type {Matrix} */ m) => [0, 4, 8, 12].map((i) => pointOf([m[i], m[i + 1], m[i + 2]]));
  const [before, after] = [columnsOf(from), columnsOf(to)];
  const [old, now] = [before, after].map((columns) => boxHolding(zero, columns.slice(0, 3)).axes);
  const spin = old.reduce((sum, axis, i) => along(sum, cross(axis, now[i]), 1), zero);
  const angle = Math.atan2(lengthOf(spin), old.reduce((sum, axis, i) => sum + dot(axis, now[i]), -1));
  const axis = unit(spin);
  /** @type {(vector: Point, by: number) => Point} */
  const spun = (vector, by) => along(along(vector, cross(axis, vector), Math.sin(by)), cross(axis, cross(axis, vector)), 1 - Math.cos(by));
  const path = along(after[3], before[3], -1);
  const across = along(path, axis, -dot(path, axis));
  return (share) => {
    const columns = [0, 1, 2].map((i) => along(along(zero, spun(before[i], angle * share), 1 - share), spun(after[i], angle * (share - 1)), share));
    const chord = angle < 1e-6 ? share : Math.sin(angle * share / 2) / Math.sin(angle / 2);
    columns.push(along(along(before[3], axis, dot(path, axis) * share), spun(across, angle * (share - 1) / 2), chord));
    return columns.flatMap(({ x, y, z }, i) => [x, y, z, Number(i === 3)]);
  };
}

/**
 * The point of a shape that is nearest to one outside it or on it, and the normal there.
 * @type {(shape: Solid, near: Point) => { point: Point, normal: Point }}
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

/** @type {(a: Point, b: Point) => Point} */
function cross(a, b) {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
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
  { name: "head", color: "#ff5c5c", properties: {"damage":4} },
  { name: "body", color: "#ffc857", properties: {"damage":1} },
  { name: "arms", color: "#4da3ff", properties: {"damage":0.7} },
  { name: "legs", color: "#7dd957", properties: {"damage":0.5} },
  { name: "shield", color: "#b48cff", properties: {"damage":0} },
];

/** @type {readonly ShapeSet[]} The body first. */
export const sets = [
  {"name": "body", "role": "hurt", "on": true, "properties": {}},
  {"name": "fist", "role": "attack", "on": false, "properties": {"damage":20}},
  {"name": "guard", "role": "block", "on": false, "properties": {}},
];

/** @type {readonly ClipWindow[]} */
export const windows = [
  {"clip": "Punch", "set": "fist", "from": 0.3, "to": 0.5, "on": true, "properties": {}},
  {"clip": "Block", "set": "guard", "from": 0.133333, "to": 0.733333, "on": true, "properties": {}},
  {"clip": "Dodge", "set": "body", "from": 0.2, "to": 0.6, "on": false, "properties": {}},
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
      { name: "Middle", color: "#4da3ff", zone: "body", set: sets[0], properties: {"damage":1}, start: [0.07757321, 0.01998514, 3.7550926e-06], end: [-0.07752768, 0.020024598, -1.3053417e-05], radius: 0.12429833 },
    ],
  },
  {
    name: "chest", color: "#ff705e", node: 1,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1.0799999, 0, 1],
    shapes: [
      { name: "Middle 1", color: "#ff705e", zone: "body", set: sets[0], properties: {"damage":1}, start: [-0.051727816, 0.15027797, 5.9604645e-07], end: [0.051649153, 0.24952851, -4.1127205e-06], radius: 0.18812302 },
      { name: "Middle 2", color: "#ff705e", zone: "body", set: sets[0], properties: {"damage":1}, start: [-0.055064023, 0.24479128, 8.776784e-05], end: [0.055171728, 0.15513659, 9.265542e-05], radius: 0.18855697 },
    ],
  },
  {
    name: "head", color: "#7dd957", node: 2,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1.5, 0, 1],
    shapes: [
      { name: "Middle", color: "#7dd957", zone: "head", set: sets[0], properties: {"damage":4}, start: [1.8492341e-05, 0.15997529, 1.3962388e-05], end: [1.8492341e-05, 0.15997529, 1.3962388e-05], radius: 0.17907682 },
    ],
  },
  {
    name: "Visor", color: "#ffc247", node: 3,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1.5, 0, 1],
    shapes: [
      { name: "Back", color: "#ffc247", zone: "head", set: sets[0], properties: {"damage":10}, start: [-0.037369244, 0.17021799, 0.060413286], end: [0.036833137, 0.16983676, 0.060778037], radius: 0.111417815 },
    ],
  },
  {
    name: "upper_arm.L", color: "#b98cff", node: 4,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.31, 1.42, 0, 1],
    shapes: [
      { name: "Middle", color: "#b98cff", zone: "arms", set: sets[0], properties: {"damage":0.7}, start: [-0.003337592, -0.008183241, 9.715557e-06], end: [0.0033028573, -0.23188663, -1.4424324e-05], radius: 0.07225761 },
    ],
  },
  {
    name: "forearm.L", color: "#3fd6c8", node: 5,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.31, 1.13, 0, 1],
    shapes: [
      { name: "Middle", color: "#3fd6c8", zone: "arms", set: sets[0], properties: {"damage":0.7}, start: [0.030298188, -0.05886984, 0.00022350252], end: [0.031873286, -0.28229845, -0.00027036667], radius: 0.09389744 },
    ],
  },
  {
    name: "Shield", color: "#ff85c2", node: 6,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.31, 1.13, 0, 1],
    shapes: [
      { name: "Front upper", color: "#ff85c2", zone: "shield", set: sets[0], properties: {"damage":0}, start: [0.065432064, -0.19445449, 0.10581243], end: [0.06743831, -0.03655827, 0.09231952], radius: 0.070986405 },
      { name: "Front lower", color: "#ff85c2", zone: "shield", set: sets[0], properties: {"damage":0}, start: [0.07193846, -0.30176592, 0.07103473], end: [0.06620199, -0.24531269, 0.10067877], radius: 0.072642155 },
      { name: "Middle", color: "#ff85c2", zone: "shield", set: sets[0], properties: {"damage":0}, start: [0.05349394, -0.019168615, 0.007511407], end: [0.061864637, -0.3025365, -0.008480296], radius: 0.08861142 },
      { name: "Back 1", color: "#ff85c2", zone: "shield", set: sets[0], properties: {"damage":0}, start: [0.08028417, -0.31465435, -0.084248856], end: [0.07752944, -0.022128224, -0.0776514], radius: 0.05746386 },
      { name: "Back 2", color: "#ff85c2", zone: "shield", set: sets[0], properties: {"damage":0}, start: [0.083148666, -0.28976965, -0.13879734], end: [0.08349896, -0.04052174, -0.13513488], radius: 0.03363308 },
      { name: "Guard", color: "#ff85c2", zone: "shield", set: sets[2], properties: {"damage":0}, start: [0.11142256, -0.3920642, 0.0020217597], end: [0.11142256, 0.05406499, 0.0020217597], radius: 0.2116447, box: { center: [0.11142256, -0.16899961, 0.0020217597], sides: [[0, 0.2230646, 0], [0, 0, 0.20182036], [0.06373275, 0, 0]] } },
    ],
  },
  {
    name: "upper_arm.R", color: "#d4e05c", node: 7,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.31, 1.42, 0, 1],
    shapes: [
      { name: "Middle", color: "#d4e05c", zone: "arms", set: sets[0], properties: {"damage":0.7}, start: [-5.8203936e-05, -0.2300824, 4.2676926e-05], end: [9.788573e-05, -0.009991765, -4.1246414e-05], radius: 0.07227227 },
    ],
  },
  {
    name: "forearm.R", color: "#8594ff", node: 8,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.31, 1.13, 0, 1],
    shapes: [
      { name: "Middle", color: "#8594ff", zone: "arms", set: sets[0], properties: {"damage":0.7}, start: [-5.3226948e-05, -0.045708537, 4.5835972e-05], end: [5.7399273e-05, -0.2942056, -4.442036e-05], radius: 0.0666992 },
      { name: "Fist", color: "#8594ff", zone: "arms", set: sets[1], properties: {"damage":20}, start: [0, -0.303, 0], end: [0, -0.303, 0], radius: 0.085499994 },
    ],
  },
  {
    name: "thigh.L", color: "#e0a070", node: 9,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.12, 0.88, 0, 1],
    shapes: [
      { name: "Middle", color: "#e0a070", zone: "legs", set: sets[0], properties: {"damage":0.5}, start: [-0.00032903254, -0.07055086, -1.8030405e-05], end: [0.00032119453, -0.3293988, -1.0609627e-05], radius: 0.09449948 },
    ],
  },
  {
    name: "shin.L", color: "#4da3ff", node: 10,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.12, 0.47, 0, 1],
    shapes: [
      { name: "Middle", color: "#4da3ff", zone: "legs", set: sets[0], properties: {"damage":0.5}, start: [-2.5779009e-05, -0.3873684, 4.7028065e-05], end: [1.7032027e-05, -0.06253147, -4.1738153e-05], radius: 0.083374426 },
    ],
  },
  {
    name: "thigh.R", color: "#ff705e", node: 11,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.12, 0.88, 0, 1],
    shapes: [
      { name: "Middle", color: "#ff705e", zone: "legs", set: sets[0], properties: {"damage":0.5}, start: [-0.00036756694, -0.32943946, -0.000116318464], end: [0.00036354363, -0.07048839, 0.00011764467], radius: 0.0944876 },
    ],
  },
  {
    name: "shin.R", color: "#7dd957", node: 12,
    rest: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.12, 0.47, 0, 1],
    shapes: [
      { name: "Middle", color: "#7dd957", zone: "legs", set: sets[0], properties: {"damage":0.5}, start: [2.0965934e-05, -0.06252405, -2.4989247e-05], end: [-1.6704202e-05, -0.38736522, 2.3454428e-05], radius: 0.08337151 },
    ],
  },
];

const windowLeeway = 1e-6;
/** @type {Matrix} */
const modelToTop = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
/** @type {Matrix} */
const modelToRoot = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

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
