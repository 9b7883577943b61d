#!/usr/bin/python3
"""Follows every local link, anchor and picture of a manual in Markdown or HTML. None may lead out of its folder.

usage: check_links.py FOLDER FIRST_PAGE
"""
import re
import sys
from pathlib import Path

LINKS = {".md": r"\]\(([^)\s]+)\)", ".html": r'<(?:a|img) [^>]*?(?:href|src)="([^"]+)"'}


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page: Path) -> list[str]:
    if page.suffix == ".html":
        return re.findall(r'<h\d id="([^"]+)"', prose_of(page))
    headings = re.findall(r"^#+ (.+)", prose_of(page), flags=re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def main(folder: Path, first: Path) -> int:
    pages = [first]
    faults = []
    count = 0
    for page in pages:
        for link in re.findall(LINKS[page.suffix], prose_of(page)):
            if "://" in link:
                continue
            count += 1
            name, _, anchor = link.partition("#")
            target = (page.parent / name).resolve() if name else page
            # The editor's window shows files, but no folders.
            if not (target.is_relative_to(folder) and target.is_file()):
                faults.append(f"{page}: {link} is not a file in {folder}")
            elif anchor and anchor not in anchors_of(target):
                faults.append(f"{page}: {link} names no heading")
            elif target.suffix in LINKS and target not in pages:
                pages.append(target)
    faults += [f"{page}: no link leads here" for page in first.parent.glob("*" + first.suffix) if page not in pages]
    print(*faults, f"{count} links on {len(pages)} pages, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[1], sys.argv[2]).resolve()))
