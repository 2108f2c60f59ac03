"""A small bot that plays one game of draughts on a Damka site."""
