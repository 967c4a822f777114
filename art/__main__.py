"""Rewrite the cards, icons, portraits and signs in static/. The PNGs need `rsvg-convert`."""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from art.published_files import bitmaps, vectors

STATIC = Path(__file__).resolve().parents[1] / "static"


def main() -> None:
    for name, drawing in vectors().items():
        (STATIC / name).write_text(drawing, encoding="ascii", newline="\n")
    renderer = shutil.which("rsvg-convert")
    if renderer is None:
        sys.exit("Wrote the SVG files. Install rsvg-convert (librsvg) to render the PNG files too.")
    for name, (drawing, width) in bitmaps().items():
        command = [renderer, f"--width={width}"]
        png = subprocess.check_output(command, input=drawing.encode())
        # Flat colours lose little to a palette, which takes a third of the bytes.
        picture = Image.open(BytesIO(png)).quantize(
            dither=Image.Dither.NONE, method=Image.Quantize.FASTOCTREE
        )
        picture.save(STATIC / name, optimize=True)


if __name__ == "__main__":
    main()
