"""Compares what model_digest says under several versions of Assimp. usage: compare_digests.py FOLDER VERSION..."""
import json
import sys
from collections.abc import Iterator
from pathlib import Path


def differences(ours: object, theirs: object, size: float, place: str) -> Iterator[str]:
    """Numbers may differ by a tenth of what makes a spec stale."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        if "low" in ours:
            size = max(high - low for low, high in zip(ours["low"], ours["high"]))
        for key in ours.keys() - {"notes", "refused"}:
            yield from differences(ours[key], theirs[key], ours.get("radius", size), f"{place}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, (our, their) in enumerate(zip(ours, theirs)):
            yield from differences(our, their, size, f"{place}[{index}]")
    elif isinstance(ours, float) and isinstance(theirs, float):
        if abs(ours - theirs) > 1e-5 * max(size, abs(ours)):
            yield f"{place} is {theirs}, not {ours}"
    elif ours != theirs:
        yield f"{place} is {theirs!s:.120}, not {ours!s:.120}"


def agrees(folder: Path, version: str) -> bool:
    def lines(name: str) -> list[str]:
        return (folder / name).read_text("utf-8", "replace").rstrip("\n").split("\n")

    same = different = only_there = 0
    for model, *digests in zip(lines("models.txt"), lines("system.jsonl"), lines(f"{version}.jsonl"), strict=True):
        ours, theirs = map(json.loads, digests)
        if "refused" in ours and "refused" not in theirs:
            only_there += 1  # No spec of it was made with the system's Assimp.
        elif difference := min(differences(ours, theirs, 1.0, ""), default=None):
            print(f"Assimp {version}: {model}: {difference}")
            different += 1
        else:
            same += 1
    print(f"Assimp {version}: {same} models are the same, {different} differ, {only_there} load only there.")
    return different == 0


if __name__ == "__main__":
    sys.exit(not all([agrees(Path(sys.argv[1]), version) for version in sys.argv[2:]]))
