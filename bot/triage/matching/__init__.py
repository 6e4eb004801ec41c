"""Turns a Report into Findings. Pure: no I/O."""
