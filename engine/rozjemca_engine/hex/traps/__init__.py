"""Traps: arming them, and what meets a tile that arrives on one."""
