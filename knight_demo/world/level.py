"""The level's measures, in art pixels. The program that draws the scenery reads them too."""

WIDTH = 2240
VIEW = (427, 140)  # what the camera sees
GROUND = 124  # the first row of the floor, from the top of the view

WEST_WALL = 24  # as far as feet can go
EAST_WALL = WIDTH - 24
START = 120
GATE = 520
BEACON = 2130

TORCHES = (64, 200, 336, 468, 572, 780, 990, 1200, 1410, 1620, 1830, 2010)
TORCH_HEIGHT = 56  # of the cup that holds the flame, above the ground
