"""Every subcommand: its `module:attribute` under `rulewright_tools`, and its line in `--help`."""

COMMANDS: dict[str, tuple[str, str]] = {
    # Writing
    "new": ("authoring.new:new", "Start a mod or a game that already works."),
    "check": ("authoring.check:check", "Find every problem in a pack, each with its line and a fix."),
    "show": ("authoring.show:show", "Print a definition or a value, after mods, and where it came from."),
    "schema": ("authoring.schema:schema", "Print a pack's JSON Schema, for completion in editors."),
    "lsp": ("lsp.command:lsp", "Serve a text editor: problems as you type, completion and rule text."),
    "rename": ("refactoring.command:rename", "Give a definition a new id, everywhere that it is used."),
    "sheet": ("sheets.command:sheet", "Export stats to a spreadsheet, and import them again."),
    # Playing
    "test": ("playing.testing:test", "Run scenarios: positions, actions and what must follow."),
    "play": ("playing.play:play", "Play in the terminal, against people or bots."),
    "replay": ("playing.replay:replay", "Step through a saved game."),
    # Publishing
    "book": ("publishing.book_command:book", "Write the rulebook: a site, a PDF and a print-and-play kit."),
    "approve": ("publishing.approve_command:approve", "Record which rule each of your own texts was written for."),
    "export": ("publishing.export_command:export", "Write card images for a print shop, or a Tabletop Simulator game."),
    "diff": ("diff.command:diff", "Print patch notes between two versions."),
    # Balancing
    "sim": ("balance.commands.sim:sim", "Play games between bots, and report on them with error bars."),
    "playtest": (
        "balance.commands.playtest:playtest",
        "Look for what is broken in a game, with a replay of each find.",
    ),
    "prices": ("balance.commands.prices:prices", "Suggest a fair price for all that an army buys, as a mod."),
    "tune": ("balance.commands.tune:tune", "Search values for a target win rate, and write them as a mod."),
    # In the browser
    "studio": ("studio.command:studio", "Play, edit, read and balance in the browser."),
}
