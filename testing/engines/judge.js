// Judges what an engine reports of a model with its export. All is in the engine's world space.
import { Box3, Line3, Vector3 } from "three";
import { atRestOnly } from "./exceptions.js";
import { answersOf, boxAround, diagonalOf } from "./subjects.js";

/**
 * @typedef {{ center: number[], sides: number[][] }} Box Each side goes from the centre to a face.
 * @typedef {{ start: number[], end: number[], radius: number } | Box} Shape
 * @typedef {{ from: number[], to: number[], point?: number[], zone?: string, damage?: number }} Shot
 *
 * @typedef {object} Moment
 * @property {string} clip Empty at rest.
 * @property {number[]} vertices As the engine skins them.
 * @property {Shape[]} shapes In the spec's order.
 * @property {Shot[]} shots Each goes from afar through a shape.
 *
 * @typedef {{ complaints: string[], moments: Moment[] }} Report
 * @typedef {{ cover: number, size: number, shots: number, rightShots: number }} Figures
 */

/** Engines round vertices, and the fit covers clips only at the moments that it samples. Shares of the radius. */
const slack = { rest: 0.002, clip: 0.01 };
/** The shapes' box over the mesh's, as a share of what the spec has at rest. A pose changes both boxes. */
const sizes = { rest: [0.99, 1.01], clip: [0.4, 1.6] };

/** @type {(numbers: number[], first?: number) => Vector3} */
const pointOf = (numbers, first = 0) => new Vector3().fromArray(numbers, first);

/** @type {(numbers: number[]) => Vector3[]} */
const pointsOf = (numbers) => Array.from({ length: numbers.length / 3 }, (_, index) => pointOf(numbers, 3 * index));

/** @param {Shape} shape */
function distanceTo(shape) {
  if ("sides" in shape) {
    const sides = shape.sides.map((side) => ({ axis: pointOf(side).normalize(), half: pointOf(side).length() }));
    return (/** @type {Vector3} */ point) => {
      const beyond = sides.map(({ axis, half }) => Math.abs(axis.dot(point) - axis.dot(pointOf(shape.center))) - half);
      return Math.hypot(...beyond.map((gap) => Math.max(gap, 0))) + Math.min(Math.max(...beyond), 0);
    };
  }
  const { start, end, radius } = shape;
  const axis = new Line3(pointOf(start), pointOf(end));
  const nearest = pointOf(start);
  return (/** @type {Vector3} */ point) =>
    (axis.distanceSq() > 0 ? axis.closestPointToPoint(point, true, nearest) : nearest).distanceTo(point) - radius;
}

/**
 * @param {Moment} moment
 * @param {ReturnType<typeof answersOf>} answers
 * @param {number} facets How far inside a shape the engine's stand-in for it may lie, as a share of its radius.
 * @returns {Figures}
 */
function measure({ clip, vertices, shapes, shots }, answers, facets) {
  const points = pointsOf(vertices);
  const radius = diagonalOf(new Box3().setFromPoints(points)) / 2;
  const distances = shapes.map(distanceTo);
  const isCovered = (/** @type {Vector3} */ point) =>
    distances.some((distance) => distance(point) <= (clip ? slack.clip : slack.rest) * radius);

  // A shot is right if it stops on a shape with that zone and damage, and has passed through no other.
  const isRight = (/** @type {Shot} */ { from, point, zone, damage }) => {
    if (!point) return false;
    const margins = shapes.map((shape) => slack.rest * radius + ("radius" in shape ? facets * shape.radius : 0));
    const isOnShape = answers.some((answer, index) =>
      answer.zone === zone && answer.damage === damage && Math.abs(distances[index](pointOf(point))) <= margins[index]);
    const path = Array.from({ length: 400 }, (_, step) => pointOf(point).lerp(pointOf(from), step / 400));
    return isOnShape && path.every((passed) => distances.every((distance, index) => distance(passed) >= -margins[index]));
  };
  return {
    cover: points.filter(isCovered).length / points.length,
    size: diagonalOf(boxAround(shapes)) / (2 * radius),
    shots: shots.length,
    rightShots: shots.filter(isRight).length,
  };
}

/**
 * @param {import("./subjects.js").Subject} subject
 * @param {Report} report
 * @returns {{ summary: string, faults: string[] }}
 */
export function judge({ name, spec, meshBox, shapesBox }, report, facets = 0) {
  const moments = report.moments.filter(({ clip }) => !(clip && name in atRestOnly));
  const answers = answersOf(spec);
  const faults = [...report.complaints];
  if (moments.length === 0 || moments.some(({ shapes }) => shapes.length !== answers.length))
    return { summary: "", faults: [...faults, `the engine does not have the spec's ${answers.length} shapes`] };
  const figures = moments.map((moment) => measure(moment, answers, facets));
  figures.forEach(({ cover, size, shots, rightShots }, index) => {
    const when = moments[index].clip ? `in "${moments[index].clip}"` : "at rest";
    if (cover !== 1) faults.push(`${when} the shapes cover ${percent(cover)} of the vertices`);
    const [least, most] = sizes[moments[index].clip ? "clip" : "rest"].map((share) => share * diagonalOf(shapesBox) / diagonalOf(meshBox));
    if (!(size >= least && size <= most)) faults.push(`${when} the shapes are ${size.toFixed(2)} times the mesh's size`);
    if (shots === 0 || rightShots < shots) faults.push(`${when} ${rightShots} of ${shots} rays name their zone and damage`);
  });
  const [rest, ...inClips] = figures;
  const sum = (/** @type {"shots" | "rightShots"} */ key) => figures.reduce((total, one) => total + one[key], 0);
  const summary = [
    `rest ${percent(rest.cover)}`,
    `clips ${inClips.length > 0 ? percent(Math.min(...inClips.map(({ cover }) => cover))) : "-"}`,
    `size ${rest.size.toFixed(2)}`,
    `rays ${sum("rightShots")}/${sum("shots")}`,
  ];
  return { summary: summary.map((column) => column.padEnd(14)).join(""), faults };
}

/**
 * Whether the engine's mesh has other proportions than the file's, or another place, in any unit and up axis.
 * @param {import("./subjects.js").Subject} subject
 * @param {Report} report
 */
export function isMisshapen({ meshBox }, { moments }) {
  const marks = (/** @type {Box3} */ box) => [box.getSize(new Vector3()), box.getCenter(new Vector3())]
    .flatMap((vector) => vector.toArray().map((length) => Math.abs(length) / diagonalOf(box)).sort((a, b) => a - b));
  const ours = marks(meshBox);
  return marks(new Box3().setFromPoints(pointsOf(moments[0].vertices))).some((mark, index) => Math.abs(mark - ours[index]) > slack.rest);
}

/** @type {(share: number) => string} */
const percent = (share) => `${Math.floor(share * 10000) / 100}%`;
