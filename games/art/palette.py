"""The few flat colours of a stencil-coloured print."""

# The site's glazed tile.
COBALT = "#1d3f8f"
SAFFRON = "#e8a91c"
TERRACOTTA = "#b4432a"
CREAM = "#fbf5e6"
BAIZE = "#14563f"
INK = "#231a12"

# The cards' stencils. Three digits each, as a sprite names them hundreds of times.
PAPER = "#fffcf3"
WHITE = "#fff"
BLACK = "#211"
GOLD = "#fc3"
OCHRE = "#d81"
RED = "#d32"
WINE = "#922"
BLUE = "#26b"
SKY = "#9ce"
STEEL = "#48c"
GREEN = "#394"
LIME = "#9c5"
SKIN = "#fdb"
ROSE = "#f98"
BROWN = "#842"
TAN = "#c84"
GREY = "#ccc"
SLATE = "#556"
SAND = "#eda"

# A shared part leaves two colours open, for whoever places it to choose.
MAIN = "inherit"
TRIM = "currentColor"
