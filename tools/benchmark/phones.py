"""Forty phones on loopback play in a real window: its frames, and how soon they hear back."""

import asyncio
import json
import socket
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

from websockets.asyncio.client import connect

from game.core.duel import MAX_SEATS
from tests.support.phones import Handset, joined
from tools.benchmark.desk import Desk, now, pause
from tools.benchmark.rounds import SOURCE, centre, rehearsal, window
from tools.benchmark.smoothness import between

CODE, SECONDS = "BBBB", 45
# A real window has no --drive to read the room's code from, so this one always gets the same.
KNOWN_CODE = (
    "import game.features.phones.model as m, game.cli; m.CODE_LETTERS = 'B'; game.cli.main()"
)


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

        await send("hello", languages="en", secret="", spare="")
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
    """The gaps between the host's frames while something moves, and the waits of the answers."""
    arguments = "higher-lower", "--mode", "duel"
    with rehearsal(desk, *arguments) as p:
        invite = centre(p, "phones-button")
        joined(p.click("phones-button"), *(f"Pupil {n}" for n in range(MAX_SEATS)))
        start = centre(p, "start-button")
        Handset.hang_up_all()
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    program = [SOURCE[0], "-c", KNOWN_CODE]
    with window(desk, home, *arguments, "--listen", address, program=program):
        desk.click(invite)
        pause(1000)
        with ProcessPoolExecutor(1) as apart:
            waits = apart.submit(crowd, address)
            pause(6000)
            desk.click(start)
            pause(1000)
            desk.frames(0)
            # The timer's ring moves all the time that a question is open. A reveal comes to rest.
            gaps = [gap for gap in between(desk.frames(1000 * (SECONDS - 8))) if gap < 200]
            return gaps, waits.result()
