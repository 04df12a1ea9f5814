"""`python -m benchmarks [NAME…]` runs the named benchmarks, or all of them."""

import importlib
import pkgutil
import sys

import benchmarks

if __name__ == "__main__":
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    for name in sys.argv[1:] or [name for name in found if not name.startswith("_")]:
        print(f"\n## {name}", flush=True)
        importlib.import_module(f"benchmarks.{name}").main()
