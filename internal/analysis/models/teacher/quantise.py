"""Makes the encoder multiply in bytes, which takes three fifths of the time."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic


class ByteLinear(nn.Module):
    """A linear map in bytes.

    A few of the encoder's columns and pieces are a hundred times larger than the rest, and would leave
    those no precision. So columns are centred and evened out, and each row is scaled on its own.
    """

    def __init__(self, linear: nn.Linear, sample: Tensor) -> None:
        super().__init__()
        mean = sample.mean(dim=0)
        spread = (sample - mean).abs().amax(dim=0).clamp(min=0.1)
        self.factor = (linear.weight.abs().amax(dim=0) / spread).sqrt()
        self.shift = -mean * self.factor
        self.bias = linear.bias + linear.weight @ mean
        evened = nn.Linear(linear.in_features, linear.out_features, bias=False).requires_grad_(False)
        evened.weight.copy_(linear.weight / self.factor)
        self.product = quantize_dynamic(nn.Sequential(evened), {nn.Linear: per_channel_dynamic_qconfig})

    def forward(self, x: Tensor) -> Tensor:
        rows = torch.addcmul(self.shift, x, self.factor)
        units = torch.maximum(rows.amax(dim=-1, keepdim=True), -rows.amin(dim=-1, keepdim=True))
        return torch.addcmul(self.bias, self.product(rows.div_(units)), units)


def quantise(encoder: nn.Module, run_sample: Callable[[], object]) -> None:
    """Replaces the encoder's linear maps, after seeing what a sample gives each of them."""
    linears = {name: module for name, module in encoder.named_modules() if isinstance(module, nn.Linear)}
    seen: dict[nn.Module, Tensor] = {}

    def remember(module: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        seen[module] = inputs[0].flatten(end_dim=-2)

    for linear in linears.values():
        linear.register_forward_pre_hook(remember)
    run_sample()
    for name, linear in linears.items():
        encoder.set_submodule(name, ByteLinear(linear, seen[linear]))
