"""The effect interpreter: typed nodes over a flat state. It knows no YAML and no English, and mypyc compiles it."""
