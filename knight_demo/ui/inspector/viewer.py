"""The parts that show a recorder, and what the mouse does to them. Its owner places them."""

from collections.abc import Callable, Mapping

import pygame
from pygame import Rect, Surface

from .graph import Graph
from .lanes import Lanes
from .layout import Positions
from .marks import ways
from .notes import Note
from .pen import Pen, Point, Spot
from .pokes import offer
from .recorder import Recorder, Track
from .sentences import worth_showing
from .theme import CARD, DIM, FAINT, MINT, TEXT
from .widgets import HEIGHT, Button, Pager, paint_button, paint_sentences, paint_tabs

FACTS_HEIGHT = HEIGHT + 4
MAX_EVENTS = 12  # offered as buttons


class Viewer:
    """`seek(seconds)` is called when the user asks for another moment."""

    def __init__(
        self, recorder: Recorder, seek: Callable[[float], object] = lambda _: None
    ) -> None:
        self.recorder, self.seek = recorder, seek
        self.extra_tracks: Mapping[str, Track] = {}  # with a clock of their own, and so no lane
        self.pen = Pen(Surface((0, 0)))
        self.chosen = ""
        self.pressed: Spot | None = None
        self.hovered: Spot | None = None
        self.lanes, self._graph, self._tabs = Lanes(), Graph(), Pager()
        self._pointer: Point | None = None

    @property
    def tracks(self) -> Mapping[str, Track]:
        return {**self.recorder.tracks, **self.extra_tracks}

    @property
    def track(self) -> Track | None:
        """The chosen one or, once that is gone, the first."""
        track = self.recorder.tracks.get(self.chosen) or self.extra_tracks.get(self.chosen)
        if track is None and (track := next(iter(self.tracks.values()), None)):
            self.chosen = track.name
        return track

    def choose_next(self) -> None:
        if track := self.track:
            names = list(self.tracks)
            self.chosen = names[(names.index(track.name) + 1) % len(names)]

    def seek_change(self, time: float, forward: bool) -> None:
        """To the chosen machine's next or last change of state, or else as far as there is."""
        found = None
        if track := self.recorder.tracks.get(self.chosen):
            found = track.next_change(time) if forward else track.last_change(time)
        limit = self.recorder.end if forward else self.recorder.start
        self.seek(limit if found is None else found)

    # The mouse. A touch arrives as mouse events too, so finger events are left unread.

    def point(self, event: pygame.Event) -> Spot | None:
        """Follow the mouse, and give any click that is for the owner to carry out."""
        match event.type:
            case pygame.MOUSEMOTION:
                self._pointer = event.pos
                if self.pressed == Spot("scrub"):
                    self.seek(self.lanes.time_at(event.pos[0]))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer, self.pressed = event.pos, self.pen.spot_at(event.pos)
                return self._click(self.pressed, event.pos) if self.pressed else None
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.pressed = None
                if getattr(event, "touch", False):  # a lifted finger hovers nowhere
                    self._pointer = None
            case pygame.MOUSEWHEEL if self.hovered == Spot("scrub") and event.y:
                self.lanes.zoom(1 if event.y > 0 else -1)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWLEAVE:
                self._pointer = self.pressed = None
        return None

    def _click(self, spot: Spot, pixel: Point) -> Spot | None:
        match spot.verb:
            case "inspect":
                self.chosen = spot.name
            case "tabs":
                self._tabs.page += int(spot.name)
            case "lanes":
                self.lanes.pager.page += int(spot.name)
            case "zoom":
                self.lanes.zoom(int(spot.name))
            case "scrub":
                self.seek(self.lanes.time_at(pixel[0]))
            case "moment":
                self.chosen = spot.subject
                self.seek(float(spot.name))
            case "go":
                track = self.tracks.get(spot.subject)
                if track and spot.name in track.machine.chart.nodes:
                    offered = offer(track, spot.name)
                    return Spot(offered.verb, offered.name, spot.subject)
            case _:
                return spot
        return None

    # Drawing

    def begin(self, pen: Pen, surface: Surface) -> None:
        """Start a frame. What is hovered is judged by the last one."""
        self.hovered = self.pen.spot_at(self._pointer) if self._pointer else None
        self.pen = pen
        pen.begin(surface)

    def hovering(self, *verbs: str) -> Spot | None:
        """What is hovered if it is of such a kind, so that other parts need not be repainted."""
        return self.hovered if self.hovered and self.hovered.verb in verbs else None

    def draw_tabs(self, rect: Rect) -> None:
        names, hovered = list(self.tracks), self.hovering("inspect", "tabs")
        chosen = track.name if (track := self.track) else ""
        self.pen.keep(
            rect,
            (names, chosen, self._tabs.page, hovered),
            lambda: paint_tabs(self.pen, rect, names, chosen, self._tabs, hovered),
        )

    def draw_graph(self, rect: Rect, time: float, positions: Positions | None = None) -> None:
        """The chosen machine, over one line of what can be sent to it and where it has been."""
        if not (track := self.track):
            self.pen.text("Nothing is watched", rect.center, 13, DIM, "center")
            return
        time = time if track.recorder is self.recorder else track.recorder.now
        foot = Rect(rect.x, rect.bottom - FACTS_HEIGHT, rect.w, FACTS_HEIGHT)
        above = Rect(rect.topleft, (rect.w, max(rect.h - foot.h, 1)))
        self._graph.draw(self.pen, above, track, time, positions, self.hovered)
        hovered = self.hovering("go", "send")
        present = time >= track.recorder.now
        here = track.machine.chart.node(track.machine.state)
        key = track.name, here, track.at(time).steps, present, hovered
        self.pen.keep(foot, key, lambda: self._paint_facts(foot, track, time, hovered))

    def draw_lanes(self, rect: Rect, time: float) -> None:
        self.lanes.draw(self.pen, rect, self.recorder, time, self.chosen)

    def lane_buttons(self) -> list[Button]:
        buttons = [Button(Spot("zoom", "-1"), " - "), Button(Spot("zoom", "1"), " + ")]
        if self.lanes.pages > 1:
            buttons += [
                Button(Spot("lanes", "-1"), icon="up"),
                Button(Spot("lanes", "1"), icon="down"),
            ]
        return buttons

    def draw_sentences(self, rect: Rect, time: float, size: int = 13) -> None:
        notes = worth_showing(self.recorder, time, self.chosen, max(rect.h // (size + 6), 1))
        tick = self.recorder.tick
        self.pen.keep(rect, notes, lambda: paint_sentences(self.pen, rect, notes, tick, size))

    def _paint_facts(self, rect: Rect, track: Track, time: float, hovered: Spot | None) -> None:
        pen, chart = self.pen, track.machine.chart
        pen.box(rect, CARD)
        pen.box(Rect(rect.topleft, (rect.w, 1)), FAINT)
        x, y = rect.x, rect.centery + 2
        if time < track.recorder.now:
            x = pen.text("THE PAST", (x, y), 10, DIM).right + 16
        elif hovered and hovered.state_of(track.name) in chart.nodes:
            pen.text(offer(track, hovered.name).words, (x, y), 13, TEXT, room=rect.w)
            return
        else:
            x = self._paint_ways_out(rect, track, hovered)
        x = pen.text("HISTORY", (x, y), 10, DIM).right + 8
        names = _history(track.at(time))
        while len(names) > 1 and pen.measure(" › ".join(names), 12) > rect.right - x:
            names = names[1:]
        pen.text(" › ".join(names), (x, y), 12, DIM, room=max(rect.right - x, 1))

    def _paint_ways_out(self, rect: Rect, track: Track, hovered: Spot | None) -> int:
        """A sprite's cancels, or a chart's every event: one that would be refused teaches too."""
        pen, chart, x, y = self.pen, track.machine.chart, rect.x, rect.centery + 2
        here = chart.node(track.machine.state)
        if any(way.edge.target is None for node in here.line for way in ways(chart)[node.path]):
            x = pen.text("TO ANY STATE", (x, y), 10, DIM).right + 16
        if track.sprite is not None:
            if cancel := track.sprite.playing.cancel:
                x = pen.text("CANCELS TO", (x, y), 10, DIM).right + 8
                x = pen.text(", ".join(cancel), (x, y), 12, MINT, room=rect.w / 2).right + 16
            return x
        events = [name for name in dict.fromkeys((*here.events(), *chart.events)) if name != "*"]
        if not events:
            return x
        x = pen.text("SEND", (x, y), 10, DIM).right + 8
        for name in events[:MAX_EVENTS]:
            button = Button(Spot("send", name, track.name), name, faint=name not in here.events())
            if x + button.width(pen) > rect.right - 130:
                break
            x = paint_button(pen, button, x, rect.y + 4, hovered).right + 4
        return x + 12


def _history(note: Note) -> list[str]:
    """The latest states, oldest first."""
    paths = [step.source for step in note.steps] + [note.state]
    return [note.chart.node(path).name for path in paths]
