from click.testing import CliRunner

from rulewright_tools.cli.main import cli


def run(*arguments):
    """Runs the command. A fault in the product is raised, and not printed as a message."""
    return CliRunner().invoke(cli, list(map(str, arguments)), env={"RULEWRIGHT_DEBUG": "1"}, catch_exceptions=False)
