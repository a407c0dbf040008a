"""The level's measures, in art pixels. The program that draws the scenery reads them too."""

WIDTH = 2240
VIEW = (426, 140)  # what the camera sees
TILE = 448  # the scenery is cut into pictures this wide, and each is loaded when first seen
GROUND = 124  # the first row of the floor, from the top of the view

WEST_WALL = 24  # as far as feet can go
EAST_WALL = WIDTH - 24
START = 120
GATE = 520
CHECKPOINT = GATE + 30  # where the knight comes back, once he has passed the gate
BEACON = 2130

TORCHES = (82, 204, 328, 485, 555, 640, 790, 976, 1166, 1330, 1547, 1613, 1860, 1940, 2076, 2184)
TORCH_HEIGHT = 51  # of the cup that holds the flame, above the ground
