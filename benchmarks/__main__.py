"""`python -m benchmarks [NAME…]` runs the named benchmarks, or all of them."""

import pkgutil
import subprocess
import sys

import benchmarks

if __name__ == "__main__":
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    for name in sys.argv[1:] or [name for name in found if not name.startswith("_")]:
        print(f"\n## {name}", flush=True)
        # A process for each: a child's peak memory is never reported below its parent's.
        program = f"from benchmarks.{name} import main; main()"
        subprocess.run([sys.executable, "-c", program], check=True)
