"""The live view of one machine, to put anywhere in a window. It takes no input."""

from pygame import Rect, Surface

from .layout import Positions
from .recorder import Recorder, Subject
from .theme import CARD
from .viewer import Viewer


class Inspector:
    """Give it any `Machine` or `AnimatedSprite`; call `update` and `draw` every frame."""

    def __init__(self, subject: Subject, positions: Positions | None = None) -> None:
        self._recorder, self._positions = Recorder(), positions
        self._recorder.watch("it", subject)
        self._viewer = Viewer(self._recorder)

    def update(self, dt: float) -> None:
        """Fade the trail."""
        self._recorder.begin_frame(self._recorder.now + dt)

    def draw(self, surface: Surface, rect: Rect | tuple[int, int, int, int]) -> None:
        viewer, track = self._viewer, self._recorder.tracks["it"]
        track.catch_up(track.machine.state)
        viewer.begin(viewer.pen, surface)
        viewer.pen.box(Rect(rect), CARD)
        viewer.draw_graph(Rect(rect).inflate(-16, -8), self._recorder.now, self._positions)

    def close(self) -> None:
        """Stop listening to the machine."""
        self._recorder.tracks["it"].close()
