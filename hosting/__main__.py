"""python3 run.py site FOLDER"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from hosting.site import build_site
from hosting.tools import BuildError


def main() -> None:
    parser = ArgumentParser("python3 run.py site", description="Build the web app as files for any static host.")
    parser.add_argument("folder", type=Path, help="a new or empty folder, or one that holds an earlier build")
    folder = parser.parse_args().folder
    print("Building the site...", file=sys.stderr)
    try:
        files = build_site(folder)
    except (BuildError, OSError) as error:
        sys.exit(f"The site was not built: {error}")
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {folder}.")
    print(f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {folder}")


if __name__ == "__main__":
    main()
