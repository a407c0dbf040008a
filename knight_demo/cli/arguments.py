"""The command line's words, and its --help."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from .. import __version__

CHARACTER = "play as this character file, sheet, image or folder of art"
ART = "a character file, a sheet, an image or a folder (default: the knight)"
AGILE = "give the knight the agile moves: combos, air attacks and cancels"
COMMANDS = {
    "play": "play the game",
    "new": "guess a character file for some art; print each guess",
    "preview": "show every clip playing, with its anchor, events, boxes and cancel windows",
    "check": "validate a character; print its clips, states and in-betweens",
    "graph": "print the animation graph as Mermaid",
    "trace": "play a script with no window; print one JSON object per tick",
}
PLAYING = ("play", "trace")


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}; see --help\n")


def parse(argv: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """The command's name, and the arguments for its function."""
    options = vars(_parser().parse_args(argv))
    options["character"] = options.pop("file", None) or options["character"]
    command = options.pop("command") or "play"
    if command not in PLAYING:
        del options["agile"]
    if "art" in options and (character := options.pop("character")):
        options["art"].append(character)
    return command, options


def _parser() -> Parser:
    top = Parser(prog="knight-demo", description="With no command, play the game.")
    top.add_argument("--version", action="version", version=f"knight-demo {__version__}")
    top.add_argument("--character", type=Path, metavar="ART", help=CHARACTER)
    top.add_argument("--agile", action="store_true", help=AGILE)
    choices = top.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    commands = {
        n: choices.add_parser(n, help=does, description=does) for n, does in COMMANDS.items()
    }
    new = commands.pop("new")
    new.add_argument("art", nargs="+", type=Path, metavar="ART", help="a folder, images or a sheet")
    about = "default: character.toml; a file that exists is never replaced"
    new.add_argument("-o", "--output", type=Path, metavar="FILE", help=about)

    for name, command in commands.items():
        about = CHARACTER if name in PLAYING else SUPPRESS
        command.add_argument("--character", type=Path, metavar="ART", default=SUPPRESS, help=about)
        if name in PLAYING:
            command.add_argument("--agile", action="store_true", default=SUPPRESS, help=AGILE)
        if name == "preview":
            command.add_argument("art", nargs="*", type=Path, metavar="ART", help=ART)
        elif name != "trace":
            command.add_argument("file", nargs="?", type=Path, metavar="ART", help=ART)

    trace = commands["trace"]
    trace.add_argument("script", type=Path, metavar="SCRIPT", help='lines such as "0 press right"')
    trace.add_argument("--ticks", type=_count, metavar="N", help="default: last input's tick + 60")
    trace.add_argument("--why", action="store_true", help="add what the machines decided, and why")
    trace.add_argument("--load", type=Path, metavar="FILE", help="start from this save")
    trace.add_argument("--save", type=Path, metavar="FILE", help="save at the end")
    trace.add_argument("--screenshot", type=Path, metavar="PNG", help="draw the window at the end")
    return top


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 up")
    return int(text)
