# coding: utf-8
# BANNER
"""Select the skeletal mesh in Unreal's Content Browser, and choose Tools > Execute Python Script."""
import itertools
import json
import math
import os
from typing import Any, Optional

import unreal

Vector = tuple[float, float, float]
Row = dict[str, Any]
true, false, null = True, False, None  # The rows are JSON.

# The model file's nodes, parents first, and where each rests in the model's space.
NODES: list[Row] = [
    # NODES
]

# In that space too. A box has its centre as both ends, and `sides` from there to a face, the longest first.
SHAPES: list[Row] = [
    # SHAPES
]

SETS: list[Row] = [
    # SETS
]

WINDOWS: list[Row] = [
    # WINDOWS
]

# Where the import is known to take x, y and z of a model with y up. It counts where a skeleton fits several ways alike.
USUAL_AXES: list[Vector] = [(1.0, 0.0, 0.0), (0.0, 0.0, 1.0), (0.0, 1.0, 0.0)]

TOOLSET = "PhysicsToolsets.PhysicsAssetToolset"
MOST_BODIES = 4096
KINDS = ("sphere_elems", "box_elems", "sphyl_elems")  # In the order in which a hit's element index counts them.
OTHER_KINDS = ("convex_elems", "tapered_capsule_elems")
ORIGIN = (0.0, 0.0, 0.0)
AXES = [(1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)]


class Refusal(Exception):
    pass


def along(start: Vector, step: Vector, times: float) -> Vector:
    return (start[0] + step[0] * times, start[1] + step[1] * times, start[2] + step[2] * times)


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def unit(vector: Vector) -> Vector:
    return along(ORIGIN, vector, 1 / (math.hypot(*vector) or 1))


def mean(points: list[Vector]) -> Vector:
    x, y, z = (sum(values) / len(points) for values in zip(*points))
    return (x, y, z)


class Frame:
    """Takes points from one space to another."""

    def __init__(self, axes: list[Vector], origin: Vector = ORIGIN) -> None:
        self.axes = axes
        self.origin = origin

    def turned(self, vector: Vector) -> Vector:
        x, y, z = self.axes
        return along(along(along(ORIGIN, x, vector[0]), y, vector[1]), z, vector[2])

    def moved(self, point: Vector) -> Vector:
        return along(self.origin, self.turned(point), 1)

    def then(self, outer: "Frame") -> "Frame":
        return Frame([outer.turned(axis) for axis in self.axes], outer.moved(self.origin))

    def inverse(self) -> "Frame":
        x, y, z = self.axes
        rows = [along(ORIGIN, row, 1 / dot(cross(x, y), z)) for row in (cross(y, z), cross(z, x), cross(x, y))]
        back = Frame([(rows[0][i], rows[1][i], rows[2][i]) for i in range(3)])
        return Frame(back.axes, along(ORIGIN, back.turned(self.origin), -1))


class Skeleton:
    """The mesh's own bones at rest, which may differ from those of its skeleton asset."""

    def __init__(self, mesh: unreal.SkeletalMesh) -> None:
        component = unreal.SkeletalMeshComponent()
        component.set_skeletal_mesh_asset(mesh)
        self.frames: dict[str, Frame] = {}
        self.parents: dict[str, str] = {}
        for index in range(component.get_num_bones()):
            name = str(component.get_bone_name(index))
            self.parents[name] = str(component.get_parent_bone(name))
            pose = component.get_ref_pose_transform(index)
            origin, *tips = (pose.transform_location(unreal.Vector(*at)).to_tuple() for at in [ORIGIN] + AXES)
            local = Frame([along(tip, origin, -1) for tip in tips], origin)
            self.frames[name] = local.then(self.frames.get(self.parents[name], Frame(AXES)))


def key_of(name: str) -> str:
    """The import changes punctuation, and names ignore case."""
    return "".join(character for character in name.lower() if character.isalnum())


def bones_of_nodes(skeleton: Skeleton) -> list[Optional[str]]:
    bones: dict[str, list[str]] = {}
    for name in skeleton.frames:
        bones.setdefault(key_of(name), []).append(name)
    found: list[Optional[str]] = []
    for node in NODES:
        # FBX's import also drops a namespace.
        alike = bones.get(key_of(node["name"])) or bones.get(key_of(node["name"].rpartition(":")[2])) or []
        alike = [name for name in alike if name == node["name"]] or alike
        found.append(alike[0] if len(alike) == 1 else None)
    # A mesh may be named like the joint that it hangs on.
    joints = {bone for bone, node in zip(found, NODES) if node["joint"]}
    return [None if bone in joints and not node["joint"] else bone for bone, node in zip(found, NODES)]


