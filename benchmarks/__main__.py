"""Every benchmark in turn. docs/figures.md says what each one measures."""

import subprocess
import sys

for name in ("speed", "load", "search", "mutants", "lint", "site"):
    print(f"\n== python -m benchmarks.{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False)
