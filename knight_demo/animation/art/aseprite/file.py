"""Read Aseprite's own files, .aseprite and .ase: a header, then frames made of chunks."""

from ....files import LoadError
from ..cells import Box, Cell
from ..limits import DAMAGED, MAX_SIDE, Tally
from ..timeline import DIRECTIONS, FrameTag, with_slices
from .fields import Fields
from .layers import Cel, Layer, Picture, count_pixels, draw_frames
from .palettes import Palette

FRAME_MAGIC = 0xF1FA
HEADER_BYTES = 128
MAX_DEPTH = 32  # of groups within groups

LAYER, CEL, TAGS, SLICE = 0x2004, 0x2005, 0x2018, 0x2022  # kinds of chunk
OLD_PALETTE, OLDEST_PALETTE, PALETTE = 0x0004, 0x0011, 0x2019
IMAGE_LAYER, GROUP = 0, 1  # kinds of layer
RAW, LINKED, COMPRESSED = 0, 1, 2  # kinds of cel
HAS_OPACITY, COMPOSES_GROUPS = 1, 2  # the file's flags
VISIBLE, BACKGROUND, REFERENCE = 1, 8, 64  # a layer's
NINE_PATCH, PIVOT = 1, 2  # a slice's

BLEND_MODES = (
    *("Normal", "Multiply", "Screen", "Overlay", "Darken", "Lighten", "Color Dodge", "Color Burn"),
    *("Hard Light", "Soft Light", "Difference", "Exclusion", "Hue", "Saturation", "Color"),
    *("Luminosity", "Addition", "Subtract", "Divide"),
)


def read_aseprite(data: bytes, tally: Tally) -> tuple[list[Cell], list[FrameTag]]:
    """Every frame as Aseprite would export it, and the tags."""
    file = _File(data, tally)
    count_pixels(file.frames, file.size, tally)
    images = draw_frames(file.frames, file.size)
    cells = (
        Cell(image, file.size, seconds=seconds)
        for image, seconds in zip(images, file.seconds, strict=True)
    )
    timeline = with_slices(dict(enumerate(cells)), file.slices, tally)
    return list(timeline.values()), list(file.tags.values())


