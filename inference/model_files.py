"""The files that the folder of either kind of model holds."""

INFO_FILE = "model.json"
WEIGHTS_FILE = "weights.safetensors"
SWEEP_PICTURE_FILE = "sweep.png"
