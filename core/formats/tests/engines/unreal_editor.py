"""An editor that runs export.py twice on the mesh of input.json, and prints the shapes in the mesh's space."""
import json
import math
import runpy

import unreal

with open("input.json", encoding="utf-8") as file:
    given = json.load(file)
if not given["canAddBodies"]:
    del unreal.ToolsetRegistry
asset = unreal.PhysicsAsset()
for bone in given["bodies"]:
    asset.add_body(bone, [unreal.KSphylElem()])
unreal.EditorUtilityLibrary.selection = [unreal.SkeletalMesh(given["bones"], asset)]
for _ in range(2):
    runpy.run_path("export.py", run_name="__main__")

for body in asset.bodies.values():
    bone = body.get_editor_property("bone_name")
    world = next(unreal.Transform(one["world"]) for one in given["bones"] if one["name"] == bone)
    scale = math.hypot(*world.matrix[:3])
    for kind in ("sphere_elems", "box_elems", "sphyl_elems"):
        for element in body.get_editor_property("agg_geom").get_editor_property(kind):
            has = element.properties

            def placed(axis: int, way: float) -> unreal.Triple:
                step = has.get("rotation", unreal.Rotator()).axes()[axis]
                local = unreal.Vector(*(at + way * by for at, by in zip(has["center"].to_tuple(), step)))
                return world.transform_location(local).to_tuple()

            if kind == "box_elems":
                center = placed(0, 0)
                numbers = [*center, *(to - at for axis, size in enumerate("xyz")
                                      for to, at in zip(placed(axis, has[size] / 2), center))]
            else:
                half = has.get("length", 0) / 2
                numbers = [*placed(2, -half), *placed(2, half), has["radius"] * scale]
            print("element", json.dumps({"name": has["name"], "bone": bone, "numbers": numbers,
                                         "collision": has["collision_enabled"].name}))
