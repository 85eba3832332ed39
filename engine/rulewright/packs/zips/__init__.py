"""A pack as one zip file. Nothing is unpacked to the disk: its files have paths such as `mod.zip/rules.yaml`."""
