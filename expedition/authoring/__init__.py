"""Trying a scenario out for its author: rehearsing one part, and reporting on many games."""
