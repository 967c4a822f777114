"""The two packs, their back, the portraits and the icons, drawn as SVG. See docs/development.md."""
