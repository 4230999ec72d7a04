"""Makes noisy mosaics, and the light that they saw, from finished pictures. After Brooks et al. (2019) for the way back
to a camera's colours, and Wei et al. (2020) for the kinds of noise."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from network import Design

BLUR_TAPS = 5


class Batch(NamedTuple):
    """All are in white-balanced camera RGB, where the picture's white is 1."""

    mosaic: Tensor
    truth: Tensor
    variance: Tensor  # Of a sample of each colour at each pixel.
    to_srgb: Tensor
    shot: Tensor  # These two are as a measurement would give them, and so a little wrong.
    read: Tensor


def read_pictures(folder: Path) -> Tensor:
    """They must be 8-bit sRGB, and all of one square size."""
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in (".jpg", ".png"))
    return torch.from_numpy(np.stack([np.asarray(Image.open(path).convert("RGB")) for path in paths]))


class RawMaker:
    """Everything is drawn on the pictures' device, with no branch, so that a CUDA graph can hold it."""

    def __init__(self, pictures: Tensor, design: Design, count: int, side: int) -> None:
        self.pictures = pictures
        self.count = count
        self.side = side
        self.device = pictures.device
        self.filters = design.filters(side, side, self.device)
        self.identity = torch.eye(3, device=self.device)
        # The range of what a camera's matrix has off its diagonal.
        self.least = torch.tensor([[0, -1.1, -0.2], [-0.3, 0, -0.55], [-0.05, -0.8, 0]], device=self.device)
        self.most = torch.tensor([[0, -0.4, 0.15], [-0.1, 0, -0.25], [0.1, -0.35, 0]], device=self.device)

    def uniform(self, low: float, high: float, channels: int = 1) -> Tensor:
        return low + (high - low) * torch.rand(self.count, channels, 1, 1, device=self.device)

    def log_uniform(self, low: float, high: float, channels: int = 1) -> Tensor:
        return self.uniform(math.log(low), math.log(high), channels).exp()

    def normal(self, *shape: int) -> Tensor:
        return torch.randn(self.count, *shape, device=self.device)

    def chance(self, share: float) -> Tensor:
        return self.uniform(0, 1) < share

    def crops(self) -> Tensor:
        """Flipped and turned at random, in linear light."""
        side = self.side + BLUR_TAPS - 1
        steps = torch.arange(side, device=self.device)

        def places(along: Tensor) -> Tensor:
            start = self.uniform(0, self.pictures.shape[1] - side).long()
            return start + torch.where(self.chance(0.5), along, side - 1 - along)

        rows, columns, turned = places(steps[:, None]), places(steps), self.chance(0.5)
        channels = torch.arange(3, device=self.device)[:, None, None]
        encoded = self.pictures[
            self.uniform(0, len(self.pictures) - 1e-3).long(),
            torch.where(turned, columns, rows),
            torch.where(turned, rows, columns),
            torch.where(self.chance(0.15), 2 - channels, channels),
        ]
        encoded = encoded / 255
        return torch.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)

    def scenes(self) -> Tensor:
        """Some get back highlights that their tone curve took, and some a light of another colour."""
        light = self.crops()
        light = light / (1 - self.chance(0.2) * self.uniform(0.5, 0.95) * light.amax(1, keepdim=True))
        return light * (self.normal(3, 1, 1) * torch.where(self.chance(0.08), 0.6, 0.08)).exp()

    def through_lens(self, light: Tensor) -> Tensor:
        """Blurs half of them, and gives some of those colour fringes."""
        blurs = self.chance(0.5)
        sigma = torch.where(blurs, self.log_uniform(0.4, 1.1), 0.1)
        has_fringes = blurs & self.chance(0.4)
        for axis in (2, 3):
            shift = has_fringes * (1 - self.identity[1])[:, None, None] * self.uniform(-0.9, 0.9, 3)
            weights = [(-0.5 * ((tap - BLUR_TAPS // 2 - shift) / sigma) ** 2).exp() for tap in range(BLUR_TAPS)]
            light = sum(weight * light.narrow(axis, tap, self.side) for tap, weight in enumerate(weights))
            light = light / sum(weights)
        return light

    def cameras(self) -> tuple[Tensor, Tensor]:
        """Matrices to sRGB, and white balances. A fifth are ideal cameras, which need neither."""
        is_real = self.chance(0.8)
        others = self.least + (self.most - self.least) * torch.rand(self.count, 3, 3, device=self.device)
        others = others * (is_real * self.uniform(0.5, 1.15))[:, 0]
        to_srgb = others + self.identity * (1 - others.sum(2, keepdim=True))
        return to_srgb, self.log_uniform(1.1, 3.2, 3) ** (is_real * (1 - self.identity[1])[:, None, None])

    def counted(self, electrons: Tensor, read: Tensor) -> Tensor:
        """What a sensor reads where it should count these. `read` is the deviation of its read noise."""
        side = self.side
        has_tail = torch.rand_like(electrons) < self.chance(0.5) * self.uniform(0, 0.02)
        noise = self.normal(1, side, side) * (1 + 2 * has_tail)
        noise = noise + self.normal(1, side, 1) * self.chance(0.4) * self.uniform(0, 0.25)
        noise = noise + self.normal(1, 1, side) * self.chance(0.2) * self.uniform(0, 0.12)
        counts = torch.poisson(electrons.clamp(min=0)) + electrons.clamp(max=0) + read * noise
        # Warm photosites, and fewer weak ones.
        is_faulty = torch.rand_like(electrons) < self.chance(0.5) * self.log_uniform(1e-4, 2e-3)
        fault = (24 * torch.rand_like(electrons) - 8) * (electrons.abs() + read**2).sqrt()
        step = read * self.uniform(0.01, 1.2)
        return ((counts + is_faulty * fault) / step).round() * step

    def batch(self) -> Batch:
        to_srgb, balance = self.cameras()
        first, second, third = to_srgb.unbind(1)
        adjugate = torch.stack([second.cross(third, 1), third.cross(first, 1), first.cross(second, 1)], 2)
        light = self.through_lens(self.scenes())
        # A few keep colours that are far outside sRGB.
        light = torch.where(self.chance(0.05), light, transformed(adjugate / adjugate.sum(2, keepdim=True), light))

        at_white = self.log_uniform(2, 200) * self.log_uniform(2, 200)
        at_white = torch.where(self.chance(0.08), self.log_uniform(1e4, 3e5), at_white)
        read = torch.where(self.chance(0.6), self.log_uniform(0.8, 3), self.log_uniform(3, 25))
        read = torch.minimum(read, 0.2 * at_white)
        shot = balance / at_white
        # A black level is never quite right, and a network that knew that light is positive would lift the shadows.
        light = light + self.chance(0.6) * self.normal(3, 1, 1) * 0.3 * read * shot
        ceiling = balance * torch.where(self.chance(0.15) & (at_white > 150), self.log_uniform(0.2, 1), 1e3)
        floor = torch.where(self.chance(0.15), 0.0, -1e3)  # Some cameras cut their noise off at black.

        def sampled(planes: Tensor) -> Tensor:
            return (planes * self.filters).sum(1, keepdim=True)

        mosaic = (self.counted(sampled(light / shot), read) * sampled(shot)).clamp(floor, sampled(ceiling))
        truth = light.clamp(floor, ceiling)
        dark = (read * shot) ** 2
        return Batch(
            mosaic,
            truth,
            shot * truth.abs() + dark,
            to_srgb,
            (shot * (0.1 * self.normal(1, 1, 1) + 0.04 * self.normal(3, 1, 1)).exp()).flatten(1),
            (dark * (0.35 * self.normal(1, 1, 1) + 0.1 * self.normal(3, 1, 1)).exp()).flatten(1),
        )


def transformed(matrices: Tensor, pictures: Tensor) -> Tensor:
    return (matrices[:, :, :, None, None] * pictures[:, None]).sum(2)
