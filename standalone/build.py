"""Puts the site together."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from standalone import pages
from standalone.offline import digest, offline_files
from standalone.python_files import files_in, python_files
from standalone.runtime.app import site_app

_HERE = Path(__file__).parent


def build(folder: Path) -> None:
    """An earlier site in `folder` is replaced, once the new one is whole."""
    if any(folder.glob("*")) and not (folder / "sw.js").is_file():
        raise SystemExit(f"{folder} holds something other than the site, so it is left alone.")
    with TemporaryDirectory() as work:
        # The builder's own imported rulebooks are not ours to publish.
        os.environ["ROZJEMCA_DATA"] = str(Path(work, "no-imports"))
        files = site_files(python_files(Path(work)))
    if folder.exists():
        shutil.rmtree(folder)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def site_files(python: Mapping[str, bytes]) -> dict[str, bytes]:
    ours = {**files_in(_HERE / "static"), **python}
    # A worker is shared by its address, so two versions never meet in one.
    assets = f"app/v{digest(b''.join(ours.values()))[:10]}"
    app = site_app(assets)
    drawn = pages.draw_pages(app)
    kept = {
        **files_in(_HERE / "top"),
        **_under(assets, ours),
        **_under(pages.static_folder(drawn[""]), files_in(Path(app.root_path, "static"))),
    }
    packs = {}
    for first, pack in pages.for_the_service_worker(drawn):
        packs[first] = f"pages/{digest(pack)[:10]}.pack"
        kept[packs[first]] = pack
    # Without .nojekyll, GitHub Pages would run the files through Jekyll.
    return kept | offline_files(kept, packs) | dict(pages.for_the_host(drawn)) | {".nojekyll": b""}


def _under(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}
