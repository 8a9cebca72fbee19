"""`simulate`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from typer import BadParameter, Option

from colt_leaflet.cli import options as o
from colt_leaflet.cli.terminal import Progress, reporting
from colt_leaflet.diagnostics import Problem, counted

if TYPE_CHECKING:
    from colt_leaflet.editions.language import Language
    from colt_leaflet.play.protocol import GameEngine, View
    from colt_leaflet.play.simulation import WinCounts


def simulate(
    game: o.Game,
    players: Annotated[int | None, Option(metavar="N", help="Default: each count in turn.")] = None,
    games: Annotated[int, Option(metavar="N", min=1, help="How many to play.")] = 1000,
    seed: Annotated[int, Option(metavar="N", help="The same seed plays the same games.")] = 0,
    log: Annotated[bool, Option("--log", help="Narrate one game.")] = False,
    variants: o.Variants = None,
    lang: o.Lang = None,
) -> None:
    """Play random legal games, checking the rules after every move."""
    from colt_leaflet.pipeline.choice import EditionChoice
    from colt_leaflet.pipeline.stages import open_edition
    from colt_leaflet.play import simulation
    from colt_leaflet.source.folder import locate

    with reporting() as report:
        files = locate(game)
        edition = open_edition(files, EditionChoice(tuple(variants or ()), lang), report).edition
        engine, language = edition.engine, edition.language
        if engine is None:
            hint = "only a game with an `engine` can be played through; `check` runs its procedures"
            raise Problem(files.place, "no-engine", "this game has no engine", hint)
        if players is not None and players not in engine.players:
            fewest, most = engine.players[0], engine.players[-1]
            but = f", and not {players}" if fewest < players < most else ""
            raise BadParameter(f"--players must be from {fewest} to {most}{but}")
        counts = engine.players if players is None else range(players, players + 1)
        if log:
            narrate = partial(_narrate, language)
            total = simulation.simulate(engine, counts[len(counts) // 2 :], seed, [0], narrate)
        else:
            total = _play_many(engine, counts, seed, games)
        for fault in sorted(total.faults)[:20]:
            hint = f"this is a fault in the engine (seed {seed})"
            report.error(files.place, "invariant", fault, hint)
        if not log and not total.faults:
            _show_rates(total, counts, seed, language)


def _narrate(language: "Language", view: "View") -> None:
    print(" ".join(map(language.text, view.narration)))


def _play_many(
    engine: "GameEngine[Any, Any]", counts: Sequence[int], seed: int, games: int
) -> "WinCounts":
    from colt_leaflet.pipeline.workers import in_background, usable
    from colt_leaflet.play import simulation

    total, progress, workers = simulation.WinCounts(), Progress(), usable(o.workers())

    def share(first: int) -> Iterator[int]:
        for number in range(first, games, workers):
            if not first:
                progress(f"game {number + 1:,} of {games:,}")
            yield number

    tasks = [partial(simulation.simulate, engine, counts, seed, share(n)) for n in range(workers)]
    with in_background(tasks, workers) as results:
        for tally in results():
            total.add(tally)
    progress.clear()
    return total


def _show_rates(total: "WinCounts", counts: Sequence[int], seed: int, language: "Language") -> None:
    played = (
        f"{counted(total.games, 'game')} of random play ({language.players(counts)}, seed {seed})"
    )
    print(f"{played}: {total.moves:,} moves, no invariant broken.")
    print("Win rates under random play say nothing about skilled play. A shared win is split.")
    for heading, kind in (("Character", str), ("Seat", int)):
        print(f"\n{heading:<16}{'Games':>8}{'Wins':>9}")
        for key in sorted(key for key in total.played if isinstance(key, kind)):
            rate = float(total.wins[key] / total.played[key])
            print(f"{language.text(key):<16}{total.played[key]:>8,}{rate:>9.1%}")
