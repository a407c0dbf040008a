"""The courtyard and all who are in it. Nothing here draws or reads the keyboard."""
