"""Trunk's post-build hook: writes each folder of locales/ as one file.

It also puts the first screen's messages of every language in the page, so that even a start with no connection is
explained in the reader's language.
"""

import os
from html import escape
from pathlib import Path

from page import Page


def messages(*files: Path) -> str:
    lines = (line for file in files for line in file.read_text("utf-8").split("\n"))
    return "".join(line + "\n" for line in lines if line and not line.startswith("#"))


def join(site: Path) -> None:
    page = Page(site / "index.html")
    lists = page.find("template", "id", "languages")
    (site / "locales").mkdir(exist_ok=True)
    for first_screen in sorted(Path("locales").glob("*/first-screen.ftl")):
        folder = first_screen.parent
        lists.added += f'<pre lang="{folder.name}">{escape(messages(first_screen), quote=False)}</pre>'
        # English is in the program. Every host compresses .txt.
        if folder.name != "en":
            (site / "locales" / f"{folder.name}.txt").write_bytes(messages(*sorted(folder.glob("*.ftl"))).encode())
    page.save()


if __name__ == "__main__":
    join(Path(os.environ["TRUNK_STAGING_DIR"]))
