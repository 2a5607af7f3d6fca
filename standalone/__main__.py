from argparse import ArgumentParser
from pathlib import Path

from standalone.build import build

parser = ArgumentParser("python -m standalone", description="Write the static site.")
parser.add_argument("folder", type=Path, nargs="?", default=Path("site"))
folder = parser.parse_args().folder
build(folder)
print(f"The site is in {folder}. To try it: python3 -m http.server --directory {folder}")
