"""The program that makes every picture and sound. Run it with `python -m assets.source`."""
