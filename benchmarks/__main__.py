"""Every benchmark in turn. docs/figures.md says what each one measures."""

import subprocess
import sys

for command in ("disputes play", "speed", "load", "search", "mutants", "lint", "site"):
    print(f"\n== python -m benchmarks.{command}", flush=True)
    subprocess.run([sys.executable, "-m", *f"benchmarks.{command}".split()], check=False)
