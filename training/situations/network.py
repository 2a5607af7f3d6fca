"""The network as PyTorch fits it, and its weights as the product reads them.

Two recurrent layers read the tokens both ways. Each token then picks the names that have its
roles, as "w sieci" picks who is held and "bije" picks who strikes whom. What the tokens tell of
the text, of each name and of each pair gives the scores of the decisions' options.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import torch
from torch import Tensor, nn

from rozjemca_service.assistant.hex.cues import REACH
from rozjemca_service.assistant.hex.decisions import OUTPUTS
from rozjemca_service.assistant.hex.network import ROLES

WIDTH, STATE, KEY, TOLD, HIDDEN = 48, 48, 8, 96, 128
DROPOUT = 0.15


class Batch(NamedTuple):
    cues: Tensor
    """By example, token and place, like their `weights`."""
    weights: Tensor
    lengths: Tensor
    mentions: Tensor
    """By example, name and token, like `bearings`."""
    bearings: Tensor


class BothWays(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.ahead, self.back = (nn.LSTM(width, STATE, batch_first=True) for _ in range(2))

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        mirror = (lengths[:, None] - 1 - torch.arange(inputs.shape[1])) % inputs.shape[1]
        rows = torch.arange(len(inputs))[:, None]
        back = self.back(inputs[rows, mirror])[0][rows, mirror]
        return torch.cat([self.ahead(inputs)[0], back], -1)


class Scores(nn.Module):
    """A word means the same in every turn, so the turns share a part of their weights."""

    def __init__(self, outputs: Sequence[str]) -> None:
        super().__init__()
        kinds = [output.rpartition(" ")[0] for output in outputs]
        self.kinds = torch.tensor([kinds.index(kind) for kind in kinds])
        self.own, self.shared = (nn.Linear(HIDDEN, len(outputs)) for _ in range(2))

    def merged(self) -> tuple[Tensor, Tensor]:
        return self.own.weight + self.shared.weight[self.kinds], self.own.bias

    def forward(self, inputs: Tensor) -> Tensor:
        return nn.functional.linear(inputs, *self.merged())


class Network(nn.Module):
    def __init__(self, cues: int) -> None:
        super().__init__()
        self.cues = nn.EmbeddingBag(cues, WIDTH, mode="sum")
        nn.init.normal_(self.cues.weight, std=0.15)
        self.first, self.second = BothWays(WIDTH), BothWays(2 * STATE)
        self.by_tokens, self.by_names = (nn.Embedding(2 * REACH + 1, ROLES) for _ in range(2))
        self.key = nn.Linear(2 * STATE, ROLES * KEY + ROLES)
        self.query = nn.Linear(2 * STATE, ROLES * KEY)
        self.gist, self.told = nn.Linear(2 * STATE, TOLD), nn.Linear(2 * STATE, TOLD)
        self.text, self.pair = nn.Linear(TOLD, HIDDEN), nn.Linear(TOLD, HIDDEN)
        self.unit = nn.Linear(2 * STATE + 2 * TOLD, HIDDEN)
        self.as_a, self.as_b = nn.Linear(HIDDEN, HIDDEN), nn.Linear(HIDDEN, HIDDEN)
        self.text_out, self.unit_out, self.pair_out = map(Scores, OUTPUTS)
        self.drop = nn.Dropout(DROPOUT)

    def forward(self, batch: Batch) -> Tensor:
        """By example: the text's scores, then each name's, then each pair's."""
        drop, mentions = self.drop, batch.mentions
        is_token = (torch.arange(mentions.shape[2]) < batch.lengths[:, None])[..., None]
        tokens = self.cues(batch.cues.flatten(0, 1), per_sample_weights=batch.weights.flatten(0, 1))
        states = self.first(drop(tokens.unflatten(0, batch.cues.shape[:2])), batch.lengths)
        states = states + mentions.float().mT @ _highest(states, mentions)
        states = drop(self.second(drop(states), batch.lengths))
        names = _highest(states, mentions)
        roles = self._roles(batch, states, names) * is_token[:, None]
        whole = (self.gist(states).relu() * is_token).amax(1)
        told = self.told(states).relu().unflatten(-1, (ROLES // 2, -1))
        first, second = roles[..., ::2], roles[..., 1::2]
        said = torch.einsum("eatr,etrv->earv", first, told).flatten(-2).log1p()
        both = torch.einsum("eabtr,etrv->eabrv", first[:, :, None] * second[:, None], told)
        inputs = torch.cat([names, said, whole[:, None].expand(-1, names.shape[1], -1)], -1)
        units = drop(self.unit(inputs).relu())
        pairs = self.pair(both.flatten(-2).log1p())
        pairs = (pairs + self.as_a(units)[:, :, None] + self.as_b(units)[:, None]).relu()
        scores = (
            self.text_out(drop(self.text(whole).relu())),
            self.unit_out(units),
            self.pair_out(pairs),
        )
        return torch.cat([each.flatten(1) for each in scores], 1)

    def _roles(self, batch: Batch, states: Tensor, names: Tensor) -> Tensor:
        keys, nobody = self.key(states).split([ROLES * KEY, ROLES], -1)
        queries = self.query(names).unflatten(-1, (ROLES, KEY))
        fits = torch.einsum("eark,etrk->eatr", queries, keys.unflatten(-1, (ROLES, KEY)))
        fits = fits + self.by_tokens(batch.bearings[..., 0]) + self.by_names(batch.bearings[..., 1])
        fits = fits.masked_fill(~batch.mentions.any(2)[..., None, None], -torch.inf)
        return torch.cat([nobody[:, None], fits], 1).softmax(1)[:, 1:]

    @torch.no_grad()
    def save(self, cues: Sequence[str], path: Path) -> None:
        layers = {
            n: (m.weight, m.bias) for n, m in self.named_children() if isinstance(m, nn.Linear)
        }
        layers |= {n: m.merged() for n, m in self.named_children() if isinstance(m, Scores)}
        halved = torch.tensor([0.5, 0.5, 1, 0.5]).repeat_interleave(STATE)
        for name, unit in self.named_modules():
            if isinstance(unit, nn.LSTM):
                new, old, new_bias, old_bias = unit.parameters()
                weight, bias = torch.cat([new, old], 1), new_bias + old_bias
                layers[name.replace(".", "_")] = weight * halved[:, None], bias * halved
        scales = {name: weight.abs().amax(1) / 127 for name, (weight, _) in layers.items()}
        scale = self.cues.weight.abs().max() / 127
        head = {
            "cues": cues,
            "scale": scale.item(),
            "layers": {
                name: (_listed(scales[name]), _listed(bias)) for name, (_, bias) in layers.items()
            },
            "by_tokens": [*map(_listed, self.by_tokens.weight)],
            "by_names": [*map(_listed, self.by_names.weight)],
        }
        members = {name: _bytes(weight.T / scales[name]) for name, (weight, _) in layers.items()}
        members |= {
            "cues": _bytes(self.cues.weight / scale),
            "model.json": json.dumps(head).encode(),
        }
        with ZipFile(path, "w") as archive:
            for name, content in members.items():
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def _highest(states: Tensor, mentions: Tensor) -> Tensor:
    """Over each name's mentions."""
    examples, names, tokens = mentions.nonzero().T
    places = (examples * mentions.shape[1] + names)[:, None].expand(-1, states.shape[2])
    blank = torch.zeros(mentions.shape[0] * mentions.shape[1], states.shape[2])
    found = blank.scatter_reduce(0, places, states[examples, tokens], "amax", include_self=False)
    return found.unflatten(0, mentions.shape[:2])


def _listed(numbers: Tensor) -> list[float]:
    return [float(f"{each:.4g}") for each in numbers.tolist()]


def _bytes(numbers: Tensor) -> bytes:
    return numbers.round().to(torch.int8).contiguous().numpy().tobytes()
