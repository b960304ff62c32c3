"""The second player: a released CLI, behind which a loopback server plays the model."""
