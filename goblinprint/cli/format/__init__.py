"""Results laid out for the terminal. These import the engine, so a command imports them late."""
