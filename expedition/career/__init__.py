"""Careers: what the club remembers between expeditions. Front ends start at `club.Club`."""
