"""The front ends that speak a line at a time: plain text, and JSON lines."""
