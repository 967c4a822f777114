import argparse
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from benchmarks.rig.hosting import hosted_site
from benchmarks.rig.site import Process
from benchmarks.rig.visitor import Reply, Table, Visitor

CLIENTS = 4
ROUND_SECONDS = 3
MOST_RATIO = 1.9


def medium_moves(visitor: Visitor) -> Iterator[Reply]:
    """The time taken to start each match counts against its moves."""
    while True:
        match = visitor.post("/matches/new/", game="briscola", players=2, level="medium").location
        table = Table.in_reply(visitor.get(match))
        while not table.is_over:
            reply = visitor.post(f"{match}move/", htmx=True, ply=table.ply, move=table.moves[0])
            table = Table.in_reply(reply)
            yield reply


def bare_views(visitor: Visitor) -> Iterator[Reply]:
    while True:
        yield visitor.post("/bare/", htmx=True, row=visitor.headers["X-Forwarded-For"])


@dataclass
class Contender:
    name: str
    clients: list[Iterator[Reply]]
    requests: int = 0
    characters: int = 0
    seconds: float = 0
    cpu_seconds: float = 0

    def run_round(self, server: Process) -> None:
        began, cpu = time.monotonic(), server.cpu_seconds()
        with ThreadPoolExecutor(CLIENTS) as pool:
            for sizes in pool.map(_keep_asking, self.clients):
                self.requests += len(sizes)
                self.characters += sum(sizes)
        self.seconds += time.monotonic() - began
        self.cpu_seconds += server.cpu_seconds() - cpu

    @property
    def rate(self) -> float:
        return self.requests / self.seconds

    def __str__(self) -> str:
        cpu, size = 1000 * self.cpu_seconds / self.requests, self.characters / self.requests / 1000
        return f"{self.name:12}{self.rate:6.0f} a second,{cpu:5.1f} ms of web CPU,{size:5.1f} KB"


def _keep_asking(client: Iterator[Reply]) -> list[int]:
    deadline, sizes = time.monotonic() + ROUND_SECONDS, []
    while time.monotonic() < deadline:
        reply = next(client)
        if reply.status != 200:
            raise RuntimeError(f"status {reply.status}")
        sizes.append(len(reply.text))
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare a Medium move with a bare view.")
    parser.add_argument("--rounds", type=int, default=5, help=f"of {ROUND_SECONDS} s each, in turn")
    rounds = parser.parse_args().rounds

    with hosted_site(DJANGO_SETTINGS_MODULE="benchmarks.bare_view.settings") as (site, _, _):
        server = site.web(processes=1)

        def contender(name: str, requests: Callable[[Visitor], Iterator[Reply]]) -> Contender:
            clients = [requests(Visitor(server.port, f"198.18.0.{n + 1}")) for n in range(CLIENTS)]
            Contender("warming up", clients).run_round(server)
            return Contender(name, clients)

        bare, move = contender("bare view", bare_views), contender("Medium move", medium_moves)
        for _round in range(rounds):
            bare.run_round(server)
            move.run_round(server)
    ratio = bare.rate / move.rate
    print(f"{bare}\n{move}\nA move costs {ratio:.2f} bare views; the limit is {MOST_RATIO}.")
    sys.exit(0 if ratio <= MOST_RATIO else 1)


if __name__ == "__main__":
    main()
