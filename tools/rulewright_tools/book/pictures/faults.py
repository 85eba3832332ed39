"""What can be wrong with a picture."""


class BadPicture(Exception):
    """`fault` follows the file's name in a sentence."""

    def __init__(self, fault: str, fix: str) -> None:
        super().__init__(fault)
        self.fault, self.fix = fault, fix
