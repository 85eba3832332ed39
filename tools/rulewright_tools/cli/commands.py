"""Every subcommand: its `module:attribute` under `rulewright_tools`, and its line in `--help`."""

COMMANDS: dict[str, tuple[str, str]] = {
    # Writing
    # Playing
    "test": ("playing.testing:test", "Run scenarios: positions, actions and what must follow."),
    # Publishing
    "book": ("book.command:book", "Write the rulebook: a site, a PDF and a print-and-play kit."),
    # Balancing
    # In the browser
    "studio": ("studio.command:studio", "Play, edit, read and balance in the browser."),
}
