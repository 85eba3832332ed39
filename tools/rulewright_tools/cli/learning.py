"""Shows on standard error that the bots are learning a game."""

import sys

USUAL_EFFORT = 100


class LearningLine:
    """A terminal gets one line that counts up and is then wiped; anything else gets the line once."""

    def __init__(self) -> None:
        self._stream, self._shown = sys.stderr, ""

    def __call__(self, share: float, effort: int) -> None:
        line = "The bots are learning this game" + (f" at {effort}% effort" if effort != USUAL_EFFORT else "")
        if not self._stream.isatty():
            self._stream.write("" if share else f"{line}.\n")
        elif (text := f"{line}: {int(100 * share)}%" if share < 1 else "") != self._shown:
            self._stream.write(f"\r{' ' * len(self._shown)}\r{text}")
            self._shown = text
        self._stream.flush()
