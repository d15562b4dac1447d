"""Reads safetensors files a few rows at a time. The library of that name cannot give bfloat16 to NumPy."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


@dataclass(frozen=True)
class Tensor:
    name: str
    shape: tuple[int, ...]
    dtype: str
    file: Path
    offset: int

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * np.dtype(STORED_AS[self.dtype]).itemsize

    def rows(self, at_once: int) -> Iterator[NDArray[np.float32]]:
        stored = STORED_AS[self.dtype]
        row_bytes = self.nbytes // self.shape[0]
        with self.file.open("rb") as file:
            file.seek(self.offset)
            for first in range(0, self.shape[0], at_once):
                count = min(at_once, self.shape[0] - first)
                raw = np.frombuffer(file.read(count * row_bytes), stored).reshape(count, *self.shape[1:])
                if self.dtype == "BF16":  # the upper half of a float32
                    yield (raw.astype(np.uint32) << 16).view(np.float32)
                else:
                    yield raw.astype(np.float32)


def tensors_in(path: Path) -> list[Tensor]:
    size = path.stat().st_size
    with path.open("rb") as file:
        start = 8 + int.from_bytes(file.read(8), "little")
        if start > size:
            raise ValueError(f"{path.name} is not a safetensors file")
        header = json.loads(file.read(start - 8))
    tensors = [
        Tensor(name, tuple(info["shape"]), info["dtype"], path, start + info["data_offsets"][0])
        for name, info in header.items()
        if name != "__metadata__"
    ]
    if any(tensor.offset + tensor.nbytes > size for tensor in tensors):
        raise ValueError(f"{path.name} is cut short")
    return tensors
