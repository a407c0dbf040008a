"""How every benchmark times and prints."""

from time import process_time


def race(jobs, rounds=7):
    """The least CPU seconds of each job. They take turns, so a busy machine slows all alike."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(rounds):
        for name, job in jobs.items():
            start = process_time()
            job()
            best[name] = min(best[name], process_time() - start)
    return best


def table(title, header, rows):
    """Print a Markdown table."""
    cells = [[f"{c:,.2f}" if isinstance(c, float) else str(c) for c in r] for r in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for row in cells:
        print("| " + " | ".join(map(str.ljust, row, widths)) + " |", flush=True)
