"""The engine's own rules, which no pack writes. A game is told only those that can come up in it."""

from collections.abc import Iterator

from rulewright.english.clauses import NewParagraph, Points, Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import indefinite, relative, series
from rulewright.language.core.names import Span
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.statuses import Forbid, Modifier, Standing
from rulewright.language.definitions.triggers import Trigger
from rulewright.language.flow.schedule import FlowWord
from rulewright.language.rules import Rules
from rulewright.language.text.usage import usage_of
from rulewright.language.vocabulary.reaches import Way
from rulewright.language.words.durations import Duration
from rulewright.language.words.rolling import describe_notation
from rulewright.machine.core.scoring import MOST_EXTRA_ROLLS
from rulewright.machine.decisions.questions import DEEPEST_ANSWER

_FACINGS = ("down", "to the right", "to the left", "to the right", "to the left")  # from team 2
_LONGEST_PARAGRAPH = 80  # words


def conventions(voice: Voice, rules: Rules) -> list[Statement]:
    topics = {
        "Sides": _sides,
        "Acting": _acting,
        "Using an ability": _using,
        "Targets": _targets,
        "Distance": _distance,
        "Facing": _facing,
        "Paths": _paths,
        "Sight": _sight,
        f"Large {voice.piece.plural}": _large,
        "Areas": _areas,
        "Several at once": _order,
        "Dice": _dice,
        "Numbers": _numbers,
        "Changes to stats": _modifiers,
        "Losses": _losses,
        "Statuses": _statuses,
        "Durations": _durations,
        "Prohibitions": _prohibitions,
        "Removal": _removal,
        "Reactions": _triggers,
        "Answers": _answers,
        "Scripts": _scripts,
        "The end of the game": _endings,
        "Checking for the end": _checking,
    }
    statements: list[Statement] = []
    for heading, topic in topics.items():
        if remarks := [Remark(text) for text in topic(voice, rules)]:
            is_long = sum(len(one.text.split()) for one in remarks) > _LONGEST_PARAGRAPH and len(remarks) > 2
            told = [remarks[0], Points("", [[one] for one in remarks[1:]])] if is_long else remarks
            statements += [NewParagraph(f"{heading}."), *told]
    return statements


def _sides(voice: Voice, rules: Rules) -> Iterator[str]:
    needed, (piece, pieces) = voice.usage.conventions, voice.piece
    if "sides" in needed:
        allied = f", like those of every {voice.team.singular} on your side" * rules.teams.has_allies
        yield f"your own {pieces} are friendly{allied}, and all the rest are enemies"
    if "allies" in needed:
        yield f"an ally is any friendly {piece} but the one that is acting"
    if "any piece" in needed and "other pieces" in needed:
        yield f"“another {piece}” may be on either side, and “any {piece}” may even be the one that is acting"


def _acting(voice: Voice, rules: Rules) -> Iterator[str]:
    piece = voice.piece.singular
    if any(word.commits(voice) for word in voice.usage.every(FlowWord)):
        yield f"once the {piece} that you chose has acted, you cannot change to another"
        yield "it stops early only if it is removed or can do nothing more"
    yield "if you have no legal action, go on to the next step"


def _using(voice: Voice, rules: Rules) -> Iterator[str]:
    if any(one.cost for one in (*rules.abilities.values(), *rules.ability_types.values())):
        yield "make all its choices, pay its cost, then do what it says, in order"
        yield "you cannot use it unless you can make every choice and pay in full"


def _targets(voice: Voice, rules: Rules) -> Iterator[str]:
    if any(forbid.targeting_by for forbid in voice.usage.every(Forbid)):
        piece = voice.piece.singular
        yield f"{indefinite(piece)} is targeted only when an ability tells you to “target” it"
        yield "one that cannot be targeted is still affected by everything else"


