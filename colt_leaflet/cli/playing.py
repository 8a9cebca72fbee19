"""`simulate`."""

from collections.abc import Iterator
from functools import partial

from typer import BadParameter

from colt_leaflet.cli import options
from colt_leaflet.cli.terminal import Progress
from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, counted
from colt_leaflet.editions.language import Language
from colt_leaflet.pipeline.stages import EditionChoice, open_edition
from colt_leaflet.pipeline.workers import in_background, usable
from colt_leaflet.play.protocol import View
from colt_leaflet.play.simulation import Tally, simulate
from colt_leaflet.source.folder import locate


def simulate_games(
    game: str,
    variants: tuple[str, ...],
    lang: str | None,
    players: int | None,
    games: int,
    seed: int,
    log: bool,
    report: Report,
) -> None:
    files = locate(game)
    edition = open_edition(files, EditionChoice(variants, lang), report).edition
    engine, language = edition.engine, edition.language
    if engine is None:
        hint = "only a game with an `engine` can be played through; `check` runs its procedures"
        raise Problem(files.place, "no-engine", "this game has no engine", hint)
    if players is not None and players not in engine.players:
        raise BadParameter(f"--players must be from {engine.players[0]} to {engine.players[-1]}")
    counts = engine.players if players is None else range(players, players + 1)

    def narrate(view: View) -> None:
        print(" ".join(map(language.text, view.narration)))

    def share(first: int, step: int) -> Iterator[int]:
        for number in range(first, games, step):
            if not first:
                progress(f"game {number + 1:,} of {games:,}")
            yield number

    total, progress, workers = Tally(), Progress(), usable(options.workers())
    if log:
        total = simulate(engine, counts[len(counts) // 2 :], seed, [0], narrate)
    else:
        tasks = [partial(simulate, engine, counts, seed, share(n, workers)) for n in range(workers)]
        with in_background(tasks, workers) as results:
            for tally in results():
                total.add(tally)
        progress.clear()
    for fault in sorted(total.faults)[:20]:
        report.error(
            files.place, "invariant", fault, f"this is a fault in the engine (seed {seed})"
        )
    if total.faults:
        raise AlreadyReported
    if not log:
        _show_rates(total, counts, seed, language)


def _show_rates(total: Tally, counts: range, seed: int, language: Language) -> None:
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
