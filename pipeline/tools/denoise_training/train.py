"""Trains a network of the `denoise` operator. It needs PyTorch, NumPy and Pillow, and an NVIDIA GPU to be of use.

Released weights are never changed: stored edits must render as they did. See docs/internals/training.md.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from network import DESIGNS, Design, Network, companded, conditions_for, expanded, pedestal_for
from raws import Batch, RawMaker, read_pictures, transformed
from soap import Soap

CROP = 192
CROPS = 32  # In each step.
HIGHEST_RATE = 1.2e-3
LOSS_SCALE = 1024  # Keeps gradients within the range of half floats.


def restored(network: Network, mosaic: Tensor, shot: Tensor, read: Tensor, to_srgb: Tensor) -> Tensor:
    pedestal = pedestal_for(shot, read)[:, :, None, None]
    saturation = (to_srgb.square().sum((1, 2)) / 3).sqrt()[:, None]
    return expanded(network(companded(mosaic, pedestal), conditions_for(shot, read, saturation)), pedestal)


def encoded(linear: Tensor) -> Tensor:
    """sRGB's curve, continued below black by symmetry."""
    curve = 1.055 * linear.abs().clamp(min=0.0031308) ** (1 / 2.4) - 0.055
    return torch.where(linear.abs() < 0.0031308, 12.92 * linear, linear.sign() * curve)


def loss_of(network: Network, batch: Batch) -> Tensor:
    """The logarithm of each crop's error, so that clean and noisy ones count alike."""
    result = restored(network, batch.mosaic, batch.shot, batch.read, batch.to_srgb)
    seen = encoded(transformed(batch.to_srgb, result)) - encoded(transformed(batch.to_srgb, batch.truth))
    loss = (seen.square().mean((1, 2, 3)) + 2e-5).log()
    # A cast or a blotch is slight at each pixel, and plain once the shadows are lifted. So the mean of an area must be
    # as near to the truth, in linear light, as its noise allows.
    for side in (16, 48):
        expected = functional.avg_pool2d(batch.variance / side**2 + (0.002 * batch.truth) ** 2, side)
        error = functional.avg_pool2d(result - batch.truth, side).square() / expected
        loss = loss + 0.05 * (error.mean((1, 2, 3)) + 1).log()
    return loss.mean()


def as_graph(step: Callable[[], None]) -> Callable[[], None]:
    """A step is hundreds of small launches, which Python cannot issue as fast as a GPU runs them."""
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=stream):
        step()
    return lambda: graph.replay()


def train(design: Design, pictures: Tensor, steps: int) -> Network:
    torch.manual_seed(1)
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = False  # The layers that read the mosaic need all their digits.
    network = Network(design)
    network.to(pictures.device)
    matrices = list(network.parameters())
    optimisers = [Soap(matrix) for matrix in matrices]
    maker = RawMaker(pictures, design, CROPS, CROP)
    rate, mean_loss = torch.zeros((), device=pictures.device), torch.zeros((), device=pictures.device)
    make, judge = (torch.compile(work, disable=not pictures.is_cuda) for work in (maker.batch, loss_of))

    def step() -> None:
        loss = judge(network, make())
        gradients = torch.autograd.grad(loss * LOSS_SCALE, matrices)
        # Every batch gets the same say, and one that has overflowed gets none.
        flat = torch.cat([gradient.flatten() for gradient in gradients])
        parts = (flat / flat.norm()).nan_to_num(0, 0, 0).split([matrix.numel() for matrix in matrices])
        for optimiser, part in zip(optimisers, parts, strict=True):
            optimiser.step(part.view_as(optimiser.matrix), rate)
        mean_loss.lerp_(loss.detach().nan_to_num(0, 0, 0), 0.002)

    run = as_graph(step) if pictures.is_cuda else step
    start = time.monotonic()
    next_axes = 1
    for done in range(1, steps + 1):
        rate.fill_(HIGHEST_RATE * min(done / 200, 1 - done / steps))
        run()
        if done == next_axes:
            next_axes += min(10 + done // 5, 500)
            for optimiser in optimisers:
                optimiser.find_axes()
        if done % max(steps // 10, 1) == 0:
            print(f"{done} steps, {time.monotonic() - start:.0f} s, loss {mean_loss.item():.4f}", flush=True)
    network.eval()
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sensor", choices=DESIGNS)
    parser.add_argument("pictures", type=Path, help="a folder of square sRGB pictures of one size")
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, required=True)
    arguments = parser.parse_args()
    pictures = read_pictures(arguments.pictures).to("cuda" if torch.cuda.is_available() else "cpu")
    train(DESIGNS[arguments.sensor], pictures, arguments.steps).save(arguments.output)


if __name__ == "__main__":
    main()