def _distance(voice: Voice, rules: Rules) -> Iterator[str]:
    if "steps" in voice.usage.conventions:
        diagonals = ", diagonals included, unless a rule says otherwise" * rules.board.tiling.has_diagonals
        yield f"a step goes to any {'linked' if rules.board.spaces else 'touching'} {voice.cell.singular}{diagonals}"
        if not (voice.first_game and "sight" in voice.usage.conventions):  # which then says what matters
            yield f"{voice.piece.plural} in between matter only where a rule says so"
    if "slides" in voice.usage.conventions and not voice.first_game:
        yield f"a slide stops early at {indefinite(voice.piece.singular)} or at the edge of the {voice.board.singular}"
    if any(mapped.walls for mapped in rules.maps) and not voice.first_game:
        yield "a wall stops a path, a slide and a line of sight, and blocks a line that must be clear"
        if rules.board.tiling.has_diagonals:
            yield "a diagonal step may pass the end of a wall, but may not go through a wall's middle or corner"


def _facing(voice: Voice, rules: Rules) -> Iterator[str]:
    piece, team = voice.piece.singular, voice.team.singular
    slides = "slides by facing" in voice.usage.conventions
    looks = any(way.has_heading for way in voice.usage.every(Way))
    has_edges = any(region.rows or region.far_rows for region in rules.regions.values())
    is_plain = rules.board.tiling.has_diagonals or rules.teams.at_most <= 2
    if (slides or looks or has_edges) and is_plain and not (rules.board.lines or rules.board.spaces):
        others = (f"{team} {number} {way}" for number, way in enumerate(_FACINGS[: rules.teams.at_most - 1], 2))
        yield series([f"{team} 1 faces up the {voice.board.singular}", *others])
        if has_edges:
            yield "your own edge is the one behind you"
    if slides and rules.board.lines:
        yield f"forward is toward {indefinite(piece)}'s own {literal(next(iter(rules.board.lines.values())))}"
    elif slides:
        yield f"{indefinite(piece)} that slides forward or backward goes by the way that its own {team} faces"


def _paths(voice: Voice, rules: Rules) -> Iterator[str]:
    cell, piece = voice.cell.singular, indefinite(voice.piece.singular)
    if "paths" in voice.usage.conventions:
        priced = "what its terrain does, or 1 if it has none" if rules.terrains else "1"
        yield f"a path goes step by step, and each {cell} that it enters costs {priced}"
        yield f"it cannot go on past {piece}, unless its rule says that it may cross one"
        if rules.board.tiling.has_diagonals and rules.terrains:
            yield f"it cannot slip diagonally between two {voice.cell.plural} that it could not enter"
        if any(terrain.costs.is_eventful for terrain in rules.terrains.values()):
            yield "among the cheapest paths, take the one that sets off the fewest terrains, and then the shortest"
    if any(terrain.costs.other_cost < 0 for terrain in rules.terrains.values()):
        yield f"nothing can move, push or place {piece} onto terrain that it cannot enter"
    if any(trigger.when.kind == "enters" for _, own in rules.standing for trigger in own.triggers):
        yield f"finish a move first, and then deal with each {cell} that it entered, in order"


def _sight(voice: Voice, rules: Rules) -> Iterator[str]:
    cell, cells = voice.cell
    if "sight" in voice.usage.conventions and voice.first_game:
        blocking = [one.ref for one in rules.terrains.values() if one.blocks_sight]
        things = [*["wall"] * any(mapped.walls for mapped in rules.maps), *map(voice.link, blocking)]
        line = f"the straight line between the centres of the two {cells}"
        yield f"something is in sight if {line} " + (
            f"crosses no {series(things, 'or')}" if things else f"stays on the {voice.board.singular}"
        )
    elif "sight" in voice.usage.conventions:
        yield f"a line of sight runs from the centre of one {cell} to the centre of another, and is the same both ways"
        yield f"it is blocked by a wall, a gap in the {voice.board.singular} or terrain that blocks sight"
        yield f"if it runs exactly between {cells}, shift all of it a little to whichever side gives the better view"
    if "cover" in voice.usage.conventions:
        yield f"cover is the highest that is given by the {cell} looked at, or by any that the line crosses to reach it"


