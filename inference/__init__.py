import os

# By default torch's threads spin while they wait for each other, which makes training tens of times
# slower when another process wants the same cores. It must be set before torch is imported.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
