from qc.settings import *  # noqa: F403
