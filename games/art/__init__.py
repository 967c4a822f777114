"""The two packs, their back and the site icons, drawn as SVG. See docs/development.md."""
