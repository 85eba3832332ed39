"""Where the tools keep what belongs to the user and to no pack."""

import os
from pathlib import Path

import click


def user_home() -> Path:
    return Path(os.environ.get("RULEWRIGHT_HOME") or click.get_app_dir("rulewright"))
