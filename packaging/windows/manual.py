#!/usr/bin/python3
"""Writes the manual and the files that it links to as web pages, since Windows has nothing that shows Markdown.

usage: manual.py SOURCE_FOLDER OUTPUT_FOLDER
"""
import html
import re
import shutil
import sys
from pathlib import Path

import markdown

LOCAL_LINK = re.compile(r"(?<=\]\()(?!\w+://)[^)#\s]+")
STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.55 "Segoe UI", sans-serif; max-width: 58em; margin: 2em auto; padding: 0 1em }
img { max-width: 100% }
table { border-collapse: collapse }
td, th { border: 1px solid #8886; padding: .3em .7em; text-align: left; vertical-align: top }
code { font: 14px Consolas, monospace }
th { background: #8882 }
pre { background: #8882; padding: .8em; overflow-x: auto }
"""


def write_pages(source: Path, output: Path) -> None:
    names = {source / "docs/README.md": "index.html", source / "README.md": "about.html"}
    files = list(names)
    (output / "images").mkdir(parents=True, exist_ok=True)

    def name_of(file: Path) -> str:
        """Its place in the output. A file that is new joins those to be written."""
        if file not in names:
            files.append(file)
            page = file.stem if file.suffix == ".md" else "-".join(file.relative_to(source).parts)
            names[file] = "images/" + file.name if file.suffix == ".png" else page.lower() + ".html"
        return names[file]

    for file in files:
        if file.suffix == ".png":
            shutil.copyfile(file, output / names[file])
            continue
        text = file.read_text("utf-8")
        if file.suffix != ".md":
            text = f"# {file.relative_to(source).as_posix()}\n\n```\n{text}```\n"
        pieces = re.split(r"(^```.*?^```)", text, flags=re.MULTILINE | re.DOTALL)
        # A Git host needs the bar in a table's code escaped, and this library would show the backslash.
        pieces[::2] = [LOCAL_LINK.sub(lambda link: name_of((file.parent / link[0]).resolve()),
                                      prose.replace("\\|", "|")) for prose in pieces[::2]]
        body = markdown.markdown("".join(pieces), extensions=["fenced_code", "tables", "toc"])
        title = html.escape(text.partition("\n")[0].lstrip("# "))
        (output / names[file]).write_text(
            f'<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{title}</title>\n'
            f'<style>{STYLE}</style>\n<nav><a href="index.html">Contents</a> · <a href="about.html">About</a></nav>\n'
            f'{body}\n</html>\n', "utf-8")


if __name__ == "__main__":
    write_pages(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
