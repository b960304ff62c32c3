"""The Python Agent SDK, unmodified, on the fake claude."""

import json
import subprocess
import textwrap

import pytest
from published.installed import folder, install

pytestmark = pytest.mark.published

PROGRAM = """
import asyncio, json, sys
from claude_agent_sdk import *

def options(**more):
    return ClaudeAgentOptions(cli_path=sys.argv[1], **more)

async def last(messages):
    return [message async for message in messages][-1]

async def main():
{body}

print(json.dumps(asyncio.run(main())))
"""


@pytest.fixture(scope="session")
def python():
    assert install("claude-agent-sdk")
    return folder("claude-agent-sdk") / "bin/python"


@pytest.fixture
def sdk(python, fake_claude):
    """Runs the body of an async function that uses the SDK, and gives what it returns."""

    def run(body):
        program = PROGRAM.format(body=textwrap.indent(textwrap.dedent(body), "    "))
        output = subprocess.check_output([python, "-c", program, fake_claude.executable], timeout=300)
        return json.loads(output)

    return run


def test_a_query_and_its_resumption(sdk, fake_claude):
    fake_claude.play([{"think": "Hmm."}, {"run": "ls", "output": "a.py\n"}, {"say": "Done."}])
    kinds, answer = sdk("""
        chosen = options(model="sonnet", permission_mode="plan", include_partial_messages=True)
        messages = [message async for message in query(prompt="one", options=chosen)]
        again = await last(query(prompt="two", options=options(resume=messages[-1].session_id)))
        return [type(message).__name__ for message in messages], again.result
    """)
    assert {"SystemMessage", "StreamEvent", "AssistantMessage", "UserMessage", "ResultMessage"} <= set(kinds)
    first, second = fake_claude.turns
    assert (answer, first.model_alias, first.sandbox) == ("Done.", "sonnet", "plan")
    assert (second.prompt, second.thread, second.resumed) == ("two", first.thread, True)


def test_structured_output(sdk, fake_claude):
    fake_claude.play("answer", answer='{"verdict": "approve"}')
    assert sdk("""
        wanted = {"type": "json_schema", "schema": {"type": "object", "required": ["verdict"]}}
        return (await last(query(prompt="hi", options=options(output_format=wanted)))).structured_output
    """) == {"verdict": "approve"}


def test_a_failed_turn_raises(sdk, fake_claude):
    fake_claude.play("http-502-forever")
    assert "502 Bad Gateway" in sdk("""
        try:
            await last(query(prompt="hi", options=options()))
        except Exception as error:
            return str(error)
    """)


def test_a_client_that_approves_interrupts_and_changes_the_model(sdk, fake_claude):
    stalls = [{"say": "Half"}, {"stall": True}]
    fake_claude.play({"turns": [{"steps": stalls}, {"steps": [{"write": "notes.txt"}, {"say": "Done."}]}]})
    assert sdk("""
        async def allow(tool, arguments, context):
            return PermissionResultAllow()

        async with ClaudeSDKClient(options(can_use_tool=allow)) as client:
            models = (await client.get_server_info())["models"]
            await client.query("one")
            async for message in client.receive_response():
                if isinstance(message, AssistantMessage):
                    await client.interrupt()
            await client.set_model("haiku")
            await client.query("two")
            return models[0]["value"], message.subtype, (await last(client.receive_response())).result
    """) == ["default", "error_during_execution", "Done."]
    second = fake_claude.turns[1]
    assert (second.model_alias, second.written, second.questions[0].approved) == (
        "haiku",
        ["notes.txt"],
        True,
    )
