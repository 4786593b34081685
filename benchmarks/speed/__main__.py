import compileall
import sys

from benchmarks.material import ROOT
from benchmarks.speed import answers, approve, model_use, prepare, queue

PARTS = {"approve": approve, "prepare": prepare, "queue": queue, "model": model_use, "answers": answers}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
# As an installed copy is, even where Python is told to write no bytecode.
compileall.compile_dir(ROOT / "appliedin", quiet=1)
print("| Work | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
for name in sys.argv[1:] or PARTS:
    for work, measured, baseline, target, met in PARTS[name].measure():
        print(f"| {work} | {measured} | {baseline} | {target} | {'yes' if met else 'NO'} |", flush=True)
