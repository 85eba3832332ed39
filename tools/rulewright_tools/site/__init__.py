"""The folders under `site/` are installed here: read them with `importlib.resources.files`."""
