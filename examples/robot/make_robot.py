#!/usr/bin/env python3
"""Writes robot.glb beside this file: a skinned figure with a rigid visor and shield, that walks and fights."""
import json
import math
import struct
from pathlib import Path
from typing import NamedTuple

Point = tuple[float, float, float]
Json = dict[str, object]


class Lump(NamedTuple):
    """A box with rounded edges, in model space."""
    center: Point
    half_size: Point


class Joint(NamedTuple):
    name: str
    parent: str
    at: Point
    lump: Lump
    swing: float = 0.0  # Degrees about x, to and fro.
    bend: float = 0.0  # The middle of that swing.


def limbs(side: str, x: float) -> list[Joint]:
    return [
        Joint(f"upper_arm.{side}", "chest", (0.31 * x, 1.42, 0),
              Lump((0.31 * x, 1.3, 0), (0.065, 0.18, 0.065)), 35 * x),
        Joint(f"forearm.{side}", f"upper_arm.{side}", (0.31 * x, 1.13, 0),
              Lump((0.31 * x, 0.96, 0), (0.06, 0.19, 0.06)), 15 * x, -40),
        Joint(f"thigh.{side}", "hips", (0.12 * x, 0.88, 0), Lump((0.12 * x, 0.68, 0), (0.085, 0.22, 0.085)), -30 * x),
        Joint(f"shin.{side}", f"thigh.{side}", (0.12 * x, 0.47, 0),
              Lump((0.12 * x, 0.245, 0), (0.075, 0.245, 0.075)), -20 * x, 20),
    ]


JOINTS = [
    Joint("hips", "", (0, 0.95, 0), Lump((0, 0.97, 0), (0.19, 0.11, 0.11))),
    Joint("chest", "hips", (0, 1.08, 0), Lump((0, 1.28, 0), (0.23, 0.22, 0.15)), 3),
    Joint("head", "chest", (0, 1.5, 0), Lump((0, 1.66, 0), (0.15, 0.15, 0.15)), -6),
    *limbs("L", 1), *limbs("R", -1),
]
RIGID = [
    ("Visor", "head", Lump((0, 1.68, 0.12), (0.11, 0.04, 0.05))),
    ("Shield", "forearm.L", Lump((0.4, 0.96, 0), (0.03, 0.2, 0.17))),
]
RINGS, SECTORS, KEYS = 8, 12, 17

Turn = tuple[float, float, float, float]
Stance = dict[str, Turn]


def turn(*steps: tuple[str, float]) -> Turn:
    """The quaternion of turns about axes by degrees, of which the last is done first."""
    x, y, z, w = 0.0, 0.0, 0.0, 1.0
    for axis, degrees in steps:
        a, b, c = (math.sin(math.radians(degrees) / 2) * (axis == name) for name in "xyz")
        d = math.cos(math.radians(degrees) / 2)
        x, y, z, w = (w * a + x * d + y * c - z * b, w * b - x * c + y * d + z * a,
                      w * c + x * b - y * a + z * d, w * d - x * a - y * b - z * c)
    return x, y, z, w


READY: Stance = {f"forearm.{side}": turn(("x", -40)) for side in "LR"}
WOUND = READY | {"chest": turn(("y", -25)), "upper_arm.R": turn(("x", 10)), "forearm.R": turn(("x", -115))}
STRUCK = READY | {"chest": turn(("y", 30)), "head": turn(("y", -25)), "upper_arm.R": turn(("x", -88)),
                  "forearm.R": turn(("x", -4))}
GUARD = READY | {"upper_arm.L": turn(("x", -75)), "forearm.L": turn(("x", 75), ("y", -90), ("x", -90))}
SWAYED = READY | {"chest": turn(("z", 14), ("x", -8)), "head": turn(("z", 20)), "upper_arm.R": turn(("z", -30))}
# Each stance is at a frame, of 30 a second.
MOVES: dict[str, list[tuple[int, Stance]]] = {
    "Punch": [(0, READY), (8, WOUND), (13, STRUCK), (16, STRUCK), (27, READY)],
    "Block": [(0, READY), (5, GUARD), (22, GUARD), (27, READY)],
    "Dodge": [(0, READY), (7, SWAYED), (18, SWAYED), (27, READY)],
}


def surface(lump: Lump, origin: Point) -> tuple[list[float], list[float], list[int]]:
    """The positions, normals and corners of a superellipsoid."""
    positions: list[float] = []
    normals: list[float] = []
    for ring in range(RINGS + 1):
        for sector in range(SECTORS):
            down, around = math.pi * ring / RINGS, 2 * math.pi * sector / SECTORS
            ray = [round(value, 9) for value in
                   (math.sin(down) * math.cos(around), math.cos(down), math.sin(down) * math.sin(around))]
            slope = [math.copysign(abs(ray[i]) ** 1.35, ray[i]) / lump.half_size[i] for i in range(3)]
            positions += [lump.center[i] - origin[i] + lump.half_size[i] * math.copysign(abs(ray[i]) ** 0.65, ray[i])
                          for i in range(3)]
            normals += [value / math.hypot(*slope) for value in slope]
    corners: list[int] = []
    for ring in range(RINGS):
        for sector in range(SECTORS):
            a, b = ring * SECTORS + sector, ring * SECTORS + (sector + 1) % SECTORS
            corners += [a, b, a + SECTORS] if ring > 0 else []
            corners += [b, b + SECTORS, a + SECTORS] if ring < RINGS - 1 else []
    return positions, normals, corners


