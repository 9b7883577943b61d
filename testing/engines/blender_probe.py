"""Reports each model with its exports as judge.js wants it. Blender runs it: `--python THIS -- FOLDER MODEL...`."""
import importlib
import json
import math
import re
import sys
from pathlib import Path
from typing import Any

# Blender's modules have no types that mypy can find.
bpy = importlib.import_module("bpy")
Vector = importlib.import_module("mathutils").Vector
Object = Any
Json = dict[str, object]

# Blender 3.4's importers use a name that Debian's NumPy has dropped.
setattr(importlib.import_module("numpy"), "bool", bool)


def imported_meshes(file: Path) -> list[Object]:
    before = set(bpy.data.objects)
    if file.suffix == ".fbx":
        bpy.ops.import_scene.fbx(filepath=str(file), use_anim=False)
    else:
        bpy.ops.import_scene.gltf(filepath=str(without_clips(file)))
    bpy.context.view_layer.update()
    return [one for one in bpy.context.scene.collection.objects if one not in before and one.type == "MESH"]


def without_clips(file: Path) -> Path:
    """The importer poses a model by its first clip, and cannot be told not to."""
    data = file.read_bytes()
    if b'"animations"' not in data:
        return file
    still = file.with_name("still" + file.suffix)
    still.write_bytes(data.replace(b'"animations"', b'"not_played"', 1))
    return still


def vertices_of(mesh: Object) -> list[Object]:
    posed = mesh.evaluated_get(bpy.context.evaluated_depsgraph_get())
    used = {index for polygon in posed.data.polygons for index in polygon.vertices}
    return [posed.matrix_world @ posed.data.vertices[index].co for index in sorted(used)]


def shape_of(mesh: Object) -> Json:
    """A capsule lies along its object's z, once Blender has turned y up into that."""
    if len(mesh.data.polygons) == 12:
        sides = mesh.matrix_world.to_3x3().transposed()
        return {"center": list(mesh.matrix_world.translation), "sides": [list(side) for side in sides]}
    height, radius = mesh.dimensions.z, max((vertex.co.xy.length for vertex in mesh.data.vertices)) * mesh.scale.x
    half = mesh.matrix_world.to_quaternion() @ Vector((0, 0, max(0.0, height / 2 - radius)))
    center = mesh.matrix_world.translation
    return {"start": list(center - half), "end": list(center + half), "radius": radius}


def shoot(target: Object, number: int, reach: float) -> Json:
    direction = Vector((math.sin(2.4 * number), math.sin(1.7 * number + 1), math.cos(2.4 * number))).normalized()
    start = target - reach * direction
    shot: Json = {"from": list(start), "to": list(target)}
    is_hit, point, _, _, struck, _ = bpy.context.scene.ray_cast(bpy.context.evaluated_depsgraph_get(), start, direction)
    if is_hit:
        hitbox = struck["hitbox"]
        shot |= {"point": list(point), "zone": hitbox["zone"], "damage": hitbox["hitProperties"]["damage"]}
    return shot


def unreal_complaints(meshes: list[Object], file: Path) -> list[str]:
    """Each shape must be named after a mesh, and lie near that one."""
    by_name = {mesh.name: mesh for mesh in meshes}
    complaints = []
    for shape in imported_meshes(file):
        match = re.fullmatch(r"U(?:SP|CP|BX)_(.*)_\d\d+", shape.name)
        if not match or match[1] not in by_name:
            complaints.append(f"{shape.name} is named after no mesh")
        elif all((point - shape.location).length > shape.dimensions.length for point in vertices_of(by_name[match[1]])):
            complaints.append(f"{shape.name} is far from its mesh")
        bpy.data.objects.remove(shape)
    return complaints


def probe(folder: Path, model: Path) -> Json:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    meshes = imported_meshes(model)
    vertices = [vertex for mesh in meshes for vertex in vertices_of(mesh)]
    complaints = unreal_complaints(meshes, folder / "unreal" / f"{model.stem}.hitboxes.glb")
    for mesh in meshes:
        bpy.data.objects.remove(mesh)

    shapes = imported_meshes(folder / f"{model.stem}.hitboxes.glb")
    reach = 6 * max((vertex - vertices[0]).length for vertex in vertices)
    return {"complaints": complaints, "moments": [{
        "clip": "", "vertices": [value for vertex in vertices for value in vertex],
        "shapes": [shape_of(shape) for shape in shapes],
        "shots": [shoot(shape.matrix_world.translation, number, reach) for number, shape in enumerate(shapes)]}]}


def main() -> None:
    folder, *models = map(Path, sys.argv[sys.argv.index("--") + 1:])
    for model in models:
        try:
            report = probe(folder, model)
        except RuntimeError as error:
            report = {"complaints": [str(error).strip().splitlines()[-1]], "moments": []}
        (folder / f"{model.stem}.report.json").write_text(json.dumps(report))


main()
