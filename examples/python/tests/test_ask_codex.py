import pytest
from ask_codex import Failure, ask

# 1. A fake codex on PATH, and assertions on its turns.


def test_the_model_and_sandbox_reach_codex(fake_codex):
    reply = ask("Hello", model="gpt-5.5", sandbox="workspace-write")

    assert reply.answer == fake_codex.answer
    [turn] = fake_codex.turns
    assert (turn.prompt, turn.model, turn.sandbox) == ("Hello", "gpt-5.5", "workspace-write")


def test_an_empty_answer_is_a_failure(fake_codex):
    fake_codex.play("exit-0-no-review")

    with pytest.raises(Failure, match="empty answer"):
        ask("Review this")


# 2. A snapshot of the whole conversation, with syrupy.


def test_a_session_continues(fake_codex, snapshot):
    fake_codex.play("scenarios/second-thoughts.yaml", version="0.177.4")

    first = ask("Which collection?")
    second = ask("Are you sure?", session=first.session)

    assert (first.answer, second.answer) == ("Use a list.", "Use a set.")
    assert fake_codex.transcript() == snapshot


# 3. No process at all, with pytest-subprocess.


def test_the_services_own_words_are_reported(fake_codex, fp):
    fake_codex.play([{"http": 400, "message": "That model is retired."}]).register(fp)

    with pytest.raises(Failure, match="That model is retired"):
        ask("Hello")
    assert fp.call_count(["codex", "exec", fp.any()]) == 1


def test_a_stall_times_out(fake_codex, fp):
    fake_codex.play("stall").register(fp)

    with pytest.raises(Failure, match="timed out"):
        ask("Hello", timeout=0.1)
