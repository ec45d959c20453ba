"""Forty phones on loopback play in a real window: its frames, and how soon they hear back."""

import asyncio
import json
import socket
import subprocess
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

from websockets.asyncio.client import connect

from game.core.duel import MAX_SEATS
from tests.support.phones import Handset, joined
from tools.benchmark.desk import Desk, now
from tools.benchmark.rounds import OPTIONS, SOURCE, centre, perform, rehearsal
from tools.benchmark.smoothness import between

CODE, SECONDS = "BBBB", 45
# The program, with a room code that is known. It also prints the time of each tick of its loop,
# since a question's screen has too little motion to show a missed frame from outside.
WATCHED = """
import game.cli, game.features.room.model as room
from game.engine.desktop.clock import Ticker
room.CODE_LETTERS, tick, times = "B", Ticker.tick, []
Ticker.tick = lambda self, now, interval: tick(self, now, interval) and not times.append(now)
game.cli.main()
print(*times)
"""


async def phone(address: str, number: int, waits: list[float]) -> None:
    """Pings as the page does, answers after a human delay, and notes the wait for each reply."""
    rng, tapped_at, step = Random(number), 0.0, None
    async with connect(f"ws://{address}/socket", origin=f"http://{address}", proxy=None) as socket:

        async def send(type: str, **fields: object) -> None:
            await socket.send(json.dumps({"type": type, **fields}))

        async def ping() -> None:
            for n in count():
                await send("ping", at=now(), pong_sent=0, pong_came=0)
                await asyncio.sleep(0.08 if n < 60 else 0.5)

        async def answer(step: str) -> None:
            nonlocal tapped_at
            await asyncio.sleep(rng.uniform(0.8, 3))
            tapped_at = now()
            await send("tap", what="answer-next", step=step, at=tapped_at)

        await send("hello", language="en", secret="", code="")
        await send("join", code=CODE, name=f"Pupil {number}", avatar="frog")
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(ping())
            async for text in socket:
                sides = (screen := json.loads(text)).get("answers")
                if sides and tapped_at and not sides[0]["enabled"]:
                    waits.append(now() - tapped_at)
                    tapped_at = 0
                elif sides and sides[0]["enabled"] and screen["step"] != step:
                    tasks.create_task(answer(step := screen["step"]))


def crowd(address: str) -> list[float]:
    async def play() -> None:
        phones = [asyncio.create_task(phone(address, n, waits)) for n in range(MAX_SEATS)]
        await asyncio.wait(phones, timeout=SECONDS)

    waits: list[float] = []
    asyncio.run(play())
    return waits


def question_duel(desk: Desk, home: Path) -> tuple[list[float], list[float]]:
    """The gaps between the host's frames in play, and the waits of the answers."""
    arguments = "higher-lower", "--mode", "duel"
    with rehearsal(desk, *arguments) as p:
        invite = centre(p, "phones-button")
        joined(p.click("phones-button"), *(f"Pupil {n}" for n in range(MAX_SEATS)))
        start = centre(p, "start-button")
        Handset.hang_up_all()
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    program, pipe = [SOURCE[0], "-c", WATCHED, *arguments, *OPTIONS], subprocess.PIPE
    options = "--listen", address, "--home", home, "--size", desk.size
    with desk.running([*program, *options], stdout=pipe) as process:
        perform(desk, [500, invite, 1000])
        with ProcessPoolExecutor(1) as apart:
            waits = apart.submit(crowd, address)
            perform(desk, [6000, start])
            waits.result()
    ticks = [*map(float, process.stdout.read().split())]
    in_play = [tick for tick in ticks if 1000 < ticks[-1] - tick < 1000 * (SECONDS - 8)]
    return between(in_play), waits.result()
