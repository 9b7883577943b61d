// Godot imports each model itself, and a scene has the export under it as the manual says.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { root, spherefit, work } from "./subjects.js";

/**
 * @typedef {import("./subjects.js").Subject} Subject
 * @typedef {import("./judge.js").Report} Report
 */

/** Godot's own checks of a script, which are on by default. */
const warningsAsErrors = `[debug]\n${[
  "confusable_local_declaration", "confusable_local_usage", "incompatible_ternary", "int_as_enum_without_cast",
  "integer_division", "narrowing_conversion", "redundant_await", "shadowed_global_identifier", "shadowed_variable",
  "shadowed_variable_base_class", "standalone_expression", "static_called_on_instance", "unassigned_variable",
  "unreachable_code", "unused_local_constant", "unused_parameter", "unused_private_class_variable", "unused_variable",
].map((warning) => `gdscript/warnings/${warning}=2\n`).join("")}`;

// Without a display, Godot 3.6 says this of some models.
const harmless = "ERROR: VisualServer attempted to free a NULL RID.";

/** @type {(output: string) => string[]} */
export const complaintsIn = (output) =>
  [...new Set(output.split("\n").filter((line) => /^(SCRIPT )?(ERROR|WARNING)/.test(line) && line !== harmless))];

/** @type {(project: string, program: string, ...words: string[]) => string} */
function run(project, program, ...words) {
  const { stdout, stderr, error } = spawnSync(program, [...words, "--path", project], {
    encoding: "utf8", maxBuffer: 1 << 28, timeout: 900_000,
    env: { ...process.env, LANG: "en_US.UTF-8", HOME: path.join(work, "home") },
  });
  if (error) throw error;
  return stdout + stderr;
}

/** @type {(project: string, ...words: string[]) => string} */
const godot4 = (project, ...words) => run(project, path.join(work, "godot/run"), "godot", "--headless", ...words);

/**
 * @param {string} name
 * @param {string} settings
 * @param {Subject[]} subjects
 */
function newProject(name, settings, subjects) {
  const project = path.join(work, name);
  fs.rmSync(project, { recursive: true, force: true });
  fs.mkdirSync(project, { recursive: true });
  fs.writeFileSync(path.join(project, "project.godot"), settings);
  for (const { model } of subjects) fs.copyFileSync(model, path.join(project, path.basename(model)));
  return project;
}

/**
 * What the probe has written, and all that Godot has said of the export while it looked at that subject.
 * @param {string} project
 * @param {string} output
 * @param {string} name
 * @returns {Report}
 */
function reportOf(project, output, name) {
  const said = output.split("\nsubject ").find((piece) => piece.startsWith(`${name}\n`)) ?? "";
  const file = path.join(project, `${name}.report.json`);
  return {
    complaints: complaintsIn(said),
    moments: fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : [],
  };
}

/**
 * Exports into the project, and writes a scene for each subject.
 * @param {string} project
 * @param {Subject[]} subjects
 * @param {3 | 4} version
 */
function addScenes(project, subjects, version) {
  spherefit("export", ...subjects.map(({ specFile }) => specFile), "--format", version === 4 ? "godot" : "godot3", "-o", project);
  for (const { name, model } of subjects)
    fs.writeFileSync(path.join(project, `${name}.scene.tscn`), `[gd_scene format=${version - 1}]
[ext_resource type="PackedScene" path="res://${path.basename(model)}" id=1]
[ext_resource type="PackedScene" path="res://${name}.hitboxes.tscn" id=2]
[node name="Model" instance=ExtResource(1)]
[node name="Hitboxes" parent="." instance=ExtResource(2)]
`);
}

/** @type {(project: string, subjects: Subject[], program: string[], probe: string) => Report[]} */
function probeWith(project, subjects, program, probe) {
  fs.copyFileSync(path.join(root, "testing/engines", probe), path.join(project, probe));
  // One stream, so that each message stays with its subject.
  const output = run(project, "sh", "-c", '"$@" 2>&1', "sh", ...program, "--fixed-fps", "60", "-s", probe);
  fs.writeFileSync(path.join(project, "probe.log"), output);
  return subjects.map(({ name }) => reportOf(project, output, name));
}

/**
 * @param {Subject[]} subjects
 * @param {string} physics
 * @param {(project: string) => void} [changeImports] Then Godot imports again.
 */
