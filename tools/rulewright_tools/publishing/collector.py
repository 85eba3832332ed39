"""Nearly all that a publishing command makes stays to the end, so there is no garbage to collect."""

import gc

import click


def stop_collecting() -> None:
    """Until the command ends."""
    if gc.isenabled():
        gc.disable()
        click.get_current_context().call_on_close(_collect_again)


def _collect_again() -> None:
    gc.freeze()  # or the first collection would go through the whole book
    gc.enable()
