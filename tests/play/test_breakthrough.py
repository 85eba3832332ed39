from tests.play.helpers import played, shipped


def test_the_counts_of_move_sequences_are_open_spiels():
    counts = [0, 0, 0, 0]

    def visit(match, depth):
        counts[depth] += match.count_legal()
        for action in match.legal_actions() if depth + 1 < len(counts) else ():
            child = match.clone()
            child.apply(action)
            visit(child, depth + 1)

    visit(shipped("breakthrough").start(), 0)
    assert counts == [22, 484, 11_132, 256_036]


def test_a_game_is_won_by_the_player_who_moved_last():
    for seed in range(5):
        match = played(shipped("breakthrough").start(), 250, seed)
        assert match.result.winner == 2 - len(match.history) % 2
