"""The TypeScript SDK, unmodified, on the fake codex.

BRIDGE_CONFORMANCE_BRIDGES names a folder in whose `codex-sdk` npm has installed the SDK. Without it,
the SDK is installed in a temporary one.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.published

NODE = shutil.which("node")
PROGRAM = """
const {{ Codex }} = await import(process.argv[1]);
const codex = new Codex({{ codexPathOverride: process.argv[2] }});
console.log(JSON.stringify(await (async () => {{ {body} }})()));
"""


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    if installed := os.environ.get("BRIDGE_CONFORMANCE_BRIDGES"):
        return Path(installed, "codex-sdk").absolute()
    folder = tmp_path_factory.mktemp("sdk")
    options = ["--ignore-scripts", "--omit=optional", "--no-audit", "--no-fund", "--prefix", folder]
    subprocess.run(["npm", "install", *options, "@openai/codex-sdk@0.163.0"], check=True)
    return folder


@pytest.fixture
def sdk(folder, fake_codex):
    """Runs the body of an async function that uses `codex`, and gives what it returns."""

    def run(body):
        module = folder / "node_modules/@openai/codex-sdk/dist/index.js"
        program = ["--input-type=module", "--eval", PROGRAM.format(body=body)]
        return json.loads(
            subprocess.check_output([NODE, *program, module, fake_codex.executable], timeout=120)
        )

    return run


def test_a_thread_runs_with_its_options_and_resumes(sdk, fake_codex):
    answers = sdk("""
        const thread = codex.startThread({
            model: "mine", sandboxMode: "workspace-write", modelReasoningEffort: "high",
            approvalPolicy: "never", networkAccessEnabled: true, webSearchMode: "disabled",
        });
        const first = await thread.run("hi", { outputSchema: { type: "object" } });
        const second = await codex.resumeThread(thread.id).run("more");
        return [first.finalResponse, second.finalResponse];
    """)
    first, second = fake_codex.turns
    assert answers == [fake_codex.answer] * 2
    assert (first.prompt, first.model, first.effort, first.access) == (
        "hi",
        "mine",
        "high",
        "workspace-write",
    )
    assert (second.thread, second.resumed) == (first.thread, True)


def test_events_stream(sdk, fake_codex):
    fake_codex.play([{"think": "Hm."}, {"run": "ls"}, {"say": "Done."}])
    kinds = sdk("""
        const kinds = [];
        for await (const event of (await codex.startThread().runStreamed("hi")).events)
            if (event.type === "item.completed") kinds.push(event.item.type);
        return kinds;
    """)
    assert kinds == ["reasoning", "command_execution", "agent_message"]


def test_a_failed_turn_throws(sdk, fake_codex):
    fake_codex.play([{"http": 400, "message": "No such model."}])
    assert "No such model." in sdk("return codex.startThread().run('hi').catch(error => error.message);")
