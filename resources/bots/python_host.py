"""python_host.py check|run FILE takes bot.txt, the UTF-8 copy of FILE, as if it were FILE."""

import os
import sys


def check(text, file):
    """Fails on bad syntax, or if a module that the bot always imports is missing. Runs nothing."""
    import ast
    import importlib.util
    import traceback

    # Only now, so that no file of the bot's stands in for one of those.
    sys.path[0] = os.path.dirname(file)
    try:
        compile(text, file, "exec")
    except SyntaxError as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    for statement in ast.parse(text).body:
        names = []
        if isinstance(statement, ast.Import):
            names = [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and statement.level == 0:
            names = [statement.module]
        elif "Name(id='sys', ctx=Load()), attr='path'" in ast.dump(statement):
            return  # It uses sys.path, so only running it would tell where modules are.
        for name in (name.partition(".")[0] for name in names):
            if name not in sys.modules and importlib.util.find_spec(name) is None:
                sys.exit(f"{file}:{statement.lineno}: No module named '{name}'")


def run(text, file):
    sys.argv = [file]
    sys.path[0] = os.path.dirname(file)
    module = type(sys)("__main__")
    module.__file__ = file
    sys.modules["__main__"] = module
    try:
        exec(compile(text, file, "exec"), module.__dict__)
    except Exception as error:
        # The traceback begins in the bot's file, not in this one.
        error.__traceback__ = error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


def main():
    task, file = sys.argv[1:]
    with open(os.path.join(os.path.dirname(__file__), "bot.txt"), encoding="utf-8") as copy:
        text = copy.read()
    (check if task == "check" else run)(text, file)


main()
