"""From scenes to a model folder: fit, export, sweep."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely
import torch

from inference.checkpoints import OnProgress, Progress, TrainingError, claim
from inference.cpu_training import keep_freed_memory
from inference.geo import area_km2
from inference.imagery.opening import open_imagery
from inference.imagery.source import Rgb
from inference.model_files import INFO_FILE, WEIGHTS_FILE
from inference.rooftops.augmenting import augment
from inference.rooftops.crops import Cropper
from inference.rooftops.datasets import hold_out, read_scenes
from inference.rooftops.detector import coarseness_warning, load_detector
from inference.rooftops.exporting import export
from inference.rooftops.fitting import Fit, blend
from inference.rooftops.looks import Look, look_of, typical_look
from inference.rooftops.model_folder import Decoding, ModelInfo
from inference.rooftops.network import RoofNet, load_network, save_network
from inference.rooftops.recipes import DEFAULT_RECIPE, FINE_TUNING, RECIPES, Recipe
from inference.rooftops.scenes import Scene, read_land
from inference.rooftops.sheets import Sheet, sheets_of
from inference.rooftops.sweeping import sweep
from inference.rooftops.teaching import taught, with_settled_pins
from inference.runtime import has_gpu

FEWEST_ROOFS = 20
UNLABELLED_SHARE = 0.35
RANGE_SAMPLES = 64
FITTING_SHARE = 0.9


@dataclass(frozen=True)
class Plan:
    scenes: Sequence[Path]
    # With none, areas are held out of the scenes.
    validation: Sequence[Path] = ()
    recipe_name: str | None = None
    parent: Path | None = None
    # Runs the recipe's whole schedule from the parent's weights, and makes no effort to stay close to them.
    retrain: bool = False
    seed: int = 0
    steps: int | None = None
    teacher: Path | None = None
    unlabelled: Sequence[Path] = ()
    # Scenes whose land is cut out of the unlabelled imagery, as that of the validation scenes is.
    keep_out: Sequence[Path] = ()


def train(plan: Plan, out: Path, on_progress: OnProgress = lambda progress: None) -> ModelInfo:
    """Run again after a kill or a cancel, with the same plan and folder, it carries on where it stopped."""
    run = Run(plan, out, on_progress)
    return run.finish(run.fit())


class Run:
    def __init__(self, plan: Plan, out: Path, on_progress: OnProgress) -> None:
        self.plan, self.out, self.on_progress = plan, out, on_progress
        self.parent = ModelInfo.read(plan.parent) if plan.parent else None
        self.recipe_name = _recipe_name(plan, self.parent)
        self.recipe = RECIPES[self.recipe_name]
        self.fine_tunes = self.parent is not None and not plan.retrain
        schedule = FINE_TUNING if self.fine_tunes else self.recipe.schedule
        schedule = schedule if has_gpu() else schedule.on_a_cpu()
        self.schedule = schedule.with_steps(plan.steps) if plan.steps else schedule
        self.checkpoint = claim(out / INFO_FILE, plan)
        self.device = torch.device("cuda" if has_gpu() else "cpu")
        torch.manual_seed(plan.seed)
        keep_freed_memory()
        self.steps = 0

        on_progress(Progress("Reading the scenes", 0))
        scenes, self.validation = self._split()
        sheets = {scene.name: list(sheets_of(scene, scene.land, self.recipe)) for scene in scenes}
        self.looks = _looks(sheets)
        groups = [(sheets[scene.name], share) for scene, share in zip(scenes, _shares(scenes), strict=True)]
        self.cropper = Cropper(groups + self._taught_groups(), self.recipe.m_per_px, self.device)

    def fit(self) -> RoofNet:
        parent = self.plan.parent
        network = load_network(parent) if parent else RoofNet(self.recipe, not self.checkpoint.exists())
        network.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        fit = Fit(network, self.schedule, self.checkpoint, keeps_norms=self.fine_tunes)
        if fit.step:
            self.on_progress(Progress(f"Resuming from step {fit.step}", min(fit.done, 1) * FITTING_SHARE))
        network = fit.run(
            self.cropper, self.plan.seed, lambda p: self.on_progress(p._replace(done=p.done * FITTING_SHARE))
        ).cpu()
        if parent:
            blend(network, load_network(parent), self.schedule.parent_share)
        self.steps = fit.step
        return network

    def finish(self, network: RoofNet) -> ModelInfo:
        self.on_progress(Progress("Exporting for OpenVINO", FITTING_SHARE))
        save_network(network, self.out)
        export(network, _range_samples(self.cropper, self.recipe), self.out)
        ModelInfo(
            self.recipe_name,
            self.parent.decoding if self.parent else Decoding(),
            weights_id=hashlib.sha256((self.out / WEIGHTS_FILE).read_bytes()).hexdigest()[:12],
            parent_id=self.parent.weights_id if self.parent else None,
            seed=self.plan.seed,
            steps=self.steps,
            looks=(self.parent.looks if self.parent else {}) | self.looks,
        ).write(self.out)
        self.on_progress(Progress("Sweeping the threshold", (1 + FITTING_SHARE) / 2))
        info = sweep(load_detector(self.out), self.validation, self.out, cautious=self.fine_tunes)
        self.checkpoint.unlink()
        return info

    def _split(self) -> tuple[list[Scene], list[Scene]]:
        scenes = read_scenes(self.plan.scenes)
        roofs = sum(scene.roof_count for scene in scenes)
        if roofs < FEWEST_ROOFS:
            raise TrainingError(f"The scenes hold {roofs} roofs. Training needs {FEWEST_ROOFS - roofs} more.")
        for scene in scenes:
            if warning := coarseness_warning(scene.source.m_per_px(scene.lat)):
                self.on_progress(Progress(f"{scene.name}: {warning}", 0))
        if self.plan.validation:
            validation = read_scenes(self.plan.validation)
            if not any(scene.roof_count for scene in validation):
                raise TrainingError("The validation scenes hold no roofs to choose a threshold on.")
        else:
            scenes, validation = hold_out(scenes, self.plan.seed)
        if self.plan.parent and self.recipe.marks == "peaks":
            scenes = [with_settled_pins(scene, load_detector(self.plan.parent)) for scene in scenes]
        return scenes, validation

    def _taught_groups(self) -> list[tuple[list[Sheet], float]]:
        if not self.plan.teacher:
            return []
        self.on_progress(Progress("The teacher is labelling the unlabelled imagery", 0))
        teacher, recipe = (
            load_network(self.plan.teacher).to(self.device, memory_format=torch.channels_last),  # type: ignore[call-overload]
            ModelInfo.read(self.plan.teacher).recipe,
        )
        barred = shapely.union_all([*(s.land for s in self.validation), *map(read_land, self.plan.keep_out)])
        groups = []
        for path in self.plan.unlabelled:
            scene = Scene(path.name, path.name, open_imagery(path))
            sheets = sheets_of(scene, shapely.difference(scene.source.footprint, barred), self.recipe)
            group = [taught(sheet.blanked(barred), teacher, recipe) for sheet in sheets]
            groups.append((group, UNLABELLED_SHARE / (1 - UNLABELLED_SHARE) / len(self.plan.unlabelled)))
        return groups


def _recipe_name(plan: Plan, parent: ModelInfo | None) -> str:
    name = plan.recipe_name or (parent.recipe_name if parent else DEFAULT_RECIPE)
    if name not in RECIPES:
        raise TrainingError(f"There is no recipe {name!r}. Choose from {', '.join(RECIPES)}.")
    if parent and name != parent.recipe_name:
        raise TrainingError(f"A model of the recipe {parent.recipe_name} cannot be fine-tuned as {name}.")
    if plan.steps is not None and plan.steps < 1:
        raise TrainingError(f"Training takes at least one step, not {plan.steps}.")
    if bool(plan.teacher) != bool(plan.unlabelled):
        raise TrainingError("A teacher needs unlabelled imagery, and unlabelled imagery needs a teacher.")
    if plan.teacher and {ModelInfo.read(plan.teacher).recipe.marks, RECIPES[name].marks} != {"peaks"}:
        raise TrainingError("The recipe unet-resnet34 can neither teach nor be taught.")
    return name


def _shares(scenes: Sequence[Scene]) -> list[float]:
    """Larger scenes supply more crops, but less than in proportion, since variety teaches most."""
    sizes = [math.sqrt(scene.roof_count + 500 * area_km2(scene.land)) for scene in scenes]
    sizes = [size * (0.6 if scene.joins_neighbours else 1) for size, scene in zip(sizes, scenes, strict=True)]
    return [size / sum(sizes) for size in sizes]


def _looks(sheets: dict[str, list[Sheet]]) -> dict[str, Look]:
    looks = {
        name: typical_look(look_of(s.pixels, s.window.m_per_px) for s in sheets[name]) for name in sheets
    }
    return {name: look for name, look in looks.items() if look}


def _range_samples(cropper: Cropper, recipe: Recipe) -> Rgb:
    """Crops as varied as the recipe makes them, so that the ranges also suit imagery from elsewhere."""
    schedule = replace(recipe.schedule, batch=RANGE_SAMPLES, crop_px=192)
    rgb, _ = augment(*cropper.batch(schedule), schedule)
    return np.ascontiguousarray(rgb.mul(255).round().byte().permute(0, 2, 3, 1).cpu().numpy())
