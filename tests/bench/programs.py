"""Runs and times calotype-cli and darktable-cli."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import darktable
from darktable import DRAGO, EXPOSURE, NLMEANS, SHARPEN, SIGMOID

QUALITY = 92

# Our settings, and darktable's. The default look and film stand beside its basic edit, everyday beside its heavy.
BASIC = [EXPOSURE, SIGMOID, SHARPEN]
HEAVY = [EXPOSURE, NLMEANS, DRAGO, SHARPEN]
EDITS: dict[str, tuple[str, list[darktable.Module]]] = {
    "default": ("", BASIC),
    "basic": ("exposure.ev=0.7 display.enabled=true sharpen.amount=0.5", BASIC),
    "heavy": (
        "exposure.ev=0.7 nlmeans.strength=50 tonemap.operator=drago tonemap.detail=0.5 sharpen.amount=0.5",
        HEAVY,
    ),
    "film": ("film.stock=kodak_portra_400", BASIC),
    "everyday": (
        "denoise.enabled=true lens.enabled=true crop.angle=1.5 exposure.shadows=40 exposure.highlights=-50 "
        "clarity.amount=20 colour.vibrance=20 display.enabled=true sharpen.amount=0.5",
        HEAVY,
    ),
}


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    printed: str = ""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"

    def figures(self, start: str) -> list[float]:
        """The numbers on the first printed line that begins so."""
        line = next(line.strip() for line in self.printed.splitlines() if line.strip().startswith(start))
        return [float(number) for number in re.findall(r"\d+\.?\d*", line.removeprefix(start))]


def measure(command: list[str], environment: dict[str, str] | None = None) -> Run:
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | (environment or {}))
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        log.seek(0)
        if status != 0:
            sys.exit(f"{command[0]} failed:\n{log.read()}")
        return Run(seconds, usage.ru_maxrss / 1024, log.read())


def in_turns(runs: int, *works: Callable[[], Run]) -> list[Run]:
    """Each one's median time and highest peak of memory, after a round to warm up."""
    rounds = [[work() for work in works] for _ in range(runs + 1)]
    return [
        Run(statistics.median(run.seconds for run in own), max(run.megabytes for run in own))
        for own in zip(*rounds[1:], strict=True)
    ]


@dataclass(frozen=True)
class Programs:
    calotype: str
    peer: list[str]
    device: str
    scratch: Path

    def bench(self, photo: Path, edit: str, *options: str) -> Run:
        return measure(self._command("bench", photo, edit, *options))

    def export(self, photos: Path, edit: str, *options: str, environment: dict[str, str] | None = None) -> Run:
        words = ["-o", str(self._output), "--format", "jpeg", "--no-sidecar", "--quality", str(QUALITY), *options]
        return self._exporting(photos, self._command("export", photos, edit, *words), environment)

    def export_by_peer(self, photos: Path, edit: str) -> Run:
        words = darktable.arguments(photos, EDITS[edit][1], self._output, QUALITY, self.device, self.scratch)
        return self._exporting(photos, self.peer + words)

    @property
    def _output(self) -> Path:
        return self.scratch / "output"

    def _command(self, verb: str, photo: Path, edit: str, *options: str) -> list[str]:
        settings = [f"--set={setting}" for setting in EDITS[edit][0].split()]
        plain = ["--plain"] if settings else []
        return [self.calotype, verb, str(photo), *plain, "--device", self.device, *settings, *options]

    def _exporting(self, photos: Path, command: list[str], environment: dict[str, str] | None = None) -> Run:
        self._output.mkdir()
        run = measure(command, environment)
        if len(list(self._output.glob("*.jpg"))) != (len(list(photos.iterdir())) if photos.is_dir() else 1):
            sys.exit(f"{command[0]} did not write every photo:\n{run.printed}")
        shutil.rmtree(self._output)
        return run
