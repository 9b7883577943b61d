"""Test doubles for the little of Unreal's Python API that an export uses, written from its reference."""
import copy
import enum
import json
import math
from typing import Any, Optional

Triple = tuple[float, float, float]


class Vector:
    def __init__(self, x: float, y: float, z: float) -> None:
        self.x, self.y, self.z = x, y, z

    def to_tuple(self) -> Triple:
        return (self.x, self.y, self.z)


class Rotator:
    """In degrees."""

    def __init__(self, roll: float = 0, pitch: float = 0, yaw: float = 0) -> None:
        self.roll, self.pitch, self.yaw = roll, pitch, yaw

    def axes(self) -> list[Triple]:
        (sr, sp, sy), (cr, cp, cy) = ([f(math.radians(a)) for a in (self.roll, self.pitch, self.yaw)]
                                      for f in (math.sin, math.cos))
        return [(cp * cy, cp * sy, sp), (sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp),
                (-cr * sp * cy - sr * sy, cy * sr - cr * sp * sy, cr * cp)]


class MathLibrary:
    @staticmethod
    def make_rot_from_zx(z: Vector, x: Vector) -> Rotator:
        turn = Rotator(0, math.degrees(math.atan2(x.z, math.hypot(x.x, x.y))), math.degrees(math.atan2(x.y, x.x)))
        _, side, up = (sum(a * b for a, b in zip(axis, z.to_tuple())) for axis in turn.axes())
        turn.roll = math.degrees(math.atan2(side, up))
        return turn

    @staticmethod
    def make_rot_from_z(z: Vector) -> Rotator:
        return Rotator(0, -math.degrees(math.atan2(math.hypot(z.x, z.y), z.z)), math.degrees(math.atan2(z.y, z.x)))


class Transform:
    def __init__(self, matrix: list[float]) -> None:
        self.matrix = matrix

    def transform_location(self, at: Vector) -> Vector:
        m = self.matrix
        return Vector(*(m[i] * at.x + m[4 + i] * at.y + m[8 + i] * at.z + m[12 + i] for i in range(3)))


class CollisionEnabled(enum.Enum):
    NO_COLLISION = 0
    PHYSICS_ONLY = 2
    QUERY_AND_PHYSICS = 3


class Object:
    """It has only the properties that it is made with, and hands out copies of structs."""

    def __init__(self, **properties: Any) -> None:
        self.properties = properties

    def get_editor_property(self, name: str) -> Any:
        value = self.properties[name]
        return value if isinstance(value, PhysicsAsset) else copy.deepcopy(value)

    def set_editor_property(self, name: str, value: Any) -> None:
        if name not in self.properties or name == "bone_name":
            raise Exception(f"Failed to find a writable property '{name}'")
        self.properties[name] = value

    def get_name(self) -> str:
        return "Hero"

    def get_path_name(self) -> str:
        return "/Game/Hero.Hero"


class KShapeElem(Object):
    def __init__(self, **properties: Any) -> None:
        super().__init__(name="None", center=Vector(0, 0, 0), contribute_to_mass=True,
                         collision_enabled=CollisionEnabled.QUERY_AND_PHYSICS, **properties)


class KSphereElem(KShapeElem):
    def __init__(self) -> None:
        super().__init__(radius=1.0)


class KSphylElem(KShapeElem):
    def __init__(self) -> None:
        super().__init__(rotation=Rotator(), radius=1.0, length=1.0)


class KBoxElem(KShapeElem):
    def __init__(self) -> None:
        super().__init__(rotation=Rotator(), x=1.0, y=1.0, z=1.0)


class PhysicsAsset(Object):
    def __init__(self) -> None:
        super().__init__()
        self.bodies: dict[str, Object] = {}

    def add_body(self, bone: str, capsules: list[KSphylElem]) -> None:
        geometry = Object(sphere_elems=[], box_elems=[], sphyl_elems=capsules, convex_elems=[],
                          tapered_capsule_elems=[])
        self.bodies[f"SkeletalBodySetup_{3 * len(self.bodies)}"] = Object(bone_name=bone, agg_geom=geometry)


class SkeletalMesh(Object):
    def __init__(self, bones: list[dict[str, Any]], asset: Optional[PhysicsAsset]) -> None:
        super().__init__(physics_asset=asset)
        self.bones = bones


class SkeletalMeshComponent:
    def set_skeletal_mesh_asset(self, mesh: SkeletalMesh) -> None:
        self.bones = mesh.bones

    def get_num_bones(self) -> int:
        return len(self.bones)

    def get_bone_name(self, index: int) -> object:
        return self.bones[index]["name"]

    def get_parent_bone(self, name: str) -> object:
        return next(bone["parent"] for bone in self.bones if bone["name"] == name)

    def get_ref_pose_transform(self, index: int) -> Transform:
        return Transform(self.bones[index]["local"])


class EditorUtilityLibrary:
    selection: list[Object] = []

    @classmethod
    def get_selected_assets(cls) -> list[Object]:
        return cls.selection


class ToolResult:
    error = ""


class ToolsetRegistry:
    @staticmethod
    def execute_tool(toolset: str, tool: str, json_input: str) -> ToolResult:
        arguments = json.loads(json_input)
        assert toolset == "PhysicsToolsets.PhysicsAssetToolset" and arguments["physicsAsset"]["refPath"]
        if tool == "AddBody":
            EditorUtilityLibrary.selection[0].get_editor_property("physics_asset").add_body(arguments["boneName"], [])
        else:
            print("tool", tool, arguments["bone1Name"], arguments["bone2Name"])
        return ToolResult()


class Paths:
    @staticmethod
    def project_content_dir() -> str:
        return "Content"


class ScopedEditorTransaction:
    def __init__(self, description: str) -> None:
        self.description = description

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        pass


def find_object(outer: PhysicsAsset, name: str) -> Optional[Object]:
    return outer.bodies.get(name)


def log(text: str) -> None:
    print("log", text)


def log_error(text: str) -> None:
    print("error", text)
