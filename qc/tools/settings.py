"""All that the standalone commands need: they start sooner without the app, and make no data folder."""

INSTALLED_APPS = ["qc.tools"]
