"""A thread for slow work, which can say how far it has come."""

from threading import Thread, current_thread


class Worker(Thread):
    """A thread whose progress, from 0 to 1, a waiting screen shows."""

    progress = 0.0


def report_progress(share: float) -> None:
    """Slow work calls this now and then. Outside a Worker it does nothing."""
    if isinstance(thread := current_thread(), Worker):
        thread.progress = share
