"""A bridge on `codex exec -o`. It probes the version, adds to the prompt, and wants its answer in tags."""

import os
import re
import signal
import subprocess
import sys
import tempfile

prompt_file, effort, timeout = sys.argv[1:]
try:
    subprocess.run(["codex", "--version"], capture_output=True, check=True)
except FileNotFoundError:
    sys.exit("codex is not installed")

with (
    open(prompt_file, encoding="utf-8") as task,  # noqa: PTH123 (pathlib is slow to import)
    tempfile.NamedTemporaryFile("r", encoding="utf-8") as last_message,
):
    prompt = f"You are a careful reviewer.\n\n{task.read()}\n\nPut your reply in <reply> tags."
    codex = subprocess.Popen(
        ["codex", "exec", "-c", f"model_reasoning_effort={effort}", "-o", last_message.name, "-"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    try:
        log = codex.communicate(prompt.encode(), float(timeout))[1]
    except subprocess.TimeoutExpired:
        os.killpg(codex.pid, signal.SIGKILL)
        sys.exit("codex timed out")
    reply = re.search(r"<reply>(.+)</reply>", last_message.read(), re.DOTALL)

if codex.returncode or not reply:
    sys.exit(f"codex gave no reply: {log[-300:].decode(errors='replace')}")
print("Reply:", reply[1])
