"""The write-in places of a blank: what goes in each, and how it is fitted."""
