"""All that the tools use of the engine, a module for each subject. `lint-imports` keeps them to it."""
