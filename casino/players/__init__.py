"""Players: who they are, their cash, and whether they may play."""
