- fault: reads lines of at most 64 KiB
  fails: ["stream.long-line[long-line/ask/codex]", "stream.huge-line[huge-line/ask/codex]"]
  patch:
    process.py: {"            line += rest": "            line += rest\n            if len(line) > 65536: return"}

- fault: decodes each chunk by itself
  fails: ["stream.split-utf8[split-writes/ask/codex]"]
  says: to carry
  patch:
    process.py: {"yield chunk": "yield chunk.decode(errors='replace').encode()"}

- fault: trims each chunk
  fails: ["stream.split-utf8[split-writes/ask/claude]"]
  says: to carry
  patch:
    process.py: {"yield chunk": "yield chunk.strip(b' ')"}

- fault: splits lines as text
  fails: ["stream.unicode-separators[unicode-separators/ask/codex]"]  # the newest claude escapes them
  patch:
    process.py: {"yield line + end": "yield from map(str.encode, (line + end).decode().splitlines())"}

- fault: never reads stderr
  fails: ["stream.full-pipes[full-stderr/ask/codex]"]
  says: hung
  patch:
    process.py: {"stderr=stderr,": "stderr=subprocess.PIPE,"}

- fault: waits for the exit before it reads
  fails: ["stream.full-pipes[full-stdout/ask/codex]"]
  says: hung
  patch:
    process.py: {"                self._feed()": "                self._feed()\n                self._child.wait()"}

- fault: keeps the first result
  fails: ["stream.last-result-wins[interim-result/ask/claude]"]
  patch:
    claude.py: {'self.answer = result.get("result")': 'self.answer = self.answer or result.get("result")'}

- fault: returns the raw stream when a line does not parse
  fails: ["stream.stray-line[stray-line/ask/codex]"]
  says: raw events
  patch:
    turn.py:
      "        stderr = process.stderr()": |-
        #
                stderr = process.stderr()
                if not all(map(_event, stream_file.read_bytes().splitlines())):
                    turn.answer = stream_file.read_text()
