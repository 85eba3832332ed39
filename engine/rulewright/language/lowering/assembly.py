"""Puts a game's program together, from just the definitions that it can come to use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count, islice

from rulewright.board.topology import Board
from rulewright.language.core.lowering import UNITS, Lowering, Reason
from rulewright.language.core.names import Ref, Span
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.flow.acting import Act
from rulewright.language.flow.piece_loop import EachPiece
from rulewright.language.flow.schedule import Decision, Schedule, words_played
from rulewright.language.lowering.abilities import AbilityLowering, rest_of
from rulewright.language.lowering.cards import lay_out_piles, lower_secrets, room_for
from rulewright.language.lowering.ground import lower_footing, lower_ground
from rulewright.language.lowering.interference import StandingFacts
from rulewright.language.lowering.statuses import StandingLowering
from rulewright.language.rules import Rules
from rulewright.language.vocabulary.reaches import lower_reach
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.paths import Number
from rulewright.machine.board import geometry
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core import layout
from rulewright.machine.decisions import acting
from rulewright.machine.decisions.endings import Endings
from rulewright.machine.decisions.flow import Instruction, RanOut
from rulewright.machine.decisions.interrupting import Interruptions
from rulewright.machine.decisions.piece_loop import LoopSlots
from rulewright.machine.decisions.program import Program
from rulewright.machine.decisions.scripts import Script
from rulewright.machine.model import loadouts, standing, stats
from rulewright.machine.model.piles import Piles
from rulewright.machine.model.sides import Sides
from rulewright.machine.model.world import World
from rulewright.machine.nodes import history

_ROLES = ("die", "stat", "list", "region", "shape", "terrain", "reach", "status", "piece", "ability", "ending")
_HOLDERS = {"piece": standing.ON_PIECE, "team": standing.ON_TEAM, "board": standing.ON_BOARD, "area": standing.ON_AREA}
_AGAIN = {"ignore": standing.IGNORE, "restart": standing.RESTART, "stack": standing.STACK}


@dataclass(frozen=True, eq=False)
class Assembly:
    """A program, with what its numbers mean."""

    rules: Rules
    program: Program
    board: Board
    lowering: Lowering
    ids: Mapping[str, list[str]]
    """For each role, the id that each number stands for. `lowering.in_play` is the reverse."""
    acts: Mapping[int, Act]
    """The word behind each instruction that waits for a decision."""
    countdowns: Mapping[str, int]
    """The slot of each ending's countdown."""
    loop_slots: LoopSlots


def assemble(
    rules: Rules, board: Board, options: Mapping[str, int | bool], teams: int, roots: Iterable[Ref], cards: int
) -> Assembly:
    """`cards` is how many it starts with, if that is more than the rules list."""
    return _Assembler(rules, board, options, teams, roots, cards).finish()