def _large(voice: Voice, rules: Rules) -> Iterator[str]:
    (cell, cells), piece = voice.cell, indefinite(voice.piece.singular)
    if "large pieces" in voice.usage.conventions:
        yield f"{piece} that covers several {cells} never turns. Its card says which {cell} is its position"
        yield f"it moves as that {cell} does, and only to where all of it has room. It changes places with nothing"
        yield f"it reaches from any of its {cells}, and is in any reach or area that covers one of them"
        if "patterns" in voice.usage.conventions:
            yield f"in a line or a group, each of its {cells} counts toward the length, but it is affected only once"
        if rules.terrains:
            yield "each step of its path costs as much as the dearest terrain that any part of it enters"
            yield "for cover and for a terrain's own rules, only its position counts"


def _areas(voice: Voice, rules: Rules) -> Iterator[str]:
    if any(set(shape.offsets) != {(-y, x) for x, y in shape.offsets} for shape in rules.shapes.values()):
        left = f"{voice.cell.singular} 1" if rules.board.lines else "column a"
        yield f"an area is never turned or flipped, whoever aims it. Its left is toward {left}"


def _order(voice: Voice, rules: Rules) -> Iterator[str]:
    needed, (piece, pieces) = voice.usage.conventions, voice.piece
    team, lines = voice.team.singular, list(rules.board.lines.values())
    things = series(
        [*[pieces] * ("several pieces" in needed), *[voice.cell.plural] * ("several cells" in needed)], "or"
    )
    order = f"as the {voice.board.singular} lists them" if rules.board.spaces else "row by row, from a1"
    if lines:
        order = f"{team} 1's {literal(lines[0])} from {voice.cell.singular} 1, then line by line, and {team} by {team}"
        order += " (by seat number, whatever the order of play)"
    if things:
        yield f"when a rule affects several {things}, first settle which they are"
    if things and "all at once" in needed:
        yield "work out what happens to each as if nothing had yet happened to the others, then apply it all"
        if voice.usage.facts.rolls:
            yield f"roll any dice for them in this order: {order}"
        yield (
            f"{'with no dice, ' * bool(voice.usage.facts.rolls)}if it matters which comes first, take the {pieces}"
            f" of the {team} whose {voice.turn.singular} it is before the rest, in the order in which they entered play"
        )
    if things and "in order" in needed:
        yield f"where a rule takes them one at a time, go {order}" if not lines else f"one at a time means: {order}"
    if "several teams" in needed:
        dice = ", rolling any dice for each" * bool(voice.usage.facts.rolls)
        yield f"take {voice.team.plural} in the order of play{dice}"
    if "several statuses" in needed:
        yield f"take {indefinite(piece)}'s statuses oldest first"


def _dice(voice: Voice, rules: Rules) -> Iterator[str]:
    rolls = [roll for roll in voice.usage.facts.rolls if roll is not None]
    rolls += [value for _, value in rules.stat_values if isinstance(value, Span)]
    if any(not roll.is_die for roll in rolls):
        yield "to roll a range, pick a whole number in it at random, with each as likely as the next"
    dice = {roll.faces for roll in rolls if roll.is_die}
    if dice:
        yield f"a d{min(dice)} gives a number from 1 to {min(dice)}{', and so on for other dice' * (len(dice) > 1)}"
    if several := next((roll for roll in rolls if roll.dice > 1 and not roll.notation), None):
        yield f"for {several.dice}d{several.faces}, roll {several.dice} such dice and add them up"
    written = [roll.notation._replace(bonus=0) for roll in rolls if roll.notation]
    if any(one.explodes for one in written):
        yield f"a die marked “!” is rolled again each time it shows its highest number, up to {MOST_EXTRA_ROLLS} times"
        yield "add each new roll to that die or, where dice are counted, count it as another die"
    sorts = {(one.keep > 0, one.keep < 0, one.target > 0): one for one in written if one.keep or one.target}
    for one in sorts.values():
        yield f"for {one}, roll {one._replace(keep=0, target=0)} and take {describe_notation(one)}"