class _File:
    """A file's contents, with no pixel unpacked yet."""

    def __init__(self, data: bytes, tally: Tally) -> None:
        file, self.tally = Fields(memoryview(data)), tally
        header = file.part(HEADER_BYTES).take("6xHHHHIH8xB")
        self.length, width, height, bits, self.flags, speed, clear_index = header
        if bits not in (8, 16, 32) or not self.length:
            raise LoadError(DAMAGED)
        tally.count("frames", self.length)
        tally.count_image(width, height, self.length)
        self.size, self.pixel_bytes = (width, height), bits // 8
        self.palette = Palette(clear_index)
        self.has_new_palette = False
        self.layers: list[Layer] = []
        self.groups: list[Layer] = []  # those around the latest layer
        self.cels: list[dict[int, Cel]] = []  # for each frame, by layer
        self.frames: list[tuple[list[Cel], Palette]] = []
        self.seconds: list[float] = []
        self.tags: dict[str, FrameTag] = {}
        self.slices: list[tuple[str, dict[int, Box]]] = []
        for _ in range(self.length):
            self._frame(file.part(file.take("I")[0] - 4), speed)

    def _frame(self, frame: Fields, usual_milliseconds: int) -> None:
        magic, old_count, milliseconds, count = frame.take("HHH2xI")
        if magic != FRAME_MAGIC:
            raise LoadError(DAMAGED)
        self.tally.count("chunks in Aseprite files", count or old_count)
        self.cels.append({})
        for _ in range(count or old_count):
            length, kind = frame.take("IH")
            self._chunk(kind, frame.part(length - 6))
        self.frames.append((list(self.cels[-1].values()), self.palette))
        self.seconds.append((milliseconds or usual_milliseconds or 100) / 1000)

    def _chunk(self, kind: int, chunk: Fields) -> None:
        if kind == CEL:
            self._cel(chunk)
        elif kind == LAYER:
            self._layer(chunk)
        elif kind == TAGS:
            self._tags(chunk)
        elif kind == SLICE:
            self._slice(chunk)
        elif self.pixel_bytes > 1:  # so it needs no palette
            return
        elif kind == PALETTE:
            self.palette, self.has_new_palette = self.palette.changed(chunk), True
        elif kind in (OLD_PALETTE, OLDEST_PALETTE) and not self.has_new_palette:
            self.palette = self.palette.changed_the_old_way(chunk, kind == OLDEST_PALETTE)

    def _layer(self, chunk: Fields) -> None:
        flags, kind, depth, blend_mode, opacity = chunk.take("HHH4xHB3x")
        name = chunk.text()
        if depth > MAX_DEPTH:
            raise LoadError(f"groups nest over {MAX_DEPTH} deep; flatten some")
        del self.groups[depth:]
        group = self.groups[-1] if self.groups else None
        apart = bool(self.flags & COMPOSES_GROUPS)  # or else a group only shows and hides
        if flags & BACKGROUND or (kind == GROUP and not apart):
            blend_mode, opacity = 0, 255
        fault = group.fault if group else ""
        if kind not in (IMAGE_LAYER, GROUP):
            fault = f'layer "{name}" is a tile map; convert it to a plain layer'
        elif blend_mode:
            fault = f'layer "{name}" has the blend mode {BLEND_MODES[blend_mode]}; merge it down'
        layer = Layer(
            order=len(self.layers),
            shows=flags & (VISIBLE | REFERENCE) == VISIBLE and (not group or group.shows),
            opacity=opacity if self.flags & HAS_OPACITY else 255,
            is_background=bool(flags & BACKGROUND),
            group=group if apart else None,
            fault=fault,
        )
        self.layers.append(layer)
        if kind == GROUP:
            self.groups.append(layer)

    def _cel(self, chunk: Fields) -> None:
        index, x, y, opacity, kind, z_index = chunk.take("HhhBHh5x")
        layer = self.layers[index]
        if not layer.shows:
            return
        if layer.fault:
            raise LoadError(f"{layer.fault}, or export a sheet")
        if kind == LINKED:
            if not (original := self.cels[chunk.take("H")[0]].get(index)):
                return  # as Aseprite does
            picture = original.picture
        elif kind in (RAW, COMPRESSED):
            width, height = chunk.take("HH")
            if not (width and height):
                return
            picture = Picture((width, height), self.pixel_bytes, chunk.rest, kind == COMPRESSED)
        else:
            raise LoadError(DAMAGED)
        self.cels[-1][index] = Cel(layer, picture, (x, y), opacity, z_index)

    def _tags(self, chunk: Fields) -> None:
        (count,) = chunk.take("H8x")
        self.tally.count("tags", count)
        for _ in range(count):
            first, last, direction, repeat = chunk.take("HHBH10x")
            name = given = chunk.text() or "Tag"
            copies = 1
            while name in self.tags:  # packs often have a "Loop" in each move
                copies += 1
                name = f"{given} {copies}"
            if first < self.length:  # deleting frames can leave a tag past the end
                last = min(last, self.length - 1)
                self.tags[name] = FrameTag(name, first, last, DIRECTIONS[direction], repeat)

    def _slice(self, chunk: Fields) -> None:
        count, flags = chunk.take("II4x")
        self.tally.count("chunks in Aseprite files", count)
        name, boxes = chunk.text(), {}
        form = "IiiII" + ("16x" if flags & NINE_PATCH else "") + ("8x" if flags & PIVOT else "")
        for _ in range(count):
            frame, x, y, width, height = chunk.take(form)
            if max(abs(x), abs(y), width, height) > MAX_SIDE:
                raise LoadError(f'slice "{name}" lies far off the canvas; delete it')
            boxes[frame] = x, y, width, height
        self.slices.append((name, boxes))
