"""The knight's rigid parts. The letters are those of the palette."""

from ..part import Part

HELMS = {
    "ahead": Part(
        (3, 9),
        """
        ..23444..
        .2344554.
        223445544
        223344444
        122######
        12334#444
        12234#443
        .12233#3.
        ..12233..
        """,
    ),
    "front": Part(
        (4, 9),
        """
        ..33444..
        .2344554.
        233445543
        233444443
        2#######3
        2334#4443
        2233#4433
        .223#433.
        ..22333..
        """,
    ),
}

CHEST = Part(
    (6, 11),
    """
    ...nbbBBBb..
    .nnbbBBBBBB.
    nnnbbBBBccBB
    nnnbbBBBccBB
    nnnbbBBBBBBB
    .nnnbbBBBBBb
    .nnnbbbBBBb.
    ..nnnbbbbbb.
    ..nnnnbbbb..
    ..nnnnnbbb..
    ..kklllgGG..
    ..kklllggg..
    """,
)
BACK = Part(
    (6, 11),
    """
    ..bBBBBbb...
    .bBBccBBbbn.
    bbBBccBBbbnn
    bbBBBBBbbbnn
    nbbBBBbbbnnn
    nbbbbbbbnnn.
    .nbbbbbnnnn.
    .nnbbbnnnn..
    ..nnbbnnnn..
    ..nnnnnnnn..
    ..lllllkkk..
    ..lllllkkk..
    """,
)
MANTLE = Part(
    (6, 1),
    """
    ..rRRr......
    .rRRRRRRRRo.
    qrrrRRRRRRo.
    ..qqrrrrrr..
    """,
)
PAULDRON = Part(
    (3, 3),
    """
    ..3444.
    .344554
    2334554
    2233444
    .ggGGG.
    """,
)
SHIELD = Part(
    (3, 6),
    """
    .ggGGGGG.
    gnbbBBBBG
    gnbbGBBBG
    gnbbGBBBG
    gngGGGGBG
    gnbbGBBBG
    gnbbGBBBG
    gnbbGBBBG
    .gnbgBBG.
    .gnbbBBG.
    ..gnbBG..
    ...gbG...
    ....g....
    """,
)
FIST = Part((1, 1), ".34. 2344 2233 .22.")
KNEE = Part((1, 1), ".45. 3455 2344 .22.")
BOOT = Part((2, 0), ".233... 123344. 1223344")