def _numbers(voice: Voice, rules: Rules) -> Iterator[str]:
    if "fractions" in voice.usage.conventions:
        yield "round fractions down, unless a rule says otherwise"
    pools = [stat for stat in rules.stats.values() if stat.is_ == "pool" and not stat.allowance]
    if any(stat.is_ != "reach" for stat in rules.stats.values()):
        signed = series(voice.unit(stat.id).plural for stat in rules.stats.values() if stat.at_least)
        if any(stat.default == 0 or stat.of != "piece" for stat in rules.stats.values()):
            yield "a stat for which no number is given is 0"
        yield f"no stat goes below 0{f', except {signed}' if signed else ''}"
    if pools:
        names = series(voice.unit(stat.id).plural for stat in pools)
        yield f"{names} cannot go above the maximum: any excess is wasted"
    if any(rules.stats[name].is_ == "pool" for _, own in rules.standing for name in own.modify):
        piece = indefinite(voice.piece.singular)
        yield f"raising a maximum gives {piece} no points"
        yield "whatever is above a maximum at the end of an ability, or of a step of play, is gone for good"


def _modifiers(voice: Voice, rules: Rules) -> Iterator[str]:
    modifiers = voice.usage.every(Modifier)
    stages = {
        "replace it": any(one.becomes for one in modifiers),
        "add and subtract": any(one.plus or one.minus for one in modifiers),
        "multiply, rounding down once at the end": any(one.times is not None for one in modifiers),
        "apply any limits": any(one.at_least or one.at_most for one in modifiers),
    }
    used = [stage for stage, is_used in stages.items() if is_used]
    if modifiers:
        yield "all the changes to a stat apply together, each for as long as its cause lasts"
    percents = {name for name, stat in rules.stats.items() if stat.is_ == "percent"}
    if any(one.modify[name].bonus for one in voice.usage.every(Standing) for name in percents & one.modify.keys()):
        yield "a bonus to a percentage adds that many points"
    if len(used) > 1:
        yield f"whichever came first, {', then '.join(used)}"
    spans = {name for name, stat in rules.stats.items() if stat.is_ == "span"}
    if any(spans & standing.modify.keys() for standing in voice.usage.every(Standing)):
        yield "a change to a stat that is rolled applies to the number rolled, before anything else is done with it"


def _losses(voice: Voice, rules: Rules) -> Iterator[str]:
    changed = {name for standing in voice.usage.every(Standing) for name in standing.modify_loss}
    if any(status.absorbs and status.absorbs.id in changed for status in rules.statuses.values()):
        yield "work out every change to the size of a loss before any stacks are lost in its place"


def _statuses(voice: Voice, rules: Rules) -> Iterator[str]:
    statuses = rules.statuses.values()
    if statuses:
        yield "a status takes effect at once, and stays until its time runs out or a rule ends it"
        unless = ", unless it says otherwise" * any(status.again != "ignore" for status in statuses)
        yield f"gaining a status that is already there changes nothing{unless}"
    if voice.usage.stacked:
        yield "some statuses come in stacks: keep a marker for each stack"
        yield "whatever a status adds to a stat, or multiplies it by, counts once for each stack"


