"""Batches of games on the real engine, without narration, and their statistics."""
