"""Teaching Hard by self-play. The site never imports this; it needs the `training` extra."""
