"""Clears the first level of Pacman, by going back from each death. Usage: pacman_bot.py ARCADE"""
import json
import random
import subprocess
import sys
from typing import Any

Frame = dict[str, Any]
MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
game = subprocess.Popen([sys.argv[1], "run", "pacman", "--interactive"],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def send(**request: Any) -> Frame:
    assert game.stdin and game.stdout
    print(json.dumps(request), file=game.stdin, flush=True)
    response: Frame = json.loads(game.stdout.readline())
    return response


def get_field(frame: Frame, name: str) -> Any:
    return next(field for field in frame["hud"] if field["name"] == name)


def find_move(frame: Frame) -> str:
    """The first move of a shortest path to a dot that passes no ghost."""
    grid, pacman = frame["grid"], next(s for s in frame["sprites"] if s["glyph"] == "C")
    queue, seen = [(round(pacman["x"]), round(pacman["y"]), "")], set()
    for x, y, first_move in queue:
        if first_move and grid[y][x] in ".o":
            return first_move
        for move, (dx, dy) in MOVES.items():
            cell = ((x + dx) % len(grid[0]), (y + dy) % len(grid))
            if cell not in seen and grid[cell[1]][cell[0]] not in "#M":
                seen.add(cell)
                queue.append((*cell, first_move or move))
    return random.choice(list(MOVES))


random.seed(1)
frame = send(op="step", ticks=0)
lives = get_field(frame, "Lives")["count"]
snapshots: list[int] = []
while get_field(frame, "Level")["value"] == "1":
    if get_field(frame, "Lives")["count"] >= lives:
        snapshots.append(send(op="save")["snapshot"])
        frame = send(op="step", ticks=6, inputs=[find_move(frame)])
        continue
    for _ in range(min(random.randrange(20, 60), len(snapshots) - 1)):
        send(op="delete", snapshot=snapshots.pop())
    send(op="restore", snapshot=snapshots[-1])
    frame = send(op="step", ticks=24, inputs=[random.choice(list(MOVES))])
print(f"Level 1 cleared after {frame['ticks']} ticks, with a score of {frame['score']}")