def measure(skeleton: Skeleton, bones: list[Optional[str]]) -> Frame:
    """From the model's space to the mesh's, by where the joints are. Unreal is left-handed, so it is a mirror."""
    has_joints = any(node["joint"] for node in NODES)
    pairs = [(bone, node["at"]) for bone, node in zip(bones, NODES) if bone and node["joint"] == has_joints]
    ours, theirs = [at for _, at in pairs], [skeleton.frames[bone].origin for bone, _ in pairs]
    if len(pairs) < 2 or max(math.dist(at, ours[0]) for at in ours) == 0:
        raise Refusal("the mesh does not have two of the spec's joints to measure. Select the spec's own mesh.")
    our_middle, their_middle = mean(ours), mean(theirs)
    spread = sum(math.dist(at, their_middle) for at in theirs) / len(pairs)
    scale = spread * len(pairs) / sum(math.dist(at, our_middle) for at in ours)
    ways = AXES + [along(ORIGIN, axis, -1) for axis in AXES]
    mirrors = [USUAL_AXES] + [[x, y, cross(y, x)] for x, y in itertools.product(ways, ways) if dot(x, y) == 0]
    tries = []
    for axes in mirrors:
        turn = Frame([along(ORIGIN, axis, scale) for axis in axes])
        frame = Frame(turn.axes, along(their_middle, turn.turned(our_middle), -1))
        gap, bone = max((math.dist(frame.moved(at), skeleton.frames[bone].origin), bone) for bone, at in pairs)
        if gap <= 0.02 * spread:
            return frame
        tries.append((gap, bone))
    gap, bone = min(tries)
    raise Refusal(f"its bone {bone} rests {gap:.3g} cm from where the spec has it. Import the model that the spec is "
                  "for, in its rest pose, turned only by quarters.")


def bone_of(shape: Row, skeleton: Skeleton, bones: list[Optional[str]]) -> str:
    """The import makes one mesh of all, and a piece that is no joint goes with the bone above it."""
    index = shape["node"]
    while index >= 0:
        bone = bones[index]
        if bone:
            return bone
        if NODES[index]["joint"]:
            raise Refusal(f"it has no bone {NODES[index]['name']} for the part {shape['part']}.")
        index = NODES[index]["parent"]
    return next(iter(skeleton.frames))


def element_of(shape: Row, to_bone: Frame) -> tuple[str, unreal.KShapeElem]:
    start, end = to_bone.moved(shape["start"]), to_bone.moved(shape["end"])
    radius = shape["radius"] * max(math.hypot(*axis) for axis in to_bone.axes)
    values: Row = {"center": unreal.Vector(*mean([start, end]))}
    element: unreal.KShapeElem
    if "sides" in shape:
        sides = [to_bone.turned(side) for side in shape["sides"]]
        x = unit(sides[0])
        z = unit(cross(x, sides[1]))
        kind, element = "box_elems", unreal.KBoxElem()
        values["rotation"] = unreal.MathLibrary.make_rot_from_zx(unreal.Vector(*z), unreal.Vector(*x))
        for name, axis in zip("xyz", (x, cross(z, x), z)):
            values[name] = 2 * sum(abs(dot(side, axis)) for side in sides)
    elif start == end:
        kind, element = "sphere_elems", unreal.KSphereElem()
        values["radius"] = radius
    else:
        kind, element = "sphyl_elems", unreal.KSphylElem()
        values["rotation"] = unreal.MathLibrary.make_rot_from_z(unreal.Vector(*along(end, start, -1)))
        values.update(radius=radius, length=math.dist(start, end))
    if not is_hit_at_first(shape):
        values.update(collision_enabled=unreal.CollisionEnabled.NO_COLLISION, contribute_to_mass=False)
    for name, value in dict(values, name=f"{shape['part']} {shape['name']}".strip()).items():
        element.set_editor_property(name, value)
    return kind, element


def is_hit_at_first(shape: Row) -> bool:
    return bool(SETS[shape["set"]]["on"] and SETS[shape["set"]]["role"] != "attack")


def bodies_of(asset: unreal.PhysicsAsset) -> list[tuple[str, unreal.Object]]:
    """Python cannot read the asset's list of bodies, but finds them by their names."""
    found = (unreal.find_object(asset, f"SkeletalBodySetup_{index}") for index in range(MOST_BODIES))
    return [(str(body.get_editor_property("bone_name")), body) for body in found if body]


