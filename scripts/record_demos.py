"""Writes games/NAME/NAME.demo for the menu. Usage: record_demos.py ARCADE [NAME...]

A bot plays each game for 20 s. When it loses a life it goes back and makes a random move.
"""
import json
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

Frame = dict[str, Any]
Cell = tuple[int, int]
MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
DEMO_TICKS = 20 * 60


def find_cells(frame: Frame, glyphs: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(frame["grid"])
            for x, glyph in enumerate(row) if glyph in glyphs]


def find_move(frame: Frame, start: Cell, goals: str, obstacles: str) -> str:
    """The first move of a shortest path from `start` to one of the `goals` glyphs."""
    grid, queue, seen = frame["grid"], [(*start, "")], {start}
    for x, y, first_move in queue:
        if first_move and grid[y][x] in goals:
            return first_move
        for move, (dx, dy) in MOVES.items():
            cell = (x + dx, y + dy)
            is_inside = 0 <= cell[0] < len(grid[0]) and 0 <= cell[1] < len(grid)
            if is_inside and cell not in seen and grid[cell[1]][cell[0]] not in obstacles:
                seen.add(cell)
                queue.append((*cell, first_move or move))
    return random.choice(list(MOVES))


def steer_snakes(frame: Frame) -> list[str]:
    heads = find_cells(frame, "@")
    # Only the second player's body has the glyph z.
    stripes = find_cells(frame, "z")
    heads.sort(key=lambda head: any(abs(head[0] - x) + abs(head[1] - y) == 1 for x, y in stripes))
    return [prefix + find_move(frame, head, "*$", "#sz@")
            for prefix, head in zip(("", "2:"), heads)]


def steer_pacman(frame: Frame) -> list[str]:
    return [find_move(frame, (round(sprite["x"]), round(sprite["y"])), ".o", "#M")
            for sprite in frame["sprites"] if sprite["glyph"] == "C"]


def aim_gun(frame: Frame) -> list[str]:
    guns = find_cells(frame, "A") if random.random() < 0.9 else []
    target = max(find_cells(frame, "@o") or guns or [(0, 0)], key=lambda cell: cell[1])
    moves = ["left" if target[0] < x else "right" for x, _ in guns if target[0] != x]
    return moves + (["second"] if frame["ticks"] == 0 else [])


def open_square(frame: Frame) -> list[str]:
    """Points at a covered square, and opens it on the next call."""
    cursor = frame["sprites"][-1]
    position = (round(cursor["x"]), round(cursor["y"]))
    covered = find_cells(frame, "#")
    if position in covered and random.random() < 0.7:
        return ["action"]
    numbers = set(find_cells(frame, "12345678"))
    border = [(x, y) for x, y in covered
              if any((x + dx, y + dy) in numbers for dx, dy in MOVES.values())]
    return ["pointer {} {}".format(*random.choice(border or covered))]


def lay_bombs(frame: Frame) -> list[str]:
    """Leaves the range of every bomb, and else lays one beside the nearest crate."""
    grid = [list(row) for row in frame["grid"]]
    bombs = [(round(sprite["x"]), round(sprite["y"]))
             for sprite in frame["sprites"] if sprite["glyph"] == "o"]
    in_range = {(x + dx * distance, y + dy * distance)
                for x, y in bombs for dx, dy in MOVES.values() for distance in range(4)}
    for x, y in in_range & set(find_cells(frame, " ")):
        grid[y][x] = "!"
    for x, y in find_cells(frame, "1"):
        if (x, y) in in_range:
            return [find_move({"grid": grid}, (x, y), " ", "#xBo*")]
        move = find_move({"grid": grid}, (x, y), "x", "#Bo*!")
        target = (x + MOVES[move][0], y + MOVES[move][1])
        if target not in in_range:
            return ["action" if target in find_cells(frame, "x") else move]
    return []


def dig_for_gems(frame: Frame) -> list[str]:
    if frame["ticks"] < 24:
        return ["action"] if frame["ticks"] == 0 else []
    cave = {"grid": [row[::2] for row in frame["grid"]]}
    return [find_move(cave, miner, "*", "#=O") for miner in find_cells(cave, "@")[-1:]]


def count_lives(frame: Frame) -> int:
    counts = [field["count"] for field in frame["hud"] if field["name"] == "Lives"]
    counts += [int(row.split()[1]) for row in frame["grid"] if row.startswith("LIVES")]
    counts += [len(find_cells(frame, "1"))] if frame["game"] == "bombers" else []
    return sum(counts)


def record_demo(arcade: str, game: str, options: str, ticks_per_move: int,
                choose_inputs: Callable[[Frame], list[str]]) -> str:
    command = [arcade, "run", game, "--interactive", "--seed", "1"]
    command += [f"--option={option}" for option in options.split(",") if option]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as host:

        def send(**request: Any) -> Frame:
            assert host.stdin and host.stdout
            print(json.dumps(request), file=host.stdin, flush=True)
            response: Frame = json.loads(host.stdout.readline())
            return response

        random.seed(1)
        frame = send(op="step", ticks=0)
        lives, failure_count, furthest_tick = count_lives(frame), 0, 0
        # For each move: the snapshot before it, its tick and its inputs.
        history: list[tuple[int, int, list[str]]] = []
        while frame["ticks"] < DEMO_TICKS and frame["outcome"] != "won" or \
                frame["outcome"] == "lost":
            if frame["over"] or count_lives(frame) < lives:
                failure_count += 1
                depth = random.randint(1, min(len(history) - 1, 1 + failure_count // 3))
                frame = send(op="restore", snapshot=history[-depth][0])
                del history[-depth:]
                inputs = [random.choice(list(MOVES))]
            else:
                inputs = choose_inputs(frame)
                if frame["ticks"] > furthest_tick:
                    failure_count, furthest_tick = 0, frame["ticks"]
            history.append((send(op="save")["snapshot"], frame["ticks"], inputs))
            frame = send(op="step", ticks=ticks_per_move, inputs=inputs)
    print(f"{game} [{options}]: score {frame['score']} at tick {frame['ticks']}")
    return f"[{options}]\n" + "".join(f"{tick} {line}\n"
                                      for _, tick, inputs in history for line in inputs)


BOTS = {
    "snake": ([f"mode={mode}" for mode in ("walls", "wrap", "obstacles", "duel")], 6, steer_snakes),
    "nibbler": ([""], 6, steer_snakes),
    "pacman": ([""], 6, steer_pacman),
    "centipede": ([""], 8, aim_gun),
    "bombers": (["players=1,skill=normal,wins=3"], 12, lay_bombs),
    "caverns": ([""], 8, dig_for_gems),
    "minesweeper": ([f"level={level}" for level in ("beginner", "intermediate", "expert")], 20,
                    open_square),
}

for name in sys.argv[2:] or BOTS:
    option_sets, interval, bot = BOTS[name]
    (Path(__file__).parent.parent / "games" / name / f"{name}.demo").write_text("".join(
        record_demo(sys.argv[1], name, choice, interval, bot) for choice in option_sets))
