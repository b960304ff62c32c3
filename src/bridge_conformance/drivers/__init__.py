"""The ways to call a bridge: as a command, over MCP stdio and over HTTP."""
