"""Whole machines of the kind that games have."""

from types import SimpleNamespace

from knight_demo.fsm import ANY, Chart, Machine, State, Transition

from .helpers import note, noted, play, taken


def assign(**values):
    return lambda machine, event: vars(machine.context).update(values)


def wound(machine, event):
    machine.context.health -= event.payload


def fighter():
    fatal = Transition("dead", lambda body, hit: hit.payload >= body.health, wound)
    stances = {
        "idle": State(on={"attack": "attacking", "dodge": "dodging"}),
        "attacking": State(after={0.5: "idle"}),
        "dodging": State(after={0.4: "idle"}),
    }
    alive = State(initial="idle", states=stances, on={"hit": [fatal, Transition(action=wound)]})
    dead = State(enter=assign(down=True), exit=assign(down=False, health=100), after={5: "alive"})
    body = SimpleNamespace(health=100, down=False)
    return Machine(Chart("alive", {"alive": alive, "dead": dead}), body)


def test_a_fighter_finishes_one_move_before_the_next():
    machine = fighter()
    assert machine.send("attack")
    assert not machine.send("dodge")
    assert (play(machine, 29), play(machine, 1)) == ("alive.attacking", "alive.idle")
    assert machine.send("dodge")
    assert (play(machine, 23), play(machine, 1)) == ("alive.dodging", "alive.idle")


def test_a_fighter_is_hurt_by_a_blow_but_not_by_asking_about_one():
    machine = fighter()
    machine.send("attack")
    assert machine.can("hit", 60)
    machine.send("hit", 60)
    assert (machine.state, machine.context.health) == ("alive.attacking", 40)


def test_a_fighter_dies_in_mid_swing_and_rises_whole_five_seconds_later():
    machine = fighter()
    machine.send("attack")
    machine.send("hit", 100)
    assert (play(machine, 299), machine.context.down) == ("dead", True)
    assert play(machine, 1) == "alive.idle"
    assert vars(machine.context) == {"health": 100, "down": False}


DOOR = Chart(
    "closed",
    {
        "closed": State(on={"use": "opening"}),
        "opening": State(after={0.6: "open"}),
        "open": State(on={"use": "closing"}, after={3: "closing"}),
        "closing": State(after={0.6: "closed"}),
    },
)


def test_a_door_opens_waits_and_shuts_itself():
    door = Machine(DOOR)
    door.send("use")
    assert not door.send("use")
    seen = [play(door, ticks) for ticks in (35, 1, 179, 1, 35, 1)]
    assert seen == ["opening", "open", "open", "closing", "closing", "closed"]


def test_a_door_shut_by_hand_forgets_its_timer():
    door = Machine(DOOR)
    door.send("use")
    play(door, 60)
    door.send("use")
    assert (play(door, 36), play(door, 600), len(door.history)) == ("closed", "closed", 4)


def watchman(noises):
    def spot(machine, event):
        machine.context.quarry = event.payload

    def worry(machine, event):
        machine.context.alarm += 1

    give_up = Transition("patrol", action=assign(quarry=None, alarm=0))
    states = {
        "patrol": State(on={"see": Transition("alert", action=spot)}),
        "alert": State(
            on={"lose": "patrol", "noise": Transition("alert", action=worry)},
            after={2: Transition("chase", lambda mind, _: mind.alarm >= 3), 8: "patrol"},
        ),
        "chase": State(on={"lose": give_up, "near": "attack"}),
        "attack": State(after={0.5: "chase"}),
    }
    machine = Machine(Chart("patrol", states), SimpleNamespace(quarry=None, alarm=0))
    machine.send("see", "thief")
    for _ in range(noises):
        play(machine, 30)
        machine.send("noise")
    return machine


def test_a_watchman_alarmed_in_time_gives_chase_two_seconds_after_first_sight():
    machine = watchman(noises=3)
    assert (play(machine, 29), play(machine, 1)) == ("alert", "chase")
    assert machine.context.quarry == "thief"
    machine.send("near")
    assert (play(machine, 29), play(machine, 1)) == ("attack", "chase")
    machine.send("lose")
    assert (machine.state, vars(machine.context)) == ("patrol", {"quarry": None, "alarm": 0})


def test_a_watchman_alarmed_too_late_gives_up_after_eight_seconds():
    machine = watchman(noises=2)
    play(machine, 60)
    machine.send("noise")
    assert (play(machine, 359), play(machine, 1)) == ("alert", "patrol")


def test_a_creature_with_no_rules_goes_wherever_it_is_told():
    names = ["idle", "attacking", "fleeing"]
    machine = Machine(Chart("idle", {name: noted(name, to=ANY) for name in names}), [])
    assert all(map(machine.set_state, ["attacking", "fleeing", "idle"]))
    assert " ".join(machine.context) == "+idle -idle +attacking -attacking +fleeing -fleeing +idle"


def test_a_jumper_stays_grounded_from_idle_to_walk_and_leaves_both_to_jump():
    gaits = {
        "Idle": noted("Idle", to=["Walk"], update=lambda machine, dt: "Walk"),
        "Walk": noted("Walk", update=note("stride")),
    }
    grounded = noted("Grounded", to=["Airborne"], update=note("grip"), initial="Idle", states=gaits)
    airborne = noted("Airborne", to=["Grounded"])
    machine = Machine(Chart("Grounded", {"Grounded": grounded, "Airborne": airborne}), [])
    assert taken(machine) == ["+Grounded", "+Idle"]
    play(machine, 2)
    assert taken(machine) == ["grip", "-Idle", "+Walk", "grip", "stride"]
    machine.set_state("Airborne")
    play(machine, 1)
    assert taken(machine) == ["-Walk", "-Grounded", "+Airborne"]
    machine.set_state("Grounded")
    assert taken(machine) == ["-Airborne", "+Grounded", "+Idle"]