def add_bodies(asset: unreal.PhysicsAsset, wanted: list[str], skeleton: Skeleton) -> None:
    """Only 5.8 and later can, with the Physics Toolsets plug-in. A new body is tied to the one above, for ragdolls."""
    if not hasattr(unreal, "ToolsetRegistry"):
        return

    def run(tool: str, **arguments: str) -> bool:
        text = json.dumps({"physicsAsset": {"refPath": asset.get_path_name()}, **arguments})
        return not unreal.ToolsetRegistry.execute_tool(TOOLSET, tool, text).error

    there = {bone for bone, _ in bodies_of(asset)}
    for bone in skeleton.frames:
        if bone in wanted and bone not in there and run("AddBody", boneName=bone):
            there.add(bone)
            above = skeleton.parents[bone]
            while above in skeleton.frames and above not in there:
                above = skeleton.parents[above]
            if above in there:
                run("AddConstraint", bone1Name=bone, bone2Name=above)


def fill(body: unreal.Object, elements: list[tuple[str, unreal.KShapeElem]]) -> None:
    """A body without shapes of the spec stays in the ragdoll, but stops no bullet."""
    geometry = body.get_editor_property("agg_geom")
    for kind in KINDS + OTHER_KINDS:
        kept = [] if elements else list(geometry.get_editor_property(kind))
        for element in kept:
            element.set_editor_property("collision_enabled", unreal.CollisionEnabled.PHYSICS_ONLY)
        geometry.set_editor_property(kind, kept + [element for its_kind, element in elements if its_kind == kind])
    body.set_editor_property("agg_geom", geometry)


def property_columns(properties: Row) -> Row:
    return {"Numbers": {key: value for key, value in properties.items() if type(value) in (int, float)},
            "Flags": {key: value for key, value in properties.items() if isinstance(value, bool)},
            "Texts": {key: value for key, value in properties.items() if isinstance(value, str)}}


def write_table(mesh: unreal.SkeletalMesh, name: str, rows: list[Row]) -> str:
    folder = os.path.join(unreal.Paths.project_content_dir(), "SphereFit")
    os.makedirs(folder, exist_ok=True)
    path = os.path.join(folder, f"{mesh.get_name()}_{name}.json")
    with open(path, "w", encoding="utf-8") as file:
        json.dump(rows, file, indent=1)
    return path


def fill_physics_asset(mesh: unreal.SkeletalMesh) -> None:
    asset = mesh.get_editor_property("physics_asset")
    if not asset:
        raise Refusal("it has no physics asset. Right-click it, and choose Create > Physics Asset > Create and Assign.")
    skeleton = Skeleton(mesh)
    bones = bones_of_nodes(skeleton)
    to_mesh = measure(skeleton, bones)
    placed: dict[str, list[tuple[Row, tuple[str, unreal.KShapeElem]]]] = {}
    for shape in SHAPES:
        bone = bone_of(shape, skeleton, bones)
        placed.setdefault(bone, []).append((shape, element_of(shape, to_mesh.then(skeleton.frames[bone].inverse()))))

    with unreal.ScopedEditorTransaction("Fill the physics asset with hitboxes"):
        add_bodies(asset, list(placed), skeleton)
        bodies = bodies_of(asset)
        for bone, body in bodies:
            fill(body, [element for _, element in placed.get(bone, [])])
    rows = []
    for bone, ours in placed.items():
        for index, (shape, _) in enumerate(sorted(ours, key=lambda one: KINDS.index(one[1][0]))):
            its_set = SETS[shape["set"]]
            rows.append({"Name": f"{bone}-{index}", "Part": shape["part"], "Shape": shape["name"],
                         "Zone": shape["zone"], "Set": its_set["name"], "Role": its_set["role"],
                         **property_columns(shape["properties"])})
    table = write_table(mesh, "Hitboxes", rows)
    unreal.log(f"SphereFit: filled {asset.get_name()}; save it. The zones are in {table}.")
    if WINDOWS:
        write_table(mesh, "Windows", [
            {"Name": str(index), "Clip": one["clip"], "Set": one["set"], "From": one["from"], "To": one["to"],
             "On": one["on"], **property_columns(one["properties"])} for index, one in enumerate(WINDOWS)])
    lacking = [bone for bone in placed if bone not in dict(bodies)]
    if lacking:
        unreal.log_error(f"SphereFit: these bones have no body, and so no hitboxes: {', '.join(lacking)}. In "
                         f"{asset.get_name()}, show all bones, give each any shape with Add Shape, and run this again.")


def main() -> None:
    meshes = [one for one in unreal.EditorUtilityLibrary.get_selected_assets() if isinstance(one, unreal.SkeletalMesh)]
    if not meshes:
        unreal.log_error("SphereFit: select the skeletal mesh in the Content Browser first.")
    for mesh in meshes:
        try:
            fill_physics_asset(mesh)
        except Refusal as refusal:
            unreal.log_error(f"SphereFit: nothing was changed for {mesh.get_name()}: {refusal}")


if __name__ == "__main__":
    main()
