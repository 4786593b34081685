import sys

from benchmarks.speed import answers, approve, model_use, prepare, queue

PARTS = {"approve": approve, "prepare": prepare, "queue": queue, "model": model_use, "answers": answers}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
print("| Work | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
for name in sys.argv[1:] or PARTS:
    for work, measured, baseline, target, met in PARTS[name].measure():
        print(f"| {work} | {measured} | {baseline} | {target} | {'yes' if met else 'NO'} |", flush=True)
