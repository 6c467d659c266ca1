"""The files that a print shop asks for."""