class _Assembler:
    def __init__(
        self,
        rules: Rules,
        board: Board,
        options: Mapping[str, int | bool],
        teams: int,
        roots: Iterable[Ref],
        cards: int,
    ) -> None:
        self.rules, self.board = rules, board
        self.ids: dict[str, list[str]] = {role: [] for role in _ROLES}
        for ref in sorted(rules.reachable(roots), key=rules.order.__getitem__):
            self.ids.get(ref.role, []).append(ref.id)
        self.ids["card"] = list(rules.cards)
        in_play = {role: {name: index for index, name in enumerate(ids)} for role, ids in self.ids.items()}
        statuses = {name: rules.statuses[name] for name in self.ids["status"]}
        own = (item for name in self.ids["piece"] for item in rules.pieces[name].while_.items())
        interference = StandingFacts(statuses, [*statuses.items(), *own, *rules.terrain_standing])
        self.to = Lowering(rules.catalogue, options, teams, in_play, interference, rules.summed_stats)
        self.to.has_questions = rules.has_questions
        self.to.has_secrets = rules.shows_position_unevenly
        self.to.notations, self.to.rolled = rules.notations, rules.rolled_values
        self.to.cards, self.to.card_room = [card.ref for card in rules.cards.values()], room_for(rules, teams, cards)
        self.to.promotions = {name: heir.id for name in self.ids["piece"] if (heir := rules.pieces[name].promotes_to)}
        self.to.held_as_cards = {name for name in self.ids["piece"] if rules.pieces[name].slot}
        self.to.side_members = rules.teams.members(teams)
        allies = [rules.teams.allies(team, teams) for team in range(1, teams + 1)]
        self.to.sides = Sides(allies, rules.teams.scripted(teams))
        self._lower_geometry()
        self._lay_out()
        self.to.reaches = {name: lower_reach(rules.reaches[name], self.to) for name in self.ids["reach"]}
        self.to.world.footing = lower_footing(rules, self.to) if rules.terrains else None
        self.to.world.no_room = self.to.reason(Reason("ground", None)) if self.to.ground.bodies else 0
        self.standing = StandingLowering(rules, self.to)
        self.to.world.fill(self.standing.bans_on("moving"), self.standing.walls())
        self.to.secrets = lower_secrets(rules, self.to)
        self.abilities = [
            AbilityLowering(rules.abilities[name], self.to, self.standing.bans_for).lower(self.rest_slots.get(name, 0))
            for name in self.ids["ability"]
        ]
        self.to.repertoire.fill(self.abilities, self.standing.bans_on("acting"))
        self.endings = {
            name: rules.endings[name].lower(self.to, index, self.countdowns.get(name, 0))
            for index, name in enumerate(self.ids["ending"])
        }

    def _lower_geometry(self) -> None:
        to, rules, board = self.to, self.rules, self.board
        to.topology, to.board = board, board.tables
        every_cell = CellSet(list(range(to.board.size)))
        to.everywhere = geometry.Region([every_cell] * (layout.MOST_TEAMS + 1))
        to.point = geometry.Shape(to.board, [(0, 0)], False, None)
        to.regions = {name: rules.regions[name].lower(board, to.sides) for name in self.ids["region"]}
        to.shapes = {name: rules.shapes[name].lower(to) for name in self.ids["shape"]}

    def _lay_out(self) -> None:
        """Give everything its slot: after the cells and rosters in the state, or after the fixed fields in a record."""
        to, rules = self.to, self.rules
        shared, fields = count(lower_ground(rules, to)), count(layout.FIELDS)
        for index, name in enumerate(self.ids["stat"]):
            stat = rules.stats[name]
            slot, *_ = islice(fields, self._width(stat))
            to.stats[name] = stats.Stat(
                index,
                slot,
                stat.is_ == "pool",
                stat.vital,
                stat.at_least,
                layout.NOTHING if stat.at_most is None else stat.at_most,
                stat.name,
            )
        for index, name in enumerate(self.ids["status"]):
            status = rules.statuses[name]
            shape = to.shapes[status.shape.id] if status.shape else to.point
            holders, *_ = islice(shared, 1 + to.ground.occupancy.words * (status.held_by == "area"))
            to.statuses[name] = standing.Status(
                index,
                next(fields),
                holders,
                _HOLDERS[status.held_by],
                _AGAIN[status.again],
                status.most_stacks or 0,
                shape,
                status.lasts.amount.number if status.lasts and isinstance(status.lasts.amount, Number) else 0,
                UNITS[status.lasts.unit if status.lasts else "turns"],
                status.name,
            )
        self.rest_slots = {name: next(fields) for name in self.ids["ability"] if rest_of(rules.abilities[name])}
        self.countdowns = {name: next(shared) for name in self.ids["ending"] if rules.endings[name].countdown}
        self.seats = [next(shared) for _ in range(rules.flow.depth)]
        places = [next(fields), *islice(shared, 3)] if rules.flow.played(EachPiece) else [layout.NOTHING] * 4
        self.loop_slots = LoopSlots(*places)
        piles, lots = (lay_out_piles(rules, to, shared), next(shared)) if rules.zones else ([], 0)
        usable = loadouts.Loadouts([rules.lists[name].usable for name in self.ids["list"]])
        every_stat, statuses = list(to.stats.values()), list(to.statuses.values())
        abilities, turns = len(self.ids["ability"]), rules.catalogue.needs.remembered_turns
        remembered = list(islice(shared, (history.LAST_USES + abilities + turns) * rules.catalogue.needs.history))
        census, *_ = islice(shared, max(1, len(self.ids["piece"]) * to.teams))
        to.world = World(to.ground, to.sides, census, next(shared), next(fields), every_stat, statuses, usable)
        if remembered:
            slots = [
                stat.slot + end for name, stat in to.stats.items() for end in range(self._width(rules.stats[name]))
            ]
            to.history = history.History(to.world, remembered[0], abilities, turns, slots, piles[:-1])
        if piles:
            to.piles = Piles(to.world, piles, lots, to.card_room)
        to.classes = {name: self._class(index, rules.pieces[name]) for index, name in enumerate(self.ids["piece"])}

    def _class(self, index: int, piece: PieceClass) -> loadouts.PieceClass:
        to = self.to
        fields: list[tuple[int, int]] = []
        for name, stat in self.rules.stats.items():
            value, slot = piece.stats.get(name, None if piece.slot else stat.default), to.stats[name].slot
            if isinstance(value, Span):
                pool = value.notation and to.notations[name].index(value.notation._replace(bonus=0))
                numbers = (value.low, value.high, value.dice - 1 if pool is None else -1 - pool)[: self._width(stat)]
                fields += enumerate(numbers, slot)
            elif isinstance(value, Ref):
                fields.append((slot, to.in_play[value.role][value.id]))
            else:
                fields += [(slot + offset, value or 0) for offset in range(self._width(stat))]
        abilities = [to.in_play["ability"][ref.id] for ref in (*self.rules.every_piece.abilities, *piece.abilities)]
        statuses = [(to.statuses[start.status.id], start.stacks) for start in piece.starts_with]
        return loadouts.PieceClass(index, fields, abilities, statuses)

    def _width(self, stat: Stat) -> int:
        """How many slots it takes: a pool has its maximum too, and a span its high end and perhaps its dice."""
        return (2 if stat.is_ in ("pool", "span") else 1) + (stat.id in self.to.summed_stats)

    def _judge(self, moment: str) -> Endings:
        tested = [one for name, one in self.endings.items() if self.rules.endings[name].only_at in ("", moment)]
        return Endings(self.to.sides, tested)

    def _act(self, word: Decision) -> acting.Act:
        modes = [
            acting.BARRED
            if ability.is_teams
            else acting.ANYTIME
            if ability.is_among(word.anytime)
            else acting.COMMITS
            if ability.is_among(word.abilities)
            else acting.BARRED
            for ability in map(self.rules.abilities.__getitem__, self.ids["ability"])
        ]
        stop = self.abilities[self.to.in_play["ability"][word.or_stop.id]] if word.or_stop else None
        of_team = [
            self.abilities[self.to.in_play["ability"][one.id]]
            for one in self.rules.team_abilities
            if one.is_among((*word.abilities, *word.anytime)) and one.ref != word.or_stop
        ]
        idle, endings = self.standing.bans_on("acting"), self._judge("")
        return acting.Act(
            self.to.world,
            self.abilities,
            modes,
            of_team,
            word.eligible,
            word.first,
            idle,
            stop,
            endings,
            word.chosen_slot,
        )

    def _script(self, team: int) -> Script | None:
        side = self.rules.teams.side_of(team, self.to.teams)
        return Script([line.lower(self.to, self.abilities) for line in side.script]) if side and side.script else None

    def _with_questions(
        self, flow: list[Instruction], scripts: list[Script | None], triggers_ask: bool
    ) -> list[Instruction]:
        asks = self.to.questions
        acts = [self._act(Decision(usable, (), None, None, None, layout.NOTHING)) for usable in asks.values()]
        instructions = Interruptions(self.to.asking, triggers_ask).wrap(flow, acts, scripts)
        places = {instruction: place for place, instruction in enumerate(instructions)}
        for ask, act in zip(asks, acts, strict=True):
            ask.fill(act, places[act], scripts)
        return instructions

    def finish(self) -> Assembly:
        to, flow = self.to, self.rules.flow
        self.standing.fill_stats()
        to.world.watch_pools()
        asked = len(to.questions)
        self.standing.fill_channels()
        triggers_ask = len(to.questions) > asked
        to.bind(flow.you, layout.YOU)
        to.source = layout.NOTHING
        plan = Schedule(to, self.seats, self.loop_slots, self._act, self.standing.upkeep, self._judge)
        plan.ranking, plan.ranks_in_opening = (
            flow.ranking,
            any(word is flow.ranking for word in words_played(flow.opening)),
        )
        flow.opening.schedule(plan)
        after_opening = len(plan.instructions)
        flow.do.schedule(plan)
        plan.add(RanOut())
        every_ending = Endings(to.sides, list(self.endings.values()))
        scripts = [self._script(team) for team in range(to.teams + 1)]
        if to.questions:
            plan.instructions = self._with_questions(plan.instructions, scripts, triggers_ask)
        program = Program(
            to.world, self.abilities, plan.instructions, after_opening, every_ending, to.registers, scripts
        )
        program.piles, program.secrets = to.piles if self.rules.zones else None, to.secrets
        acts = {place: word for place, word in plan.acts.items() if isinstance(word, Act)}
        return Assembly(self.rules, program, self.board, to, self.ids, acts, self.countdowns, self.loop_slots)
