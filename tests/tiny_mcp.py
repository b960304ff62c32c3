"""An MCP server kit for test bridges, which starts far quicker than the SDK. Not imported by tests."""

import inspect
import json
import subprocess
import sys

TOOLS = {}
_TYPES = {str: "string", int: "integer", bool: "boolean"}


def tool(function):
    """An argument's annotation is its type, its list of choices, or its schema."""
    TOOLS[function.__name__] = function
    return function


def codex(prompt, *options, **keywords):
    argv = ["codex", "exec", *options, "-"]
    return subprocess.run(argv, input=prompt, capture_output=True, text=True, **keywords)


def claude(prompt, *options):
    return subprocess.run(["claude", "-p", *options], input=prompt, capture_output=True, text=True)


def thread_of(done):
    return done.stderr.partition("session id: ")[2].split()[0]


def _schema(kind):
    if isinstance(kind, list):
        return {"type": "string", "enum": kind}
    return kind if isinstance(kind, dict) else {"type": _TYPES.get(kind, "string")}


def _listed(name, function):
    parameters = inspect.signature(function).parameters.values()
    schema = {
        "type": "object",
        "properties": {p.name: _schema(p.annotation) for p in parameters},
        "required": [p.name for p in parameters if p.default is p.empty],
    }
    return {"name": name, "description": function.__doc__ or "", "inputSchema": schema}


def _result(method, params):
    if method == "initialize":
        return {"protocolVersion": "2024-11-05", "capabilities": {"tools": {}}}
    if method == "tools/list":  # one to a page
        page = int(params.get("cursor", 0))
        more = {"nextCursor": str(page + 1)} if page + 1 < len(TOOLS) else {}
        return {"tools": [_listed(*entry) for entry in list(TOOLS.items())[page : page + 1]], **more}
    try:
        value, failed = TOOLS[params["name"]](**params["arguments"]), False
    except Exception as error:
        value, failed = str(error), True
    text = value if isinstance(value, str) else json.dumps(value)
    return {"content": [{"type": "text", "text": text}], "isError": failed}


def serve():
    for message in map(json.loads, sys.stdin):
        if "id" in message:
            result = _result(message["method"], message["params"])
            print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
