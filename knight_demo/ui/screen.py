"""The whole picture, fitted to a surface of any size."""

from functools import cached_property
from math import ceil

from pygame import Surface
from pygame.transform import scale, scale_by, smoothscale

from ..world import TICK, Session, level
from . import boxes, footer, help, hud, large, why
from .inspector import DIM, INK, Pen, Viewer
from .panel import Panel
from .plan import DRAWER, FOOTER, STAGE, WINDOW, ZOOM, scale_to_fit
from .record import Record
from .stage import Stage
from .tour import Tour

PAGES = {"help", "large"}  # each takes the stage's room, so only one is open at a time
VIEWS = {*PAGES, "timeline", "boxes", "follow"}


class Screen:
    """It repaints only what has changed, so call `refresh` if anything else touches the window."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.record = Record(session.timeline)
        self.tour = Tour(session, self.record)
        self.viewer = Viewer(self.record, lambda seconds: session.seek(round(seconds / TICK)))
        self.viewer.extra_tracks, self.viewer.chosen = self.tour.recorder.tracks, "knight"
        self.views: set[str] = set()  # those that are on
        self._panel = Panel(self.viewer)
        self._captions = why.Captions()
        self._followed = ""
        self._fitted: object = None
        self._pen = Pen(Surface((0, 0)))

    @cached_property
    def _stage(self) -> Stage:
        return Stage()

    @property
    def pace(self) -> float:
        """How fast the world should go. Nobody is struck while reading the help."""
        return 0.0 if "help" in self.views else self.tour.pace

    def toggle(self, view: str) -> None:
        self.views ^= {view}
        self._followed = self.viewer.chosen
        if view in PAGES:
            self.views -= PAGES - {view}

    def refresh(self) -> None:
        self._fitted = None

    def draw(self, window: Surface, muted: bool = False) -> None:
        self._fit(window)
        session, viewer = self.session, self.viewer
        viewer.begin(self._pen, window.subsurface(self._view))  # a resize can swap its pixels
        if "follow" in self.views:
            self._follow_nearest_foe()
        on = self._switched_on(muted)
        if "large" in self.views:
            large.draw(viewer, session.world, self._stage.draw(session.world), on)
            if session.notice:
                self._pen.notice(session.notice, large.GRAPH.top, DIM)
            return
        # The stage is painted again only when one of these changes.
        moment = session.world.knight, session.world.tick, session.notice, len(session.pending)
        pointing = viewer.chosen, viewer.hovered, viewer.lanes.view
        touring = self.tour.machine.state, self.tour.just_moved_on
        self._pen.keep(STAGE, (moment, pointing, touring, on), lambda: self._paint_stage(on))
        self._panel.draw(session.world)
        footer.draw(viewer, FOOTER, footer.EVERYTHING, on, INK)

    def _switched_on(self, muted: bool) -> set[str]:
        session = self.session
        others = {
            "pause": session.paused,
            "slow": session.slow,
            "moves": session.world.moves == "agile",
            "tour": self.tour.running,
            "mute": muted,
        }
        return self.views | {name for name, on in others.items() if on}

    def _follow_nearest_foe(self) -> None:
        """Until another machine is chosen by hand."""
        world, viewer = self.session.world, self.viewer
        gaps = {post: abs(foe.x - world.hero.x) for post, foe in world.posts.items() if foe.alive}
        if viewer.chosen != self._followed:
            self.views.remove("follow")
        elif gaps:
            viewer.chosen = self._followed = min(gaps, key=lambda post: gaps[post])

    def _fit(self, window: Surface) -> None:
        """Start with a clean window and a new pen, if the old picture is of no use."""
        is_large = "large" in self.views
        notice = self.session.notice if is_large else ""  # there it lies over parts that are kept
        key = window, window.get_size(), is_large, notice
        if key == self._fitted:
            return
        self._fitted = key
        fit = scale_to_fit(window.get_size())
        self._view = Pen(window, fit).pixels(WINDOW).move_to(center=window.get_rect().center)
        self._view.clamp_ip(window.get_rect())
        self._pen = Pen(window, fit * (large.ENLARGEMENT if is_large else 1))
        self._pen.untouched = WINDOW
        window.fill(INK)

    def _paint_stage(self, on: set[str]) -> None:
        pen, viewer, session, world = self._pen, self.viewer, self.session, self.session.world
        _enlarge(self._stage.draw(world), pen.surface.subsurface(pen.pixels(STAGE)))
        drawer = bool(on & {"pause", "timeline"})
        if "help" in on:
            help.paint(pen, viewer.hovered)
        else:
            if "boxes" in on:
                boxes.paint(pen, world, viewer.chosen)
            hud.paint(pen, session, viewer.chosen, "mute" in on, drawer)
            advice, fighting = hud.advice(world), world.hero.x > level.GATE
            if self.tour.running and not (advice and fighting):
                self.tour.paint(pen, viewer.hovered)
                hud.paint_advice(pen, advice, above=True)
            else:
                hud.paint_advice(pen, advice)
            if drawer:
                why.paint_drawer(pen, viewer, world.tick)
                hud.paint_knight_over_drawer(pen, world)
            else:
                self._captions.paint(pen, viewer)
        if session.notice:
            pen.notice(session.notice, DRAWER.bottom + 8 if drawer else 76, DIM)


def _enlarge(canvas: Surface, stage: Surface) -> None:
    zoom = stage.get_height() / canvas.get_height()
    if zoom < ZOOM and zoom % 1:
        # Small pixels of uneven width would show, so enlarge evenly and shrink smoothly.
        # One way at a time filters fewer pixels.
        wide = smoothscale(scale_by(canvas, (ceil(zoom), 1)), (stage.width, canvas.height))
        smoothscale(scale_by(wide, (1, ceil(zoom))), stage.size, stage)
    else:
        scale(canvas, stage.get_size(), stage)
