"""A game's definitions, read and checked."""

from rulewright.language.checks.boards import largest_board
from rulewright.language.checks.consistency import Misfit
from rulewright.language.checks.line_ups import check_army
from rulewright.language.core.definition import Component, Definition, Pictured
from rulewright.language.core.names import TYPE_WORDS, Mention, Ref, Span, Type, Variable
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.choice_text import describe_wanted
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.definitions.statuses import Status
from rulewright.language.definitions.terrain import Terrain
from rulewright.language.reading import roles_of_kinds, unread_catalogue
from rulewright.language.rules import ROLES, Rules
from rulewright.language.setup.game import GAME_PARTS
from rulewright.language.setup.loadouts import Loadout
from rulewright.language.setup.templates import Army, Member, Template
from rulewright.language.surveys import survey
from rulewright.language.vocabulary import tables
from rulewright.language.vocabulary.cards import CARD_ROLES, Deck, Zone
from rulewright.language.vocabulary.dice import Die, Face, face_name
from rulewright.language.vocabulary.groups import Chapter, Faction
from rulewright.language.vocabulary.kinds import STANDARD_KINDS
from rulewright.language.vocabulary.options import Option
from rulewright.language.vocabulary.reaches import Reach, Way, lower_reach
from rulewright.language.vocabulary.regions import Region
from rulewright.language.vocabulary.shapes import Shape
from rulewright.language.vocabulary.stats import Stat

__all__ = [
    "CARD_ROLES",
    "GAME_PARTS",
    "ROLES",
    "STANDARD_KINDS",
    "TYPE_WORDS",
    "Ability",
    "Army",
    "Chapter",
    "Component",
    "Deck",
    "Definition",
    "Die",
    "Face",
    "Faction",
    "Loadout",
    "Member",
    "Mention",
    "Misfit",
    "Option",
    "Pictured",
    "PieceClass",
    "Reach",
    "Ref",
    "Region",
    "Rules",
    "Shape",
    "Span",
    "Stat",
    "Status",
    "Template",
    "Terrain",
    "Type",
    "Variable",
    "Way",
    "Zone",
    "check_army",
    "describe_wanted",
    "face_name",
    "largest_board",
    "lower_reach",
    "roles_of_kinds",
    "survey",
    "tables",
    "unread_catalogue",
]
