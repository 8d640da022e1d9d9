"""Makes a built folder one release: fills in the page's hashes and mark, and writes the service worker.

Usage: python3 scripts/seal_site.py [FOLDER]. A sealed folder can be sealed again after a change.
SITE_URL adds the link preview, and SITE_NAME the name that saves belong to.
"""

import os
import re
import sys
from base64 import b64encode
from hashlib import sha256
from json import dumps
from pathlib import Path

from page import Page

WORKER = Path(__file__).parent.parent / "src/shell/sw.js"
POLICY = "Content-Security-Policy"


def integrity(data: bytes) -> str:
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def kept_files(site: Path) -> dict[str, bytes]:
    """What the service worker keeps. The preview is for chat apps alone, and hidden files are strays."""
    paths = (path.relative_to(site) for path in sorted(site.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (site / path).read_bytes()
        for path in paths
        if path.name != "sw.js" and path.stem != "preview" and not any(part.startswith(".") for part in path.parts)
    }


def play_needs(name: str) -> bool:
    return name.endswith((".js", ".wasm", ".css", ".weights")) or name == "puzzles.txt" or name.startswith("locales/")


def allow_inline_scripts(page: Page) -> None:
    policy = page.find("meta", "http-equiv", POLICY)
    hashes = [f"'{integrity(script.encode())}'" for script in page.scripts]
    directives = [directive.split() for directive in policy.attributes["content"].split(";")]
    for words in directives:
        if words[0] == "script-src":
            words[:] = [word for word in words if not word.startswith("'sha256-")] + hashes
    policy.attributes["content"] = "; ".join(" ".join(words) for words in directives)


def name_site(page: Page, address: str, name: str) -> None:
    if address:
        page.find("meta", "property", "og:image").attributes["content"] = address.rstrip("/") + "/preview.jpg"
    if name:
        if not re.fullmatch(r"[A-Za-z0-9._/%~-]{1,200}", name):
            sys.exit("SITE_NAME must be letters, digits and hyphens, such as anns-cards.")
        page.find("meta", "id", "site-name").attributes["content"] = name


def seal(site: Path) -> None:
    page = Page(site / "index.html")
    [program] = site.glob("*.wasm")
    page.find("meta", "id", "integrity").attributes["content"] = "wasm " + integrity(program.read_bytes())
    page.find("meta", "id", "program-size").attributes["content"] = str(program.stat().st_size)

    # Live reloading adds a script that no hash can cover, and must never meet a cached page.
    if any("__TRUNK_ADDRESS__" in script for script in page.scripts):
        page.find("meta", "http-equiv", POLICY).attributes = {"name": "policy-off"}
        page.save()
        (site / "sw.js").write_bytes(b"self.skipWaiting();\n")
        return

    allow_inline_scripts(page)
    name_site(page, os.environ.get("SITE_URL", ""), os.environ.get("SITE_NAME", ""))
    mark = page.find("meta", "id", "release")
    mark.attributes["content"] = "release-0"
    page.save()

    files, worker = kept_files(site), WORKER.read_bytes()
    release = "release-" + sha256(b"".join(files.values()) + worker).hexdigest()[:16]
    mark.attributes["content"] = release
    page.save()

    hashes = {name: integrity(data) if play_needs(name) else "" for name, data in files.items()}
    head = f"const RELEASE = {dumps(release)};\nconst FILES = {dumps(hashes, indent=0)};\n"
    (site / "sw.js").write_bytes(head.encode() + worker)


if __name__ == "__main__":
    seal(Path(sys.argv[1] if len(sys.argv) > 1 else os.environ["TRUNK_STAGING_DIR"]))
