"""Times the sweep beside vtkTubeFilter, in turns, on the same freshly generated work, and prints medians."""

import argparse
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from vtkmodules.util.numpy_support import numpy_to_vtk, numpy_to_vtkIdTypeArray
from vtkmodules.vtkCommonCore import vtkPoints, vtkVersion
from vtkmodules.vtkCommonDataModel import vtkCellArray, vtkPolyData
from vtkmodules.vtkFiltersCore import vtkTubeFilter

SMOOTHINGS = ["mitre", "elbow", "bezier", "spline"]
SIZES = [(100, 1), (10_000, 1), (100_000, 1), (100, 1_000)]  # rings a pipe, and pipes
SIDES = 32
# The product's jobs, each with the job of VTK's that it is compared with.
JOBS = {"rebuild": "vtk", "keep": "vtk", "first": "vtk first"}


def seconds_for(job: Callable[[], object]) -> float:
    """The processor time of one call, as work.hpp measures it."""
    start, done, batch = time.process_time(), 0, 1
    while time.process_time() - start <= 0.02:
        for _ in range(batch):
            job()
        done, batch = done + batch, batch * 2
    return (time.process_time() - start) / done


class Peer:
    """VTK is given the finished ring centres, all pipes in one data set, and makes triangle strips."""

    def __init__(self, centres: Path) -> None:
        rows = np.fromfile(centres).reshape(-1, 4)
        self.rings = len(rows)
        points = vtkPoints()
        points.SetData(numpy_to_vtk(rows[:, 1:].astype(np.float32), deep=True))
        starts = np.searchsorted(rows[:, 0], np.arange(rows[-1, 0] + 2))
        lines = vtkCellArray()
        lines.SetData(*(numpy_to_vtkIdTypeArray(ids, deep=True) for ids in (starts, np.arange(self.rings))))
        self.input = vtkPolyData()
        self.input.SetPoints(points)
        self.input.SetLines(lines)
        self.filter = self.build()
        if self.filter.GetOutput().GetNumberOfPoints() < self.rings * SIDES:
            raise SystemExit("VTK left out part of the work")

    def build(self) -> Any:
        tubes = vtkTubeFilter()
        tubes.SetInputData(self.input)
        tubes.SetRadius(0.05)
        tubes.SetNumberOfSides(SIDES)
        tubes.SetGenerateTCoordsToUseLength()
        tubes.CappingOn()
        tubes.Update()
        return tubes

    def rebuild(self) -> None:
        self.input.Modified()
        self.filter.Update()


def measure(program: str, work: list[object], rounds: int) -> tuple[int, dict[str, float]]:
    """The number of rings, and each job's median seconds."""
    with tempfile.TemporaryDirectory() as folder:
        centres = Path(folder) / "centres"
        command = [program, *map(str, work), str(centres)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as product:

            def ask(job: str) -> float:
                assert product.stdout
                print(job, file=product.stdin, flush=True)
                return float(product.stdout.readline())

            ask("rebuild")
            peer = Peer(centres)
            times = [
                {"vtk": seconds_for(peer.rebuild), "vtk first": seconds_for(peer.build)}
                | {job: ask(job) for job in ["write", *JOBS]}
                for _ in range(rounds)
            ]
    return peer.rings, {job: statistics.median(each[job] for each in times) for job in times[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the built sweep_bench")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--smoothing", choices=SMOOTHINGS, nargs="+", default=SMOOTHINGS)
    options = parser.parse_args()

    print(f"VTK {vtkVersion.GetVTKVersion()}, seed {options.seed}. Milliseconds, and times as fast as VTK.\n")
    print("| Path | Pipes | Rings | VTK | Rebuild | Indices kept | First build | Bare write | Rebuild / write |")
    print("|---|" + "--:|" * 8)
    for smoothing in options.smoothing:
        for rings, pipes in SIZES:
            count, seconds = measure(options.program, [smoothing, rings, pipes, options.seed], options.rounds)
            ours = [f"{seconds[job] * 1e3:.3g} ({seconds[peer] / seconds[job]:.1f}x)" for job, peer in JOBS.items()]
            write = [f"{seconds['write'] * 1e3:.3g}", f"{seconds['rebuild'] / seconds['write']:.2f}"]
            cells = [smoothing, f"{pipes:,}", f"{count:,}", f"{seconds['vtk'] * 1e3:.3g}", *ours, *write]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
