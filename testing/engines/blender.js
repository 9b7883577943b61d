// Blender imports each model and its `glb` exports itself.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { root, spherefit, work } from "./subjects.js";

/**
 * @param {import("./subjects.js").Subject[]} subjects
 * @returns {import("./judge.js").Report[]}
 */
export function inBlender(subjects) {
  const folder = path.join(work, "blender");
  const specs = subjects.map(({ specFile }) => specFile);
  fs.rmSync(folder, { recursive: true, force: true });
  spherefit("export", ...specs, "--format", "glb", "-o", `${folder}/`);
  const warnings = spherefit("export", ...specs, "--format", "glb", "--unreal", "-o", `${folder}/unreal/`).stderr;
  const probe = path.join(root, "testing/engines/blender_probe.py");
  const { stdout, stderr, error } = spawnSync(
    "blender", ["--background", "--factory-startup", "--python", probe, "--", folder, ...subjects.map(({ model }) => model)],
    // Debian's Blender takes its Python from the path.
    { encoding: "utf8", maxBuffer: 1 << 28, env: { ...process.env, PATH: `/usr/bin:${process.env.PATH}` } });
  if (error) throw error;
  fs.writeFileSync(path.join(folder, "probe.log"), stdout + stderr);
  return subjects.map(({ name }) => {
    const file = path.join(folder, `${name}.report.json`);
    /** @type {import("./judge.js").Report} */
    const { complaints, moments } = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : { complaints: [], moments: [] };
    // Where neither a node nor its mesh has a name, the export cannot know Blender's, and must say so.
    const warning = warnings.split("\n").find((line) => line.includes(`${path.sep}${name}.spheres.json: warning: The engine may not find`));
    const parts = warning?.split("repeated names: ")[1].split(", ") ?? [];
    const wasWarnedOf = (/** @type {string} */ complaint) =>
      parts.includes(/^U(?:SP|CP|BX)_(.*)_\d+ is named after no mesh/.exec(complaint)?.[1] ?? "");
    return { complaints: complaints.filter((complaint) => !wasWarnedOf(complaint)), moments };
  });
}
