"""A recorder of every machine in the world, kept in step with the timeline. It draws nothing."""

from ..world import TICK, Inputs, Timeline, World
from .inspector import Mark, Note, Recorder, count_until, sentences


class Record(Recorder):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(TICK)
        timeline.observers.append(self)
        self.begin(timeline.world)

    def begin(self, world: World) -> None:
        self._world = world
        self.clear(max(world.tick, 0) * TICK)
        for name, subject in world.subjects.items():
            self.watch(name, subject)
        world.recast_listeners.add(self._follow_new_knight)

    def before_tick(self, inputs: Inputs, is_new: bool) -> None:
        self.muted = not is_new
        if not is_new:
            self.begin_frame(self.now)
            return
        if self.now < self.end:
            self.forget_the_future()
        self.begin_frame((self._world.tick + 1) * TICK)
        for given in inputs:
            self.inputs.append(Mark(self.now, "" if given.verb == "release" else given.name))

    def after_tick(self) -> None:
        self.now = max(self._world.tick, 0) * TICK

    def _follow_new_knight(self) -> None:
        knight, moves = self._world.knight, self._world.moves
        self.watch("knight", knight)
        self.tracks["knight"].remark(f"the {moves} moves take over in {knight.state}")

    def of_this_tick(self) -> list[Note]:
        start = count_until(self.notes, self.now - TICK / 2)
        return self.notes[start : count_until(self.notes, self.now)]

    def why(self) -> list[dict[str, str]]:
        """This tick's sentences, as `trace` prints them."""
        said = sentences(self.of_this_tick(), TICK)
        return [{"machine": name, "text": text} for name, text in said]
