"""Refit the model that reads a Hex situation, and check that the product runs it alike."""

import random
from collections.abc import Sequence

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from rozjemca_service.assistant.hex.cues import Text
from rozjemca_service.assistant.hex.decisions import Decided
from rozjemca_service.assistant.hex.network import MODEL_FILE, network
from training.situations.batches import BATCH, Example, batches, common_cues, example
from training.situations.caution import fit_caution
from training.situations.examples import examples
from training.situations.network import Batch, Network

EPOCHS, RATE, DECAY = 56, 8e-3, 0.05
_MOST_DRIFT = 0.01


def main() -> None:
    # A sum split between threads may round another way.
    torch.set_num_threads(1)
    torch.manual_seed(0)
    fit_caution()
    known = [*examples()]
    cues = common_cues([text for text, _ in known])
    places = {cue: place for place, cue in enumerate(cues)}
    encoded = [example(text, right, places) for text, right in known]
    fitted = _fitted(encoded, len(cues))
    fitted.save(cues, MODEL_FILE)
    print(f"{len(known)} examples, {len(cues)} cues; {MODEL_FILE.stat().st_size:,} bytes")
    drifts = [_drift(fitted, *known[at], encoded[at]) for at in range(0, len(known), 100)]
    if sum(drifts) / len(drifts) > _MOST_DRIFT:
        raise SystemExit("The product's network and its twin in PyTorch give different odds.")


def _fitted(encoded: Sequence[Example], cues: int) -> Network:
    fitting, chance = Network(cues), random.Random(0)
    average = AveragedModel(fitting, multi_avg_fn=get_ema_multi_avg_fn(0.998))
    optimiser = torch.optim.AdamW(fitting.parameters(), RATE, weight_decay=DECAY, fused=True)
    steps = EPOCHS * -(-len(encoded) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, RATE, steps, pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for epoch in range(1, EPOCHS + 1):
        total = 0.0
        for batch, places in batches(encoded, chance):
            loss = -_log_odds(fitting, batch, places).sum() / BATCH
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(fitting.parameters(), 5)
            optimiser.step()
            schedule.step()
            average.update_parameters(fitting)
            total += loss.item() * BATCH / len(encoded)
        print(f"epoch {epoch} of {EPOCHS}: loss {total:.2f}", flush=True)
    return average.module.eval()


def _log_odds(fitting: Network, batch: Batch, places: torch.Tensor) -> torch.Tensor:
    """Of each decision's right option."""
    scores = fitting(batch).flatten()[places].masked_fill(places < 0, -torch.inf)
    return scores.log_softmax(1)[:, 0]


def _drift(fitted: Network, text: Text, right: Decided, encoded: Example) -> float:
    odds = network().odds(text)
    twins = _log_odds(fitted, *next(batches([encoded], None))).exp().tolist()
    return max(
        abs(odds[d][option] - twin) for (d, option), twin in zip(right.items(), twins, strict=False)
    )


if __name__ == "__main__":
    main()
