"""Plain ways of playing the games in games/, as a person might on first reading the rules."""

from pathlib import Path

GAMES = Path(__file__).parent / "games"


def steps(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1:]) - int(other[1:]))


def first(actions, *abilities):
    return next((action for ability in abilities for action in actions if action.do == ability), None)


def quarry(match):
    """The porter who is nearest to its errand gets on with it."""
    actions = match.legal_actions()

    def left(action):
        is_laden = bool(match.piece(action.piece).statuses)
        ends = (
            [f"{column}{1 if match.team == 1 else 9}" for column in "abcdefg"] if is_laden else ["a5", "b5", "f5", "g5"]
        )
        return min(steps(action.choices["to"], end) for end in ends) - 10 * is_laden

    walks = [action for action in actions if action.do == "walk"]
    return first(actions, "deliver", "lift") or min(walks, key=left, default=None) or first(actions, "shove", "wait")


def homestead(match):
    """Farms, then mills, then statues."""
    actions, mills = match.legal_actions(), match.team_stats(match.team)["mills"]
    if match.turn <= 12:
        return first(actions, "farm", "rest")
    if match.turn <= 20 and mills < 4:
        return first(actions, "mill", "rest")
    return first(actions, "statue", *["barter"] * (match.team_stats(match.team)["coins"] >= 7), "rest")


def steeplechase(match):
    """Whatever gains most ground."""

    def ground(action):
        at = match.piece(action.piece).at
        return (int(action.choices.get("to", at)[1:]) - int(at[1:])) * (1 if match.team == 1 else -1)

    return max(match.legal_actions(), key=ground)


def orchard(match):
    """One picker fills its basket at the corner tree on its side, and takes it to the nearer press."""
    tree, press = ("a6", "d1") if match.team == 1 else ("i6", "f1")
    picker = min(name for name, piece in match.pieces.items() if piece.team == match.team)
    actions, piece = [one for one in match.legal_actions() if one.piece == picker], match.piece(picker)
    if work := first(actions, "pick", "unload"):
        return work
    is_past_pond = int(piece.at[1]) <= 3
    goal = tree if not piece.stats["apples"] else press if is_past_pond else f"{tree[0]}2"
    walks = [action for action in actions if action.do == "walk"]
    return min(walks, key=lambda walk: steps(walk.choices["to"], goal), default=first(actions, "wait"))


def caravan(match):
    """Two camels, then a stall, then silk for feasts."""
    actions, own = match.legal_actions(), match.team_stats(match.team)
    wanted = ["camel"] if own["camels"] < 2 else ["stall"] if not own["stalls"] else ["feast", "trade"]
    return first(actions, *wanted, "dig")


def regatta(match):
    """Whatever gains most water on average."""

    def water(action):
        boat = match.piece(action.piece)
        ends = [f"a{row}" for row in range(1, 8)] if boat.statuses else ["l3", "l4", "l5"]
        before, after = (min(steps(cell, end) for end in ends) for cell in (boat.at, action.choices["to"]))
        return (before - after) * (0.65 if action.do == "gust" else 1)

    return max(match.legal_actions(), key=water)


def toward(actions, goals):
    walks = [action for action in actions if "to" in action.choices]
    return min(walks, key=lambda walk: min(steps(walk.choices["to"], goal) for goal in goals), default=None)


def foundry(match):
    """The two nearest nuggets, then the furnace, then the yard."""
    actions = match.legal_actions()
    stats, nuggets = match.piece(actions[0].piece).stats, [status.at for status in match.statuses]
    is_full = stats["ore"] == 2 or not nuggets
    goals = ["d1", "e1", "f1"] if stats["ingots"] else ["e3"] if is_full else nuggets
    return toward(actions, goals) or first(actions, "gather", *["smelt"] * is_full, "wait", "stay")


def rally(match):
    """Straight for the next checkpoint."""
    actions = match.legal_actions()
    checkpoints = [["j1", "j2", "j3"], ["a6", "a7", "a8"], ["i8", "j8"]]
    return toward(actions, checkpoints[match.piece(actions[0].piece).stats["stage"] - 1])


def dicer(match):
    """Bank at 20, or to win."""
    own = match.team_stats(match.team)
    return first(match.legal_actions(), "bank" if own["pot"] >= min(20, 60 - own["banked"]) else "throw")


def bazaar(match):
    """The dearest thing, but fields only near the end."""
    late = ["buy_field"] * (match.team_stats(match.team)["land"] >= 24)
    return first(match.legal_actions(), "buy_manor", *late, "buy_gold", "buy_silver", "browse")


def colony(match):
    """Four diggers, each sent to the nearest mine, and then the monument."""
    mines, actions = ["a3", "a5", "g3", "g5", "c4", "e4", "b4", "f4"], match.legal_actions()
    free = [mine for mine in mines if all(piece.at != mine for piece in match.pieces.values())]
    walks = [one for one in actions if one.do == "walk" and match.piece(one.piece).at not in mines]
    is_short = sum(piece.team == match.team for piece in match.pieces.values()) < 4
    return (free and toward(walks, free)) or first(actions, "hire" if is_short else "build", "idle")


def banner(match):
    """Hit a bearer if one is near, and otherwise run there and back."""
    actions = match.legal_actions()
    piece = match.piece(actions[0].piece)
    row = 1 if bool(piece.statuses) == (match.team == 1) else 10
    blows = [one for one in actions if one.do == "hit" and match.piece(one.choices["target"]).statuses]
    run = toward([one for one in actions if one.piece == actions[0].piece], [f"{piece.at[0]}{row}"])
    return first([*blows, *actions], "plant", "seize", *["hit"] * bool(blows)) or run or first(actions, "wait")


def guild(match):
    """A second loom and three flocks, and then coats."""
    own = match.team_stats(match.team)
    wanted = ["loom"] * (own["looms"] < 2) + ["flock"] * (own["flocks"] < 3)
    can_weave = own["wool"] >= 2 * own["looms"]
    return first(match.legal_actions(), *wanted, "sell", "sew", *["weave"] * can_weave, "shear")


def pearl_divers(match):
    """Swim to a bed, dive until holding three pearls, swim home and unload."""
    shore = [column + ("1" if match.team == 1 else "9") for column in "abcdefg"]

    def rank(action):
        laden = match.piece(action.piece).stats["pearls"] >= 3
        if action.do != "swim":
            return 0 if action.do == "unload" or (action.do == "dive" and not laden) else 99
        to, goals = action.choices["to"], shore if laden else ["b5", "d5", "f5"]
        gap = min(max(abs(ord(to[0]) - ord(g[0])), abs(int(to[1]) - int(g[1]))) for g in goals)
        return gap + (1 if laden else 10)

    return min(match.legal_actions(), key=rank)


def glassworks(match):
    """Build furnaces while sand money remains; otherwise sell, blow, or buy all the sand possible."""
    mine = match.team_stats(match.team)
    legal = {action.do: action for action in match.legal_actions()}  # the last buy_sand is the biggest
    if "build_furnace" in legal and mine["coins"] >= 12:
        return legal["build_furnace"]
    return next(legal[name] for name in ("sell", "blow", "buy_sand", "sweep") if name in legal)


def ice_yachts(match):
    """Hike out whenever possible, then make the move that gains the most ground eastward."""

    def ground(action):
        if action.do == "sail":
            return ord(action.choices["to"][0]) - ord(match.piece(action.piece).at[0])
        return 9 if action.do == "hike_out" else -0.5

    return max(match.legal_actions(), key=ground)


SCRIPTS = {folder.name: globals()[folder.name] for folder in sorted(GAMES.iterdir())}
