"""Whether a page fits its screen."""

from pathlib import Path

MISFITS = Path(__file__).with_name("misfits.js").read_text()
WIDE_NAME = "W" * 20
# Width, height, and the size of text in percent.
SMALL_SCREENS = [(320, 568, 100), (320, 568, 200), (360, 640, 150), (390, 664, 125)]
# Chromium sometimes keeps a container query's old answer until the container's width changes.
SET_TEXT_SIZE = """() => {
  const root = document.documentElement;
  Object.assign(root.style, { fontSize: "%d%%", width: "99%%" });
  root.getBoundingClientRect();
  root.style.width = "";
}"""
SET_OPACITY = "() => { document.documentElement.style.opacity = '%s' }"


def set_screen(page, width, height, text=100):
    """As the browser's own setting of the font size would."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(SET_TEXT_SIZE % text)


def misfits(page, screens=SMALL_SCREENS):
    """What spills, is cut off or is broken on any of these screens."""
    found = []
    page.evaluate(SET_OPACITY % 0)  # Painting each screen would take longer than measuring it.
    for screen in screens:
        set_screen(page, *screen)
        found += [f"{page.url} at {screen}: {fault}" for fault in page.evaluate(MISFITS)]
    page.evaluate(SET_OPACITY % "")
    return found
