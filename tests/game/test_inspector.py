"""The graph: its layout, what it marks, and `Inspector`."""

from itertools import combinations

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.animation import AnimatedSprite
from knight_demo.fsm import ANY, Chart, Machine, State
from knight_demo.ui.inspector import GOLD, Inspector
from knight_demo.ui.inspector.layout import lay_out

THIRTY = Chart("state_0", {f"state_{i}": State(to=[f"state_{(i + 1) % 30}"]) for i in range(30)})


def measure(text, size):
    return int(len(text) * size * 0.55)


@pytest.mark.parametrize("count", [3, 30, 3000])
def test_the_current_state_is_lit_on_screen_however_large_the_chart(count):
    machine = Machine(Chart("s0", {f"s{i}": State(to=ANY) for i in range(count)}))
    inspector, surface, spots = Inspector(machine), pygame.Surface((700, 260)), []
    for state in ("s0", f"s{count - 1}"):
        machine.set_state(state)
        inspector.draw(surface, surface.get_rect())
        lit = pygame.mask.from_threshold(surface, GOLD, (1, 1, 1)).connected_component()
        assert lit.count() > 300
        spots.append(lit.centroid())
    assert spots[0] != spots[1]


def trees(depth):
    names = st.text("abW \0\n\u200bé漢", min_size=1, max_size=14)
    inner = (
        trees(depth - 1).map(lambda kids: State(initial=next(iter(kids)), states=kids, to=ANY))
        if depth
        else st.nothing()
    )
    return st.dictionaries(names, st.just(State(to=ANY)) | inner, min_size=1, max_size=5)


@settings(max_examples=15)
@given(trees(2), st.tuples(st.integers(60, 900), st.integers(60, 400)))
def test_a_layout_is_stable_keeps_boxes_apart_and_children_inside(states, size):
    chart = Chart(next(iter(states)), states)
    layout = lay_out(chart, size, measure)
    assert layout.boxes == lay_out(chart, size, measure).boxes
    for path, node in chart.nodes.items():
        assert (layout.boxes[node.parent.path] if node.parent else layout.area).contains(
            layout.boxes[path]
        )
    assert not any(a.colliderect(b) for a, b in combinations(layout.labels.values(), 2))
    Inspector(Machine(chart)).draw(pygame.Surface(size), (0, 0, *size))


def test_a_chart_for_a_machine_or_a_path_for_a_character_is_named_as_the_mistake():
    with pytest.raises(TypeError, match="not a Chart"):
        Inspector(THIRTY)
    with pytest.raises(TypeError, match="load_character"):
        AnimatedSprite("hero.toml")


def test_an_inspector_draws_right_after_the_window_grows_or_pygame_restarts():
    def picture(inspector, size):
        window = pygame.display.set_mode(size)
        inspector.draw(window, (0, 0, 640, 260))
        return pygame.image.tobytes(window, "RGB")

    machine = Machine(THIRTY)
    old = Inspector(machine)
    picture(old, (300, 100))
    assert picture(old, (640, 260)) == picture(Inspector(machine), (640, 260))
    pygame.quit()
    pygame.font.init()  # as `pygame.init` does, but with no threads for devices
    new = Inspector(machine)
    machine.set_state("state_1")
    assert picture(old, (640, 260)) == picture(new, (640, 260))
    pygame.quit()
