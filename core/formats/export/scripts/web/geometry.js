// What hitboxes.js knows of shapes and matrices.

/**
 * @typedef {{ x: number, y: number, z: number }} Point
 * @typedef {ArrayLike<number>} Matrix Sixteen numbers, with the translation at 12 to 14.
 * @typedef {{ start: Point, end: Point, radius: number }} Capsule
 * @typedef {{ center: Point, axes: readonly Point[], halfSizes: readonly number[] }} Box
 * @typedef {Capsule & { box?: Box }} Solid Of a box, the capsule only lies around it.
 */

export const zero = { x: 0, y: 0, z: 0 };
export const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/**
 * How far a bullet's centre goes in a unit direction before it touches; Infinity if never.
 * @type {(shape: Solid, from: Point, direction: Point, radius: number) => number}
 */
export function travelInto(shape, from, direction, radius) {
  return shape.box ? travelToBox(shape.box, from, direction, radius) : travelTo(shape, from, direction, shape.radius + radius);
}

/**
 * A point of the second shape where the two meet. A box meets another only where an edge of one does.
 * @type {(one: Solid, other: Solid) => Point | undefined}
 */
export function meetingOf(one, other) {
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
export function solidBox(center, sides) {
  const box = boxHolding(center, sides);
  const [length, width, height] = box.halfSizes;
  const [start, end] = [-length, length].map((way) => along(center, box.axes[0], way));
  return { start, end, radius: Math.hypot(width, height), box };
}

/**
 * A matrix on its way to another, as a rigid body goes: it turns about one axis, and slides along it.
 * @type {(from: Matrix, to: Matrix) => (share: number) => Matrix}
 */
export function screwBetween(from, to) {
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
export function contactOn(shape, near) {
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
export function along(from, step, times) {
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
export function lengthOf(vector) {
  return Math.sqrt(dot(vector, vector));
}

/** @type {(a: Point, b: Point) => number} */
export function distance(a, b) {
  return lengthOf(along(a, b, -1));
}

/** @type {(vector: Point) => Point} */
export function unit(vector) {
  const length = lengthOf(vector) || 1;
  return { x: vector.x / length, y: vector.y / length, z: vector.z / length };
}

/** @type {(numbers: readonly number[]) => Point} */
export function pointOf([x, y, z]) {
  return { x, y, z };
}

/** @type {(m: Matrix, point: Point) => Point} */
export function moved(m, point) {
  return along(turned(m, point), { x: m[12], y: m[13], z: m[14] }, 1);
}

/** @type {(m: Matrix, vector: Point) => Point} */
export function turned(m, { x, y, z }) {
  return { x: m[0] * x + m[4] * y + m[8] * z, y: m[1] * x + m[5] * y + m[9] * z, z: m[2] * x + m[6] * y + m[10] * z };
}

/** @type {(a: Matrix, b: Matrix) => Matrix} */
export function product(a, b) {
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
export function growthOf(m) {
  return Math.max(Math.hypot(m[0], m[1], m[2]), Math.hypot(m[4], m[5], m[6]), Math.hypot(m[8], m[9], m[10]));
}
