"""SOAP (Vyas et al. 2024): Adam, run in the principal axes of each matrix's gradients."""

import torch
from torch import Tensor

MOMENTUM = 0.95
MEMORY = 0.99


class Soap:
    """For one matrix. It changes its tensors in place, so that a CUDA graph can hold step()."""

    def __init__(self, matrix: Tensor) -> None:
        self.matrix = matrix.detach()
        self.left, self.right = (torch.eye(length, device=matrix.device) for length in matrix.shape)
        self.rows, self.columns = torch.zeros_like(self.left), torch.zeros_like(self.right)
        self.mean, self.power = torch.zeros_like(matrix), torch.zeros_like(matrix)

    def step(self, gradient: Tensor, rate: Tensor) -> None:
        self.rows.addmm_(gradient, gradient.T, beta=0.995)
        self.columns.addmm_(gradient.T, gradient, beta=0.995)
        turned = self.left.T @ gradient @ self.right
        self.mean.lerp_(turned, 1 - MOMENTUM)
        self.power.lerp_(turned.square(), 1 - MEMORY)
        change = (self.mean / (self.power.sqrt() + 1e-12)).clamp(-1, 1) * rate
        self.matrix.addmm_(self.left @ change, self.right.T, alpha=-1)

    def find_axes(self) -> None:
        def axes_of(moments: Tensor) -> Tensor:
            scaled = moments / (moments.trace() + 1e-30)
            return torch.linalg.eigh(scaled + 1e-9 * torch.eye(len(scaled), device=scaled.device)).eigenvectors

        left, right = axes_of(self.rows), axes_of(self.columns)
        from_left, from_right = left.T @ self.left, self.right.T @ right
        self.mean.copy_(from_left @ self.mean @ from_right)
        self.power.copy_(from_left.square() @ self.power @ from_right.square())
        self.left.copy_(left)
        self.right.copy_(right)
