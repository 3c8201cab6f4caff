SECRET_KEY = "placeholder"
INSTALLED_APPS = ["qc.tools"]
