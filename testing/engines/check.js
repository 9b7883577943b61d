// Has real engines import models and their exports, and judges where the shapes land. `./dev engines` starts it.
//
// usage: node check.js [three|godot|godot3|blender]... [MODEL_NAME|game|cost]...
import fs from "node:fs";
import path from "node:path";
import { inBlender } from "./blender.js";
import { misread, misreadings } from "./exceptions.js";
import { complaintsOfTheCost, complaintsOfTheGame } from "./game.js";
import { inGodot3, inGodot4Retargeted, inGodot4WithHelperNodes, inGodot4WithItsOwnPhysics, inGodot4WithJolt } from "./godot.js";
import { isMisshapen, judge } from "./judge.js";
import { modelFiles, spherefit, subjectOf } from "./subjects.js";
import { inThree } from "./three.js";

/**
 * @typedef {import("./subjects.js").Subject} Subject
 * @typedef {import("./judge.js").Report} Report
 * @typedef {import("./exceptions.js").Misreading} Misreading
 * @typedef {object} Trial
 * @property {string} engine
 * @property {string} title
 * @property {(file: string) => boolean} reads
 * @property {(subjects: Subject[]) => Report[] | Promise<Report[]>} run
 * @property {number} [facets]
 * @property {Misreading} [cures] The import is set up as that warning advises.
 */

/** @param {Subject[]} subjects */
async function eachInThree(subjects) {
  const reports = [];
  for (const subject of subjects) reports.push(await inThree(subject).catch((error) => ({ complaints: [`${error}`], moments: [] })));
  return reports;
}

/** @type {(file: string, pattern: RegExp) => boolean} */
const holds = (file, pattern) => fs.readFileSync(file, "latin1").search(pattern) >= 0;
/** @type {(file: string) => boolean} */
const isGltfOrBinaryFbx = (file) => /\.gl(b|tf)$/.test(file) || holds(file, /^Kaydara FBX Binary/);

/** @type {Trial[]} */
const trials = [
  // FBXLoader reads text only as Autodesk's tools indent it.
  { engine: "three", title: "three.js", reads: (file) => isGltfOrBinaryFbx(file) || holds(file, /\n\tC: /), run: eachInThree },
  { engine: "godot", title: "Godot 4 with Jolt", reads: () => true, run: inGodot4WithJolt },
  { engine: "godot", title: "Godot 4 with Godot Physics", reads: () => true, run: inGodot4WithItsOwnPhysics },
  { engine: "godot", title: "Godot 4, retargeted", reads: (file) => file.endsWith("robot.glb"), run: inGodot4Retargeted },
  {
    engine: "godot", title: "Godot 4 with geometry helper nodes", run: inGodot4WithHelperNodes, cures: misreadings.offsetInstances,
    reads: (file) => file.endsWith(".fbx") && /offset|geometry|pivot/.test(path.basename(file)),
  },
  { engine: "godot3", title: "Godot 3", reads: (file) => !file.endsWith(".fbx"), run: inGodot3 },
  { engine: "blender", title: "Blender", reads: isGltfOrBinaryFbx, run: inBlender, facets: 0.03 },
];

/** @type {Record<string, string>} */
const formatOfEngine = { three: "js", godot: "godot", godot3: "godot3", blender: "glb" };

/**
 * The export must warn of what the engine is known to misread in this model, and of nothing else.
 * @type {(engine: string, subject: Subject) => string[]}
 */
function faultsInWarnings(engine, { name, specFile }) {
  const { stderr } = spherefit("export", specFile, "--format", formatOfEngine[engine]);
  return Object.values(misreadings).flatMap((/** @type {Misreading} */ one) => {
    const isDue = misread[engine][name]?.some(({ warning }) => warning === one.warning) ?? false;
    if (stderr.includes(one.warning) === isDue) return [];
    return [`the export ${isDue ? "does not warn" : "warns"} that the engine ${one.deed}`];
  });
}

const words = process.argv.slice(2);
const engines = words.filter((word) => trials.some(({ engine }) => engine === word));
const names = words.filter((word) => !engines.includes(word));
const files = modelFiles().filter((file) => names.length === 0 || names.includes(path.parse(file).name));
const all = files.map(subjectOf);
const counts = { passed: 0, failed: 0 };
for (const trial of trials.filter(({ engine }) => engines.length === 0 || engines.includes(engine))) {
  const subjects = all.filter(({ model }) => trial.reads(model));
  if (subjects.length === 0) continue;
  console.log(`\n${trial.title}`);
  const reports = await trial.run(subjects);
  subjects.forEach((subject, index) => {
    const { summary, faults: misses } = judge(subject, reports[index], trial.facets);
    const line = `  ${path.basename(subject.model).padEnd(48)}${summary}`;
    const known = misread[trial.engine][subject.name]?.filter((one) => one !== trial.cures) ?? [];
    const isExcused = summary !== "" && known.some(({ keepsTheBox }) => keepsTheBox || isMisshapen(subject, reports[index]));
    const faults = [...(isExcused ? [] : misses), ...faultsInWarnings(trial.engine, subject)];
    if (isExcused && faults.length === 0) return console.log(`${line}not counted: the engine ${known.map(({ deed }) => deed).join(", and ")}`);
    console.log([faults.length > 0 ? `${line}FAILED` : line.trimEnd(), ...faults].join("\n      "));
    counts[faults.length > 0 ? "failed" : "passed"] += 1;
  });
}
for (const [name, check] of Object.entries({ game: complaintsOfTheGame, cost: complaintsOfTheCost })) {
  if ((engines.length > 0 && !engines.includes("godot")) || (names.length > 0 && !names.includes(name))) continue;
  const complaints = check();
  console.log([`\nThe Godot example's ${name}: ${complaints.length > 0 ? "FAILED" : "passed"}`, ...complaints].join("\n      "));
  counts[complaints.length > 0 ? "failed" : "passed"] += 1;
}
console.log(`\n${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 || counts.passed === 0 ? 1 : 0;
