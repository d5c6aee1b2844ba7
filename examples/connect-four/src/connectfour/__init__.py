"""Connect Four for Gamenight."""
