"""A Duel bot that heads for the most room. Make it yours: start with score().

It speaks Botzone's protocol: one line of JSON comes in, and one goes out. Standard output
is for that reply alone. Print notes with log(), and read them under Test in My Bots.

A cell is (x, y). x counts rows from 1 at the bottom, and y columns from 1 at the left.
"""

import json
import sys
from collections import deque

# Directions 0 to 3: down, right, up and left on Quartet's screen.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def score(game, cell):
    """How good it is to move our head to this free cell. The highest score is played."""
    return len(game.distances(cell))


def choose(game):
    """The direction to take this turn."""
    scores = {}
    for direction in range(4):
        cell = neighbour(game.mine[0], direction)
        if game.is_free(cell):
            scores[direction] = score(game, cell)
    log("turn", game.turn, "scores by direction:", scores)
    # With no free cell left, any move loses.
    return max(scores, key=scores.get, default=0)


def neighbour(cell, direction):
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def log(*values):
    print(*values, file=sys.stderr)


class Game:
    """The board and both snakes. A snake is a deque of cells, head first."""

    def __init__(self, board):
        self.height, self.width = board["height"], board["width"]
        self.walls = {(wall["x"], wall["y"]) for wall in board["obstacle"]}
        self.mine = deque([(board["x"], board["y"])])
        self.theirs = deque([(self.height + 1 - board["x"], self.width + 1 - board["y"])])
        self.turn = 1  # The turn that is about to be played.
        self._find_blocked()

    def grows(self):
        """Whether both snakes grow on this turn. If not, their tails move out of the way."""
        return self.turn <= 10 or self.turn % 3 == 1

    def play(self, my_direction, their_direction):
        for snake, direction in (self.mine, my_direction), (self.theirs, their_direction):
            snake.appendleft(neighbour(snake[0], direction))
            if not self.grows():
                snake.pop()
        self.turn += 1
        self._find_blocked()

    def is_free(self, cell):
        """Whether a head may enter the cell on this turn."""
        x, y = cell
        return 1 <= x <= self.height and 1 <= y <= self.width and cell not in self.blocked

    def distances(self, start):
        """How many steps it takes from start to each cell that can be reached."""
        steps = {start: 0}
        queue = deque([start])
        while queue:
            cell = queue.popleft()
            for direction in range(4):
                ahead = neighbour(cell, direction)
                if ahead not in steps and self.is_free(ahead):
                    steps[ahead] = steps[cell] + 1
                    queue.append(ahead)
        return steps

    def _find_blocked(self):
        self.blocked = self.walls | set(self.mine) | set(self.theirs)
        if not self.grows():
            self.blocked -= {self.mine[-1], self.theirs[-1]}


def main():
    # The first line holds the whole match so far: the board, their moves and ours.
    history = json.loads(sys.stdin.readline())
    game = Game(history["requests"][0])
    for mine, theirs in zip(history["responses"], history["requests"][1:]):
        game.play(mine["direction"], theirs["direction"])

    while True:
        direction = choose(game)
        print(json.dumps({"response": {"direction": direction}}))
        # Python is slow to start, so we ask to stay. From now on a line is just their move.
        print(">>>BOTZONE_REQUEST_KEEP_RUNNING<<<", flush=True)
        line = sys.stdin.readline()
        if not line:
            return
        game.play(direction, json.loads(line)["direction"])


if __name__ == "__main__":
    main()
