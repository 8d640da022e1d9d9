"""A parsed HTML file whose start tags can be changed. Everything else is saved byte for byte."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape
from html.parser import HTMLParser
from pathlib import Path


@dataclass
class Tag:
    name: str
    attributes: dict[str, str]
    start: int
    end: int
    # Markup that is added right after the start tag.
    added: str = ""

    def markup(self) -> str:
        # An apostrophe needs no escape between double quotes, and the security policy is full of them.
        values = {name: escape(value).replace("&#x27;", "'") for name, value in self.attributes.items()}
        return f"<{self.name}" + "".join(f' {name}="{value}"' for name, value in values.items()) + ">" + self.added


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.text = path.read_bytes().decode()
        self.tags: list[Tag] = []
        self.found: dict[int, Tag] = {}
        self.scripts: list[str] = []
        self.line_starts = [0] + [at + 1 for at, char in enumerate(self.text) if char == "\n"]
        self.feed(self.text)

    def place(self) -> int:
        line, column = self.getpos()
        return self.line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start, attributes = self.place(), {name: value or "" for name, value in attrs}
        self.tags.append(Tag(tag, attributes, start, start + len(self.get_starttag_text() or "")))

    def handle_endtag(self, tag: str) -> None:
        if tag == "script":
            self.scripts.append(self.text[self.tags[-1].end : self.place()])

    def find(self, name: str, attribute: str, value: str) -> Tag:
        """The one such tag. Changes to it are saved."""
        [tag] = [tag for tag in self.tags if tag.name == name and tag.attributes.get(attribute) == value]
        self.found[tag.start] = tag
        return tag

    def save(self) -> None:
        text = self.text
        for _, tag in sorted(self.found.items(), reverse=True):
            text = text[: tag.start] + tag.markup() + text[tag.end :]
        self.path.write_bytes(text.encode())
