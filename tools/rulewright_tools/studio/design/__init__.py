"""The studio's Edit, Rulebook and Balance views."""

from rulewright_tools.studio.design import balance, book, files, reading, writing

BLUEPRINTS = (reading.routes, writing.routes, files.routes, book.routes, balance.routes)
