"""Graph, sentences, timeline and time controls over anyone's game."""

from collections.abc import Mapping

import pygame
from pygame import Rect, Surface

from .lanes import LANE_HEIGHT, RULER_HEIGHT
from .layout import Positions
from .pen import Pen, Spot
from .pokes import poke
from .recorder import Recorder, Subject
from .sentences import sentences
from .theme import CARD, FAINT, LINE
from .viewer import Viewer
from .widgets import GAP, HEIGHT, Button, paint_buttons

STEP = 1 / 60  # seconds
SLOW_MOTION = 0.2
LOG_LENGTH = 200
# None of these is a usual key for play.
KEYS = {
    pygame.K_p: "pause",
    pygame.K_COMMA: "back",
    pygame.K_PERIOD: "forward",
    pygame.K_LEFTBRACKET: "last change",
    pygame.K_RIGHTBRACKET: "next change",
    pygame.K_SLASH: "slow",
    pygame.K_TAB: "inspect",
    pygame.K_F3: "show",
    pygame.K_F4: "fill",
}
MOUSE = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL


class Debugger:
    """Records from the start, and shows itself on F3. Watching never changes the game."""

    def __init__(self, subjects: Mapping[str, Subject] | None = None) -> None:
        self.visible = self.paused = self.slow = False
        self._recorder = Recorder()
        self._viewer = Viewer(self._recorder, self._seek)
        self._positions: dict[str, Positions | None] = {}
        self._past: float | None = None  # the moment on show, unless it is the present
        self._steps = 0  # asked for, and not yet taken
        self._fills, self._at_top = False, True  # most games have their action low down
        for name, subject in (subjects or {}).items():
            self.watch(name, subject)

    def watch(self, name: str, subject: Subject, positions: Positions | None = None) -> None:
        """Record a `Machine` or an `AnimatedSprite`, in place of any other of that name."""
        if not isinstance(name, str):
            raise TypeError(f"a name is text, not {name!r}")
        self._recorder.watch(name, subject)
        self._positions[name] = positions

    def unwatch(self, name: str) -> None:
        self._recorder.unwatch(name)
        self._positions.pop(name, None)

    def close(self) -> None:
        """Stop listening to everything, and let the game run."""
        self._recorder.close()
        self._hide()

    @property
    def log(self) -> list[tuple[str, str]]:
        """The latest (name, sentence) pairs, oldest first."""
        return list(sentences(self._recorder.notes[-4 * LOG_LENGTH :]))[-LOG_LENGTH:]

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was for the debugger, and so is not for the game."""
        if event.type == pygame.KEYDOWN:
            key = getattr(event, "key", 0)
            is_ours = key in KEYS and (self.visible or key == pygame.K_F3)
            if is_ours:
                self._obey(KEYS[key])
            return is_ours
        return self.visible and self._handle_mouse(event)

    def _handle_mouse(self, event: pygame.Event) -> bool:
        viewer = self._viewer
        dragging = viewer.pressed is not None
        if spot := viewer.point(event):
            self._click(spot)
        if event.type == pygame.MOUSEBUTTONUP:  # the game must hear the end of a press of its own
            return dragging and viewer.pressed is None
        if event.type not in MOUSE:
            return False
        over = viewer.pen.spot_at(event.pos) if hasattr(event, "pos") else viewer.hovered
        return dragging or over is not None

    def update(self, dt: float) -> float:
        """The seconds for the game to play: none while paused, and fewer in slow motion."""
        if self.paused:
            if not self._steps:
                return 0.0
            dt, self._steps = STEP, self._steps - 1
        elif self.slow:
            dt *= SLOW_MOTION
        self._past = None
        self._recorder.begin_frame(self._recorder.now + dt)
        return dt

    def draw(self, surface: Surface) -> None:
        if not self.visible:
            return
        width, height = surface.get_size()
        scale = max(min(width / 1120, height / 630), 0.8)
        if self._fills:
            scale = max(min(width / 760, height / 440), 0.8)
        viewer = self._viewer
        viewer.begin(viewer.pen if viewer.pen.scale == scale else Pen(surface, scale), surface)
        for track in self._recorder.tracks.values():
            track.catch_up(track.machine.state)
        self._draw_parts(Rect(0, 0, width / scale + 1, height / scale + 1))

    @property
    def _time(self) -> float:
        return self._recorder.now if self._past is None else self._past

    def _seek(self, time: float) -> None:
        recorder = self._recorder
        self.paused = True
        self._past = max(time, recorder.start) if time < recorder.now - STEP / 100 else None

    def _hide(self) -> None:
        """A game must never stay frozen with nothing to say why."""
        self.visible = self.paused = self.slow = False
        self._past, self._steps, self._viewer.pressed = None, 0, None

    def _obey(self, command: str) -> None:
        match command:
            case "show" if self.visible:
                self._hide()
            case "show":
                self.visible = True
            case "pause":
                self.paused, self._past, self._steps = not self.paused, None, 0
            case "forward" if self._past is None:
                self.paused, self._steps = True, self._steps + 1
            case "forward" | "back":
                self._seek(self._time + (STEP if command == "forward" else -STEP))
            case "next change" | "last change":
                self._viewer.seek_change(self._time, forward=command == "next change")
            case "slow":
                self.slow = not self.slow
            case "inspect":
                self._viewer.choose_next()
            case "fill":
                self._fills = not self._fills
            case "dock":
                self._at_top = not self._at_top

    def _click(self, spot: Spot) -> None:
        if spot.verb == "command":
            self._obey(spot.name)
        elif track := self._recorder.tracks.get(spot.subject):
            self._past = None
            try:
                poke(track.subject, spot.verb, spot.name)
            except Exception as error:  # such as a guard that needs a payload: no reason to crash
                track.remark(f"{spot.name} raised {type(error).__name__}: {error}")

    def _draw_parts(self, window: Rect) -> None:
        """A bar, the graph beside the sentences, and more lanes while time stands still."""
        viewer, pen, time = self._viewer, self._viewer.pen, self._time
        rows = min(len(self._recorder.tracks), 5 if self.paused and window.h > 500 else 2)
        lanes_height = RULER_HEIGHT + LANE_HEIGHT * max(rows, 1)
        height = window.h if self._fills else max(window.h * 0.31, 150) + lanes_height + 32
        card = Rect(0, 0 if self._at_top or self._fills else window.h - height, window.w, height)
        pen.box(card, CARD)
        pen.box(Rect(0, card.bottom - 1 if self._at_top else card.y, card.w, 1), LINE)
        pen.spot(card, Spot("nothing"))

        inner = card.inflate(-16, -12)
        lanes = Rect(inner.x, inner.bottom - lanes_height, inner.w - 64, lanes_height)
        self._draw_bar(inner)
        self._draw_lanes(lanes)

        top = inner.y + HEIGHT + 4
        graph = Rect(inner.x, top, inner.w * 0.68, max(lanes.y - top - 4, 1))
        why = Rect(graph.right + 17, top + 4, max(inner.right - graph.right - 17, 1), graph.h - 4)
        if self._fills:
            graph.size = inner.w, max(graph.h - 44, 1)
            why = Rect(inner.x, graph.bottom + 4, inner.w, 40)
        else:
            pen.box(Rect(graph.right + 8, why.y, 1, why.h), FAINT)
        viewer.draw_graph(
            graph, time, self._positions.get(viewer.track.name if viewer.track else "")
        )
        viewer.draw_sentences(why, time, size=12)

    def _draw_bar(self, room: Rect) -> None:
        """Along the top: tabs at the left, and buttons at the right."""
        viewer, buttons = self._viewer, self._buttons()
        x = room.right + GAP - sum(button.width(viewer.pen) + GAP for button in buttons)
        paint_buttons(viewer.pen, buttons, x, room.y, viewer.hovered)
        viewer.draw_tabs(Rect(room.topleft, (max(x - room.x - 16, 1), HEIGHT)))

    def _draw_lanes(self, lanes: Rect) -> None:
        viewer = self._viewer
        viewer.draw_lanes(lanes, self._time)
        buttons = viewer.lane_buttons()
        for row, pair in enumerate((buttons[:2], buttons[2:])):
            y = lanes.y + (HEIGHT + 2) * row
            paint_buttons(viewer.pen, pair, lanes.right + 4, y, viewer.hovered)

    def _buttons(self) -> list[Button]:
        steps = [
            Button(Spot("command", name), icon=name)
            for name in ("last change", "back", "forward", "next change")
        ]
        pause = Button(
            Spot("command", "pause"), icon="play" if self.paused else "pause", on=self.paused
        )
        return [
            *steps[:2],
            pause,
            *steps[2:],
            Button(Spot("command", "slow"), "slow", on=self.slow),
            Button(Spot("command", "fill"), "large", on=self._fills),
            Button(Spot("command", "dock"), icon="down" if self._at_top else "up"),
            Button(Spot("command", "show"), "hide", "F3"),
        ]
