"""What the portraits need beyond the cards' palette."""

# Skins, after the cards' own SKIN.
OLIVE = "#eb8"
BRONZE = "#d96"
UMBER = "#a64"

# Hair and cloth. Soot is lighter than the ink, so that lines still show on it.
SOOT = "#334"
COCOA = "#532"
AUBURN = "#932"
GINGER = "#d62"
FLAX = "#ec6"
SILVER = "#dde"
PLUM = "#738"
CORAL = "#f54"

# Grounds, all pale, to set off both the head and the rim.
BLUSH = "#fbb"
BUTTER = "#fe9"
MINT = "#bdb"
LILAC = "#cbe"
APRICOT = "#fb7"
AQUA = "#8dd"
