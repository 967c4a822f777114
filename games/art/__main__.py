"""Rewrite static/cards/ and static/icons/. The PNGs need `rsvg-convert`."""

import shutil
import subprocess
import sys
from pathlib import Path

from games.art.outputs import bitmaps, vectors

STATIC = Path(__file__).resolve().parents[2] / "static"


def main() -> None:
    for name, drawing in vectors().items():
        (STATIC / name).write_text(drawing, encoding="ascii", newline="\n")
    renderer = shutil.which("rsvg-convert")
    if renderer is None:
        sys.exit("Wrote the SVG files. Install rsvg-convert (librsvg) to render the PNG files too.")
    for name, (drawing, width) in bitmaps().items():
        command = [renderer, f"--width={width}", f"--output={STATIC / name}"]
        subprocess.run(command, input=drawing.encode(), check=True)  # noqa: S603


if __name__ == "__main__":
    main()
