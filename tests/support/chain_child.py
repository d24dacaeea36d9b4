"""A process to be killed: `python -m tests.support.chain_child FOLDER MOMENT`.

It answers a match's first question, and at MOMENT prints the match's address and waits.
"""

import sys

from tests.support.chain import RIGHT, Venue, play, step_in


def main(folder, moment):
    venue = Venue(folder)
    match = venue.begin()
    play(match, "pick:0.0")

    def halt():
        print(match.address, flush=True)
        sys.stdin.read()
        sys.exit(1)

    if moment == "committed":
        venue.line.after = lambda request: step_in(request) == "commit_answer" and halt()
    else:  # the VM has run the commit, and SQLite has the first of its rows
        venue.chain.ledger._db.set_trace_callback(lambda sql: "INTO accounts" in sql and halt())
    play(match, RIGHT)


if __name__ == "__main__":
    main(*sys.argv[1:])
