"""The network that denoises and demosaics, and its file. pipeline/develop/network.cpp runs the same layers.

It is a U-Net (Ronneberger et al. 2015) on blocks of photosites, as in Gharbi et al. (2016). Its only biases are in
proportion to the noise, so that it treats a picture alike at any exposure (Mohan et al. 2020).
"""

import struct
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

CONDITIONS = 8
LEAK = 0.125


@dataclass(frozen=True)
class Level:
    width: int
    before: int  # Convolutions on the way down, and on the way up.
    after: int


@dataclass(frozen=True)
class Design:
    pattern: tuple[str, ...]
    block: int  # Photosites along a side of what the first level takes for a pixel.
    levels: tuple[Level, ...]

    @property
    def phases(self) -> int:
        """X-Trans has two kinds of block, in a chequerboard. Each has input planes of its own."""
        return len(self.pattern) // self.block

    def filters(self, height: int, width: int, device: torch.device) -> Tensor:
        """A plane for each colour, which is 1 at its photosites."""
        colours = torch.tensor([["RGB".index(letter) for letter in row] for row in self.pattern], device=device)
        period = len(self.pattern)
        colours = colours.repeat(height // period + 1, width // period + 1)[:height, :width]
        return functional.one_hot(colours, 3).permute(2, 0, 1).float()

    def packed(self, mosaic: Tensor) -> Tensor:
        blocks = functional.pixel_unshuffle(mosaic, self.block)
        rows, columns = (torch.arange(length, device=mosaic.device) for length in blocks.shape[2:])
        phase = (rows[:, None] + columns) % self.phases
        return torch.cat([blocks * (phase == each) for each in range(self.phases)], 1)


DESIGNS = {
    "bayer": Design(("RG", "GB"), 2, (Level(32, 1, 2), Level(48, 1, 2), Level(96, 3, 0))),
    "xtrans": Design(
        ("GBGGRG", "RGRBGB", "GBGGRG", "GRGGBG", "BGBRGR", "GRGGBG"),
        3,
        (Level(48, 1, 2), Level(64, 1, 2), Level(96, 3, 0)),
    ),
}


def pedestal_for(shot: Tensor, read: Tensor) -> Tensor:
    """A balanced sample's variance is shot * value + read. Both have a column for each colour."""
    return 3 * (read[:, 1:2] + shot[:, 1:2] ** 2).sqrt()


def conditions_for(shot: Tensor, read: Tensor, saturation: Tensor) -> Tensor:
    """What the network is told of the photo. Each grows as the square root of the light, as its input does."""
    pedestal = pedestal_for(shot, read)
    green = shot[:, 1:2] + read[:, 1:2] / pedestal
    return torch.cat([shot.sqrt(), (read / pedestal).sqrt(), pedestal.sqrt(), (saturation - 1) * green.sqrt()], 1)


def companded(linear: Tensor, pedestal: Tensor) -> Tensor:
    """A square root, continued below black by symmetry."""
    return pedestal.sqrt() + linear.sign() * ((linear.abs() + pedestal).sqrt() - pedestal.sqrt())


def expanded(root: Tensor, pedestal: Tensor) -> Tensor:
    above = root - pedestal.sqrt()
    return above * (above.abs() + 2 * pedestal.sqrt())


class Layer(nn.Module):
    """A matrix with a row for each output: its taps on each input plane, and then its bias for each condition."""

    def __init__(self, inputs: int, outputs: int, side: int, gain: float) -> None:
        super().__init__()
        self.shape = (outputs, inputs, side, side)
        taps = inputs * side * side
        self.matrix = nn.Parameter(functional.pad(torch.randn(outputs, taps) * gain / taps**0.5, (0, CONDITIONS)))

    def weights(self) -> Tensor:
        return self.matrix

    def forward(self, planes: Tensor, conditions: Tensor) -> Tensor:
        taps, biases = self.weights().tensor_split([-CONDITIONS], 1)
        side = self.shape[2]
        kernel = taps.reshape(self.shape).to(planes.dtype).contiguous(memory_format=torch.channels_last)
        sums = functional.conv2d(planes, kernel, stride=2 if side == 2 else 1, padding=int(side == 3))
        return sums + (conditions @ biases.T).to(planes.dtype)[:, :, None, None]


class InputLayer(Layer):
    """Reads the mosaic. Flat colour is far stronger than detail and would swamp learning, so it is scaled down."""

    def __init__(self, design: Design, outputs: int, gain: float, keeps_colour: bool) -> None:
        super().__init__(design.block**2 * design.phases, outputs, 3, gain)
        side = 4 * design.block
        blocks = design.packed(design.filters(side, side, torch.device("cpu"))[:, None])
        flats = torch.cat([blocks[:, :, :3, phase : phase + 3].flatten(1) for phase in range(design.phases)])
        flats = functional.pad(flats, (0, CONDITIONS))
        inverse = torch.linalg.pinv(flats)
        self.register_buffer("damping", torch.eye(flats.shape[1]) - 0.85 * inverse @ flats)
        colours = torch.eye(3).repeat(design.phases, 1).repeat_interleave(design.block**2, 1)
        self.register_buffer("start", (inverse @ colours).T if keeps_colour else torch.zeros(1))

    def weights(self) -> Tensor:
        return self.start + self.matrix @ self.damping


class Network(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design
        first = design.levels[0].width
        outputs = 3 * design.block**2
        # In the order in which they run.
        self.layers = nn.ModuleList([InputLayer(design, first, 1, False), *self.layers_from(0)])
        self.layers.extend([Layer(first, outputs, 3, 0.05), InputLayer(design, outputs, 0, True)])

    def layers_from(self, index: int) -> list[Layer]:
        level = self.design.levels[index]
        layers = [Layer(level.width, level.width, 3, 0.6) for _ in range(level.before)]
        if index + 1 < len(self.design.levels):
            lower = self.design.levels[index + 1].width
            layers += [Layer(level.width, lower, 2, 1), *self.layers_from(index + 1)]
            layers.append(Layer(lower, 4 * level.width, 1, 0.5))
        return layers + [Layer(level.width, level.width, 3, 0.6) for _ in range(level.after)]

    def forward(self, mosaic: Tensor, conditions: Tensor) -> Tensor:
        """From a companded mosaic to companded RGB."""
        waiting = list(self.layers)

        def through_layer(planes: Tensor) -> Tensor:
            return waiting.pop(0)(planes, conditions)

        def refined(planes: Tensor, count: int) -> Tensor:
            for _ in range(count):
                planes = planes + functional.leaky_relu(through_layer(planes), LEAK)
            return planes

        def through_level(planes: Tensor, index: int) -> Tensor:
            planes = refined(planes, self.design.levels[index].before)
            if index + 1 < len(self.design.levels):
                lower = through_level(through_layer(planes), index + 1)
                planes = planes + functional.pixel_shuffle(through_layer(lower), 2)
            return refined(planes, self.design.levels[index].after)

        blocks = self.design.packed(mosaic).contiguous(memory_format=torch.channels_last)
        features = through_layer(blocks).to(torch.float16 if self.training and mosaic.is_cuda else torch.float32)
        detail = through_layer(through_level(features, 0))
        return functional.pixel_shuffle(detail + through_layer(blocks), self.design.block)

    def save(self, path: Path) -> None:
        """Little-endian: the number of levels and their three figures as 32-bit integers, then the matrices."""
        figures = [number for level in self.design.levels for number in (level.width, level.before, level.after)]
        header = struct.pack(f"<{1 + len(figures)}i", len(self.design.levels), *figures)
        matrices = [layer.weights().detach().cpu().numpy().astype("<f4").tobytes() for layer in self.layers]
        path.write_bytes(header + b"".join(matrices))
