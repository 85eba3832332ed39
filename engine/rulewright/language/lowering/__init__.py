"""Turns a game's rules into a program for the machine."""
