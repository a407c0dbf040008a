"""The hound's rigid parts. The letters are those of the palette."""

from ..part import Part

NECK = (2, 7)
HEADS = {
    "ahead": Part(
        NECK,
        """
        u...t.........
        uu..tt........
        tuu.tt........
        tsuuuu........
        tsuuvvvv......
        .tuuu##uv.....
        ttuuu**#uvvvss
        ttuuuuuuuuuuss
        tttuuuttttttt.
        .tttuu####5#..
        ...ttuuuu.5...
        """,
    ),
    "snarl": Part(
        NECK,
        """
        ..............
        ..............
        uu..t.........
        tuuutt........
        .tsuvvvv......
        .tuuu##uvvvvss
        ttuuu**#uuuuss
        ttuuuuuuttttt.
        tttuu#r5#5#5..
        .tttu#qqqq#5..
        ...ttu#5#5....
        .....ttuuuu...
        """,
    ),
    "gape": Part(
        NECK,
        """
        ..............
        ...........vss
        uu..t....vvuss
        tuuutt.vvuutt.
        .tsuv##uutt55.
        .tuuu**ut5..5.
        ttuuuuutq5....
        ttuuu#qqq.....
        tttuu#qqq.....
        .tttu#qRRR....
        ..tttu#rRRR.5.
        ....tttu#5#55.
        ......tttuuuu.
        """,
    ),
    "wince": Part(
        NECK,
        """
        ..............
        ..............
        ..............
        uuu...........
        ttuuvvvv......
        .tuuuuuuv.....
        ttuuu###uvvvss
        ttuuuuuuuuuuss
        tttuuuttttttt.
        .tttuu###RR#..
        ...ttuuuuRR...
        """,
    ),
}
COLLAR = Part(
    (1, 5),
    """
    5...
    44..
    rR..
    rR..
    r5..
    rRR.
    .rR.
    .r5.
    .qr.
    ..33
    """,
)
PAW = Part((1, 0), "uu.. uuvv")
