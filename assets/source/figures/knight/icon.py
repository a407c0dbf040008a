"""The window's icon: the knight's helm, redrawn at twice the size."""

from ...pixels import Picture
from ..canvas import Canvas
from ..geometry import ANCHOR_COLUMN, GROUND_ROW
from ..part import Part
from ..shapes import stroke

SIZE = 32
HELM = Part(
    (0, 22),
    """
    .......333444.......
    .....2334444554.....
    ...22334445555544...
    ..2223344455555444..
    ..2233344445554444..
    .222333444444444443.
    .222333344444444443.
    llgggggGGGGGGGGGGGGg
    lllggggggggGGGGGGggg
    11222222333333333332
    11222###############
    112233##############
    1122333444444##55443
    1122333444444##54443
    1122333444444##54443
    1122333444444##54443
    1122333444444##44443
    1122233344444##44433
    .112233334444##4433.
    .112223333344##4333.
    ..11222233333##333..
    ....112222333##32...
    .......122222.......
    """,
)


def icon() -> Picture:
    canvas = Canvas()
    plume = (20 + 23j, 18 + 26j, 14 + 27j, 9 + 26j, 5 + 22j, 3.5 + 16j, 2 + 10j)
    canvas.add(stroke(plume, (2, 3.4, 3.4, 2.8, 0.8), "qrRRo"))
    canvas.add(HELM.at(10 + 1j))
    top = GROUND_ROW + 1 - SIZE
    return canvas.picture()[top : top + SIZE, ANCHOR_COLUMN : ANCHOR_COLUMN + SIZE]
