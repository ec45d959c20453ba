"""The teacher's side of Higher or Lower's Quiz mode: its code, its results and its export."""