def animation(name: str, samplers: list[Json]) -> Json:
    channels = [{"sampler": node, "target": {"node": node, "path": "rotation"}} for node in range(len(JOINTS))]
    return {"name": name, "samplers": samplers, "channels": channels}


class Buffer:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, values: list[float] | list[int], kind: str, code: str = "f") -> int:
        width = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}[kind]
        packed = struct.pack(f"<{len(values)}{code}", *values)
        stored = struct.unpack(f"<{len(values)}{code}", packed)
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed + b"\0" * (-len(packed) % 4)
        self.accessors.append({
            "bufferView": len(self.views) - 1, "componentType": {"f": 5126, "H": 5123, "B": 5121}[code], "type": kind,
            "count": len(values) // width, "min": [min(stored[i::width]) for i in range(width)],
            "max": [max(stored[i::width]) for i in range(width)]})
        return len(self.accessors) - 1

    def mesh(self, lumps: list[Lump], origin: Point, material: int, is_skinned: bool) -> Json:
        positions: list[float] = []
        normals: list[float] = []
        corners: list[int] = []
        joints: list[int] = []
        for joint, lump in enumerate(lumps):
            more_positions, more_normals, more_corners = surface(lump, origin)
            corners += [corner + len(positions) // 3 for corner in more_corners]
            positions += more_positions
            normals += more_normals
            joints += [joint, 0, 0, 0] * (len(more_positions) // 3)
        attributes = {"POSITION": self.add(positions, "VEC3"), "NORMAL": self.add(normals, "VEC3")}
        if is_skinned:
            attributes["JOINTS_0"] = self.add(joints, "VEC4", "B")
            attributes["WEIGHTS_0"] = self.add([1.0, 0.0, 0.0, 0.0] * (len(joints) // 4), "VEC4")
        indices = self.add(corners, "SCALAR", "H")
        return {"primitives": [{"attributes": attributes, "indices": indices, "material": material}]}

    def walk(self) -> Json:
        times = self.add([1.6 * key / (KEYS - 1) for key in range(KEYS)], "SCALAR")
        samplers: list[Json] = []
        for joint in JOINTS:
            halves = [math.radians(joint.bend + joint.swing * math.cos(2 * math.pi * key / (KEYS - 1))) / 2
                      for key in range(KEYS)]
            turns = [value for half in halves for value in (math.sin(half), 0.0, 0.0, math.cos(half))]
            samplers.append({"input": times, "output": self.add(turns, "VEC4")})
        return animation("Walk", samplers)

    def move(self, name: str) -> Json:
        times = self.add([frame / 30 for frame, _ in MOVES[name]], "SCALAR")
        samplers: list[Json] = []
        for joint in JOINTS:
            turns = [value for _, stance in MOVES[name] for value in stance.get(joint.name, turn())]
            samplers.append({"input": times, "output": self.add(turns, "VEC4")})
        return animation(name, samplers)


def robot() -> bytes:
    buffer = Buffer()
    places = {"": (0.0, 0.0, 0.0)} | {joint.name: joint.at for joint in JOINTS}
    parents = [joint.parent for joint in JOINTS] + [parent for _, parent, _ in RIGID]
    nodes: list[Json] = []
    for joint in JOINTS:
        children = [index for index, parent in enumerate(parents) if parent == joint.name]
        nodes.append({"name": joint.name, "translation": [joint.at[i] - places[joint.parent][i] for i in range(3)]})
        if children:
            nodes[-1]["children"] = children
    nodes += [{"name": name, "mesh": index} for index, (name, _, _) in enumerate(RIGID)]
    nodes.append({"name": "Body", "mesh": len(RIGID), "skin": 0})
    meshes = [buffer.mesh([lump], places[parent], 1, False) for _, parent, lump in RIGID]
    meshes.append(buffer.mesh([joint.lump for joint in JOINTS], places[""], 0, True))
    binds = [float(value) for joint in JOINTS
             for value in (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -joint.at[0], -joint.at[1], -joint.at[2], 1)]
    document = json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, len(nodes) - 1]}], "nodes": nodes,
        "meshes": meshes, "animations": [buffer.walk(), *map(buffer.move, MOVES)],
        "skins": [{"joints": list(range(len(JOINTS))), "inverseBindMatrices": buffer.add(binds, "MAT4")}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": color, "metallicFactor": 0, "roughnessFactor": 0.6}}
                      for color in ([0.55, 0.58, 0.62, 1], [0.9, 0.45, 0.05, 1])],
        "accessors": buffer.accessors, "bufferViews": buffer.views, "buffers": [{"byteLength": len(buffer.data)}],
    }, separators=(",", ":")).encode()
    document += b" " * (-len(document) % 4)
    chunks = struct.pack("<I4s", len(document), b"JSON") + document
    chunks += struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


if __name__ == "__main__":
    Path(__file__).with_name("robot.glb").write_bytes(robot())
