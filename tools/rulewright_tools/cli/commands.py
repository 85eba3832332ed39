"""Every subcommand: its `module:attribute` under `rulewright_tools`, and its line in `--help`."""

COMMANDS: dict[str, tuple[str, str]] = {
    # Writing
    # Playing
    # Publishing
    # Balancing
    # In the browser
    "studio": ("studio.command:studio", "Play, edit, read and balance in the browser."),
}
