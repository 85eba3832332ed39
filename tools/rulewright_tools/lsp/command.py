"""`rulewright lsp`."""

import click


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors always pass it
def lsp() -> None:
    """Serve a text editor, over standard input and output: problems as you type, completion, rule text and renaming.

    Your editor starts this. The manual's page on editors says how to set one up.
    """
    # Slow to import, and `--help` does not need it.
    from rulewright_tools.lsp.server import server

    server.start_io()