def _durations(voice: Voice, rules: Rules) -> Iterator[str]:
    units, (turn, turns) = {one.unit for one in voice.usage.every(Duration)}, voice.turn
    if "turns" in units or any(one.each_turn.all for one in voice.usage.every(Standing)):
        yield f"every {voice.team.singular}'s {turn} counts as {indefinite(turn)}, not just your own"
    has_own = "own_turns" in units or any(one.each_own_turn.all for one in voice.usage.every(Standing))
    if has_own and "turns of pieces" in voice.usage.conventions:
        yield f"{indefinite(voice.piece.singular)}'s own {turns} are only those that it takes itself"
    works = (one.each_turn.all or one.each_own_turn.all for name, one in rules.standing if name in rules.statuses)
    if any(works) and not voice.first_game:
        yield f"“each later {turn}” means each one after the {turn} in which the status began"
    if units & {"turns", "own_turns"}:
        yield f"a status works from the moment that it is gained, but its {turns} are counted from the next one"
    if "rounds" in units:
        yield f"the {voice.round.singular} in which a status is gained is the first of those that it lasts"


def _prohibitions(voice: Voice, rules: Rules) -> Iterator[str]:
    bans = voice.usage.every(Forbid)
    if bans:
        unless = ", unless it says “even if”" * ("forced moves" in voice.usage.conventions)
        yield f"if one rule allows something and another forbids it, it is forbidden{unless}"
    if any(ban.moving or ban.entering or ban.leaving for ban in bans):
        yield f"you cannot use an ability that would move {indefinite(voice.piece.singular)} in a forbidden way"


def _removal(voice: Voice, rules: Rules) -> Iterator[str]:
    if vital := [voice.unit(stat.id).plural for stat in rules.stats.values() if stat.vital]:
        piece, names = indefinite(voice.piece.singular), series(vital, "or")
        yield f"{piece} at 0 {names} is removed once the whole ability, or the whole step of play, is over"
        yield "all that fall together are removed together, and one that has recovered by then stays"


def _triggers(voice: Voice, rules: Rules) -> Iterator[str]:
    usage = voice.usage
    if triggers := usage.every(Trigger):
        yield "a rule that starts with “when” waits until the ability that set it off, and any removals, are over"
        if any(one.other in one.do.variables() and one.when.kind != "outcome" for one in triggers):
            yield f"if no other {voice.piece.singular} is responsible, the one that has the rule is"
        yield "several such rules are carried out in the order in which they were set off"
    answers_losses = any(one.when.kind == "loses" for one in triggers) or any(
        one.modify_loss or getattr(one, "absorbs", None) for one in usage.every(Standing)
    )
    changes = {write.change for write in usage.facts.writes if write.part == "stat" and write.id}
    if answers_losses and "down" in changes:
        yield f"paying a cost{', or having a stat set to a number,' * ('set' in changes)} is not a loss"


def _answers(voice: Voice, rules: Rules) -> Iterator[str]:
    needed, (team, teams), pieces = voice.usage.conventions, voice.team, voice.piece.plural
    if "questions" not in needed:
        return
    yield "where a rule asks for an answer, stop, and carry the answer out in full before going on"
    yield f"an answer is paid for as usual, but never ends {indefinite(voice.turn.singular)} just by being used"
    yield "whoever has no legal answer is passed over"
    yield f"several {teams} answer in the order of play, starting with the {team} whose ability or status asks, if any"
    if rules.pieces:
        yield f"one {team}'s {pieces} answer in the order in which they entered play"
    works = (work for _, own in rules.standing for work in (own.each_turn, own.each_own_turn, own.each_round))
    if any("questions" in work.all_facts().conventions for work in works):
        yield f"a status whose regular work asks for an answer takes its {pieces} one after another"
    if any(stat.vital for stat in rules.stats.values()):
        yield f"{pieces} that an answer defeats are removed only when the whole action is over"
    usable = (*rules.abilities.values(), *rules.ability_types.values())
    if any(one.requires_after for one in usable):
        yield "to judge what would hold after an action, take it that whoever can decline to answer does"
    if usage_of(rules).answers_are_answered:
        yield "where an answer is itself answered, the latest takes effect first"
        yield f"at most {DEEPEST_ANSWER} answers can be waiting at once"
    if "cancelling" in needed:
        yield "what is cancelled stops there: its cost stays paid, and nobody else answers it"
    if "secret answers" in needed:
        yield "secret choices are all made before any is revealed, and are then carried out in that same order"
        yield "one that has become illegal by its turn is lost, and costs nothing"
    if "scripts" in needed:
        yield "a script answers by the first of its lines that it can; failing that, it declines if it may"


