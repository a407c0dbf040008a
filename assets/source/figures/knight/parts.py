"""The knight's rigid parts. The letters are those of the palette."""

from ..part import Part

HELMS = {
    "ahead": Part(
        (3, 8),
        """
        ..23444..
        .2344554.
        223445544
        lggGGGGGG
        122######
        122344#44
        122344#43
        122334#33
        .12233#3.
        """,
    ),
    "down": Part(
        (3, 8),
        """
        ...23444..
        ..2344554.
        .223445544
        lggGG45544
        122##GGGGG
        12233#####
        122344#44.
        .12334#43.
        ..1223#3..
        """,
    ),
    "up": Part(
        (4, 8),
        """
        ..34455...
        .344555GG.
        2344GGG###
        2ggG####44
        lg###44#44
        1223444#44
        1223444#43
        .122334#3.
        ..12233...
        """,
    ),
    "front": Part(
        (4, 8),
        """
        ..33444..
        .2344554.
        233445543
        lggGGGGGg
        2#######3
        2334#4443
        2334#4443
        2233#4433
        .223#333.
        """,
    ),
}

CHEST = Part(
    (6, 12),
    """
    ..nnbbBBBb..
    .nnbbBBBBBB.
    nnnbbbbbbbbb
    nnnbbBBBBBBB
    nnnbbBBBBBBB
    nnnbbBBBBBBB
    .nnbbbBBBBB.
    .nnbbbBBBBB.
    .nnnbbBBBBb.
    .nnnbbbBBbb.
    .nnnnbbbbbb.
    .kkllllgGGl.
    .kkllllgggl.
    """,
)
FLANK = Part(
    (6, 12),
    """
    .nnnnbbBb...
    nnnbbbbBBB..
    nnbbbbbbbbb.
    nnbbbbbbBBB.
    nnbbbbbbBBB.
    nnbbbbbbBBB.
    nnbbbbbbBBb.
    .nnbbbbbBB..
    .nnbbbbbbb..
    .nnnbbbbbb..
    .nnnnnnbbb..
    .kkklllllGG.
    .kkklllllgg.
    """,
)
BACK = Part(
    (6, 12),
    """
    ..bBBBBbb...
    .bBBBBBBbbn.
    bbBBBBBBbbnn
    bbBBBBBbbbnn
    bbbBBBbbbnnn
    nbbbBBbbbnnn
    .nbbbbbbnnn.
    .nbbbbbbnnn.
    .nbbbbbnnnn.
    .nnbbbnnnnn.
    .nnnnnnnnnn.
    .lllllllkkk.
    .lllllllkkk.
    """,
)
MANTLE = Part(
    (6, 1),
    """
    .rRRRr......
    rRRRRRRRRRRR
    qrrrrRRRRRRo
    ..qqrrrRRRo.
    .....qrrrr..
    """,
)
PAULDRON = Part(
    (3, 3),
    """
    ..3444..
    .3445544
    23345544
    22334444
    lgggGGG.
    .11111..
    """,
)
SHIELD = Part(
    (4, 6),
    """
    .ggGGGGG.
    gnbbBBBBG
    gnbbGBBBG
    gnbbGBBBG
    gnGGGGGBG
    gnbbGBBBG
    gnbbGBBBG
    gnbbGBBBG
    .gnbGBBG.
    .gnbbBBG.
    ..gnbBG..
    ...gbG...
    ....g....
    """,
)
TURNED_SHIELD = Part(
    (3, 6),
    """
    .lgGGG.
    lgnbBBG
    lgnbGBG
    lgnbGBG
    lgGGGGG
    lgnbGBG
    lgnbGBG
    lgnbGBG
    .lgbGBG
    .lgbBG.
    ..lgBG.
    ..lgG..
    ...g...
    """,
)
FIST = Part((2, 1), ".lgg. llggg kllgg .kll.")
KNEE = Part((1, 1), ".344. 23554 23444 .111.")
BOOT = Part((2, 1), ".233... .2334.. 2233444 2223334")
