"""Builds the on-chain program into the package.

python3 dev.py program            build it
python3 dev.py program --check    fail if a fresh build differs from the one that is shipped
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from program.link import Unlinkable, link

FOLDER = Path(__file__).resolve().parent
BUILT = FOLDER.parent / "src" / "triptych" / "chain" / "duel.sbpf"
# Not -mcpu=v3: Solana's VM sign-extends its 32-bit arithmetic, which silently gives wrong numbers.
_FLAGS = (
    "-target", "bpfel", "-mcpu=v2", "-std=c17", "-O2", "-ffreestanding", "-fno-builtin",
    "-fno-strict-aliasing", "-fno-jump-tables", "-mllvm", "-bpf-stack-size=4096",
    "-Wall", "-Wextra", "-Werror",
)  # fmt: skip


def build(source: Path = FOLDER / "duel.c") -> bytes:
    """Compile the C for Solana's VM and link it, returning the program's bytes."""
    with TemporaryDirectory() as scratch:
        out = Path(scratch) / "duel.o"
        clang = (sys.executable, "-m", "ziglang", "clang")
        subprocess.run(
            [*clang, *_FLAGS, "-c", source.name, "-o", out], cwd=source.parent, check=True
        )
        return link(out.read_bytes())


def main(arguments: list[str]) -> int | str:
    if arguments not in ([], ["--check"]):
        return str(__doc__)
    try:
        built = build()
    except (subprocess.CalledProcessError, Unlinkable) as error:
        return f"the program does not build: {error}"
    if not arguments:
        BUILT.write_bytes(built)
    elif built != BUILT.read_bytes():
        return f"{BUILT.name} is not what program/ builds; run `python3 dev.py program`"
    print(f"{BUILT.name}: {len(built):,} bytes")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
