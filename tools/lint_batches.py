#!/usr/bin/env python3
"""Runs clang-tidy on source files: lint_batches.py PRECOMPILED_HEADER FILE... -- COMPILER_FLAG...

Most of clang-tidy's time on a file goes to Qt's declarations, so files are joined end to end and checked in batches.
A batch that fails, perhaps only because two of its files clash, is halved until single files give the verdict.
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BATCH_SIZE = 24
CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"
# What a file declares outside any class or function, which clang-format keeps in the first column.
DECLARATION = re.compile(r"^(?:struct|class|enum class|enum) (\w+)|^\w[^\n(={]*[ &*](\w+) ?[({=;]", re.MULTILINE)
# Every test class, model and sound registers itself with one object that nothing refers to.
REGISTRATION = re.compile(r"^(const \w*(?:Registered|Recipe)\S* \w+)", re.MULTILINE)


def names_in(path: Path) -> set[str]:
    text = REGISTRATION.sub("", path.read_text())
    lines = [line for line in text.splitlines() if not line.startswith(("namespace", "using namespace", "using enum"))]
    return {kind or other for kind, other in DECLARATION.findall("\n".join(lines))}


def area_of(path: Path) -> tuple[str, ...]:
    """The editor's tests use its namespace, which would reach the game's tests after them."""
    parts = path.resolve().relative_to(CONFIG.parent).parts
    return parts[:2] if parts[0] == "tests" else parts[:1]


def batches_of(files: list[Path]) -> list[list[Path]]:
    """Puts each file in the first batch of its area that has room and none of its names. A program's main() is alone."""
    batches: list[tuple[list[Path], set[str]]] = []
    for path in files:
        names = names_in(path)
        for paths, taken in batches:
            is_free = not taken & names and "main" not in taken | names
            if is_free and len(paths) < BATCH_SIZE and area_of(paths[0]) == area_of(path):
                paths.append(path)
                taken.update(names)
                break
        else:
            batches.append(([path], names))
    return [paths for paths, _ in batches]


def joined(files: list[Path]) -> str:
    lines: list[str] = []
    for number, path in enumerate(files):
        included = {line for line in lines if line.startswith("#include")}
        text = REGISTRATION.sub(rf"\g<1>{number}", path.read_text())
        lines += [line for line in text.splitlines() if line not in included]
    return "\n".join(lines) + "\n"


def findings(files: list[Path], flags: list[str]) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as batch:
        batch.write(joined(files))
        batch.flush()
        source = files[0] if len(files) == 1 else batch.name
        command = ["clang-tidy-22", "--quiet", f"--config-file={CONFIG}", str(source), "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return ""
    if len(files) == 1:
        return f"{result.stdout}{result.stderr}clang-tidy failed on {source}\n"
    half = len(files) // 2
    return findings(files[:half], flags) + findings(files[half:], flags)


def main() -> int:
    split = sys.argv.index("--")
    files = [Path(name) for name in sys.argv[2:split]]
    flags = ["-include-pch", sys.argv[1], *sys.argv[split + 1 :]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        report = "".join(pool.map(lambda batch: findings(batch, flags), batches_of(files)))
    print(report, end="")
    return 1 if report else 0


if __name__ == "__main__":
    sys.exit(main())
