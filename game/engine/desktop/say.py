"""The system's voices on macOS, through its `say` command.

prismatoid's own way first waits up to two minutes for leave to use Personal Voice, and then speaks
at half volume.
"""

import re
import subprocess

SAY, DEFAULTS = "/usr/bin/say", "/usr/bin/defaults"
_LISTED_VOICE = re.compile(r"^(.+?) +([a-z]{2,3}[-_]\w+) +#", re.MULTILINE)


def _output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True).stdout.decode(errors="replace")


class SayVoice:
    """Has the members of a prismatoid backend that `Speech` uses. Voice 0 is the player's own."""

    name = "say"

    def __init__(self) -> None:
        listed = _LISTED_VOICE.findall(_output_of(SAY, "-v", "?"))
        # Names with brackets are the robotic voices, and American English starts with joke ones.
        listed.sort(key=lambda voice: ("(" in voice[0], voice[1]))
        languages = re.findall(r"[\w-]+", _output_of(DEFAULTS, "read", "-g", "AppleLanguages"))
        self._voices: list[tuple[str, str]] = [("", languages[0] if languages else ""), *listed]
        self.voice, self.voices_count = 0, len(self._voices)
        self.process: subprocess.Popen[bytes] | None = None

    def get_voice_language(self, number: int) -> str:
        return self._voices[number][1]

    @property
    def speaking(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def output(self, text: str, interrupt: bool) -> None:
        """Replaces the phrase that is playing."""
        if self.process:
            self.process.kill()
            self.process.wait()
        name = self._voices[self.voice][0]
        command = [SAY, "-v", name] if name else [SAY]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        if words := self.process.stdin:
            with words:
                words.write(text.encode())
