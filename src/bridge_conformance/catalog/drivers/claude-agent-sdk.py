"""Makes one query of claude-agent-sdk behave as a command, with the prompt on stdin and JSON on stdout."""

import argparse
import asyncio
import json
import signal
import sys

from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, query


async def main(timeout, **options):
    # The query is cancelled, so that the library's own cleaning up is what gets checked.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    prompt, reply = sys.stdin.buffer.read().decode(), {}
    async with asyncio.timeout(timeout):
        async for message in query(prompt=prompt, options=ClaudeAgentOptions(**options)):
            if isinstance(message, ResultMessage):
                reply = {
                    "is_error": message.is_error,
                    "answer": message.result,
                    "session": message.session_id,
                }
    print(json.dumps(reply))


parser = argparse.ArgumentParser()
parser.add_argument("--timeout", type=float)
for option in ("cli-path", "cwd", "model", "effort", "permission-mode", "resume"):
    parser.add_argument(f"--{option}")
asyncio.run(main(**vars(parser.parse_args())))
