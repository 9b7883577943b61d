"""The JSON Schema takes the specs that SphereFit writes, and agrees with the reader on every one-value change."""
import json
import pathlib
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from typing import Any

import jsonschema

ROOT = pathlib.Path(__file__).resolve().parents[3]
READER = sys.argv.pop(1)
REPLACEMENTS: list[object] = [
    True, 0, -1, 1, 2, 3, 4, 1e39, "text", "#F80", "#ff88", [], [1, 2, 3], [0, 0, 0, 0], {}, {"key": []},
]


def load(name: str) -> Any:
    return json.loads((ROOT / name).read_text(encoding="utf-8"))


def changes(value: object) -> Iterator[object]:
    """Each copy of the value in which one member or element is replaced or absent."""
    yield from REPLACEMENTS
    if isinstance(value, dict):
        for key, member in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from ({**value, key: changed} for changed in changes(member))
    elif isinstance(value, list):
        for index, element in enumerate(value):
            yield value[:index] + value[index + 1:]
            yield from (value[:index] + [changed] + value[index + 1:] for changed in changes(element))


def names_resolve(spec: Any, key: str, since: int, known: set[str]) -> bool:
    """Each zone or set is listed once, and every one that is used is."""
    if float(spec["version"]) < since:
        return True
    listed = [one["name"] for one in spec.get(key + "s") or []]
    users = [item for part in spec["parts"] for item in [part, *part["spheres"]]] + windows_of(spec)
    return len(set(listed)) == len(listed) and {user.get(key) or "" for user in users} <= {"", *known, *listed}


def windows_of(spec: Any) -> list[Any]:
    return list(spec.get("windows") or []) if float(spec["version"]) >= 3 else []


def holds_together(spec: Any) -> bool:
    """What a schema cannot say of a spec that it takes."""
    return (names_resolve(spec, "zone", 2, set()) and names_resolve(spec, "set", 3, {"body"})
            and all(window["from"] <= window["to"] for window in windows_of(spec)))


class Schema(unittest.TestCase):
    schema = load("resources/spherefit.schema.json")
    validator = jsonschema.Draft7Validator(schema)
    every_key = [load(f"testing/data/every-key{kind}.spheres.json") for kind in (".v1", ".v2", ".v3", "-of-sets.v3")]

    def test_is_a_schema(self) -> None:
        jsonschema.Draft7Validator.check_schema(self.schema)

    def test_takes_written_specs(self) -> None:
        for spec in self.every_key:
            self.validator.validate(spec)
        self.validator.validate(load("resources/sample/fighter.spheres.json"))

    def test_agrees_with_the_reader(self) -> None:
        specs = [changed for spec in self.every_key for changed in changes(spec)]
        with tempfile.TemporaryDirectory() as folder:
            names = [str(index) for index in range(len(specs))]
            for name, spec in zip(names, specs):
                pathlib.Path(folder, name).write_text(json.dumps(spec), encoding="utf-8")
            verdicts = subprocess.check_output([READER, *names], cwd=folder, text=True).split()
        self.assertEqual(len(verdicts), len(specs))
        self.assertEqual(set(verdicts), {"read", "refused"})
        for spec, verdict in zip(specs, verdicts):
            self.assertEqual(self.validator.is_valid(spec) and holds_together(spec), verdict == "read", spec)


if __name__ == "__main__":
    unittest.main()
