"""Turns one description of the Keccak round into scheduled assembly."""
