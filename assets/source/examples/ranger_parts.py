"""The ranger from the front, the back and the side. The letters are the figures' palette."""

from ..figures.part import Part

HOODS = {
    "down": Part(
        (7, 11),
        """
        ......yy......
        ....xyyyyy....
        ...xxyyyyyy...
        ..xxxxyyyyyy..
        .wxxxxxxxxxyy.
        .wxxwllgggwxy.
        wxxwllgGGggwxy
        wxxlluvvgvvgxy
        wxxlu#vvvv#vxy
        .wxwu#vvvv#vx.
        .wwxwuvvvvvxx.
        ..wwwwuuuuww..
        """,
    ),
    "up": Part(
        (7, 11),
        """
        ......yy......
        ....xyyyyy....
        ...xxyyyyyy...
        ..xxxyyyyyyy..
        .wxxxxyyyyyyy.
        .wxxxxxyyyyyx.
        wwxxxxxyyyyxxx
        wwxxxwxxyyxxxx
        wwwxxwxxyxxxxx
        .wwwxxwxyxxxw.
        .wwwwwwxxwwww.
        ..wwwwwxxwww..
        """,
    ),
    "right": Part(
        (8, 11),
        """
        ......yyyy.....
        ..xxxyyyyyyy...
        xxxxxxyyyyyyy..
        wxxxxxxyyyyyyy.
        .wwxxxxxxxxxyyy
        ..wxxxxxwllgggx
        ..wxxxxwllgGGg.
        ..wxxxxwluvvvg.
        ..wwxxxwluv#vv.
        ..wwxxxwuuv#vv.
        ...wwwxxwuvvv..
        ....wwwwwwuu...
        """,
    ),
}
TUNICS = {
    "down": Part(
        (4, 7),
        """
        rrRRRRRR
        krrrRRRg
        klllgRRg
        kllggrgg
        kkkGGkkk
        kllggggg
        kll..ggg
        """,
    ),
    "up": Part(
        (5, 7),
        """
        .rrrRRRR..
        .wxxxxyyy.
        .wxxxxyyy.
        wwxxwxxyyy
        wwxxwxxyxy
        wwxxwxxxxy
        .wwxwwxxx.
        """,
    ),
    "right": Part(
        (4, 7),
        """
        .rrRRRRR
        .krrRRR.
        .kllggg.
        .kllggg.
        .kkkkkG.
        .kllggg.
        .kllggg.
        """,
    ),
}
BOOTS = {
    "down": Part((1, 3), "tuu tuu llg llg"),
    "up": Part((1, 3), "tuu tuu kll kll"),
    "right": Part((1, 3), "tuu. tuu. llg. llgg"),
}
QUIVER = Part(
    (3, 3),
    """
    ......Ro
    .....RRo
    ....4RR.
    ...lg4..
    ..llgg..
    .llgg...
    llgg....
    kll.....
    """,
)
HAND = Part((1, 0), "vv uu")
