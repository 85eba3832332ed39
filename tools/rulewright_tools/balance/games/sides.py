"""Who plays against whom. A side is a team with its allies, and goes by the number of its first team."""

from rulewright.api.bots import LOST, Trial, winner


class Sides:
    def __init__(self, trial: Trial) -> None:
        teams, count = trial.game.rules.teams, trial.position.teams
        self.of = {team: teams.allies(team, count)[0] for team in range(1, count + 1)}
        self.all = sorted(set(self.of.values()))
        self.played = [side for side in self.all if side not in teams.scripted(count)]
        """Those that no script plays."""

    @property
    def compete(self) -> bool:
        """Whether players play against each other, and not only against the rules."""
        return len(self.played) > 1

    def teams(self, side: int) -> list[int]:
        return [team for team, its_side in self.of.items() if its_side == side]

    def score(self, side: int, result: int) -> float:
        """1 for a win and 0 for a loss. A game that nobody won is shared out."""
        if winner(result) or result == LOST:
            return float(result == side)
        return 1 / max(2, len(self.all))
