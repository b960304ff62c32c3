"""Finds secrets and personal data in plain text, by their shape and by values seen elsewhere."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from bridge_conformance.recording.edits import Edit, merged, placeholder

KEY, VARIABLE, EMAIL, ACCOUNT, PATH = "key", "environment value", "e-mail address", "account id", "path"
MIN_SECRET_CHARACTERS = 6  # a shorter value would match all over the protocols' own words

_NAMES = {
    KEY: r"(?:api|access|private|secret)[_-]?key|secret|passw(?:or)?d|passphrase|authorization|cookie"
    r"|credentials?|(?<!progress)token",
    ACCOUNT: r"(?:account|org|organi[sz]ation|user|tenant|customer|installation)[_. -]?(?:uu)?id"
    r"|org(?:ani[sz]ation)?(?:[_-]?name)?(?=\\*\")|openai-(?:organization|project)|host_?name",
}
_NAME_STARTS = (
    "api acc private secret pass auth cookie credential token org user tenant customer install open host"
)
_COLOUR = r"(?:\x1b\[\d+m)*"
# NAME=value, NAME: value, its Markdown forms, and "NAME": "value" inside any depth of JSON strings.
_ASSIGNED = re.compile(
    rf"(?i:(?P<key>{_NAMES[KEY]})|{_NAMES[ACCOUNT]})(?:(?<=KEY|RET|ORD)_[A-Z0-9_]{{1,32}}+(?==))?"
    rf"(?:\\*+[\"']|\*\*|`)?{_COLOUR} ?(?P<sign>[:=])(?:\*\*(?= ))?{_COLOUR} ?"
    r"(?:(?P<quote>\\*+[\"'])(?P<quoted>(?:(?!(?P=quote))(?:\\\"|[^\n]))++)"
    r"|(?P<bare>[^\s\"'\\,;&(){}\[\]]++))"
)
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=\dm))"  # also after an escape or a colour code
# A kind, the ways in which it can begin, and its pattern from there on.
_SHAPES = [
    (KEY, "sk-", rf"(?:sk-(?:ant|proj|svcacct|admin)-[\w*-]{{8}}|{_START}sk-[\w*-]{{12}})[\w*-]*+"),
    (KEY, "gh github_pat_ glpat- xox", r"(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-)[\w-]{8,}+"),
    (KEY, "sk_live_ rk_live_ ya29.", r"(?:[sr]k_live_|ya29\.)[\w.-]{8,}+"),
    (KEY, "npm_ hf_", r"(?:npm|hf)_[A-Za-z0-9]{30,}+"),
    (KEY, "akia asia aiza", r"A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,}+"),
    (KEY, "eyj", r"eyJ[\w-]{8,4096}+\.[\w-]{4,}+(?:\.[\w-]*+)?"),
    (KEY, "-----begin", r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?s:.*?)(?:-----END [A-Z ]*-----|\Z)"),
    (KEY, "bearer basic", r"(?:[Bb]earer|Basic) (?P<it>(?=[a-zA-Z]?[a-z]*+[\w~+/=-])[\w.~+/=-]{8,}+)"),
    (KEY, "://", r"://(?P<it>[^\s/@:\"]*+:[^\s/\"]+)@"),
    (KEY, "-password -token -secret -key", r"-\w+ (?P<it>(?=[^\s\d]{0,64}\d)[^\s\"'\\`]{6,}+)"),
    (ACCOUNT, "org- user- acct_ proj_", rf"{_START}[a-z]+[-_](?=[a-z]*+[A-Z0-9])[A-Za-z0-9]{{12,}}+"),
    (PATH, "/home/ /users/", rf"{_START}/(?:home|Users)/[\w.-]+"),
    (PATH, "\\users\\", r"\\Users\\+[\w.-]+"),
]
# These are found by their middle, and then reach back over the word before.
_JOINTS = [
    (EMAIL, "@ %40", r"(?:@|%40)[\w-]++(?:\.[\w-]++)*\.[A-Za-z]{2,}"),
    (KEY, "***", r"(?<=[\w-]{8})\*\*\*[\w-]{5}(?![\w*])"),  # as `codex login status` masks one
]
_WORD_BEFORE = re.compile(r"(?<!\\)[\w.%+-]+\Z")
_LONGEST_WORD = 128


class _Shape(NamedTuple):
    kind: str
    starts: list[bytes]
    pattern: re.Pattern[str]
    reaches_back: bool = False

    def matches(self, text: str, folded: bytes) -> Iterator[re.Match[str]]:
        """Looking for the starts first is many times quicker than a search with the pattern."""
        for start in self.starts:
            place = folded.find(start)
            while place >= 0:
                if found := self.pattern.match(text, place):
                    yield found
                place = folded.find(start, found.end() if found else place + 1)


_ASSIGNMENT = _Shape(KEY, _NAME_STARTS.encode().split(), _ASSIGNED)
_KNOWN_SHAPES = [
    _Shape(kind, starts.encode().split(), re.compile(pattern), table is _JOINTS)
    for table in (_SHAPES, _JOINTS)
    for kind, starts, pattern in table
]
_SECRET_VARIABLE = re.compile(
    r"(?i)KEY|TOKEN(?!S)|SECRET|PASS|PWD.|_PWD|CREDENTIAL|AUTH(?!OR_)|COOKIE|DSN|_PAT$|PRIVATE"
)
_NOT_SECRET = re.compile(r"(?i)true|false|(?:/[\w.-]+){2,}")


def redacted(kind: str) -> str:
    return f"[redacted {kind}]"


@lru_cache(maxsize=4096)
def kind_named(name: str) -> str | None:
    """What a JSON field of this name holds, if it is a secret."""
    found = (kind for kind, names in _NAMES.items() if re.search(rf'(?i)(?:{names})"$', f'{name}"'))
    return ACCOUNT if name == "serverName" else next(found, None)


class Secrets:
    def __init__(self) -> None:
        self._known: dict[str, tuple[str, str]] = {}  # what stands in for each text, and its kind
        self._folders: dict[str, str] = {}

    def learn(self, text: str, kind: str, stand_in: str | None = None) -> None:
        """Remove this text wherever it comes, also when quoted for JSON or a URL."""
        if len(text) >= MIN_SECRET_CHARACTERS:
            once = json.dumps(text, ensure_ascii=False)[1:-1]
            spellings = (text, once, json.dumps(text)[1:-1], json.dumps(once)[1:-1])
            for spelling in (*spellings, quote(text, safe="", errors="replace")):
                self._known.setdefault(spelling, (stand_in or redacted(kind), kind))

    def learn_environment(self, env: Mapping[str, str]) -> None:
        for name, value in env.items():
            if _SECRET_VARIABLE.search(name) and not _NOT_SECRET.fullmatch(value):
                self.learn(value.strip(), VARIABLE)
            elif kind_named(name) == ACCOUNT and len(value) > MIN_SECRET_CHARACTERS + 1:
                self.learn(value, ACCOUNT)

    def learn_assigned(self, text: str) -> None:
        """A value that is named as a secret once is one everywhere, unless it could be a plain word."""
        for edit in _assigned(text):
            if re.search(r"\d", value := text[edit.start : edit.end]) and len(value) >= 8:
                self.learn(value, edit.removed[0])

    def learn_folder(self, path: str, stand_in: str) -> None:
        if path.startswith("/") and (path := path.rstrip("/")):
            self._folders.setdefault(path, stand_in)
            if path.count("/") > 1:  # claude names a project's folder after its path
                is_workspace = stand_in == placeholder("workspace")
                slug = re.sub(r"[^A-Za-z0-9]", "-", path)
                self._folders.setdefault(slug, placeholder("workspace_slug") if is_workspace else "-home")

    def edits(self, text: str) -> list[Edit]:
        if len(text) < 4:
            return []
        return merged([*self._known_in(text), *_shaped(text), *_assigned(text), *self._folders_in(text)])

    def _known_in(self, text: str) -> Iterator[Edit]:
        for known, (stand_in, kind) in self._known.items():
            for start in _places(known, text):
                yield Edit(start, start + len(known), stand_in, (kind,))

    def _folders_in(self, text: str) -> Iterator[Edit]:
        for folder, stand_in in self._folders.items():
            for start in _places(folder, text):
                end = start + len(folder)
                # A short path such as /tmp is also part of others.
                inside_word = text[end : end + 1].isalnum() or text[start - 1 : start].isalnum()
                if not (inside_word and folder.count("/") == 1):
                    yield Edit(start, end, stand_in, (PATH,))


def _places(part: str, text: str) -> Iterator[int]:
    start = text.find(part)
    while start >= 0:
        yield start
        start = text.find(part, start + len(part))


def _folded(text: str) -> bytes:
    """In lower case, with one byte for each character."""
    return text.encode("ascii", "replace").lower()


def _shaped(text: str) -> Iterator[Edit]:
    folded = _folded(text)
    for shape in _KNOWN_SHAPES:
        for found in shape.matches(text, folded):
            start, end = found.span(found.lastgroup or 0)
            if shape.reaches_back:
                if not (word := _WORD_BEFORE.search(text, max(0, start - _LONGEST_WORD), start)):
                    continue
                start = word.start()
            yield Edit(
                start, end, placeholder("home") if shape.kind == PATH else redacted(shape.kind), (shape.kind,)
            )


def _assigned(text: str) -> Iterator[Edit]:
    for found in _ASSIGNMENT.matches(text, _folded(text)):
        bare = found["bare"]
        # Prose has colons too: "invalid token: expired".
        if not bare or (
            len(bare) >= MIN_SECRET_CHARACTERS and (found["sign"] == "=" or re.search(r"\d", bare))
        ):
            kind = KEY if found["key"] else ACCOUNT
            stand_in = "0" if bare and bare.isdigit() else redacted(kind)  # a JSON number stays one
            yield Edit(*found.span("bare" if bare else "quoted"), stand_in, (kind,))
