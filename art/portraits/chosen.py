"""The portraits that people choose for themselves."""

from art.palette import BLUE, CHESTNUT, GOLD, GREEN, NAVY, OCHRE, RED, SKIN, SKY, STEEL, WHITE
from art.portraits import clothes, faces, hair, headwear
from art.portraits.colours import (
    APRICOT,
    AQUA,
    AUBURN,
    BLUSH,
    BRONZE,
    BUTTER,
    COCOA,
    GINGER,
    LILAC,
    MINT,
    OLIVE,
    PLUM,
    SILVER,
    SOOT,
    UMBER,
)
from art.portraits.medallions import CHOSEN, Colouring, Features, Sitter
from art.svg import place

SITTERS = {
    "braids": Sitter(
        CHOSEN,
        Colouring(SKIN, OCHRE, SKY),
        Features(faces.OVAL, faces.LASHED_EYES, faces.BUTTON_NOSE, faces.SMILE),
        hair.BRAIDS,
        place(clothes.JERSEY, main=GREEN),
    ),
    "curls": Sitter(
        CHOSEN,
        Colouring(BRONZE, COCOA, BUTTER),
        Features(faces.OVAL, faces.LASHED_EYES, faces.BROAD_NOSE, faces.GRIN),
        hair.RINGLETS,
        place(clothes.STRIPES, main=RED, trim=WHITE),
    ),
    "headscarf": Sitter(
        CHOSEN,
        Colouring(OLIVE, COCOA, APRICOT),
        Features(faces.OVAL, faces.LASHED_EYES, faces.STRAIGHT_NOSE, faces.LIPS),
        hair.CROPPED,
        place(clothes.JERSEY, main=NAVY),
        wears=(place(headwear.HEADSCARF, main=PLUM, trim=GOLD),),
    ),
    "earrings": Sitter(
        CHOSEN,
        Colouring(UMBER, SOOT, AQUA),
        Features(faces.OVAL, faces.LASHED_EYES, faces.STRAIGHT_NOSE, faces.GRIN),
        hair.CROPPED,
        place(clothes.ROLL_NECK, main=GINGER, trim=GINGER),
        wears=(headwear.HOOPS,),
    ),
    "cap": Sitter(
        CHOSEN,
        Colouring(OLIVE, SOOT, MINT),
        Features(faces.ROUND, faces.ALMOND_EYES, faces.BUTTON_NOSE, faces.GRIN),
        hair.SHORT,
        place(clothes.JERSEY, main=BLUE),
        wears=(place(headwear.PEAKED_CAP, main=RED, trim=WHITE),),
    ),
    "freckles": Sitter(
        CHOSEN,
        Colouring(SKIN, GINGER, AQUA),
        Features(faces.OVAL, faces.ALMOND_EYES, faces.BUTTON_NOSE, faces.GRIN),
        hair.CURLY,
        place(clothes.STRIPES, main=NAVY, trim=WHITE),
        marks=(faces.FRECKLES,),
    ),
    "beret": Sitter(
        CHOSEN,
        Colouring(OLIVE, AUBURN, SKY),
        Features(faces.OVAL, faces.ALMOND_EYES, faces.STRAIGHT_NOSE, faces.SMILE),
        hair.SWEPT,
        place(clothes.ROLL_NECK, main=GREEN, trim=GREEN),
        wears=(place(headwear.BOINA, main=RED),),
    ),
    "silver": Sitter(
        CHOSEN,
        Colouring(BRONZE, SILVER, APRICOT),
        Features(faces.ROUND, faces.ALMOND_EYES, faces.STRAIGHT_NOSE, faces.SMILE),
        hair.TOUSLED,
        place(clothes.ROLL_NECK, main=PLUM, trim=PLUM),
    ),
    "beard": Sitter(
        CHOSEN,
        Colouring(SKIN, CHESTNUT, LILAC),
        Features(faces.SQUARE, faces.ALMOND_EYES, faces.STRAIGHT_NOSE, faces.SMILE),
        hair.QUIFF,
        place(clothes.JERSEY, main=GREEN),
        marks=(faces.BEARD,),
        moustache=faces.WALRUS,
    ),
    "spectacles": Sitter(
        CHOSEN,
        Colouring(SKIN, SOOT, BLUSH),
        Features(faces.OVAL, faces.ALMOND_EYES, faces.BUTTON_NOSE, faces.SMILE),
        hair.SWEPT,
        place(clothes.ROLL_NECK, main=GOLD, trim=GOLD),
        glasses=faces.SPECTACLES,
    ),
    "moustache": Sitter(
        CHOSEN,
        Colouring(UMBER, SOOT, APRICOT),
        Features(faces.SQUARE, faces.ALMOND_EYES, faces.BROAD_NOSE, faces.SMILE),
        hair.CROPPED,
        place(clothes.OPEN_JACKET, main=STEEL, trim=SKY),
        moustache=faces.WALRUS,
    ),
}
