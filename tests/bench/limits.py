#!/usr/bin/env python3
"""Usage: limits.py QUARTET_CLI [WORD]

Gives quartet-cli inputs that are past a limit, and prints what each refusal cost. WORD chooses the
inputs whose names contain it. Fails if one is not refused for its cause within the promised bounds.

Then gives it level files that are nearly all notes, at a usual size and at ten times that. Fails if
one is refused, or if its time or memory is out of proportion to its size.
"""
import gzip
import json
import subprocess
import sys
import tempfile
from pathlib import Path

MIB = 1 << 20
MOST_SECONDS, MOST_MIB = 2, 1024
FIXTURES = Path(__file__).parent.parent / "fixtures" / "v1"
BOARD = "#####\n#@$.#\n#####\n"
LARGEST_BOARD = "255#|#@$.250-#|252(#253-#|)255#"
LEVEL = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>"
LIST = ["sokoban", "list", "FILE"]
VERIFY = ["replay", "verify", "FILE"]
MOVES = ["sokoban", "verify", str(next(FIXTURES.glob("levels/own*/files/*"))), "--level=1", "--moves=-"]
BOT = ["duel", "bot", "--level=easy"]


def repeated(piece, size):
    return piece * (size // len(piece))


def filled(piece):
    return repeated(piece, 63 * MIB)


def slc(body):
    return f"<SokobanLevels><LevelCollection>{body}</LevelCollection></SokobanLevels>"


def entities():
    rungs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE SokobanLevels [<!ENTITY e0 "ha">{rungs}]>' + slc("<Title>&e10;</Title>" + LEVEL)


def replay(game, **fields):
    return json.dumps(json.loads((FIXTURES / f"{game}.quartet-replay").read_text()) | fields)


# Name, command, part of the expected message, and what makes the input.
CASES = [
    ("Level file of 65 MiB", LIST, "64 MiB", lambda: "x" * 65 * MIB),
    ("Gzip bomb of 10 GiB", LIST, "64 MiB", lambda: gzip.compress(b"#" * 16 * MIB) * 640),
    ("Board row of 10^30 walls", LIST, "255x255", lambda: f"{10**30}#\n#@$.#\n#####\n"),
    ("Board row of 63 MiB", LIST, "255x255", lambda: filled("#") + "\n" + BOARD),
    ("Board of 9 million rows", LIST, "64 MiB", lambda: BOARD + "#  #\n" * 9_000_000),
    ("Run lengths 100,000 deep", LIST, "nested", lambda: "9(" * 10**5 + "#" + ")" * 10**5 + "\n" + BOARD),
    ("2,000 packed boards of 255x255", LIST, "64 MiB", lambda: f"{LARGEST_BOARD}\n\n" * 2000),
    ("The same as SLC", LIST, "64 MiB", lambda: slc(f"<Level><L>{LARGEST_BOARD}</L></Level>" * 2000)),
    ("1,000 solutions of 10 million moves", LIST, "64 MiB", lambda: "####\n#@ #\n#$.#\n####\n" + "\n4999999(rl)\n" * 1000),
    ("The same with two marks", LIST, "64 MiB", lambda: BOARD + "\n4999998(rl)**\n" * 1000),
    ("The same as titles", LIST, "64 MiB", lambda: f"9999999l\n{BOARD}\n" * 1000),
    ("2 million levels", LIST, "100,000", lambda: f"{BOARD}\n" * 2_000_000),
    ("1 million levels as SLC", LIST, "100,000", lambda: slc(LEVEL * 10**6)),
    ("1 million levels as broken SLC", LIST, "100,000", lambda: slc("<Level <" * 10**6)),
    ("33 million lines", LIST, "lines", lambda: filled("x\n")),
    ("10 million lines without a board", LIST, "no Sokoban level", lambda: "a:b\n" * 9_999_999),
    ("XML entities that expand to 20 GB", LIST, "entities", entities),
    ("XML 20 million elements deep", LIST, "nested", lambda: slc(filled("<a>"))),
    ("XML with 1 million attributes", LIST, "attributes", lambda: slc("<a" + "".join(f' a{n}=""' for n in range(10**6)) + "/>")),
    ("XML with 8 million rows", LIST, "64 MiB", lambda: slc("<Level>" + "<L>#</L>" * 8 * 10**6 + "</Level>")),
    ("XML of 63 MiB of ampersands", LIST, "limit", lambda: slc(filled("&"))),
    ("Moves: a billion, packed", MOVES, "10,000,000", lambda: "1000(1000(1000l))"),
    ("Moves: 63 MiB", MOVES, "10,000,000", lambda: filled("l")),
    ("Moves: 65 MiB of spaces first", MOVES, "64 MiB", lambda: " " * 65 * MIB + "r"),
    *[(f"Replay of a billion steps, {game}", VERIFY, "steps", lambda game=game: replay(game, inputs="0*1000000000"))
      for game in ("snake", "duel", "fish", "sokoban")],
    ("Replay of 26 million steps, spelled out", VERIFY, "steps", lambda: replay("fish", inputs=filled("1 -1 "))),
    ("Replay of 65 MiB", VERIFY, "64 MiB", lambda: replay("snake", title="x" * 65 * MIB)),
    ("Replay with 16 million JSON arrays", VERIFY, "JSON values", lambda: '{"a":[' + filled("[0],") + "0]}"),
    ("Replay with a board of 20 million rows", VERIFY, "255", lambda: replay("sokoban", layout="#\n" * 20_000_000)),
    ("Replay with a name of 63 MiB", VERIFY, "no game", lambda: replay("snake").replace("snake", filled("x"))),
    ("Replay with a million seeks of a million moves", VERIFY, "undo",
     lambda: replay("sokoban", inputs="1 2 " + "-2 2 " * 499_999 + "4 " + "0,0,100 0,0,-100 " * 500_000)),
    ("Request to a bot of 63 MiB", BOT, "limit", lambda: '{"a":[' + filled("[0],") + "0]}"),
]


USUAL_NOTES = 2 * MIB
# Name, the most memory for each byte of the file, and what makes a file with that much of notes.
NOTES = [
    ("Notes: lines of 60", 7, lambda size: BOARD + repeated("word " * 11 + "ends\n", size)),
    ("Notes: lines of 8", 10, lambda size: BOARD + repeated("a short\n", size)),
    ("Notes: lines of 3", 15, lambda size: BOARD + repeated("ab\n", size)),
    ("Notes: Windows line ends", 10, lambda size: BOARD + repeated("a line\r\n", size)),
    ("Notes: comments before the board", 10, lambda size: repeated("; a remark\n", size) + BOARD),
    ("Notes: lines like moves", 15, lambda size: BOARD + repeated("r2\n", size)),
    ("Notes: one line", 7, lambda size: BOARD + repeated("word ", size)),
    ("Notes: SLC description", 12, lambda size: slc(f"<Description>{repeated('word ', size)}</Description>{LEVEL}")),
    ("Notes: SLC, moves that solve nothing", 12,
     lambda size: slc(LEVEL.replace(">", f" Solutions='{repeated('A failed attempt:l&#10;', size)}'>", 1))),
]


def measure(program, arguments, folder):
    """Returns the exit status, the message, CPU seconds and peak MiB."""
    # GNU time, since a child of this process would inherit its peak memory.
    command = ["time", "-qo", folder / "cost", "-f", "%U %S %M", "timeout", "60", program, "--data-dir", folder]
    command += [folder / "input" if word == "FILE" else word for word in arguments]
    with open(folder / "input", "rb") as source:
        done = subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    user, system, kibibytes = map(float, (folder / "cost").read_text().split())
    return done.returncode, done.stderr.decode(errors="replace"), user + system, kibibytes / 1024


def grows_in_proportion(program, folder, name, factor, make):
    def cost(size):
        (folder / "input").write_bytes(make(size).encode())
        status, _, seconds, mebibytes = measure(program, LIST, folder)
        return status, seconds, mebibytes

    statuses, (_, usual_seconds, seconds), (idle, usual, mebibytes) = zip(*map(cost, (0, USUAL_NOTES, 10 * USUAL_NOTES)))
    found = (mebibytes - idle) * MIB / (10 * USUAL_NOTES)
    # Twice the share of time, and a floor under the smaller one, allow for noise.
    is_good = not any(statuses) and found <= factor and seconds <= 20 * max(usual_seconds, 0.05)
    print(f"{name:48}{usual_seconds:6.2f} s{usual:6.0f} MiB, tenfold{seconds:6.2f} s{mebibytes:6.0f} MiB,"
          f"{found:5.1f} bytes a byte{'' if is_good else '  FAILED'}", flush=True)
    return is_good


def main(program, word=""):
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, arguments, cause, make in (case for case in CASES if word in case[0]):
            data = make()
            (folder / "input").write_bytes(data.encode() if isinstance(data, str) else data)
            status, message, seconds, mebibytes = measure(program, arguments, folder)
            is_clear = status != 0 and cause in message and len(message) < 1000
            is_good = is_clear and seconds <= MOST_SECONDS and mebibytes <= MOST_MIB
            failures += not is_good
            verdict = "" if is_good else f"  FAILED, status {status}: {message[:200].strip()}"
            print(f"{name:48}{seconds:6.2f} s{mebibytes:6.0f} MiB{verdict}", flush=True)
        failures += sum(not grows_in_proportion(program, folder, *case) for case in NOTES if word in case[0])
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if 2 <= len(sys.argv) <= 3 else __doc__)
