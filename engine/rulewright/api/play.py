"""Loading a game, starting a match, acting in it, and what it shows: offers, odds, pieces and the log."""

from rulewright.lint import lint
from rulewright.lint.abilities import fixed_prices
from rulewright.lint.loading import examine
from rulewright.lint.scenarios import check_scenario_file
from rulewright.machine.core import layout
from rulewright.machine.core.dice import Dice
from rulewright.machine.core.layout import MOST_TEAMS
from rulewright.machine.core.state import State
from rulewright.machine.decisions.match_core import Stepper
from rulewright.machine.model.piles import MOST_CARDS
from rulewright.play.action import Action, Choice, IllegalAction, RulesError
from rulewright.play.explain.events import Event
from rulewright.play.explain.odds import Odds, PieceOdds, Spread
from rulewright.play.explain.spoken_names import spoken_name
from rulewright.play.game import Game, Match, random_for
from rulewright.play.offers import Offer, Question
from rulewright.play.opening import Opening
from rulewright.play.placing import NO_SYMMETRY, Placing, Plan, quick_template
from rulewright.play.result import Result
from rulewright.play.setup.dealing import copies_needed, deck_faults, deck_limits, deck_list, starting_cards, usual_deck
from rulewright.play.setup.ground import Land, board_for, cells_covered, land_of
from rulewright.play.setup.lineup import chosen_template, deploy, placement_of, teams_for
from rulewright.play.setup.position import Held, Placement, Position, SetupError, known
from rulewright.play.setup.staging import check_loadout, check_teams, loadout_of, roots_of
from rulewright.play.views import PieceView, StatValue, ZoneView

__all__ = [
    "MOST_CARDS",
    "MOST_TEAMS",
    "NO_SYMMETRY",
    "Action",
    "Choice",
    "Dice",
    "Event",
    "Game",
    "Held",
    "IllegalAction",
    "Land",
    "Match",
    "Odds",
    "Offer",
    "Opening",
    "PieceOdds",
    "PieceView",
    "Placement",
    "Placing",
    "Plan",
    "Position",
    "Question",
    "Result",
    "RulesError",
    "SetupError",
    "Spread",
    "StatValue",
    "State",
    "Stepper",
    "ZoneView",
    "board_for",
    "cells_covered",
    "check_loadout",
    "check_scenario_file",
    "check_teams",
    "chosen_template",
    "copies_needed",
    "deck_faults",
    "deck_limits",
    "deck_list",
    "deploy",
    "examine",
    "fixed_prices",
    "known",
    "land_of",
    "layout",
    "lint",
    "loadout_of",
    "placement_of",
    "quick_template",
    "random_for",
    "roots_of",
    "spoken_name",
    "starting_cards",
    "teams_for",
    "usual_deck",
]