def _scripts(voice: Voice, rules: Rules) -> Iterator[str]:
    needed, (piece, pieces), cell = voice.usage.conventions, voice.piece, voice.cell.singular
    if "scripts" not in needed:
        return
    if voice.first_game:
        if "routes" in needed:
            yield "head for the goal that is quickest to reach, going round obstacles"
        if rules.has_board:
            yield f"a script's {pieces} act in the order in which they entered play"
        return
    yield "a side with a script keeps to all the usual rules, and stops acting when it can follow no line"
    if rules.has_board:
        yield f"if several of its {pieces} could act, the one that entered play first does"
        if any(line.use.is_teams for side in rules.teams.sides.values() for line in side.script):
            yield f"a line that needs no {piece} comes only when no {piece} can follow any"
        listed = f" that the {voice.board.singular} lists"
        first_cell = "" if rules.board.lines else listed if rules.board.spaces else ", row by row"
        yield (
            f"where a script leaves a choice open, take the {piece} that entered play first,"
            f" the first {cell}{first_cell}, or the lowest number"
        )
    else:
        yield "where a script leaves a choice open, take the lowest number"
    if "routes" in needed:
        yield (
            f"to head for something, find the {voice.cell.plural} that the {piece} could ever get to. Keep those that"
            " are the fewest steps from a goal, counting steps as if there were no obstacles. Plan the route to one of"
            " them that needs the fewest uses of the ability, and make just the first use"
        )
        yield "this also settles which of several goals is “the nearest”"
        yield "if several routes are equally good, take the one whose first use ends the fewest steps from a goal"
        yield f"{indefinite(piece)} that is already as near as it can get stays where it is"


def _endings(voice: Voice, rules: Rules) -> Iterator[str]:
    endings, team = rules.endings.values(), voice.team.singular
    who, has_enemies = rules.teams, len(rules.teams.allies(1, rules.teams.at_most)) < rules.teams.at_most
    if who.has_allies:
        yield f"if {indefinite(team)} wins, so does everyone on that side, even those who are out"
    if any(ending.lose_if for ending in endings):
        if has_enemies:
            last = "side" if who.has_allies else "one"
            yield f"{indefinite(team)} {relative(team)} loses is out, and the last {last} left wins"
            yield "if all who are left lose together, the game is a draw"
        if who.can_have_one_side() and who.at_most > 1:
            alone = f"with no enemy {team} in the game, " * has_enemies
            yield f"{alone}{indefinite(team)} {relative(team)} loses is out, and the game is lost once all are"
    if any(ending.win_if for ending in endings) and not voice.first_game:
        if any(ending.lose_if for ending in endings):
            yield "if a win and a loss come at once, the win counts"
        if has_enemies:
            yield f"if several {'sides' if who.has_allies else voice.team.plural} win together, the game is a draw"


def _checking(voice: Voice, rules: Rules) -> Iterator[str]:
    if rules.teams.at_most > 1:
        yield f"check all the {voice.team.plural} at the same moment"
    if any(ending.draw_if for ending in rules.endings.values()):
        yield "check an ending that gives a draw only if the game is still undecided"
    deciding = "once an action would decide the game, you stop acting"
    if voice.usage.upkeep_times.get("turns") == "end":
        yield f"{deciding}. Statuses still work before the check, and can change the result"
    elif not all(one.always_ends_turn for one in rules.abilities.values()):
        yield f"{deciding}. Any other steps before the next check still happen"
