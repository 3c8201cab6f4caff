"""From examples to a model folder."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from safetensors.torch import save

from inference.checkpoints import OnProgress, TrainingError, claim
from inference.model_files import INFO_FILE, WEIGHTS_FILE
from inference.roof_age.beta_vae import BetaVae, beta_vae_course
from inference.roof_age.examples import Example
from inference.roof_age.fitting import Course, fit
from inference.roof_age.model_folder import AgeModelInfo, Method
from inference.roof_age.models import load_network
from inference.roof_age.plans import Plan
from inference.roof_age.sequence_net.course import new_network, sequence_course
from inference.runtime import has_gpu


def train_age_model(
    examples: Sequence[Example], plan: Plan, out: Path, on_progress: OnProgress = lambda progress: None
) -> AgeModelInfo:
    """Run again after a kill or a cancel, with the same examples, plan and folder, it carries on."""
    examples = [example for example in examples if len(example.strip.canvases) > 1]
    if not examples:
        raise TrainingError("No roof has two usable captures, so there is nothing to learn from.")
    parent = AgeModelInfo.read(plan.parent) if plan.parent else None
    method = plan.method or (parent.method if parent else Method.SEQUENCE)
    if parent and parent.method != method:
        raise TrainingError(f"A {parent.method} model cannot be fine-tuned as a {method} model.")
    checkpoint = claim(out / INFO_FILE, (plan, [(e.name, e.label, e.is_new) for e in examples]))
    torch.manual_seed(plan.seed)
    course = _course(method, examples, plan)
    fit(course, plan.seed, checkpoint, on_progress)

    weights = save({name: value.cpu().contiguous() for name, value in course.network.state_dict().items()})
    (out / WEIGHTS_FILE).write_bytes(weights)
    info = AgeModelInfo(
        method,
        weights_id=hashlib.sha256(weights).hexdigest()[:12],
        parent_id=parent.weights_id if parent else None,
        seed=plan.seed,
        steps=course.steps,
        beta=plan.beta if method == Method.BETA_VAE else None,
        roofs=dict(Counter(example.label.value for example in examples)),
    )
    if parent:
        info = replace(info, threshold=parent.threshold, sequence_threshold=parent.sequence_threshold)
    info.write(out)
    checkpoint.unlink(missing_ok=True)
    return info


def _course(method: Method, examples: Sequence[Example], plan: Plan) -> Course:
    if plan.parent:
        network = load_network(plan.parent, method)
    else:
        network = BetaVae() if method == Method.BETA_VAE else new_network()
    network.to("cuda" if has_gpu() else "cpu", memory_format=torch.channels_last)  # type: ignore[call-overload]
    if isinstance(network, BetaVae):
        return beta_vae_course(network, examples, plan)
    return sequence_course(network, examples, plan)
