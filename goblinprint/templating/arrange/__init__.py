"""Works out where things go on the ready-made templates, from their measured text."""