function inGodot4(subjects, physics, changeImports) {
  const settings = `config_version=5
[application]
run/flush_stdout_on_print=true
${warningsAsErrors}[importer_defaults]
scene={"meshes/generate_lods": false, "meshes/create_shadow_meshes": false, "meshes/ensure_tangents": false}
[physics]
3d/physics_engine="${physics}"
`;
  const project = newProject("godot4-project", settings, subjects);
  addScenes(project, subjects, 4);
  godot4(project, "--import");
  if (changeImports) {
    changeImports(project);
    godot4(project, "--import");
  }
  return probeWith(project, subjects, [path.join(work, "godot/run"), "godot", "--headless"], "probe4.gd");
}

/** @type {(project: string, model: string, key: string, value: string) => void} */
function setImportOption(project, model, key, value) {
  const file = path.join(project, `${path.basename(model)}.import`);
  const { atime, mtimeMs } = fs.statSync(file);
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(new RegExp(`^${key}=.*`, "m"), `${key}=${value}`));
  // Godot compares whole seconds, and would not see a change made in the second of its import.
  fs.utimesSync(file, atime, new Date(mtimeMs + 1000));
}

/** @param {Subject[]} subjects */
export function inGodot4WithJolt(subjects) {
  return inGodot4(subjects, "Jolt Physics");
}

/**
 * A model whose export warns of shapes too thin for its rays is imported again at a root scale of 100, and exported
 * again with that scale.
 * @param {Subject[]} subjects
 */
export function inGodot4WithItsOwnPhysics(subjects) {
  return inGodot4(subjects, "GodotPhysics3D", (project) => {
    for (const { model, specFile, metresPerUnit } of subjects) {
      if (!spherefit("export", specFile, "--format", "godot").stderr.includes("Godot Physics misjudges")) continue;
      setImportOption(project, model, "nodes/root_scale", "100.0");
      spherefit("export", specFile, "--format", "godot", "--scale", `${100 * metresPerUnit}`, "-o", project);
    }
  });
}

/** @param {Subject[]} subjects */
export function inGodot4WithHelperNodes(subjects) {
  return inGodot4(subjects, "Jolt Physics", (project) => {
    for (const { model } of subjects) setImportOption(project, model, "fbx/allow_geometry_helper_nodes", "true");
  });
}

/** @param {Subject[]} subjects */
export function inGodot4Retargeted(subjects) {
  return inGodot4(subjects, "DEFAULT", retargetRobot);
}

/**
 * Has Godot retarget the example's robot to its humanoid, which renames the bones and turns their axes.
 * @param {string} project
 */
function retargetRobot(project) {
  const limbs = { UpperArm: "upper_arm", LowerArm: "forearm", UpperLeg: "thigh", LowerLeg: "shin" };
  const bones = [["Hips", "hips"], ["Spine", "chest"], ["Head", "head"], ...["Left", "Right"].flatMap((side) =>
    Object.entries(limbs).map(([theirs, ours]) => [side + theirs, `${ours}.${side[0]}`]))];
  fs.writeFileSync(path.join(project, "bones.tres"), `[gd_resource type="BoneMap" format=3]
[sub_resource type="SkeletonProfileHumanoid" id="1"]
[resource]
profile = SubResource("1")
${bones.map(([theirs, ours]) => `bone_map/${theirs} = &"${ours}"\n`).join("")}`);
  const options = '{"nodes": {"PATH:Skeleton3D": {"retarget/bone_map": Resource("res://bones.tres")}}}';
  setImportOption(project, "robot.glb", "_subresources", options);
  fs.writeFileSync(path.join(project, "robot.bone"), "LeftLowerArm");
}

/**
 * A copy of examples/godot, imported, with a script of this folder.
 * @type {(physics: string, script: string) => { project: string, play: () => string }}
 */
export function exampleWith(physics, script) {
  const project = newProject("godot4-example", "", []);
  fs.cpSync(path.join(root, "examples/godot"), project, { recursive: true });
  fs.appendFileSync(path.join(project, "project.godot"), `${warningsAsErrors}[physics]\n3d/physics_engine="${physics}"\n`);
  fs.copyFileSync(path.join(root, "testing/engines", script), path.join(project, script));
  godot4(project, "--import");
  return { project, play: () => godot4(project, "--fixed-fps", "60", "-s", script) };
}

/** @param {Subject[]} subjects */
export function inGodot3(subjects) {
  const settings = `config_version=4
[logging]
file_logging/enable_file_logging=false
[physics]
3d/physics_engine="GodotPhysics"
`;
  const project = newProject("godot3-project", settings, subjects);
  // Only an export waits until the import is done. There is no such preset.
  run(project, "godot3-server", "--export-pack", "none", "none.pck");
  addScenes(project, subjects, 3);
  return probeWith(project, subjects, ["stdbuf", "-oL", "godot3-server"], "probe3.gd");
}
